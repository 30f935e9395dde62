//! Our own catastrophes: six for each of the seven schools of Wonder & Wickedness.

use crate::dice::Die;
use crate::knave::School;
use crate::tables::{RandomTable, Row, slug};

pub const CATASTROPHE_SOURCE: &str =
    "This catastrophe is ours. If you own Wonder & Wickedness, you can roll on its tables from page 40 instead.";

/// For one of [`School::WITH_CATASTROPHES`]. Any other school's table has no rows.
pub fn catastrophes(school: School) -> RandomTable {
    let rows = CATASTROPHES.iter().filter(|(of, _)| *of == school).flat_map(|(_, rows)| rows);
    let row = |(face, &(name, text)): (i32, &Catastrophe)| Row {
        low: face,
        high: face,
        name: name.to_owned(),
        text: text.to_owned(),
    };
    RandomTable {
        id: format!("knave.catastrophe.{}", slug(school.name())),
        title: format!("Catastrophes of {}", school.name()),
        dice: Die::D6.into(),
        rows: (1..).zip(rows).map(row).collect(),
    }
}

/// A name, and the words to read aloud.
type Catastrophe = (&'static str, &'static str);

#[rustfmt::skip]
static CATASTROPHES: [(School, [Catastrophe; 6]); 7] = [
    (School::Diabolism, [
        ("The clerk",
         "A small grey devil steps out of your shadow with a ledger and a wet pen. It follows you until the next \
          new moon, writing down every lie you tell and reading it back at the worst moment."),
        ("Brimstone tongue",
         "Your mouth fills with cinders. Until dawn, every word you speak comes out alight: paper browns, beards \
          smoulder, and a whisper glows like a lamp."),
        ("Collateral",
         "Somewhere far below, a seal is pressed into wax. The most precious thing you carry sinks through the \
          floor, leaving a warm receipt. It names a price, and a crossroads."),
        ("The hounds are told",
         "A horn sounds under your feet, and something answers it. In 1d6 hours, three skinless hounds (HD 2) come \
          up through the nearest hearth. They have been given your scent."),
        ("Horns",
         "Your brow splits, and two black horns curl out, steaming. No helmet will fit you again. Holy water \
          blisters your skin, and goats treat you as a person of rank."),
        ("A door left ajar",
         "Every flame within 100 yards bows toward you and opens like an eye. Until each is put out, something \
          watches through it, and offers whoever stands nearest a very good price for you."),
    ]),
    (School::Elementalism, [
        ("The air walks out",
         "With a sound like a slammed door, the air leaves. Every flame within 40 ft dies, and nobody can speak or \
          draw breath for 1d4 rounds. Then it all comes back at once: save with STR or be flung down."),
        ("Stone remembers",
         "The floor recalls that it was once the bed of a sea. Everyone within 40 ft sinks to the knees in cold \
          ooze, among small blind fish. In 1d4 rounds it will be stone again."),
        ("A cloud of your own",
         "A thunderhead the size of a mattress gathers above you and follows you for 1d4 days, indoors and out. It \
          rains without pause. When you raise anything metal, it strikes for 1d6."),
        ("Fire gets loose",
         "Every flame in sight climbs down from its wick and runs off on little legs. They are hungry, they are \
          quick, and they have noticed how much of your gear is rope and paper."),
        ("The forge's heat",
         "All iron within 20 ft blushes red, as on the day it was made. Whoever holds or wears any must shed it or \
          take 1d4 damage a round for three rounds. One piece of yours loses a point of quality."),
        ("Deep winter",
         "You breathe out, and do not stop until it is January. Frost furs everything within 100 yards; doors \
          freeze shut and waterskins burst. It thaws in a day, except for your left hand."),
    ]),
    (School::Necromancy, [
        ("Supper stirs",
         "Everything dead that you carry wakes up. Boots flinch, bone buttons chatter, and the salt pork drags \
          itself out of your pack and makes for home. Lose a day's rations."),
        ("The queue",
         "The dead of this place learn that you can hear them. They form a line. Each has one small message for \
          somebody living, and you will get no rest by night until you have delivered three."),
        ("Borrowed pulse",
         "Your heart stops, politely, like a guest who has stayed too long. For 1d4 days you are cold and grey and \
          cannot heal. Flies adore you. The undead take you for one of their own."),
        ("Your skeleton has views",
         "A dry voice speaks from behind your teeth: it has carried you all these years without a word of thanks. \
          Until dawn, whenever you go toward danger, save with STR or your bones walk the other way."),
        ("Second wind",
         "The last thing you saw die sits up, wherever it is lying, and turns its head toward you. It has its old \
          strength and no need of sleep. It is walking here now."),
        ("The sexton's tithe",
         "A spade bites earth, very near. Everyone within 20 ft ages 1d10 years between one breath and the next, \
          and in the closest churchyard there is a fresh, open grave of just your length."),
    ]),
    (School::Psychomancy, [
        ("Thinking aloud",
         "Your thoughts slip their leash and speak from the air above your head, in the voice you had as a child. \
          Until you next sleep, everyone within 40 ft hears all of them."),
        ("Musical chairs",
         "There is a lurch, as of a missed stair, and every mind within 20 ft lands in the body to its left. Pass \
          your sheets along. In 1d6 turns all slide home, each with one secret that is not theirs."),
        ("A stranger among us",
         "You drop out of your companions' memories like a coin through a torn pocket. Until dawn they see only an \
          armed stranger, who knows their names and is standing much too close."),
        ("The nightmare gets out",
         "The thing you dreamed of when you were six squeezes out of your ear and unfolds to its full height (HD \
          3). Tell the table what it looks like. Everyone can see it, and it remembers you."),
        ("Beloved",
         "Every creature within 40 ft saves with CHA or loves you, suddenly and terribly. For an hour they cannot \
          bear for you to leave, to be in danger, or to look at anybody else."),
        ("The lost word",
         "One word is torn out of every head within a mile, leaving a raw socket. The referee picks it: door, \
          perhaps, or help. For a week nobody can say it, read it, or quite think of the thing."),
    ]),
    (School::Spiritualism, [
        ("Out of step",
         "Your soul jolts loose and trails a yard behind you on a silver thread, looking embarrassed. Until dawn \
          you act last in every round, and it can be seen, snagged, and shut in doors."),
        ("The lodger",
         "Something that has waited a long time for a warm room moves in behind your eyes. It is civil, and knows \
          much about a kingdom that no longer exists. While you sleep, it runs its errands."),
        ("The veil tears",
         "The air rips like wet linen. For an hour everyone within 40 ft can see the pale, enormous things that \
          drift through the world at all times. One of them stops drifting."),
        ("Small gods",
         "The spirits of your belongings wake, and all have grievances. Your rope sulks; your blade wants an \
          apology. Each tool fails you once, unless you first make it an offering of a coin."),
        ("A lamp for moths",
         "You blaze like a lighthouse on the other side. For 1d4 nights, ghosts crowd round you so thickly that \
          breath smokes, milk turns, and no beast will come within a stone's throw."),
        ("The wrong ancestors",
         "Forty dead elders arrive in answer to your call. They are somebody else's. Until you visit their \
          neglected tomb they wail at your every decision, and nothing can be taken by surprise."),
    ]),
    (School::Translocation, [
        ("All but the luggage",
         "You blink ten feet to the left. Your clothes, armor and pack hold your shape for a moment where you \
          stood, and then fall in a heap."),
        ("Doors shuffled",
         "Every door within 100 yards slams. Until dawn each one opens on a room that belongs behind another, and \
          one of them opens on a kitchen in a distant city, where a family is at dinner."),
        ("Fair exchange",
         "A ball of the world ten feet wide, just beside you, trades places with the same amount of the deep sea. \
          It hangs there for a heartbeat, black and shining, with something in it. Then it falls."),
        ("A hand abroad",
         "Your off hand vanishes at the wrist, without blood, for 1d4 days. You can still feel it. It is somewhere \
          warm, lying on a heap of coins, and now and then something licks it."),
        ("Down is elsewhere",
         "Within 40 ft, the ceiling becomes the floor for 1d6 rounds, and then, without warning, stops. Under open \
          sky everyone rises gently ten feet a round, and had better catch hold of something."),
        ("Early arrival",
         "You stagger out of the air in front of yourself, scorched and bleeding, gasp \"Not the left one,\" and \
          vanish. Some time in the next week you will be snatched away to say it, and take 1d6 damage."),
    ]),
    (School::Vivimancy, [
        ("Spring comes to the timber",
         "All dead wood within 40 ft remembers how to grow. Doors root in their frames, spear shafts bud, and bows \
          burst into blossom. Each wooden weapon or shield loses a point of quality."),
        ("Mane",
         "Hair pours from every head and chin within 20 ft, a yard a round for 1d6 rounds. It is glossy, strong as \
          rope, and tangled with everybody else's. Save with DEX or be tied fast."),
        ("The wound speaks",
         "Your newest cut grows teeth and a small pink tongue. It will not close until it has been fed a fine meal, \
          and meanwhile it gives its opinion of everyone you meet."),
        ("Budding",
         "A lump swells on your shoulder, yawns, and drops off. It is you, a foot tall and furious. It snatches one \
          small thing from your pack and runs. In a month it will be full grown."),
        ("The great hunger",
         "Every stomach within 40 ft howls. Each creature must eat a day's food this round or the next, or take 1d6 \
          damage. Those that have brought none begin to look at those that have."),
        ("Moult",
         "Your skin splits down the back, and you climb out of it wet, pink and wearing a face that nobody knows. \
          Armor is agony until dawn. The old skin waits until you are not looking, and leaves."),
    ]),
];
