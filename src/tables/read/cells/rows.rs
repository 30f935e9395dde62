//! Records as the rows of one table, just as they stand.

use super::{Record, heading};
use crate::tables::read::draft::{Draft, DraftRow, quoted};
use crate::tables::read::range::{Mark, Range, Sureness, looks_like_a_date};

/// The table as it stands. While `editing`, a line below the last number is a new row.
pub(in crate::tables::read) fn plain(mut records: Vec<Record>, mut draft: Draft, editing: bool) -> Draft {
    if !heading::take_from(&mut records, &mut draft) {
        draft.one_to_a_face(records.into_iter().map(|record| (record.place, record.cells)));
        return draft;
    }
    let last_row = records.iter().rposition(Record::is_numbered).unwrap_or(0);
    for (position, record) in records.into_iter().enumerate() {
        add_row(&mut draft, record, position > last_row, editing);
    }
    draft
}

fn add_row(draft: &mut Draft, record: Record, is_below: bool, editing: bool) {
    let (place, number, whole) = (record.place, quoted(record.first()), quoted(&record.text()));
    let last = draft.rows.last().map(|row| row.range);
    let is_next =
        |mark: &Mark| mark.sureness == Sureness::Punctuated || last.is_some_and(|last| mark.range.follows(last));
    let listed = Mark::of_line(record.first(), false).filter(is_next);
    let is_unnumbered = record.is_lone() || record.first().is_empty();
    if let Some(range) = Range::read(record.first()) {
        draft.rows.push(DraftRow { place, range, cells: record.cells.into_iter().skip(1).collect() });
    } else if looks_like_a_date(record.first()) {
        draft.refuse(format!(
            "{place}, {whole}: {number} looks like a range that a spreadsheet turned into a date. \
             Type the range again, like 2–4, in a column formatted as text."
        ));
    } else if let Some(mark) = listed {
        let cells = std::iter::once(mark.text.to_owned()).chain(record.cells[1..].iter().cloned()).collect();
        draft.rows.push(DraftRow { place, range: mark.range, cells });
    } else if is_unnumbered && is_below && editing {
        let next = draft.rows.iter().map(|row| row.range.high).max().unwrap_or(0) + 1;
        draft.notes.push(format!("{place} has no number, so it is row {next}: {whole}."));
        let cells = record.cells[usize::from(!record.is_lone())..].to_vec();
        draft.rows.push(DraftRow { place, range: Range::of(next), cells });
    } else if record.is_lone() && (is_below || (record.cells.len() > 1 && !editing)) {
        draft.left_out.push(record.described());
    } else if let Some(row) = draft.rows.last_mut().filter(|_| is_unnumbered) {
        draft.notes.push(format!("{place} has no number, so it is joined to the row above: {whole}."));
        join_cells(&mut row.cells, &record.cells[usize::from(!record.is_lone())..]);
    } else {
        draft.refuse(format!("{place}, {whole}, needs a number or a range like 2–4, not {number}."));
    }
}

fn join_cells(cells: &mut Vec<String>, more: &[String]) {
    cells.resize(cells.len().max(more.len()), String::new());
    for (cell, more) in cells.iter_mut().zip(more).filter(|(_, more)| !more.is_empty()) {
        *cell += if cell.is_empty() { "" } else { " " };
        *cell += more;
    }
}
