//! Telling columns from a numbered list from plain lines.

use super::heading::{is_common_heading, is_roll_heading};
use super::quoted;
use super::range::{Range, looks_like_a_date};
use super::split::{Record, split};

/// In order of preference: the rarer a sign is in prose, the surer it is as a separator.
const SEPARATORS: [char; 4] = ['\t', '|', ';', ','];

/// The layout that finds the most numbered rows, or else the first that gives even columns.
pub(super) fn records(text: &str, notes: &mut Vec<String>) -> Vec<Record> {
    // Excel's hint and Markdown's fences are blanked rather than removed, so that lines keep their numbers.
    let is_wrapping = |line: &str| (line.starts_with("sep=") && line.len() <= 5) || line.starts_with("```");
    let lines: Vec<&str> = text.lines().map(|line| if is_wrapping(line) { "" } else { line }).collect();
    let text = &lines.join("\n");

    let numbered = |records: &[Record]| records.iter().filter(|record| record.is_numbered()).count();
    let (mut best, mut even): (Option<Vec<Record>>, _) = (None, None);
    for separator in SEPARATORS.into_iter().filter(|separator| text.contains(*separator)) {
        let records = split(text, separator);
        if has_roll_header(&records) {
            return records;
        }
        if even.is_none() && has_even_columns(&records, text, separator) {
            even = Some(records.clone());
        }
        if numbered(&records) > best.as_deref().map_or(1, numbered) {
            best = Some(records);
        }
    }
    let mut list_notes = Vec::new();
    let list = list(text, &mut list_notes);
    let columns = best.or(even.filter(|even| numbered(&list) <= numbered(even).max(1)));
    match columns {
        // "1.<tab>Fog" and "1 | Fog" are both; a list wins only if it explains more lines.
        Some(columns) if numbered(&columns) >= numbered(&list) || numbered(&list) < 2 => columns,
        _ if numbered(&list) > 0 => {
            notes.append(&mut list_notes);
            list
        }
        _ => plain_lines(text),
    }
}

/// A header like "d6,Result" right above the first row settles the separator.
fn has_roll_header(records: &[Record]) -> bool {
    let header = records.iter().position(Record::is_numbered).and_then(|first| records.get(first.checked_sub(1)?));
    header.is_some_and(|header| header.cells.len() > 1 && is_roll_heading(header.first()))
}

/// Whether the lines below any title all have several cells, and not by an accident of prose.
fn has_even_columns(records: &[Record], text: &str, separator: char) -> bool {
    let body: Vec<&Record> = records.iter().skip_while(|record| record.cells.len() == 1).collect();
    let Some(top) = body.first() else { return false };
    let several = body.iter().filter(|record| record.cells.len() > 1).count();
    if matches!(separator, '\t' | '|') {
        return several * 2 > records.len();
    }
    let is_tight = |line: &str| line.split(separator).nth(1).is_some_and(|second| !second.starts_with(' '));
    let tight = text.lines().filter(|line| is_tight(line)).count();
    let has_header = top.cells.iter().all(|cell| is_common_heading(cell));
    let is_laid_out = tight * 2 > body.len() || top.cells.iter().any(|cell| is_common_heading(cell));
    has_header || (several == body.len() && body.len() * 2 > records.len() && is_laid_out)
}

/// Lines like "2-4. Rain", with those that follow unnumbered joined on. Empty if it is no such list.
fn list(text: &str, notes: &mut Vec<String>) -> Vec<Record> {
    let lines = || (1..).zip(text.lines().map(str::trim));
    let dash_parts = text.lines().any(|line| {
        let dashed = Range::starting(line.trim()).filter(|(range, _)| range.low == range.high);
        dashed.is_some_and(|(_, rest)| [" - ", " – ", " — "].iter().any(|dash| rest.starts_with(dash)))
    });
    let parts = |line| Range::of_list_line(line, dash_parts);
    let marked = |line| parts(line).and_then(|(number, _, sure)| Some((Range::read(number)?, sure)));
    let marks: Vec<(Range, bool)> = lines().filter_map(|(_, line)| marked(line)).collect();
    let mut sure: Vec<i32> = Vec::new();
    for (range, _) in marks.iter().filter(|(_, sure)| *sure) {
        if let Err(place) = sure.binary_search(&range.low) {
            sure.insert(place, range.low);
        }
    }
    let in_step = marks.windows(2).filter(|pair| pair[0].0.high + 1 == pair[1].0.low).count();
    let punctuated = !sure.is_empty() && sure.len() * 2 >= marks.len();
    // With only a space after it, a number may be the text's own, as in "3 goblins".
    let counts_up = marks.first().is_some_and(|(range, _)| range.low <= 1) && marks.len() * 2 > lines().count();
    if !punctuated && (marks.len() < 2 || (in_step * 2 < marks.len() && !counts_up)) {
        return Vec::new();
    }

    let mut records: Vec<Record> = Vec::new();
    let (mut next, mut after_blank) = (None, false);
    for (at, line) in lines() {
        let starts_row = |(range, is_sure): &(Range, bool)| {
            *is_sure || !punctuated || (next.unwrap_or(1) == range.low && sure.binary_search(&range.low).is_err())
        };
        let (first_word, other_words) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        if line.is_empty() {
            after_blank = true;
            continue;
        } else if looks_like_a_date(first_word) && !other_words.is_empty() && first_word.contains('-') {
            records.push(Record::new(at, vec![first_word.to_owned(), other_words.to_owned()]));
        } else if let (Some((range, _)), Some((number, text, _))) = (marked(line).filter(starts_row), parts(line)) {
            next = Some(range.high + 1);
            records.push(Record::new(at, vec![number.to_owned(), text.to_owned()]));
        } else if let Some([_, above]) = records.last_mut().map(|record| record.cells.as_mut_slice()) {
            if after_blank {
                notes.push(format!("Line {at} has no number, so it is joined to the row above: {}.", quoted(line)));
            }
            *above += if above.is_empty() { "" } else { " " };
            *above += line;
        } else if line.contains(char::is_alphanumeric) {
            records.push(Record::new(at, vec![line.to_owned()]));
        }
        after_blank = false;
    }
    records
}

/// One cell to a line, without its bullet or a spreadsheet's quotes.
fn plain_lines(text: &str) -> Vec<Record> {
    let mut records = split(text, '\0');
    for cell in records.iter_mut().flat_map(|record| &mut record.cells) {
        if let Some(rest) = cell.strip_prefix(['-', '*', '•']).filter(|rest| rest.starts_with([' ', '\t'])) {
            *cell = rest.trim_start().to_owned();
        }
    }
    records
}
