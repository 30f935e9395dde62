//! The five mishap tables of Tim Koppang's Knave Hacks, in our words.

use crate::dice::Die;
use crate::knave::Doubt;
use crate::play::{RandomTable, Row, fold, slug};

/// What the app does about a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mishap {
    /// Colours the scene, and is shown on the sheet for ten minutes.
    Passing,
    Lasting,
    Panic,
    Stunned,
    Shaken,
    Nerves,
    Overeager,
    Haunted,
    PoundingHeart,
    Frozen,
    Conscience,
    InsecureGear,
    Reckless,
    WildAbandon,
    Maimed,
    Catastrophe,
    Threatened,
    Tempted,
    Frightened,
}

/// The highest face that gives the row, its effect, its name and its text.
type Written = (i32, Mishap, &'static str, &'static str);

#[rustfmt::skip]
const TABLES: [&[Written]; 5] = [
    &[
        (1, Mishap::Panic, "Panic", "Your nerve breaks. Spend your next turn falling back."),
        (2, Mishap::Stunned, "Stunned", "You stare at what you have done, and cannot attack on your next turn."),
        (3, Mishap::Shaken, "Shaken", "Your hands tremble. Your next attack in this fight has disadvantage."),
        (4, Mishap::Nerves, "Nerves", "Your weapon or your shield slips from your grip, and the fall costs it 1 quality."),
        (5, Mishap::Overeager, "Overeager", "You throw yourself into the blow. Roll one more damage die: hit or miss, your target takes that much, and so do you."),
        (6, Mishap::Haunted, "Haunted", "Your victim stays with you. Their name fills an item slot until you repent or next tick Wounding."),
    ],
    &[
        (1, Mishap::Passing, "Can't stop talking", "You run on past the point, and let slip something that was better kept quiet."),
        (2, Mishap::Passing, "Wrong tone", "You misjudge the moment: soft where it needed steel, or harsh where it needed kindness."),
        (3, Mishap::Passing, "Physical", "You never mean to loom, but what they hear is a threat."),
        (4, Mishap::Passing, "Skittish", "You fidget and sweat, and look like someone with a thing to hide."),
        (5, Mishap::Lasting, "Oblivious", "By the time you notice, they have grown fond of you, or fallen for you outright."),
        (6, Mishap::Lasting, "Resentment", "They bear you a grudge, and will until you make it up to them."),
    ],
    &[
        (1, Mishap::PoundingHeart, "Pounding heart", "Blood thunders in your ears. Your next save during this crime has disadvantage."),
        (2, Mishap::Lasting, "Unwitting evidence", "Something you left shows that you were here, and you have no idea."),
        (3, Mishap::Passing, "Unnecessary caution", "You check everything and check it again. The job takes double the time."),
        (4, Mishap::Frozen, "Paranoia", "Sure that someone saw you, you go to ground. It takes 1d6+3 minutes to pass, unless a friend talks you down."),
        (5, Mishap::Lasting, "No restraint", "You cannot resist mocking your mark, or adding one crime more. For that one, you will be caught."),
        (6, Mishap::Conscience, "Crisis of conscience", "Guilt weighs on you. The crime fills an item slot until you make amends or next tick Slinking."),
    ],
    &[
        (1, Mishap::Passing, "Hesitation", "You go a heartbeat late, and end up badly placed."),
        (2, Mishap::InsecureGear, "Insecure gear", "Something you carry works loose or cracks, and loses 1d4 quality."),
        (3, Mishap::Frozen, "Unsettled", "What you just risked sinks in. You stand rooted. It takes 1d6+3 minutes to pass, unless a friend gives you heart."),
        (4, Mishap::Reckless, "Reckless", "Someone close by pays for your stunt with 1d6 damage."),
        (5, Mishap::WildAbandon, "Wild abandon", "However it turns out, they will tell of this in taverns. It costs you 1d4 damage."),
        (6, Mishap::Maimed, "Maimed", "You take 1d6 damage, and a disfigurement that will never heal."),
    ],
    &[
        (1, Mishap::Catastrophe, "Catastrophe", "The spell works, and brings a catastrophe with it."),
        (4, Mishap::Threatened, "Threatened", "The spell works, with a catastrophe that passes after as many minutes as this die shows."),
        (5, Mishap::Tempted, "Tempted", "Something dark wears you like a glove. It leaves after 1d10+5 minutes, or when a friend shakes it out of you, hard."),
        (6, Mishap::Frightened, "Frightened", "You let the shard fall, and dare not touch it for 1d4 rounds. You must then attune to it afresh."),
    ],
];

pub fn mishap_table(doubt: Doubt) -> RandomTable {
    let mut next = 1;
    let row = |&(high, _, name, text): &Written| {
        let low = std::mem::replace(&mut next, high + 1);
        Row { low, high, name: name.to_owned(), text: text.to_owned() }
    };
    RandomTable {
        id: format!("knave.mishap.{}", slug(doubt.usual_name())),
        title: format!("{} mishaps", doubt.usual_name()),
        dice: Die::D6.into(),
        rows: TABLES[doubt as usize].iter().map(row).collect(),
    }
}

/// The effect of our row of the same name, if there is one.
pub(super) fn effect_of(doubt: Doubt, row: &Row) -> Option<Mishap> {
    let ours = TABLES[doubt as usize].iter().find(|(_, _, name, _)| fold(name) == fold(&row.name));
    ours.map(|(_, mishap, ..)| *mishap)
}
