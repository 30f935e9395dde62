//! What the words of a title or a heading say: that it is over rolls or results, and its dice.

use crate::dice::{Die, MOST_DICE, MOST_SIDES, Pool};
use crate::play::fold;

const ROLL_HEADINGS: [&str; 9] = ["roll", "rolls", "die", "dice", "range", "#", "no.", "die roll", "dice roll"];
const TEXT_HEADINGS: [&str; 16] = [
    "result",
    "results",
    "name",
    "spell",
    "spells",
    "spell name",
    "effect",
    "effects",
    "description",
    "text",
    "entry",
    "outcome",
    "item",
    "level",
    "duration",
    "notes",
];

pub(super) fn is_roll_heading(cell: &str) -> bool {
    let is_roll_word = |word: &str| pool(word).is_some() || ROLL_HEADINGS.contains(&word);
    let cell = fold(cell.trim_matches(['*', '`', '_']));
    is_roll_word(&cell)
        || (!cell.is_empty() && cell.split([' ', '(', ')', ':']).all(|word| word.is_empty() || is_roll_word(word)))
}

pub(super) fn is_common_heading(cell: &str) -> bool {
    let cell = fold(cell);
    TEXT_HEADINGS.contains(&cell.as_str()) || ROLL_HEADINGS.contains(&cell.as_str())
}

pub(super) fn is_roll_or_result(word: &str) -> bool {
    ROLL_HEADINGS.contains(&word) || word == "result"
}

pub(super) fn unmarked(title: &str) -> &str {
    match title.strip_prefix('#') {
        Some(rest) => rest.trim_start_matches('#').trim(),
        None => title.trim_matches(['*', ':', ' ']),
    }
}

/// "Weather (d6)", "Weather d6" and "d6 Weather" are all "Weather" with a d6.
pub(super) fn title_and_dice(line: &str) -> (&str, Option<Pool>) {
    let title = unmarked(line);
    let (first, after) = title.split_once(char::is_whitespace).unwrap_or((title, ""));
    let (before, last) = title.rsplit_once([' ', '(']).unwrap_or(("", title));
    let before = ["(roll", "(Roll", " Roll"].iter().find_map(|verb| before.strip_suffix(verb)).unwrap_or(before);
    let named = pool(last).map(|dice| (before, dice)).or(pool(first).map(|dice| (after, dice)));
    named.map_or((title, None), |(name, dice)| (name.trim_matches([' ', ',', ':', '-', '–']), Some(dice)))
}

/// The first dice that a text names.
pub(super) fn dice_in(text: &str) -> Option<Pool> {
    text.split([' ', '(', ')', '+', '-', ',', ':', '\n']).find_map(pool)
}

pub(super) fn pool(word: &str) -> Option<Pool> {
    let (count, sides) = word.trim_matches(['(', ')', '[', ']', '*', ':', '`']).split_once(['d', 'D'])?;
    let count = if count.is_empty() { 1 } else { count.parse().ok()? };
    let die = match sides {
        "%" | "00" => Die::D100,
        "F" | "f" => Die::Fudge,
        _ => Die::Sided(sides.parse().ok().filter(|sides| (1..=MOST_SIDES).contains(sides))?),
    };
    (1..=MOST_DICE).contains(&count).then_some(die.times(count))
}
