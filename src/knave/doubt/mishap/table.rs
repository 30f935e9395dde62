//! The five mishap tables of Tim Koppang's Knave Hacks, in our words.

use crate::dice::Die;
use crate::knave::fight::Amount;
use crate::knave::{ConditionEffect, Doubt, Lasts, Use};
use crate::play::{RandomTable, Row, Span, fold, slug};

/// What the app does about a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mishap {
    /// What an item or a spell could do as well. The rest need the scene, or ask the player.
    Does(Use),
    Shaken,
    Nerves,
    Overeager,
    Haunted,
    Frozen,
    Conscience,
    InsecureGear,
    Reckless,
    Catastrophe,
    Threatened,
    Tempted,
    Frightened,
}

const THROUGH_NEXT_ROUND: Lasts = Lasts::Fixed(Span(2 * Span::ROUND.0));

/// Colours the scene, and is shown on the sheet for ten minutes.
const PASSING: Mishap = Mishap::Does(Use::condition(ConditionEffect::Reminder, Lasts::Fixed(Span::TURN)));
const LASTING: Mishap = Mishap::Does(Use::condition(ConditionEffect::Lasting, Lasts::Instant));
const PANIC: Mishap = Mishap::Does(Use::condition(ConditionEffect::Retreating, THROUGH_NEXT_ROUND));
const STUNNED: Mishap = Mishap::Does(Use::condition(ConditionEffect::CannotAttack, THROUGH_NEXT_ROUND));
const POUNDING_HEART: Mishap = Mishap::Does(Use::condition(ConditionEffect::PoundingHeart, Lasts::Instant));

const fn scarring(sides: i32) -> Mishap {
    Mishap::Does(Use::harm(Amount::dice(1, sides, 0)).and(ConditionEffect::Lasting, Lasts::Instant))
}

/// The highest face that gives the row, its effect, its name and its text.
type Written = (i32, Mishap, &'static str, &'static str);

#[rustfmt::skip]
const TABLES: [&[Written]; 5] = [
    &[
        (1, PANIC, "Panic", "Your nerve breaks. Spend the next round falling back."),
        (2, STUNNED, "Stunned", "You stare at what you have done, and cannot attack in the next round."),
        (3, Mishap::Shaken, "Shaken", "Your hands tremble. Your next attack in this fight has disadvantage."),
        (4, Mishap::Nerves, "Nerves", "Your weapon or your shield slips from your grip, and the fall costs it 1 \
            quality."),
        (5, Mishap::Overeager, "Overeager", "You throw yourself into the blow. Roll one more damage die: hit or miss, \
            your target takes that much, and so do you."),
        (6, Mishap::Haunted, "Haunted", "Your victim stays with you. Their name fills an item slot until you repent or \
            next tick Wounding."),
    ],
    &[
        (1, PASSING, "Can't stop talking", "You run on past the point, and let slip something that was better kept \
            quiet."),
        (2, PASSING, "Wrong tone", "You misjudge the moment: soft where it needed steel, or harsh where it needed \
            kindness."),
        (3, PASSING, "Physical", "You never mean to loom, but what they hear is a threat."),
        (4, PASSING, "Skittish", "You fidget and sweat, and look like someone with a thing to hide."),
        (5, LASTING, "Oblivious", "By the time you notice, they have grown fond of you, or fallen for you outright."),
        (6, LASTING, "Resentment", "They bear you a grudge, and will until you make it up to them."),
    ],
    &[
        (1, POUNDING_HEART, "Pounding heart", "Blood thunders in your ears. Your next save during this crime has \
            disadvantage."),
        (2, LASTING, "Unwitting evidence", "Something you left shows that you were here, and you have no idea."),
        (3, PASSING, "Unnecessary caution", "You check everything and check it again. The job takes double the time."),
        (4, Mishap::Frozen, "Paranoia", "Sure that someone saw you, you go to ground. It takes 1d6+3 minutes to pass, \
            unless a friend talks you down."),
        (5, LASTING, "No restraint", "You cannot resist mocking your mark, or adding one crime more. For that one, you \
            will be caught."),
        (6, Mishap::Conscience, "Crisis of conscience", "Guilt weighs on you. The crime fills an item slot until you \
            make amends or next tick Slinking."),
    ],
    &[
        (1, PASSING, "Hesitation", "You go a heartbeat late, and end up badly placed."),
        (2, Mishap::InsecureGear, "Insecure gear", "Something you carry works loose or cracks, and loses 1d4 quality."),
        (3, Mishap::Frozen, "Unsettled", "What you just risked sinks in. You stand rooted. It takes 1d6+3 minutes to \
            pass, unless a friend gives you heart."),
        (4, Mishap::Reckless, "Reckless", "Someone close by pays for your stunt with 1d6 damage."),
        (5, scarring(4), "Wild abandon", "However it turns out, they will tell of this in taverns. It costs you 1d4 \
            damage."),
        (6, scarring(6), "Maimed", "You take 1d6 damage, and a disfigurement that will never heal."),
    ],
    &[
        (1, Mishap::Catastrophe, "Catastrophe", "The spell works, and brings a catastrophe with it."),
        (4, Mishap::Threatened, "Threatened", "The spell works, with a catastrophe that passes after as many minutes \
            as this die shows."),
        (5, Mishap::Tempted, "Tempted", "Something dark wears you like a glove. It leaves after 1d10+5 minutes, or \
            when a friend shakes it out of you, hard."),
        (6, Mishap::Frightened, "Frightened", "You let the shard fall, and dare not touch it for 1d4 rounds. You must \
            then attune to it afresh."),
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
