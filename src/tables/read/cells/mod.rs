//! Making tables of rows of cells, whether they came from text, Markdown or HTML.

mod heading;
mod record;
mod roll_columns;
mod rows;
mod shapes;
mod weights;

pub(super) use self::record::Record;
pub(super) use self::rows::plain;
use super::draft::Draft;
use super::range::join_digits;
use crate::play::fold;
use crate::tables::user_table::MOST_COLUMNS;

/// Room for a long table laid sideways.
const WIDEST: usize = 250;

/// One table, or several if they stand side by side.
pub(super) fn drafts(mut records: Vec<Record>) -> Vec<Draft> {
    let mut start = Draft::default();
    for record in &mut records {
        let used = record.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        record.cells.truncate(used.max(WIDEST));
        if used > WIDEST {
            start.refuse(format!("{} has {used} columns, and a table can have at most {MOST_COLUMNS}.", record.place));
            return vec![start];
        }
    }
    leave_out_totals_and_units(&mut records, &mut start);
    join_digits(records.iter_mut().filter_map(|record| record.cells.first_mut()).collect());
    shapes::part_numbers_from_text(&mut records);
    shapes::turn_upright(&mut records, &mut start);
    let read = |mut records: Vec<Record>| {
        let mut draft = start.clone();
        roll_columns::make_one(&mut records, &mut draft);
        weights::read(&records, &draft).unwrap_or_else(|| plain(records, draft, false))
    };
    shapes::side_by_side(records).into_iter().map(read).collect()
}

fn leave_out_totals_and_units(records: &mut Vec<Record>, draft: &mut Draft) {
    const SUMS: [&str; 7] = ["total", "totals", "grand total", "subtotal", "sum", "average", "mean"];
    const UNITS: [&str; 16] =
        ["%", "-", "unit", "units", "text", "number", "kg", "g", "lb", "lbs", "gp", "sp", "cp", "ft", "m", "days"];
    let filled = |record: &Record| -> Vec<String> {
        record.cells.iter().filter(|cell| !cell.is_empty()).map(|cell| fold(cell)).collect()
    };
    let is_sum = |record: &Record| {
        let cells = filled(record);
        let is_labelled = cells.first().is_some_and(|label| SUMS.contains(&label.trim_end_matches(':')));
        let is_figure = |cell: &String| !cell.contains(char::is_alphabetic) || cell.starts_with('=');
        record.cells.len() > 1
            && (is_labelled || record.first().is_empty())
            && cells.iter().skip(usize::from(is_labelled)).all(is_figure)
    };
    let unlabelled_rows = records.iter().filter(|record| record.first().is_empty()).count();
    if records.len() > 2
        && unlabelled_rows <= 2
        && let Some(sum) = records.pop_if(|last| is_sum(last))
    {
        draft.left_out.push(format!("{}, as a row of totals", sum.described()));
    }
    let is_unit = |cell: &String| UNITS.contains(&cell.as_str()) || (cell.starts_with('(') && cell.ends_with(')'));
    let Some(top) = records.iter().position(|record| !record.is_lone()).filter(|top| !records[*top].is_numbered())
    else {
        return;
    };
    let is_units =
        |record: &Record| record.cells.len() > 1 && !record.is_numbered() && filled(record).iter().all(is_unit);
    if records.len() > top + 2 && is_units(&records[top + 1]) && !is_units(&records[top + 2]) {
        draft.left_out.push(format!("{}, as a row of units", records.remove(top + 1).described()));
    }
}
