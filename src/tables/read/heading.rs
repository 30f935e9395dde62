//! What stands above a table's rows.

use super::quoted;
use super::split::Record;
use crate::dice::{Die, MOST_DICE, MOST_SIDES, Pool};
use crate::tables::user_table::{LONGEST_TITLE, is_name_heading};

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

pub(super) struct Head {
    pub title: Option<String>,
    /// The dice that the title or the header names.
    pub dice: Option<Pool>,
    /// Of every column but the numbers.
    pub headings: Vec<String>,
    pub numbered: bool,
}

impl Head {
    /// Leaves only rows in `records`, with their numbers, if they have any, in the first cell.
    pub fn take_from(records: &mut Vec<Record>, notes: &mut Vec<String>) -> Self {
        let named_column = bring_numbers_first(records);
        let count = records.iter().filter(|record| record.is_numbered()).count();
        let first_row = records.iter().position(Record::is_numbered);
        let first_row = first_row.filter(|first| named_column || count * 2 > records.len() - first || count > 2);
        let first_row = first_row.filter(|first| !records[..*first].iter().any(is_headed_by_amount));
        let rows_start = first_row.unwrap_or_else(|| lines_above_unnumbered_rows(records));
        let in_one_column = records.iter().all(|record| record.cells.len() == 1);
        let mut above: Vec<Record> = records.drain(..rows_start).collect();

        let is_header = |record: &mut Record| {
            let lone_header = if in_one_column { is_common_heading(record.first()) } else { record.underlined };
            !record.is_lone() || (record.cells.len() > 1 && is_roll_heading(record.first())) || lone_header
        };
        let header = above.pop_if(is_header);
        if let Some(header) = header.as_ref().filter(|header| first_row.is_none() && !header.underlined) {
            notes.push(format!("Line {} is read as headings, not as a row: {}.", header.line, quoted(&header.text())));
        }
        let mut headings = header.map_or_else(Vec::new, |header| header.cells);
        if let Some(first) = headings.first_mut().filter(|first| first_row.is_none() && first.starts_with('#')) {
            *first = unmarked(first).to_owned();
        }
        let mut dice = None;
        if first_row.is_some() && !headings.is_empty() {
            dice = headings.remove(0).split([' ', '(', ')']).find_map(pool);
        }
        let mut title = None;
        for record in above {
            let text = record.text().replace('\n', " ");
            let (name, named_dice) = if dice.is_some() { (unmarked(&text), None) } else { title_and_dice(&text) };
            if title.is_none() && name.chars().count() <= LONGEST_TITLE {
                title = Some(name.to_owned()).filter(|name| !name.is_empty());
                dice = dice.or(named_dice);
            } else {
                dice = dice.or(named_dice);
                notes.push(format!("Line {}, above the table, is left out: {}.", record.line, quoted(&text)));
            }
        }
        Self { title, dice, headings, numbered: first_row.is_some() }
    }
}

/// Moves a column headed "Roll" or "d6" to the front, and says whether there is one.
fn bring_numbers_first(records: &mut [Record]) -> bool {
    let Some(top) = records.iter().position(|record| record.cells.len() > 1 && !is_title(record)) else { return false };
    let header = &records[top];
    let Some(column) = header.cells.iter().position(|cell| is_roll_heading(cell)).filter(|_| !header.is_numbered())
    else {
        return false;
    };
    let below = records.get(top + 1).and_then(|record| record.cells.get(column));
    if column > 0 && below.and_then(|cell| super::Range::read(cell)).is_none() {
        return false;
    }
    for cells in records[top..].iter_mut().filter_map(|record| record.cells.get_mut(..=column)) {
        cells.rotate_right(1);
    }
    true
}

fn is_title(record: &Record) -> bool {
    record.is_lone() && !is_roll_heading(record.first())
}

/// With no numbers to go by, a line is taken for a title or a header only if it is marked as one.
fn lines_above_unnumbered_rows(records: &[Record]) -> usize {
    let lone = records.iter().take_while(|record| record.is_lone()).count();
    let in_columns = lone * 2 <= records.len() && records[lone..].iter().all(|record| !record.is_lone());
    let titles = if in_columns { lone } else { usize::from(starts_with_title(records)) };
    let is_header = |top: &Record| {
        top.underlined
            || top.cells.iter().any(|cell| is_common_heading(cell))
            || (top.first().starts_with('#') && !top.is_lone())
    };
    titles + usize::from(records.get(titles).is_some_and(is_header))
}

fn starts_with_title(records: &[Record]) -> bool {
    let [first, second, rest @ ..] = records else { return false };
    let text = first.first();
    let set_apart = second.line > first.line + 1 && rest.first().is_some_and(|third| third.line == second.line + 1);
    let names_dice = title_and_dice(text).1.is_some_and(|dice| {
        dice.count == 1 && (dice.totals().count() == rest.len() + 1 || (text.contains("(d") && text.ends_with(')')))
    });
    let marked = text.starts_with('#') || text.ends_with(':') || (first.underlined && first.cells.len() == 1);
    first.is_lone() && (marked || set_apart || names_dice)
}

/// In a list headed "Level" or "Price", the numbers in front are not rolls.
fn is_headed_by_amount(header: &Record) -> bool {
    ["level", "lvl", "circle", "tier", "cost", "price"].contains(&header.first().to_ascii_lowercase().as_str())
        && header.cells.iter().any(|cell| is_name_heading(cell) || cell.eq_ignore_ascii_case("item"))
}

pub(super) fn is_roll_heading(cell: &str) -> bool {
    let is_roll_word = |word: &str| pool(word).is_some() || ROLL_HEADINGS.contains(&word);
    let cell = cell.trim_matches('*').to_ascii_lowercase();
    is_roll_word(&cell)
        || (!cell.is_empty() && cell.split([' ', '(', ')']).all(|word| word.is_empty() || is_roll_word(word)))
}

pub(super) fn is_common_heading(cell: &str) -> bool {
    let cell = cell.to_ascii_lowercase();
    TEXT_HEADINGS.contains(&cell.as_str()) || ROLL_HEADINGS.contains(&cell.as_str())
}

fn unmarked(title: &str) -> &str {
    match title.strip_prefix('#') {
        Some(rest) => rest.trim_start_matches('#').trim(),
        None => title.trim_matches(['*', ':', ' ']),
    }
}

/// "Weather (d6)", "Weather d6" and "d6 Weather" are all "Weather" with a d6.
fn title_and_dice(line: &str) -> (&str, Option<Pool>) {
    let title = unmarked(line);
    let (first, after) = title.split_once(char::is_whitespace).unwrap_or((title, ""));
    let (before, last) = title.rsplit_once([' ', '(']).unwrap_or(("", title));
    let named = pool(last).map(|dice| (before, dice)).or(pool(first).map(|dice| (after, dice)));
    named.map_or((title, None), |(name, dice)| (name.trim_matches([' ', ',', ':', '-', '–']), Some(dice)))
}

fn pool(word: &str) -> Option<Pool> {
    let (count, sides) = word.trim_matches(['(', ')', '[', ']', '*', ':']).split_once(['d', 'D'])?;
    let count = if count.is_empty() { 1 } else { count.parse().ok()? };
    let sides = if matches!(sides, "%" | "00") { 100 } else { sides.parse().ok()? };
    ((1..=MOST_DICE).contains(&count) && (1..=MOST_SIDES).contains(&sides)).then_some(Die::Sided(sides).times(count))
}
