//! What stands above a table's rows.

use super::record::{Record, in_step, ranges_in};
use crate::play::fold;
use crate::tables::read::draft::{Draft, quoted};
use crate::tables::read::heading_words::{
    is_common_heading, is_roll_heading, is_roll_or_result, title_and_dice, unmarked,
};
use crate::tables::read::range::Range;
use crate::tables::user_table::{LONGEST_TITLE, is_name_heading};

const ABOUT_THE_FILE: [&str; 14] = [
    "exported",
    "export",
    "generated",
    "created",
    "updated",
    "modified",
    "date",
    "source",
    "author",
    "version",
    "license",
    "licence",
    "copyright",
    "encoding",
];

/// Leaves only rows in `records`, and says whether they have numbers, which are then in the first cell.
pub(super) fn take_from(records: &mut Vec<Record>, draft: &mut Draft) -> bool {
    let named_column = bring_numbers_first(records);
    let count = records.iter().filter(|record| record.is_numbered()).count();
    let first_row = records.iter().position(Record::is_numbered);
    let first_row = first_row.filter(|first| named_column || count * 2 > records.len() - first || count > 2);
    let first_row =
        first_row.filter(|first| !records[..*first].iter().any(is_headed_by_amount) && !are_bonuses(records));
    let rows_start = first_row.unwrap_or_else(|| lines_above_unnumbered_rows(records));
    let in_one_column = records.iter().all(|record| record.cells.len() == 1);
    let mut above: Vec<Record> = records.drain(..rows_start).collect();

    let names_roll = |record: &Record| record.cells.len() > 1 && is_roll_heading(record.first());
    let has_numbers = |record: &Record| record.cells.iter().any(|cell| Range::read(cell).is_some());
    let marked =
        || above.iter().rposition(|record| record.underlined).filter(|_| above.last().is_some_and(has_numbers));
    let header = above.iter().rposition(names_roll).or_else(marked);
    let under_header = header.map(|header| above.split_off(header + 1));
    draft.left_out.extend(under_header.iter().flatten().map(Record::described));
    let is_header = |record: &mut Record| {
        let lone_header = if in_one_column { is_common_heading(record.first()) } else { record.underlined };
        (!record.is_lone() && !is_about_the_file(&record.text())) || names_roll(record) || lone_header
    };
    let header = above.pop_if(is_header);
    if let Some(header) = header.as_ref().filter(|header| first_row.is_none() && !header.underlined) {
        draft.notes.push(format!("{} is read as headings, not as a row: {}.", header.place, quoted(&header.text())));
    }
    draft.headings = header.map_or_else(Vec::new, |header| header.cells);
    if let Some(first) = draft.headings.first_mut().filter(|first| first_row.is_none() && first.starts_with('#')) {
        *first = unmarked(first).to_owned();
    }
    if first_row.is_some() && !draft.headings.is_empty() {
        let roll_heading = draft.headings.remove(0);
        draft.name_dice(&roll_heading);
    }
    take_title(above, draft);
    first_row.is_some()
}

/// The title is the line that is marked as one, or else the first that could be.
fn take_title(above: Vec<Record>, draft: &mut Draft) {
    let texts: Vec<String> = above.iter().map(|record| record.text().replace('\n', " ")).collect();
    let could_be = |text: &String| unmarked(text).chars().count() <= LONGEST_TITLE && !is_about_the_file(text);
    let is_marked = |text: &String| text.starts_with('#') || (title_and_dice(text).1.is_some() && !text.ends_with('.'));
    let title = (texts.iter().position(|text| could_be(text) && is_marked(text)))
        .or_else(|| texts.iter().position(|text| could_be(text) && !text.ends_with('.')))
        .or_else(|| texts.iter().position(could_be));
    for (position, (record, text)) in above.iter().zip(&texts).enumerate() {
        let (name, dice) = if draft.dice.is_some() { (unmarked(text), None) } else { draft.read_title(text) };
        draft.dice = draft.dice.or(dice);
        if title == Some(position) {
            draft.title = Some(name.to_owned())
                .filter(|name| !name.is_empty() && !fold(name).split_whitespace().all(is_roll_or_result));
        } else if !name.is_empty() {
            draft.left_out.push(record.described());
        }
    }
}

/// "# Exported: 2018-09-25"
fn is_about_the_file(line: &str) -> bool {
    let text = fold(unmarked(line));
    let word = text.split([' ', ':']).next().unwrap_or_default();
    let rest = &text[word.len()..];
    let has_value = rest.contains(": ")
        || rest.contains(|letter: char| letter.is_ascii_digit())
        || rest.starts_with(" by ")
        || rest.starts_with(" from ");
    (ABOUT_THE_FILE.contains(&word) && has_value && title_and_dice(line).1.is_none()) || text.starts_with("http")
}

/// Moves a column headed "Roll" or "d6" to the front, and says whether there is one.
fn bring_numbers_first(records: &mut [Record]) -> bool {
    let Some(top) = records.iter().position(|record| record.cells.len() > 1 && !is_title(record)) else { return false };
    let header = &records[top];
    let Some(column) = header.cells.iter().position(|cell| is_roll_heading(cell)).filter(|_| !header.is_numbered())
    else {
        return false;
    };
    if column > 0 && records.get(top + 1).and_then(|record| Range::read(record.cell(column))).is_none() {
        return false;
    }
    // In "Chance, Foe, #" the last column counts foes.
    let is_count = matches!(header.cell(column), "#" | "No." | "Range");
    if column > 0 && is_count && !ranges_in(&records[top + 1..], column).is_some_and(|ranges| in_step(&ranges)) {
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
pub(super) fn lines_above_unnumbered_rows(records: &[Record]) -> usize {
    let lone = records.iter().take_while(|record| record.is_lone()).count();
    let in_columns = lone * 2 <= records.len() && records[lone..].iter().all(|record| !record.is_lone());
    let comments = records
        .iter()
        .take_while(|record| record.first().starts_with('#') && is_about_the_file(&record.text()))
        .count();
    let titles =
        if in_columns { lone.max(comments) } else { comments + usize::from(starts_with_title(&records[comments..])) };
    let is_header = |top: &Record| {
        top.underlined
            || (records.len() == titles + 1 && !top.is_lone() && is_roll_heading(top.first()))
            || top.cells.iter().any(|cell| is_common_heading(cell))
            || (top.first().starts_with('#') && !top.is_lone())
    };
    titles + usize::from(records.get(titles).is_some_and(is_header))
}

fn starts_with_title(records: &[Record]) -> bool {
    let [first, second, rest @ ..] = records else { return false };
    let (text, line) = (first.first(), |record: &Record| record.place.number());
    let set_apart = line(second) > line(first) + 1 && rest.first().is_some_and(|third| line(third) == line(second) + 1);
    let (name, dice) = title_and_dice(text);
    let names_dice = dice.is_some_and(|dice| {
        let alone_has_dice = || records[1..].iter().all(|row| title_and_dice(row.first()).1.is_none());
        let stands_out = (text.starts_with(['d', 'D']) || text.ends_with(')')) && alone_has_dice();
        stands_out
            || (name.is_empty() && alone_has_dice())
            || (dice.count == 1 && dice.totals().count() == rest.len() + 1)
    });
    let marked = text.starts_with('#') || text.ends_with(':') || (first.underlined && first.cells.len() == 1);
    first.is_lone() && (marked || set_apart || names_dice)
}

/// In a list headed "Level" or "Price", the numbers in front are not rolls.
fn is_headed_by_amount(header: &Record) -> bool {
    ["level", "lvl", "circle", "tier", "cost", "price"].contains(&fold(header.first()).as_str())
        && header.cells.iter().any(|cell| is_name_heading(cell) || fold(cell) == "item")
}

/// "+1" and "+2" are rolls only in a table that also has minus numbers.
fn are_bonuses(records: &[Record]) -> bool {
    let mut ranges = records.iter().filter_map(|record| Range::read(record.first()));
    records.iter().any(|record| record.is_numbered() && record.first().starts_with('+'))
        && ranges.all(|range| range.low >= 0)
}
