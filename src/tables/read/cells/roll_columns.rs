//! Tables whose numbers are in two columns, or in the last one.

use super::heading::pool;
use super::{Record, body_start, dice_in, header_above, in_step, is_blank, is_roll_heading, ranges_in};
use crate::play::fold;
use crate::tables::range_label;
use crate::tables::read::draft::Draft;
use crate::tables::read::range::Range;

const LOW_HEADINGS: [&str; 8] = ["min", "minimum", "from", "low", "floor", "start", "lower", "roll min"];

/// Leaves one column of numbers, in front.
pub(super) fn make_one(records: &mut Vec<Record>, draft: &mut Draft) {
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
    if is_named_low || (are_ends && (header.is_none() || heading(1).is_empty())) {
        for record in records[top..].iter_mut().filter(|record| !record.is_lone()) {
            let high = record.cells.remove(1);
            if Range::read(&high).is_some() {
                record.cells[0] = format!("{} to {high}", record.cells[0]);
            }
        }
    } else if starts_again && (first.len() < rows || !in_step(&first)) && (names_dice(1) || fold(heading(0)) == "tens")
    {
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
    } else if pool(heading(0)).is_some() && pool(heading(1)).is_some() && in_step(&second) {
        let is_full = |ranges: &[Range]| ranges.len() == rows && in_step(ranges);
        let (kept, other) = if is_full(&first) || !is_full(&second) { (0, 1) } else { (1, 0) };
        draft.notes.push(format!(
            "It has two roll columns. The {} column is used, and the {} left out.",
            heading(kept),
            heading(other)
        ));
        for record in records[top..].iter_mut().filter(|record| !record.is_lone()) {
            record.cells.remove(other);
            if is_blank(record.first()) {
                record.cells[0].clear();
            }
        }
    }
}

/// The header and the rows of a table on which one die picks a group of rows, and a second picks among them.
pub(super) fn two_dice(
    rows: Vec<(Range, Range, Record)>,
    mut header: Record,
    draft: &mut Draft,
) -> Option<Vec<Record>> {
    let first_sides = rows.iter().map(|(first, ..)| first.high).max().filter(|sides| (2..=20).contains(sides))?;
    let second_sides = rows.iter().map(|(_, second, _)| second.high).max().filter(|sides| (2..=100).contains(sides))?;
    if rows.iter().any(|(first, second, _)| first.low < 1 || second.low < 1) {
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
