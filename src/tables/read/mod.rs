//! Reading a table as people type, paste or save one.
//!
//! `layout` cuts the text into records, `heading` tells the title and header from the rows, and
//! `numbering` finds the dice. Whatever is assumed or left out goes into the notes.

mod heading;
mod layout;
mod numbering;
mod range;
mod split;

use self::heading::Head;
use self::range::{Range, looks_like_a_date};
use self::split::Record;
use super::user_table::{LONGEST_TITLE, MOST_BYTES, MOST_COLUMNS, check_row_count, too_large};
use super::{UserRow, UserTable};
use crate::play::{Document, Refusal, ensure};

/// Numbers, quotes and separators come on top of the text that a table's limit counts.
pub const LARGEST_FILE: usize = 5 * MOST_BYTES;
const MOST_NOTES: usize = 8;

/// A table with what its reader should be told before keeping it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub table: UserTable,
    pub notes: Vec<String>,
}

/// A row with the line that it starts on, for messages.
struct Numbered {
    line: usize,
    range: Range,
    cells: Vec<String>,
}

/// Reads `text`. The name of its file, which may be empty, titles a table that has no title.
pub fn read_table(file_name: &str, text: &str) -> Result<Reading, Refusal> {
    let text = tidied(text)?;
    let mut notes = Vec::new();
    let mut records = layout::records(&text, &mut notes);
    let head = Head::take_from(&mut records, &mut notes);
    let rows = if head.numbered { numbered(records, &mut notes)? } else { one_to_a_face(records) };
    check_row_count(rows.len())?;
    let (dice, mut rows) = numbering::settle(rows, &head, &mut notes)?;

    let mut headings = head.headings;
    square_up(&mut headings, &mut rows)?;
    let title = head.title.unwrap_or_else(|| fallback_title(&headings, file_name));
    let about_spells = |text: &String| text.to_ascii_lowercase().contains("spell");
    let spell_list = about_spells(&title) || headings.iter().any(about_spells);
    let table = UserTable { title, dice, headings, rows, spell_list, stands_in_for: None };
    table.validate()?;
    if notes.len() > MOST_NOTES {
        let more = notes.len() - MOST_NOTES;
        notes.drain(MOST_NOTES - 1..notes.len() - 1);
        notes.insert(MOST_NOTES - 1, format!("And {more} more like these."));
    }
    Ok(Reading { table, notes })
}

fn tidied(text: &str) -> Result<String, Refusal> {
    let zipped = text.starts_with("PK\u{3}\u{4}");
    ensure(!zipped, "This is a workbook or another zipped file. Save it as CSV, or copy its cells and paste them.")?;
    ensure(!text.starts_with("%PDF"), "This is a PDF. Copy the table out of it and paste that.")?;
    ensure(!text.starts_with("{\\rtf"), "This is rich text. Save it as plain text, or copy the table and paste it.")?;
    if text.len() > LARGEST_FILE {
        return Err(too_large());
    }
    let text = text.trim_end_matches('\u{1a}').replace('\u{feff}', "").replace("\r\n", "\n");
    let binary = text.contains(|letter: char| letter.is_ascii_control() && !letter.is_whitespace());
    ensure(!binary, "This is not a text file. A table can be CSV, Markdown or plain text.")?;
    Ok(text.replace(['\r', '\u{b}', '\u{c}', '\u{2028}', '\u{2029}'], "\n"))
}

fn one_to_a_face(records: Vec<Record>) -> Vec<Numbered> {
    let row =
        |(face, record): (i32, Record)| Numbered { line: record.line, range: Range::of(face), cells: record.cells };
    (1..).zip(records).map(row).collect()
}

fn numbered(records: Vec<Record>, notes: &mut Vec<String>) -> Result<Vec<Numbered>, Refusal> {
    let last_row = records.iter().rposition(Record::is_numbered).unwrap_or(0);
    let mut rows: Vec<Numbered> = Vec::new();
    for (position, record) in records.into_iter().enumerate() {
        let (line, number, whole) = (record.line, quoted(record.first()), quoted(&record.text()));
        if let Some(range) = Range::read(record.first()) {
            rows.push(Numbered { line, range, cells: record.cells.into_iter().skip(1).collect() });
        } else if looks_like_a_date(record.first()) {
            return Err(Refusal::new(format!(
                "Line {line}, {whole}: {number} looks like a range that a spreadsheet turned into a date. \
                 Type the range again, like 2–4, in a column formatted as text."
            )));
        } else if record.is_lone() && position > last_row {
            notes.push(format!("Line {line}, below the table, is left out: {whole}."));
        } else if let Some(row) = rows.last_mut().filter(|_| record.is_lone() || record.first().is_empty()) {
            notes.push(format!("Line {line} has no number, so it is joined to the row above: {whole}."));
            let skipped = usize::from(!record.is_lone());
            join_cells(&mut row.cells, &record.cells[skipped..]);
        } else {
            return Err(Refusal::new(format!(
                "Line {line}, {whole}, needs a number or a range like 2–4, not {number}."
            )));
        }
    }
    Ok(rows)
}

fn join_cells(cells: &mut Vec<String>, more: &[String]) {
    cells.resize(cells.len().max(more.len()), String::new());
    for (cell, more) in cells.iter_mut().zip(more).filter(|(_, more)| !more.is_empty()) {
        *cell += if cell.is_empty() { "" } else { " " };
        *cell += more;
    }
}

/// Gives every row the same cells, less the columns that have nothing in them.
fn square_up(headings: &mut Vec<String>, rows: &mut [UserRow]) -> Result<(), Refusal> {
    let mut lines: Vec<&mut Vec<String>> = rows.iter_mut().map(|row| &mut row.cells).chain([&mut *headings]).collect();
    let mut used = vec![false; lines.iter().map(|cells| cells.len()).max().unwrap_or(0)];
    for cells in &lines {
        used.iter_mut().zip(cells.iter()).for_each(|(used, cell)| *used |= !cell.is_empty());
    }
    let mut columns: Vec<usize> = (0..used.len()).filter(|column| used[*column]).collect();
    let found = columns.len();
    ensure(found <= MOST_COLUMNS, &format!("This table has {found} columns, and can have at most {MOST_COLUMNS}."))?;
    if columns.is_empty() {
        columns.push(0);
    }
    for cells in &mut lines {
        **cells = columns.iter().map(|column| cells.get_mut(*column).map(std::mem::take).unwrap_or_default()).collect();
    }
    if headings.iter().all(String::is_empty) {
        headings.clear();
    }
    Ok(())
}

fn fallback_title(headings: &[String], file_name: &str) -> String {
    let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem).replace('_', " ");
    let title = match headings {
        [heading] if !heading::is_common_heading(heading) => heading,
        _ if stem.trim().is_empty() => "My table",
        _ => stem.trim(),
    };
    title.replace('\n', " ").chars().take(LONGEST_TITLE).collect()
}

/// The start of a text in quotation marks, for a message.
fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("“{start}{}”", if start.len() < text.len() { "…" } else { "" })
}
