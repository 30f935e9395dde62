//! The one check that every draft passes on its way to being a table.

use super::draft::Draft;
use super::numbering;
use crate::play::{Document, Refusal, ensure};
use crate::tables::user_table::{MOST_COLUMNS, check_row_count};
use crate::tables::{UserRow, UserTable};

const MOST_NOTES: usize = 8;

/// A table with what its reader should be told before keeping it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub table: UserTable,
    pub notes: Vec<String>,
    /// The other way to read it, if numbers in its rows were taken for weights.
    pub unweighted: Option<UserTable>,
    /// It may be a list that was never meant to be rolled, so it is not ticked at first.
    pub doubtful: bool,
}

pub(super) fn checked(mut draft: Draft) -> Result<Reading, Refusal> {
    draft.heed_formulas();
    if let Some(fault) = draft.fault {
        return Err(fault);
    }
    check_row_count(draft.rows.len())?;
    let mut notes: Vec<String> = draft.left_out.iter().map(|line| format!("Left out: {line}.")).collect();
    notes.append(&mut draft.notes);
    if notes.len() > MOST_NOTES {
        let more = notes.split_off(MOST_NOTES - 1).len();
        notes.push(format!("And {more} more like these."));
    }
    let spell_list = draft.names_spells();
    let (dice, mut rows) = numbering::settle(&mut draft, &mut notes)?;
    square_up(&mut draft.headings, &mut rows)?;

    let title = draft.title.clone().unwrap_or_default();
    let table = UserTable { spell_list, ..UserTable::new(title, dice, draft.headings, rows) };
    table.validate()?;
    let unweighted = draft.unweighted.and_then(|other| checked(Draft { title: draft.title, ..*other }).ok());
    Ok(Reading { table, notes, unweighted: unweighted.map(|other| other.table), doubtful: draft.doubtful })
}

/// Gives every row the same cells, less the columns that have nothing in them.
fn square_up(headings: &mut Vec<String>, rows: &mut [UserRow]) -> Result<(), Refusal> {
    let mut lines: Vec<&mut Vec<String>> = rows.iter_mut().map(|row| &mut row.cells).chain([&mut *headings]).collect();
    let mut used = vec![false; lines.iter().map(|cells| cells.len()).max().unwrap_or(0)];
    for cells in &lines {
        used.iter_mut().zip(cells.iter()).for_each(|(used, cell)| *used |= !cell.is_empty());
    }
    let mut columns: Vec<usize> = (0..used.len()).filter(|column| used[*column]).collect();
    let found = columns.len();
    ensure(found <= MOST_COLUMNS, &format!("This table has {found} columns, and can have at most {MOST_COLUMNS}."))?;
    if columns.is_empty() {
        columns.push(0);
    }
    for cells in &mut lines {
        **cells = columns.iter().map(|column| cells.get_mut(*column).map(std::mem::take).unwrap_or_default()).collect();
    }
    if headings.iter().all(String::is_empty) {
        headings.clear();
    }
    Ok(())
}
