//! Numbered lists, as typed or as copied out of a PDF.

use std::collections::BTreeSet;

use super::sublists::{self, indent_of};
use crate::tables::read::cells::Record;
use crate::tables::read::draft::{Place, quoted};
use crate::tables::read::range::{Mark, Range, Sureness, join_digits, looks_like_a_date};
use crate::tables::user_table::{LONGEST_ROW, MOST_ROWS};

/// Lines like "2-4. Rain", with those that follow unnumbered joined on. Empty if it is no such list.
pub(super) fn records(mut lines: Vec<String>, start: Place, editing: bool, notes: &mut Vec<String>) -> Vec<Record> {
    if editing {
        lines.iter_mut().for_each(|line| *line = as_listed(line).unwrap_or_else(|| line.clone()));
    } else {
        sublists::spread(&mut lines, start, notes);
    }
    join_digits(lines.iter_mut().collect());
    let marks = marks(&lines);
    let Some(rows) = rows_among(&marks, lines.iter().filter(|line| !line.trim().is_empty()).count()) else {
        return Vec::new();
    };
    let last_row = rows.iter().rposition(Option::is_some).unwrap_or(0);
    // Markdown lets every item be "1.", and counts them itself.
    let all_ones = rows.iter().flatten().count() > 1 && rows.iter().flatten().all(|mark| mark.number == "1");

    let mut records: Vec<Record> = Vec::new();
    let (mut after_blank, mut count) = (false, 0);
    for (at, line) in lines.iter().map(|line| line.trim()).enumerate() {
        let place = start.down(at);
        let (first_word, other_words) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let is_below = at > last_row && (after_blank || editing);
        if line.chars().all(|letter| matches!(letter, '-' | '=' | '_' | '*' | ' ')) {
            after_blank = true;
            continue;
        } else if looks_like_a_date(first_word) && !other_words.is_empty() && first_word.contains('-') {
            records.push(Record::new(place, vec![first_word.to_owned(), other_words.to_owned()]));
        } else if let Some(mark) = rows[at] {
            count += 1;
            let number = if all_ones { count.to_string() } else { mark.number.to_owned() };
            records.push(Record::new(place, vec![number, mark.text.to_owned()]));
        } else if let Some([_, above]) =
            records.last_mut().map(|record| record.cells.as_mut_slice()).filter(|_| !is_below)
        {
            if !above.is_empty() && (after_blank || at > last_row || marks[at].is_some()) {
                notes.push(format!("{place} is joined to the row above: {}.", quoted(line)));
            }
            *above += if above.is_empty() { "" } else { " " };
            *above += line;
        } else {
            records.push(Record::new(place, vec![line.to_owned()]));
        }
        after_blank = false;
    }
    if !editing {
        unfold(&mut records, notes);
    }
    records
}

/// "| 5 | Hail |", typed under a list, as the list would have it.
fn as_listed(line: &str) -> Option<String> {
    let (number, text) = line.trim().strip_prefix('|')?.trim_end_matches('|').split_once('|')?;
    (Range::read(number).is_some() && !text.contains('|')).then(|| format!("{}. {}", number.trim(), text.trim()))
}

/// The number that each line starts with. A list that is set in under a row belongs to that row.
fn marks(lines: &[String]) -> Vec<Option<Mark<'_>>> {
    let dash_parts = lines.iter().any(|line| {
        let dashed = Range::starting(line.trim()).filter(|(range, _)| range.low == range.high);
        dashed.is_some_and(|(_, rest)| [" - ", " – ", " — "].iter().any(|dash| rest.starts_with(dash)))
    });
    let has_minus = lines.iter().any(|line| Range::starting(line.trim()).is_some_and(|(range, _)| range.low < 0));
    let (mut margin, mut set_in) = (None, false);
    let mut marks = Vec::new();
    for line in lines {
        let text = line.trim();
        let mark = match ["- ", "* ", "• "].iter().find_map(|bullet| text.strip_prefix(bullet)) {
            Some(item) => Mark::of_line(item, dash_parts).filter(|mark| mark.sureness == Sureness::Punctuated),
            None => Mark::of_line(text, dash_parts).filter(|_| has_minus || !text.starts_with('+')),
        };
        if let Some(mark) = mark {
            let indent = indent_of(line);
            set_in = indent >= *margin.get_or_insert(indent) + 2 && (set_in || mark.range.low == 1);
        }
        marks.push(mark.filter(|_| !set_in));
    }
    marks
}

/// The marks that start rows, and are not a number of the text's own, as in "40 feet high".
fn rows_among<'a>(marks: &[Option<Mark<'a>>], lines: usize) -> Option<Vec<Option<Mark<'a>>>> {
    let all: Vec<Mark> = marks.iter().flatten().copied().collect();
    let sure: BTreeSet<i32> =
        all.iter().filter(|mark| mark.sureness == Sureness::Punctuated).map(|mark| mark.range.low).collect();
    let punctuated =
        !sure.is_empty() && all.iter().filter(|mark| mark.sureness != Sureness::Spaced).count() * 2 >= all.len();
    let (mut last, mut seen, mut in_step): (Option<Range>, usize, usize) = (None, 0, 0);
    let mut rows = Vec::new();
    for mark in marks {
        seen += usize::from(mark.is_some());
        let is_next = |mark: &Mark| last.map_or(mark.range.low == 1, |last| mark.range.follows(last));
        let starts_row = |mark: &Mark| match mark.sureness {
            Sureness::Punctuated => true,
            _ if punctuated => is_next(mark) && !sure.contains(&mark.range.low),
            Sureness::Tight => false,
            Sureness::Spaced => {
                let is_small = |mark: &Mark| mark.text.starts_with(char::is_lowercase);
                let reads_on = last.is_some() && is_small(mark) && !is_small(&all[0]);
                let is_far =
                    last.is_some() && !is_next(mark) && all.last().is_some_and(|end| mark.range.low > end.range.high);
                let row_comes_later = all[seen..].iter().take(4).any(is_next);
                !((reads_on || is_far) && row_comes_later || (reads_on && !is_next(mark) && seen == all.len()))
            }
        };
        let row = mark.filter(starts_row);
        in_step += usize::from(row.is_some_and(|row| last.is_some() && is_next(&row)));
        last = row.map(|row| row.range).or(last);
        rows.push(row);
    }
    let count = rows.iter().flatten().count();
    let counts_up = all.first().is_some_and(|first| (0..=1).contains(&first.range.low)) && count * 2 > lines;
    (punctuated || (count > 1 && (in_step * 2 >= count || counts_up))).then_some(rows)
}

/// Takes out rows that were printed beside others, as in "1. Fog  4. Hail", or run on in one line.
fn unfold(records: &mut Vec<Record>, notes: &mut Vec<String>) {
    let range_of = |record: &Record| Range::read(record.first()).filter(|_| record.cells.len() == 2);
    let (Some(first), Some(end)) = (
        records.iter().position(|record| range_of(record).is_some()),
        records.iter().rposition(|record| range_of(record).is_some()),
    ) else {
        return;
    };
    let mut rows: Vec<Record> = records.drain(first..=end).collect();
    let count = rows.len();
    // Columns that are read downwards: every row but the last has the next one's number in it.
    let mut column = 0..count;
    while let Some(mut last) = rows.last().and_then(range_of).filter(|_| column.len() > 1) {
        let mut beside = Vec::new();
        for row in &rows[column.clone()] {
            let Some((left, range, right)) = cut_at_next(row, last, Sureness::Spaced) else { break };
            beside.push((left, right));
            last = range;
        }
        if beside.len() < 2.max(column.len() - 1) {
            break;
        }
        let next_column = rows.len()..rows.len() + beside.len();
        for (position, (left, right)) in column.zip(beside) {
            rows[position].cells[1] = left;
            rows.push(right);
        }
        column = next_column;
    }
    // Rows that are read across.
    let lows: BTreeSet<i32> = rows.iter().filter_map(range_of).map(|range| range.low).collect();
    let mut across = Vec::new();
    for mut row in rows {
        let next = |row: &Record| {
            cut_at_next(row, range_of(row)?, Sureness::Punctuated).filter(|(_, range, _)| !lows.contains(&range.low))
        };
        while let Some((left, _, right)) = next(&row).filter(|_| across.len() <= MOST_ROWS) {
            row.cells[1] = left;
            across.push(std::mem::replace(&mut row, right));
        }
        across.push(row);
    }
    if across.len() > count {
        notes.push("Some lines have several rows on them, and are read so.".to_owned());
    }
    records.splice(first..first, across);
}

/// The text before the number that follows `last`, that number, and the row that it starts.
fn cut_at_next(row: &Record, last: Range, least: Sureness) -> Option<(String, Range, Record)> {
    let text = Some(row.cell(1)).filter(|text| text.len() <= LONGEST_ROW)?;
    text.match_indices([' ', '\t', ',', ';', '|']).find_map(|(at, _)| {
        let mark =
            Mark::of_line(&text[at + 1..], false).filter(|mark| mark.range.follows(last) && mark.sureness >= least)?;
        // In "Go to room 4. Then rest" the number is the text's own, unless its rows are set well apart.
        let before = text[..at].trim_end_matches([' ', '\t', ',', ';', '|']);
        let is_named = ["room", "page", "level", "table", "on", "to", "or", "of", "dc"]
            .contains(&before.rsplit(' ').next()?.to_lowercase().as_str());
        let is_row = !before.is_empty() && !mark.text.is_empty() && (!is_named || text[before.len()..=at] != *" ");
        is_row.then(|| {
            (before.to_owned(), mark.range, Record::new(row.place, vec![mark.number.to_owned(), mark.text.to_owned()]))
        })
    })
}
