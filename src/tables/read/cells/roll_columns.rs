//! Tables whose numbers are in two columns, or in the last one.

use super::record::{Record, body_start, header_above, in_step, is_blank, ranges_in};
use crate::play::fold;
use crate::tables::range_label;
use crate::tables::read::draft::Draft;
use crate::tables::read::heading_words::{dice_in, is_roll_heading};
use crate::tables::read::range::Range;
use crate::tables::user_table::MOST_ROWS;

const LOW_HEADINGS: [&str; 8] = ["min", "minimum", "from", "low", "floor", "start", "lower", "roll min"];

/// Leaves one column of numbers, in front.
pub(super) fn make_one(records: &mut Vec<Record>, draft: &mut Draft) {
    keep_fullest(records, draft);
    join_three_digits(records);
    let Some(start) = body_start(records) else { return };
    let header = header_above(records, start).cloned();
    let (top, body) = (start - usize::from(header.is_some()), &records[start..]);
    let rows = body.iter().filter(|record| !record.is_lone()).count();
    let has_results = body.iter().any(|record| record.cells.iter().skip(2).any(|cell| !cell.is_empty()));
    let heading = |column| header.as_ref().map_or("", |header| header.cell(column));
    let Some(second) = ranges_in(body, 1).filter(|second| second.len() > 1) else { return };
    let Some(first) = ranges_in(body, 0).filter(|_| has_results) else {
        // "Fog, 1" and "Rain, 2-4"
        let is_full = second.len() == rows && in_step(&second) && second[0].low <= 3;
        let is_roll = second.iter().any(|range| range.low < range.high) || (header.is_none() && second[0].low == 1);
        if is_full && is_roll && ranges_in(body, 0).is_none() {
            records[top..].iter_mut().filter(|record| !record.is_lone()).for_each(|record| record.cells.swap(0, 1));
        }
        return;
    };

    let spans: Vec<Range> = first.iter().zip(&second).map(|(low, high)| Range::between(low.low, high.high)).collect();
    let is_named_low = LOW_HEADINGS.contains(&fold(heading(0)).as_str());
    let are_ends = spans.len() == rows && spans.iter().all(|span| span.low <= span.high) && in_step(&spans);
    let names_dice =
        |column| header.is_none() || dice_in(heading(column)).is_some() || is_roll_heading(heading(column));
    let starts_again = second.len() == rows && second[0].low == 1 && second[1..].iter().any(|range| range.low == 1);
    let are_dice = names_dice(1) || fold(heading(0)) == "tens" || has_every_pair(body);
    if is_named_low || (are_ends && (header.is_none() || heading(1).is_empty())) {
        for record in records[top..].iter_mut().filter(|record| !record.is_lone()) {
            let high = record.cells.remove(1);
            if Range::read(&high).is_some() {
                record.cells[0] = format!("{} to {high}", record.cells[0]);
            }
        }
    } else if starts_again && (first.len() < rows || !in_step(&first)) && are_dice {
        let mut tens = None;
        let mut parts = Vec::new();
        for record in body {
            tens = Range::read(record.first()).or(tens);
            let Some((tens, units)) = tens.zip(Range::read(record.cell(1))) else { return };
            parts.push((tens, units, record.with_cells(record.cells[2..].to_vec())));
        }
        let headings = header.as_ref().map_or(Vec::new(), |header| header.cells[2..].to_vec());
        if let Some(table) = two_dice(parts, Record::new(records[top].place, headings), draft) {
            records.splice(top.., table);
        }
    }
}

/// Of several columns that each number the rows for their own die, keeps the first that numbers every row.
fn keep_fullest(records: &mut [Record], draft: &mut Draft) {
    let Some(top) = records.iter().position(|record| !record.is_lone()) else { return };
    let (header, body) = (&records[top], &records[top + 1..]);
    let rows = body.iter().filter(|record| !record.is_lone()).count();
    let names_dice = |column| dice_in(header.cell(column)).is_some();
    let counts = |column| {
        let ranges = ranges_in(body, column).filter(|_| Range::read(header.cell(column)).is_none())?;
        (ranges.len() > 1 && ranges[0].low <= 3 && in_step(&ranges)).then_some(ranges.len())
    };
    let counted: Vec<usize> = (0..header.cells.len().saturating_sub(1)).map_while(counts).collect();
    let kept = counted.iter().position(|count| *count == rows).unwrap_or(0);
    let width = (kept + 1..counted.len()).find(|column| !names_dice(*column)).unwrap_or(counted.len());
    if width < 2 || (kept == 0 && !names_dice(0)) {
        return;
    }
    let others: Vec<&str> = (0..width).filter(|column| *column != kept).map(|column| header.cell(column)).collect();
    draft.notes.push(format!(
        "It has {width} roll columns. The {} column is used, and the {} left out.",
        header.cell(kept),
        others.join(" and the ")
    ));
    for record in records[top..].iter_mut().filter(|record| !record.is_lone()) {
        let number = Some(record.cell(kept)).filter(|number| !is_blank(number)).unwrap_or_default().to_owned();
        record.cells.splice(..width.min(record.cells.len()), [number]);
    }
}

/// Three columns that run from 1, 1, 1 to 6, 6, 6 are a d666.
fn join_three_digits(records: &mut [Record]) {
    let Some(start) = body_start(records) else { return };
    let numbers = (0..216).map(|at| (at / 36 + 1) * 100 + (at / 6 % 6 + 1) * 10 + at % 6 + 1);
    let digits = |record: &Record| record.cells.get(..3).map(<[String]>::concat);
    if !records[start..].iter().map(digits).eq(numbers.map(|number: i32| Some(number.to_string()))) {
        return;
    }
    let top = start - usize::from(header_above(records, start).is_some());
    for (position, record) in records.iter_mut().enumerate().skip(top) {
        let number = digits(record).filter(|_| position >= start).unwrap_or_else(|| "d666".to_owned());
        record.cells.splice(..record.cells.len().min(3), [number]);
    }
}

/// Under any headings, two columns that run through every pair of numbers once are two dice.
fn has_every_pair(body: &[Record]) -> bool {
    let (mut group, mut last, mut sides): (Option<Range>, i32, Option<i32>) = (None, 0, None);
    for record in body {
        let (first, Some(second)) = (Range::read(record.first()).or(group), Range::read(record.cell(1))) else {
            return false;
        };
        let is_next_group = first.is_some_and(|first| first.low == group.map_or(1, |group| group.high + 1));
        let starts_again = is_next_group && second.low == 1 && (last == 0 || *sides.get_or_insert(last) == last);
        if !starts_again && (first != group || second.low != last + 1) {
            return false;
        }
        (group, last) = (first, second.high);
    }
    sides == Some(last)
}

/// The header and the rows of a table on which one die picks a group of rows, and a second picks among them.
pub(super) fn two_dice(
    rows: Vec<(Range, Range, Record)>,
    mut header: Record,
    draft: &mut Draft,
) -> Option<Vec<Record>> {
    let first_sides = rows.iter().map(|(first, ..)| first.high).max().filter(|sides| (2..=20).contains(sides))?;
    let second_sides = rows.iter().map(|(_, second, _)| second.high).max().filter(|sides| (2..=100).contains(sides))?;
    let faces: i32 = rows.iter().take(MOST_ROWS + 1).map(|(first, ..)| (first.high - first.low).max(0) + 1).sum();
    if faces as usize > MOST_ROWS || rows.iter().any(|(first, second, _)| first.low < 1 || second.low < 1) {
        return None;
    }
    let as_digits = first_sides < 10 && second_sides < 10;
    let number =
        |first: i32, second: i32| if as_digits { first * 10 + second } else { (first - 1) * second_sides + second };
    let sides = number(first_sides, second_sides);
    if !as_digits {
        draft
            .notes
            .push(format!("Its d{first_sides} and d{second_sides} are rolled as one d{sides}, with the same chances."));
    }
    let mut numbered = Vec::new();
    for (firsts, second, record) in rows {
        for first in firsts.low..=firsts.high {
            let (low, high) = (number(first, second.low), number(first, second.high));
            numbered.push((low, record.with_cells([vec![range_label(low, high)], record.cells.clone()].concat())));
        }
    }
    numbered.sort_by_key(|(low, _)| *low);
    header.cells.insert(0, format!("d{sides}"));
    header.cells.resize(header.cells.len().max(2), String::new());
    Some(std::iter::once(header).chain(numbered.into_iter().map(|(_, record)| record)).collect())
}
