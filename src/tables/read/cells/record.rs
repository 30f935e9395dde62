//! One line of cells, and what a column of them holds.

use crate::tables::read::draft::{Place, quoted};
use crate::tables::read::range::{Range, looks_like_a_date};
use crate::text::Row;

/// A line's cells, trimmed. There is at least one, and a blank line has no record.
#[derive(Clone, Debug)]
pub(in crate::tables::read) struct Record {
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

    pub(super) fn described(&self) -> String {
        format!("{}, {}", self.place.in_sentence(), quoted(&self.text()))
    }

    pub(super) fn with_cells(&self, cells: Vec<String>) -> Self {
        Self { place: self.place, cells, underlined: self.underlined }
    }
}

/// The ranges in a column, passing over empty cells and dashes. None if it has anything else.
pub(super) fn ranges_in(records: &[Record], column: usize) -> Option<Vec<Range>> {
    let cells = records.iter().filter(|record| !record.is_lone()).map(|record| record.cell(column));
    cells.filter(|cell| !is_blank(cell)).map(Range::read).collect()
}

pub(super) fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "-" | "–" | "—")
}

pub(super) fn in_step(ranges: &[Range]) -> bool {
    ranges.windows(2).all(|pair| pair[1].follows(pair[0]))
}

/// Where the rows begin: at the first record with a number in one of its first two cells.
pub(super) fn body_start(records: &[Record]) -> Option<usize> {
    records
        .iter()
        .position(|record| !record.is_lone() && (0..2).any(|column| Range::read(record.cell(column)).is_some()))
}

pub(super) fn header_above(records: &[Record], start: usize) -> Option<&Record> {
    records.get(start.checked_sub(1)?).filter(|header| !header.is_lone())
}
