use knavesack::knave::read::{Outline, foes_in, read_key, spans};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::keys::names;
use crate::table::seeded;

const NAMES: &[&str] = &["Porch", "Salt store", "Guard room", "St. Aud's well", "Hall of the Drowned Kings"];
const SENTENCES: &[&str] = &[
    "A draught comes from the grating in room 2.",
    "Chained to the wall are 4 mastiffs (HD 2 AC 7 1d6 ML 8).",
    "The key to the coffer is with the warden, in area 3.",
    "It holds 1 200 cp and a ring worth 25 gp.",
    "Whoever slips on the steps takes 1d6 damage and slides to 5.",
    "Somebody has chalked a tally of 12 Sundays on the door.",
];
const PIECES: &[&str] = &[
    "\n",
    "\n",
    "\n\n",
    "\n# ",
    "\n## ",
    "\n1. ",
    "\n2. ",
    "\n3. ",
    "\n1) ",
    "\n2 ",
    "\n0101 ",
    "\nA. ",
    "\nB. ",
    "\n- ",
    "**",
    "\nLevel 2",
    "\nRooms",
    "\nRumours",
    " Hall",
    " crypt",
    " é😀",
    " İ",
    ". ",
    ": ",
    " - ",
    ",",
    " (",
    ")",
    " of",
    " a ring",
    " worth",
    " 25 gp",
    " 3",
    " goblins",
    " HD 1",
    " AC 7",
    " d6",
    " x",
    " | ",
    "\t",
];

fn wrapped(paragraph: &str, width: usize) -> String {
    let mut text = String::new();
    for word in paragraph.split(' ') {
        let column = text.rsplit('\n').next().unwrap().chars().count();
        text += if column == 0 {
            ""
        } else if column + word.len() >= width {
            "\n"
        } else {
            " "
        };
        text += word;
    }
    text
}

fn words(text: &str) -> Vec<&str> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

fn all_text(outline: &Outline) -> String {
    let rooms: String = outline.rooms().map(|(name, text)| format!("{name} {text} ")).collect();
    format!("{} {} {rooms}", outline.title.clone().unwrap_or_default(), outline.about())
}

const LAYOUTS: &[&str] = &[
    "N. NAME. TEXT",
    "**N. NAME.** TEXT",
    "N. **NAME**: TEXT",
    "## N. NAME\nTEXT",
    "N. NAME\nTEXT",
    "<h2>N. NAME</h2><p>TEXT</p>",
];

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_rooms_are_the_same_however_the_key_is_spaced_wrapped_or_saved(
        rooms in prop::collection::vec((select(NAMES), subsequence(SENTENCES, 1..4).prop_shuffle()), 2..8),
        layout in select(LAYOUTS),
        width in 36..100usize,
        between in select(&["\n", "\n\n", " \n\n\n", "\n\u{c}"][..]),
        start in select(&["", "\u{feff}", "\n\n"][..]),
        space in select(&[" ", "\u{a0}"][..]),
        end in select(&["\n", "\r\n", "\r"][..]),
    ) {
        let written = (1..).zip(&rooms).map(|(number, (name, text)): (u32, _)| {
            let room = layout.replace("NAME", name).replace("TEXT", &text.join(" "));
            let room = room.replacen('N', &number.to_string(), 1);
            room.lines().map(|line| wrapped(line, width)).collect::<Vec<_>>().join("\n")
        });
        let key = format!("{start}{}", written.collect::<Vec<_>>().join(between));
        let key = key.replace(' ', space).replace('\n', end);
        let outline = read_key(&key).unwrap();
        let expected: Vec<String> =
            (1..).zip(&rooms).map(|(number, (name, _)): (u32, _)| format!("{number}. {name}")).collect();
        prop_assert_eq!(names(&outline), expected, "{}", key);
        for ((_, text), (_, sentences)) in outline.rooms().zip(&rooms) {
            let whole = sentences.join(" ");
            prop_assert_eq!(words(&text), words(&whole), "{}", key);
        }
    }

    #[test]
    fn no_word_is_lost_in_reading_joining_splitting_or_showing(
        pieces in prop::collection::vec(select(PIECES), 0..40),
        edits in prop::collection::vec((0..4usize, prop::option::of(0..3usize)), 0..4),
    ) {
        let key = pieces.concat();
        let mut outline = read_key(&key).unwrap();
        for (part, line) in edits {
            match line {
                Some(line) => outline.split(part, line),
                None => outline.join(part),
            }
        }
        prop_assert_eq!(outline.remarks().len(), outline.parts.len());
        let kept = all_text(&outline);
        let shown: String = spans(&kept, &Default::default()).into_iter().map(|span| span.words).collect();
        for word in words(&key) {
            let times = words(&key).iter().filter(|other| **other == word).count();
            prop_assert!(shown.matches(word).count() >= times, "{word} of {key:?} is not in {shown:?}");
        }
        let mentions = foes_in(&kept, &Default::default());
        prop_assert!(mentions.iter().all(|mention| kept.get(mention.range.clone()).is_some()));
    }
}
