//! Tables that are not laid out with one row to a line: sideways, as a grid, or in columns side by side.

use super::record::{Record, body_start, header_above, in_step, is_blank, ranges_in};
use super::roll_columns::two_dice;
use crate::tables::read::draft::Draft;
use crate::tables::read::heading_words::{dice_in, is_roll_heading, pool};
use crate::tables::read::range::{Mark, Range, Sureness};
use crate::tables::user_table::{MOST_COLUMNS, MOST_ROWS};

/// Cuts cells like "1. Fog" in two, if all the cells below the header are like that.
pub(super) fn part_numbers_from_text(records: &mut [Record]) {
    let parts = |cell: &str| {
        let mark =
            Mark::of_line(cell, false).filter(|mark| mark.sureness == Sureness::Punctuated && !mark.text.is_empty());
        mark.map(|mark| [mark.number.to_owned(), mark.text.to_owned()])
    };
    let is_listed = |record: &Record| record.cells.iter().all(|cell| cell.is_empty() || parts(cell).is_some());
    let Some(start) = records.iter().position(is_listed) else { return };
    if records.len() < start + 2 || !records[start..].iter().all(is_listed) || records.iter().any(Record::is_numbered) {
        return;
    }
    let header = start.checked_sub(1).filter(|above| !records[*above].is_lone() || records[*above].underlined);
    for record in &mut records[header.unwrap_or(start)..] {
        record.cells =
            record.cells.iter().flat_map(|cell| parts(cell).unwrap_or([String::new(), cell.clone()])).collect();
    }
}

/// The numbers along a record, and how many cells of label stand before them.
fn numbers_across(record: &Record) -> Option<(usize, Vec<Range>)> {
    let label = usize::from(Range::read(record.first()).is_none());
    let used = record.cells.iter().rposition(|cell| !cell.is_empty())? + 1;
    let ranges: Vec<Range> =
        record.cells.get(label..used)?.iter().map(|cell| Range::read(cell)).collect::<Option<_>>()?;
    let name = record.first();
    let is_roll = label == 0 || name.is_empty() || dice_in(name).is_some() || name.split(' ').any(is_roll_heading);
    let has_spans = ranges.iter().any(|range| range.low < range.high);
    (ranges.len() > 1 && in_step(&ranges) && (is_roll || has_spans)).then_some((label, ranges))
}

pub(super) fn turn_upright(records: &mut Vec<Record>, draft: &mut Draft) {
    let Some(top) = records.iter().position(|record| !record.is_lone()) else { return };
    if let [results, numbers] = &mut records[top..]
        && numbers_across(results).is_none()
        && !is_roll_heading(results.first())
        && numbers_across(numbers).is_some_and(|(_, ranges)| ranges.len() > 2)
    {
        std::mem::swap(results, numbers);
    }
    let (Some((label, across)), Some(below)) = (numbers_across(&records[top]), records.get(top + 1)) else { return };
    match Range::read(below.first()) {
        Some(_) if label == 1 => return read_grid(records, top, &across, draft),
        Some(first) if across.len() < 3 || first.follows(across[0]) || first == across[0] => return,
        _ => {}
    }
    let lines = records.split_off(top);
    let (below, lines): (Vec<Record>, Vec<Record>) = lines.into_iter().partition(|line| line.cells.len() == 1);
    let mut last = across[across.len() - 1];
    // A long table is folded into bands, each under its own line of numbers.
    let mut starts = vec![0];
    for (position, line) in lines.iter().enumerate().skip(1) {
        if let Some((_, ranges)) = numbers_across(line).filter(|(_, ranges)| ranges[0].follows(last)) {
            last = ranges[ranges.len() - 1];
            starts.push(position);
        }
    }
    starts.push(lines.len());
    if let Some(height) = starts.windows(2).map(|ends| ends[1] - ends[0]).find(|height| *height > MOST_COLUMNS + 1) {
        return draft.refuse(format!(
            "Its numbers run along the top, so its {height} lines are columns, and a table can have at most \
             {MOST_COLUMNS}."
        ));
    }
    for band in starts.windows(2).map(|ends| &lines[ends[0]..ends[1]]) {
        let width = band.iter().map(|line| line.cells.len()).max().unwrap_or(0);
        let from = if band[0].place == lines[0].place { 0 } else { label };
        let upright =
            |column| Record::new(band[0].place, band.iter().map(|line| line.cell(column).to_owned()).collect());
        records.extend((from..width).map(upright).filter(|record| !record.text().is_empty()));
    }
    records.extend(below);
    draft.notes.push("The table lies sideways, so each of its columns is a row.".to_owned());
}

/// One die down the side and another along the top.
fn read_grid(records: &mut Vec<Record>, top: usize, across: &[Range], draft: &mut Draft) {
    let down = ranges_in(&records[top + 1..], 0).filter(|down| in_step(down) && down.len() == records.len() - top - 1);
    let down = down.filter(|down| down.len() * across.len() <= MOST_ROWS);
    let Some(down) = down.filter(|down| down.first().is_some_and(|first| first.low == 1) && across[0].low == 1) else {
        return;
    };
    if records[top + 1..].iter().any(|line| line.cells.iter().skip(across.len() + 1).any(|cell| !cell.is_empty())) {
        return;
    }
    let mut rows = Vec::new();
    for (line, first) in records[top + 1..].iter().zip(down) {
        let cell = |(column, second): (usize, &Range)| {
            (first, *second, line.with_cells(vec![line.cell(column + 1).to_owned()]))
        };
        rows.extend(across.iter().enumerate().map(cell));
    }
    if let Some(table) = two_dice(rows, records[top].with_cells(Vec::new()), draft) {
        draft.notes.push("The table is a grid: the first die picks the row, and the second the column.".to_owned());
        records.splice(top.., table);
    }
}

/// Cuts the records at each further column of numbers. Parts that go on counting are put under one another.
pub(super) fn side_by_side(records: Vec<Record>) -> Vec<Vec<Record>> {
    let Some(start) = body_start(&records) else { return vec![records] };
    let (header, body) = (header_above(&records, start), &records[start..]);
    let Some(mut before) = ranges_in(body, 0).filter(|ranges| !ranges.is_empty()) else { return vec![records] };
    let width = body.iter().map(|record| record.cells.len()).max().unwrap_or(0);
    // Each part's first column, and whether it goes on from the part before.
    let mut parts = vec![(0, false)];
    for column in 2..width.saturating_sub(1) {
        let heading = header.map_or("", |header| header.cell(column));
        let is_repeated = header.is_none_or(|header| header.first() == heading);
        let has_text = |column| body.iter().any(|record| !is_blank(record.cell(column)));
        let is_placed = column >= parts[parts.len() - 1].0 + 2 && has_text(column + 1);
        let is_headed = is_repeated || pool(heading).is_some();
        let Some(ranges) = ranges_in(body, column).filter(|ranges| is_placed && is_headed && !ranges.is_empty()) else {
            continue;
        };
        let takes_turns = ranges.len() > 1
            && ranges.iter().zip(&before).all(|(range, left)| range.follows(*left))
            && !in_step(&before);
        let goes_on = takes_turns || (ranges[0].follows(before[before.len() - 1]) && in_step(&ranges));
        let starts_again = ranges.len() > 1 && in_step(&ranges) && (ranges[0].low == 1 || !heading.is_empty());
        if goes_on || starts_again {
            parts.push((column, goes_on));
            before = ranges;
        }
    }
    if parts.len() == 1 {
        return vec![records];
    }
    let mut tables: Vec<Vec<Record>> = Vec::new();
    for (position, (from, goes_on)) in parts.iter().enumerate() {
        let to = parts.get(position + 1).map_or(usize::MAX, |(next, _)| *next);
        let part = |record: &Record| {
            let cells: Vec<String> = record.cells.iter().take(to).skip(*from).cloned().collect();
            cells.iter().any(|cell| !is_blank(cell)).then(|| record.with_cells(cells))
        };
        match tables.last_mut().filter(|_| *goes_on) {
            Some(table) => table.extend(body.iter().filter_map(part)),
            None => tables.push(records.iter().filter_map(part).collect()),
        }
    }
    tables
}
