//! Cutting text into cells.
//!
//! Pasted text is seldom strict CSV, so a quote that is not closed at the end of a cell is plain
//! text here, where a CSV library would drop it or swallow the rows after it.

use crate::tables::read::cells::Record;
use crate::tables::read::draft::Place;
use crate::tables::read::range::Range;
use crate::tables::user_table::is_formula;
use crate::text::pipe_cells;

pub(super) fn split(text: &str, separator: char, start: Place) -> Vec<Record> {
    let mut records: Vec<Record> = Vec::new();
    let (mut rest, mut line, mut width) = (text, 0, None);
    while !rest.is_empty() {
        let (mut cells, after) =
            if separator == '|' { piped_cells(rest) } else { separated_cells(rest, separator, false) };
        let overfull = width.map_or_else(|| Range::read(&cells[0]).is_some(), |width| cells.len() > width);
        if overfull && matches!(separator, ',' | ';') {
            cells = separated_cells(rest, separator, true).0;
        }
        if cells.iter().filter(|cell| !cell.is_empty()).count() > 1 {
            width.get_or_insert(cells.len());
        }
        let is_rule = |cell: &String| cell.chars().all(|letter| matches!(letter, '-' | ':' | '=' | '+'));
        if !cells.iter().all(is_rule) {
            records.push(Record::new(start.down(line), cells));
        } else if let Some(above) = records.last_mut() {
            above.underlined |= cells.iter().any(|cell| !cell.is_empty());
        }
        line += rest[..rest.len() - after.len()].matches('\n').count();
        rest = after;
    }
    Record::drop_margin(&mut records);
    records
}

fn piped_cells(text: &str) -> (Vec<String>, &str) {
    let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
    (pipe_cells(line), rest)
}

/// With `in_prose`, a separator with a space after it is punctuation, as in "2,Rain, then hail".
fn separated_cells(text: &str, separator: char, in_prose: bool) -> (Vec<String>, &str) {
    let mut cells: Vec<String> = Vec::new();
    let (mut rest, mut padded) = (text, false);
    loop {
        let spaced = rest.starts_with(' ');
        padded |= spaced && cells.len() == 1;
        let (cell, after) = quoted_cell(rest, separator).unwrap_or_else(|| {
            let (cell, after) = rest.split_at(rest.find([separator, '\n']).unwrap_or(rest.len()));
            let punctuated = in_prose && spaced && !padded && cells.len() > 1 && !cell.trim().is_empty();
            let before = cells.pop_if(|before| punctuated && !before.is_empty());
            (before.map_or_else(|| cell.to_owned(), |before| before + separator.encode_utf8(&mut [0; 4]) + cell), after)
        });
        cells.push(cell);
        match after.strip_prefix(separator) {
            Some(next) => rest = next,
            None => return (cells.iter().map(|cell| unguarded(cell.trim())).collect(), after.get(1..).unwrap_or("")),
        }
    }
}

fn quoted_cell(text: &str, separator: char) -> Option<(String, &str)> {
    let mut rest = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut cell = String::new();
    loop {
        let (part, after) = rest.split_once('"')?;
        cell += part;
        let Some(after_pair) = after.strip_prefix('"') else {
            let after = after.trim_start_matches(' ');
            return (after.is_empty() || after.starts_with([separator, '\n'])).then_some((cell, after));
        };
        cell.push('"');
        rest = after_pair;
    }
}

/// Takes off the apostrophe that keeps a spreadsheet from running a cell.
fn unguarded(cell: &str) -> String {
    cell.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(cell).to_owned()
}
