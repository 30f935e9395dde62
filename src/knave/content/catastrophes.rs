//! Our own catastrophes: six for each of the seven schools of Wonder & Wickedness.

use crate::dice::Die;
use crate::knave::{Ability, School};
use crate::play::{RandomTable, Row, Span, fold, slug};

pub const CATASTROPHE_SOURCE: &str =
    "Written for this app. If you own Wonder & Wickedness, you can roll on its tables from page 40 instead.";

const WEEK: Span = Span(7 * Span::DAY.0);

pub struct Catastrophe {
    pub name: &'static str,
    pub length: Length,
    pub toll: Toll,
    /// It never says how long, so that it stays true when Threatened cuts the length.
    pub text: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Fixed(Span),
    /// A die's roll of rounds, turns, hours, days or weeks.
    Rolled(Die, Span),
    UntilDawn,
    ForGood,
}

/// What a catastrophe does to the caster's sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toll {
    Nothing,
    Damage(Die),
    /// A save, and what one who fails it is.
    Save(Ability, &'static str),
    /// A number that is only rolled and noted.
    Count(Die, &'static str),
    NoHealing,
    /// Lights go out.
    Douse,
    /// Lights go out, and a STR save keeps one's feet.
    Gale,
    /// 1d4 damage from any iron, of which one piece loses 1 quality.
    Scorch,
    /// Wooden arms lose 1 quality.
    Sprout,
    LoseRations,
    /// A day's rations, or else 1d6 damage.
    Hunger,
    /// The dearest item is out of reach.
    Pawn,
    /// An item of the player's choice is out of reach.
    Pilfer,
    ShedHelmet,
    /// Everything falls to the ground.
    Strip,
}

impl Length {
    fn sentence(self) -> String {
        match self {
            Self::Fixed(span) if span < Span::MINUTE => format!("It lasts {}.", crate::knave::rounds(span)),
            Self::Fixed(span) => format!("It lasts {span}."),
            Self::Rolled(die, unit) => {
                let units = match unit {
                    Span::ROUND => "rounds",
                    Span::TURN => "turns",
                    Span::HOUR => "hours",
                    Span::DAY => "days",
                    _ => "weeks",
                };
                format!("It lasts 1{die} {units}.")
            }
            Self::UntilDawn => "It lasts until dawn.".to_owned(),
            Self::ForGood => "It lasts for good.".to_owned(),
        }
    }
}

/// For one of [`School::WITH_CATASTROPHES`]. Any other school's table has no rows.
pub fn catastrophes(school: School) -> RandomTable {
    let row = |(face, ours): (i32, &Catastrophe)| Row {
        low: face,
        high: face,
        name: ours.name.to_owned(),
        text: format!("{} {}", ours.text, ours.length.sentence()),
    };
    RandomTable {
        id: format!("knave.catastrophe.{}", slug(school.name())),
        title: format!("Catastrophes of {}", school.name()),
        dice: Die::D6.into(),
        rows: (1..).zip(of_school(school)).map(row).collect(),
    }
}

pub fn catastrophe_named(school: School, name: &str) -> Option<&'static Catastrophe> {
    of_school(school).find(|ours| fold(ours.name) == fold(name))
}

fn of_school(school: School) -> impl Iterator<Item = &'static Catastrophe> {
    CATASTROPHES.iter().filter(move |(of, _)| *of == school).flat_map(|(_, rows)| rows)
}

const fn row(name: &'static str, length: Length, toll: Toll, text: &'static str) -> Catastrophe {
    Catastrophe { name, length, toll, text }
}

#[rustfmt::skip]
static CATASTROPHES: [(School, [Catastrophe; 6]); 7] = [
    (School::Diabolism, [
        row("The clerk", Length::Rolled(Die::D4, WEEK), Toll::Nothing,
            "A small grey devil steps out of your shadow with a ledger and a wet pen. It follows you, writing down \
             every lie you tell and reading it back at the worst moment."),
        row("Brimstone tongue", Length::UntilDawn, Toll::Nothing,
            "Your mouth fills with cinders. Every word you speak comes out alight: paper browns, beards smoulder, \
             and a whisper glows like a lamp."),
        row("Collateral", Length::Fixed(WEEK), Toll::Pawn,
            "Somewhere far below, a seal is pressed into wax. The most precious thing you carry sinks through the \
             floor, leaving a warm receipt. It rises again when the loan runs out."),
        row("The hounds are told", Length::Rolled(Die::D6, Span::HOUR), Toll::Nothing,
            "A horn sounds under your feet, and something answers it. Three skinless hounds (HD 2) have been given \
             your scent, and while the hunt is on they can come up through any hearth."),
        row("Horns", Length::ForGood, Toll::ShedHelmet,
            "Your brow splits, and two black horns curl out, steaming. No helmet fits you. Holy water blisters your \
             skin, and goats treat you as a person of rank."),
        row("A door left ajar", Length::Fixed(Span::HOUR), Toll::Nothing,
            "Every flame within 100 yards bows toward you and opens like an eye. Something watches through each \
             that is left burning, and offers whoever stands nearest a very good price for you."),
    ]),
    (School::Elementalism, [
        row("The air walks out", Length::Rolled(Die::D4, Span::ROUND), Toll::Gale,
            "With a sound like a slammed door, the air leaves. Every flame within 40 ft dies, and nobody can speak \
             or draw breath. Save with STR, or be flung down as it goes."),
        row("Stone remembers", Length::Rolled(Die::D4, Span::ROUND), Toll::Nothing,
            "The floor recalls that it was once the bed of a sea. Everyone within 40 ft sinks to the knees in cold \
             ooze, among small blind fish. Afterwards it is stone again, whoever is still in it."),
        row("A cloud of your own", Length::Rolled(Die::D4, Span::DAY), Toll::Damage(Die::D6),
            "A thunderhead the size of a mattress gathers above you, strikes you for 1d6, and follows you indoors \
             and out. It rains without pause, and strikes again when you raise anything metal."),
        row("Fire gets loose", Length::Fixed(Span::TURN), Toll::Douse,
            "Every flame in sight climbs down from its wick and runs off on little legs. They are hungry, they are \
             quick, and they have noticed how much of your gear is rope and paper."),
        row("The forge's heat", Length::Fixed(Span(3 * Span::ROUND.0)), Toll::Scorch,
            "All iron within 20 ft blushes red, as on the day it was made. Whoever holds or wears any takes 1d4 \
             damage, and as much again each round that they keep it. One piece of yours loses a point of quality."),
        row("Deep winter", Length::Fixed(Span::DAY), Toll::Nothing,
            "You breathe out, and do not stop until it is January. Frost furs everything within 100 yards; doors \
             freeze shut and waterskins burst. Your left hand is the last thing to thaw."),
    ]),
    (School::Necromancy, [
        row("Supper stirs", Length::Fixed(Span::TURN), Toll::LoseRations,
            "Everything dead that you carry wakes up. Boots flinch, bone buttons chatter, and the salt pork drags \
             itself out of your pack and makes for home. Lose a day's rations."),
        row("The queue", Length::Fixed(Span(3 * Span::DAY.0)), Toll::NoHealing,
            "The dead of this place learn that you can hear them. They form a line, each with one small message for \
             somebody living, and give you no peace to heal in. Deliver three, and they leave early."),
        row("Borrowed pulse", Length::Rolled(Die::D4, Span::DAY), Toll::NoHealing,
            "Your heart stops, politely, like a guest who has stayed too long. You are cold and grey and cannot \
             heal. Flies adore you. The undead take you for one of their own."),
        row("Your skeleton has views", Length::UntilDawn, Toll::Nothing,
            "A dry voice speaks from behind your teeth: it has carried you all these years without a word of \
             thanks. Whenever you go toward danger, save with STR or your bones walk the other way."),
        row("Second wind", Length::Fixed(WEEK), Toll::Nothing,
            "The last thing you saw die sits up, wherever it is lying, and turns its head toward you. It has its \
             old strength and no need of sleep. It is walking here now."),
        row("The sexton's tithe", Length::ForGood, Toll::Count(Die::D10, "Years aged"),
            "A spade bites earth, very near. Everyone within 20 ft ages 1d10 years between one breath and the next, \
             and in the closest churchyard there is a fresh, open grave of just your length."),
    ]),
    (School::Psychomancy, [
        row("Thinking aloud", Length::UntilDawn, Toll::Nothing,
            "Your thoughts slip their leash and speak from the air above your head, in the voice you had as a \
             child. Everyone within 40 ft hears all of them."),
        row("Musical chairs", Length::Rolled(Die::D6, Span::TURN), Toll::Nothing,
            "There is a lurch, as of a missed stair, and every mind within 20 ft lands in the body to its left. \
             Pass your sheets along. Afterwards all slide home, each with one secret that is not theirs."),
        row("A stranger among us", Length::UntilDawn, Toll::Nothing,
            "You drop out of your companions' memories like a coin through a torn pocket. They see only an armed \
             stranger, who knows their names and is standing much too close."),
        row("The nightmare gets out", Length::UntilDawn, Toll::Nothing,
            "The thing you dreamed of when you were six squeezes out of your ear and unfolds to its full height (HD \
             3). Tell the table what it looks like. Everyone can see it, and it remembers you."),
        row("Beloved", Length::Fixed(Span::HOUR), Toll::Nothing,
            "Every creature within 40 ft saves with CHA or loves you, suddenly and terribly. They cannot bear for \
             you to leave, to be in danger, or to look at anybody else."),
        row("The lost word", Length::Fixed(WEEK), Toll::Nothing,
            "One word is torn out of every head within a mile, leaving a raw socket. The referee picks it: door, \
             perhaps, or help. Nobody can say it, read it, or quite think of the thing."),
    ]),
    (School::Spiritualism, [
        row("Out of step", Length::UntilDawn, Toll::Nothing,
            "Your soul jolts loose and trails a yard behind you on a silver thread, looking embarrassed. You act \
             last in every round, and it can be seen, snagged, and shut in doors."),
        row("The lodger", Length::Rolled(Die::D4, WEEK), Toll::Nothing,
            "Something that has waited a long time for a warm room moves in behind your eyes. It is civil, and \
             knows much about a kingdom that no longer exists. Whenever your mind wanders, it runs its errands."),
        row("The veil tears", Length::Fixed(Span::HOUR), Toll::Nothing,
            "The air rips like wet linen. Everyone within 40 ft can see the pale, enormous things that drift \
             through the world at all times. One of them stops drifting."),
        row("Small gods", Length::Fixed(Span::DAY), Toll::Nothing,
            "The spirits of your belongings wake, and all have grievances. Your rope sulks; your blade wants an \
             apology. Each tool fails you once, unless you first make it an offering of a coin."),
        row("A lamp for moths", Length::Rolled(Die::D4, Span::DAY), Toll::Nothing,
            "You blaze like a lighthouse on the other side. Ghosts crowd round you so thickly that breath smokes, \
             milk turns, and no beast will come within a stone's throw."),
        row("The wrong ancestors", Length::Fixed(WEEK), Toll::Nothing,
            "Forty dead elders arrive in answer to your call. They are somebody else's. They wail at your every \
             decision, and nothing can be taken by surprise. Visit their neglected tomb, and they leave early."),
    ]),
    (School::Translocation, [
        row("All but the luggage", Length::Fixed(Span::ROUND), Toll::Strip,
            "You blink ten feet to the left. Your clothes, armor and pack hold your shape for a moment where you \
             stood, and then fall in a heap."),
        row("Doors shuffled", Length::UntilDawn, Toll::Nothing,
            "Every door within 100 yards slams. Each one now opens on a room that belongs behind another, and one \
             of them opens on a kitchen in a distant city, where a family is at dinner."),
        row("Fair exchange", Length::Fixed(Span::TURN), Toll::Nothing,
            "A ball of the world ten feet wide, just beside you, trades places with the same amount of the deep \
             sea. It hangs there, black and shining, with something in it. In the end it falls."),
        row("A hand abroad", Length::Rolled(Die::D4, Span::DAY), Toll::Nothing,
            "Your off hand vanishes at the wrist, without blood. You can still feel it. It is somewhere warm, lying \
             on a heap of coins, and now and then something licks it."),
        row("Down is elsewhere", Length::Rolled(Die::D6, Span::ROUND), Toll::Nothing,
            "Within 40 ft, the ceiling becomes the floor, and will stop without warning. Under open sky everyone \
             rises gently ten feet a round, and had better catch hold of something."),
        row("Early arrival", Length::Fixed(Span::HOUR), Toll::Damage(Die::D6),
            "You vanish, and stagger back out of the air scorched and bleeding, with 1d6 damage. You have been \
             somewhere that has not happened yet, and all you can say is \"Not the left one.\""),
    ]),
    (School::Vivimancy, [
        row("Spring comes to the timber", Length::Fixed(Span::HOUR), Toll::Sprout,
            "All dead wood within 40 ft remembers how to grow. Doors root in their frames, spear shafts bud, and \
             bows burst into blossom. Each wooden weapon or shield loses a point of quality."),
        row("Mane", Length::Rolled(Die::D6, Span::ROUND), Toll::Save(Ability::Dex, "tied fast"),
            "Hair pours from every head and chin within 20 ft, a yard a round. It is glossy, strong as rope, and \
             tangled with everybody else's. Save with DEX or be tied fast."),
        row("The wound speaks", Length::Fixed(Span(3 * Span::DAY.0)), Toll::Nothing,
            "Your newest cut grows teeth and a small pink tongue, and gives its opinion of everyone you meet. Feed \
             it a fine meal, and it closes early."),
        row("Budding", Length::Fixed(Span(4 * WEEK.0)), Toll::Pilfer,
            "A lump swells on your shoulder, yawns, and drops off. It is you, a foot tall, furious and growing. It \
             snatches one small thing of yours and runs, and drops it only when it withers."),
        row("The great hunger", Length::Fixed(Span::TURN), Toll::Hunger,
            "Every stomach within 40 ft howls. Each creature must eat a day's food at once, or take 1d6 damage. \
             Those that have brought none begin to look at those that have."),
        row("Moult", Length::UntilDawn, Toll::Nothing,
            "Your skin splits down the back, and you climb out of it wet, pink and wearing a face that nobody \
             knows. Armor is agony. The old skin waits until you are not looking, and leaves."),
    ]),
];
