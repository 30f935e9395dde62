//! A user's table as a stored document: its limits, and that its rows cover its dice.

use super::user_table::{
    LONGEST_ROW, LONGEST_TITLE, MOST_BYTES, MOST_COLUMNS, MOST_FORMER_TITLES, check_row_count, too_large,
};
use super::{Row, TableCommand, UserRow, UserTable, range_label};
use crate::dice::{Die, MOST_DICE, MOST_SIDES};
use crate::play::{Document, Numbering, Refusal, check_text, ensure};

impl Document for UserTable {
    type Command = TableCommand;
    const KIND: &'static str = "table";

    fn title(&self) -> String {
        self.title.clone()
    }

    fn validate(&self) -> Result<(), Refusal> {
        check_text(Self::TITLE, &self.title, 1..=LONGEST_TITLE)?;
        ensure(self.former_titles.len() <= MOST_FORMER_TITLES, "It has too many former titles.")?;
        self.former_titles.iter().try_for_each(|former| check_text(Self::TITLE, former, 0..=LONGEST_TITLE))?;
        if let Some(collection) = &self.collection {
            check_text(Self::TITLE, &collection.title, 1..=LONGEST_TITLE)?;
        }
        check_text(Self::STANDS_IN_FOR, self.stands_in_for.as_deref().unwrap_or_default(), 0..=100)?;
        Self::ROWS.called("The number of dice").within(1..=MOST_DICE.into()).check(self.dice.count)?;
        let has_sides = matches!(self.dice.die, Die::Sided(1..=MOST_SIDES) | Die::Fudge);
        ensure(has_sides, "A table's die must have from 1 to 10000 sides.")?;
        self.check_size()?;
        let width = self.width();
        Self::ROWS.called("The number of columns").within(1..=MOST_COLUMNS as i32).check(width as i64)?;
        ensure(self.headings.is_empty() || self.headings.len() == width, "Each column must have one heading.")?;
        let numbering = self.numbering();
        let (least, most) = numbering.totals().into_inner();
        let is_open_below = self.rows.first().is_some_and(|row| row.low == -Row::OPEN_END);
        let mut next = Some(if is_open_below { -Row::OPEN_END } else { least });
        for row in &self.rows {
            self.check_row(row, next, width)?;
            next = numbering.following(row.high);
        }
        let ends_well = self.rows.last().is_some_and(|row| [most, Row::OPEN_END].contains(&row.high));
        ensure(ends_well, "The rows do not end at the highest roll.")
    }

    fn deserves_spare_copy(&self) -> bool {
        false
    }
}

impl UserTable {
    fn numbering(&self) -> Numbering {
        Numbering::new(self.dice, self.rows.first().map_or(1, |row| row.low))
    }

    fn check_size(&self) -> Result<(), Refusal> {
        check_row_count(self.rows.len())?;
        let cells = self.rows.iter().flat_map(|row| &row.cells).chain(&self.headings);
        let bytes: usize = cells.map(String::len).sum();
        if bytes > MOST_BYTES { Err(too_large()) } else { Ok(()) }
    }

    fn check_row(&self, row: &UserRow, expected_low: Option<i32>, width: usize) -> Result<(), Refusal> {
        let fault = if Some(row.low) != expected_low || row.high < row.low || !self.numbering().has_number(row.high) {
            "does not follow the row before it".to_owned()
        } else if row.cells.len() != width {
            "has a different number of cells from the others".to_owned()
        } else if row.cells.iter().all(|cell| cell.trim().is_empty()) {
            "has no text".to_owned()
        } else if row.cells.iter().map(|cell| cell.chars().count()).sum::<usize>() > LONGEST_ROW {
            format!("is too long: a row can have at most {LONGEST_ROW} characters")
        } else {
            return Ok(());
        };
        Err(Refusal::new(format!("Row {} {fault}.", range_label(row.low, row.high))))
    }
}
