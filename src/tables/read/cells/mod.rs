//! Making tables of rows of cells, whether they came from text, Markdown or HTML.

mod heading;
mod roll_columns;
mod shapes;
mod weights;

pub(super) use self::heading::{dice_in, is_common_heading, is_roll_heading, name_dice, title_and_dice};
use super::draft::{Draft, DraftRow, Place};
use super::quoted;
use super::range::{Mark, Range, Sureness, join_digits, looks_like_a_date};
use crate::play::fold;
use crate::tables::user_table::MOST_COLUMNS;
use crate::text::Row;

/// Room for a long table laid sideways.
const WIDEST: usize = 250;

/// A line's cells, trimmed. There is at least one, and a blank line has no record.
#[derive(Clone, Debug)]
pub(super) struct Record {
    pub place: Place,
    pub cells: Vec<String>,
    /// It is marked as a header, as by a Markdown rule under it.
    pub underlined: bool,
}

impl Record {
    pub fn new(place: Place, cells: Vec<String>) -> Self {
        Self { place, cells, underlined: false }
    }

    pub fn of_rows(rows: &[Row]) -> Vec<Self> {
        let record = |(position, row): (usize, &Row)| {
            let record = Self::new(row.line.map_or(Place::Entry(position + 1), Place::Line), row.cells.clone());
            // A page's title may be a header cell as wide as its table.
            let is_title = row.line.is_none() && record.cells.len() > 1 && record.is_lone();
            Self { underlined: row.is_header && !is_title, ..record }
        };
        let mut records: Vec<Self> = rows.iter().enumerate().map(record).collect();
        Self::drop_margin(&mut records);
        records
    }

    /// A spreadsheet's table need not start in its first column.
    pub fn drop_margin(records: &mut [Self]) {
        let margin = records.iter().map(|record| record.cells.iter().take_while(|cell| cell.is_empty()).count()).min();
        for record in records {
            record.cells.drain(..margin.unwrap_or(0));
        }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn first(&self) -> &str {
        self.cell(0)
    }

    /// It has nothing but its first cell, like a title.
    pub fn is_lone(&self) -> bool {
        self.cells.iter().skip(1).all(String::is_empty)
    }

    pub fn is_numbered(&self) -> bool {
        self.cells.len() > 1 && (Range::read(self.first()).is_some() || looks_like_a_date(self.first()))
    }

    pub fn text(&self) -> String {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(" ")
    }

    fn described(&self) -> String {
        format!("{}, {}", self.place.in_sentence(), quoted(&self.text()))
    }

    fn with_cells(&self, cells: Vec<String>) -> Self {
        Self { place: self.place, cells, underlined: self.underlined }
    }
}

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

/// The table as it stands. While `editing`, a line below the last number is a new row.
pub(super) fn plain(mut records: Vec<Record>, mut draft: Draft, editing: bool) -> Draft {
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

/// The ranges in a column, passing over empty cells and dashes. None if it has anything else.
fn ranges_in(records: &[Record], column: usize) -> Option<Vec<Range>> {
    let cells = records.iter().filter(|record| !record.is_lone()).map(|record| record.cell(column));
    cells.filter(|cell| !is_blank(cell)).map(Range::read).collect()
}

fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "-" | "–" | "—")
}

fn in_step(ranges: &[Range]) -> bool {
    ranges.windows(2).all(|pair| pair[1].follows(pair[0]))
}

/// Where the rows begin: at the first record with a number in one of its first two cells.
fn body_start(records: &[Record]) -> Option<usize> {
    records
        .iter()
        .position(|record| !record.is_lone() && (0..2).any(|column| Range::read(record.cell(column)).is_some()))
}

fn header_above(records: &[Record], start: usize) -> Option<&Record> {
    records.get(start.checked_sub(1)?).filter(|header| !header.is_lone())
}
