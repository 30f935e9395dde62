//! A table or spell list of the user's own.

use serde::{Deserialize, Serialize};

use super::{RandomTable, Row, slug};
use crate::dice::{Die, MOST_DICE, MOST_SIDES, Pool};
use crate::play::{Document, Id, NoCommand, Refusal, check_range, check_text, ensure};

const MOST_ROWS: usize = 2000;
/// Counts the text of the cells alone, so that every export of a table is small enough to read back.
pub(super) const MOST_BYTES: usize = 200_000;
pub(super) const MOST_COLUMNS: usize = 20;
pub(super) const LONGEST_TITLE: usize = 80;
const LONGEST_ROW: usize = 5000;
const LONGEST_NAME: usize = 60;
const ID_PREFIX: &str = "own.";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UserTable {
    pub title: String,
    pub dice: Pool,
    /// One for each cell of a row, or none at all.
    #[serde(default)]
    pub headings: Vec<String>,
    /// In order, covering every total of the dice once.
    pub rows: Vec<UserRow>,
    /// Its rows are offered wherever a spell is chosen.
    #[serde(default)]
    pub spell_list: bool,
    /// The id of the built-in table that it is rolled in place of.
    #[serde(default)]
    pub stands_in_for: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UserRow {
    pub low: i32,
    pub high: i32,
    pub cells: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpellList {
    pub title: String,
    pub spells: Vec<OwnSpell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnSpell {
    pub name: String,
    pub text: String,
}

impl UserTable {
    /// The id by which the table stored under `id` is looked up.
    pub fn table_id(id: Id) -> String {
        format!("{ID_PREFIX}{id}")
    }

    /// Where the table with this id is stored, if it is a user's.
    pub fn storage_id(table_id: &str) -> Option<Id> {
        table_id.strip_prefix(ID_PREFIX)?.parse().ok()
    }

    pub fn to_random_table(&self, id: Id) -> RandomTable {
        let mut slugs: Vec<String> = Vec::new();
        let mut is_new = |slug: String| slugs.binary_search(&slug).map_err(|place| slugs.insert(place, slug)).is_err();
        let mut row = |row: &UserRow| {
            let (name, text) = self.name_and_text(row);
            // A row's id comes from its name, or else its number, and no two may share one.
            let slug = slug(&name);
            let distinct = slug.is_empty() || (slug.parse::<i32>().is_err() && is_new(slug));
            let (name, text) = if distinct { (name, text) } else { (String::new(), joined(&name, &text)) };
            Row { low: row.low, high: row.high, name, text }
        };
        let rows = self.rows.iter().map(&mut row).collect();
        RandomTable { id: Self::table_id(id), title: self.title.clone(), dice: self.dice, rows }
    }

    pub fn to_spell_list(&self) -> SpellList {
        let spell = |row| match self.name_and_text(row) {
            (name, text) if name.is_empty() => OwnSpell { name: text.chars().take(LONGEST_NAME).collect(), text },
            (name, text) => OwnSpell { name, text },
        };
        SpellList { title: self.title.clone(), spells: self.rows.iter().map(spell).collect() }
    }

    /// A short cell in the first or "Name" column, or its words before a colon, name the row. The name may be empty.
    fn name_and_text(&self, row: &UserRow) -> (String, String) {
        let is_name = |name: &str| !name.is_empty() && name.chars().count() <= LONGEST_NAME;
        let name_column = self.headings.iter().position(|heading| is_name_heading(heading)).unwrap_or(0);
        let Some(first) = row.cells.get(name_column) else { return Default::default() };
        let labelled = |(column, cell): (usize, &String)| match self.headings.get(column) {
            Some(heading) if row.cells.len() > 2 => joined(heading, cell),
            _ => cell.clone(),
        };
        let others = row.cells.iter().enumerate().filter(|(column, cell)| *column != name_column && !cell.is_empty());
        let mut parts: Vec<String> = others.map(labelled).collect();
        let (name, opening) = match first.split_once(": ") {
            _ if is_name(first) && !parts.is_empty() => (first.as_str(), ""),
            Some((name, opening)) if is_name(name) => (name, opening),
            _ if is_name(first) && self.spell_list => (first.as_str(), ""),
            _ => ("", first.as_str()),
        };
        if !opening.is_empty() {
            parts.insert(0, opening.to_owned());
        }
        (name.to_owned(), parts.join(" · "))
    }

    fn check_size(&self) -> Result<(), Refusal> {
        check_row_count(self.rows.len())?;
        let cells = self.rows.iter().flat_map(|row| &row.cells).chain(&self.headings);
        let bytes: usize = cells.map(String::len).sum();
        if bytes > MOST_BYTES { Err(too_large()) } else { Ok(()) }
    }

    fn check_row(&self, row: &UserRow, expected_low: i32, width: usize) -> Result<(), Refusal> {
        let fault = if row.low != expected_low || row.high < row.low || row.high > *self.dice.totals().end() {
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

impl Document for UserTable {
    type Command = NoCommand;
    const KIND: &'static str = "table";

    fn title(&self) -> String {
        self.title.clone()
    }

    fn validate(&self) -> Result<(), Refusal> {
        check_text("Title", &self.title, 1..=LONGEST_TITLE)?;
        check_text("Stands in for", self.stands_in_for.as_deref().unwrap_or_default(), 0..=100)?;
        check_range("The number of dice", self.dice.count, 1..=MOST_DICE.into())?;
        ensure(matches!(self.dice.die, Die::Sided(1..=MOST_SIDES)), "A table's die must have from 1 to 10000 sides.")?;
        self.check_size()?;
        let width = self.rows.first().map_or(0, |row| row.cells.len());
        check_range("The number of columns", width as i64, 1..=MOST_COLUMNS as i64)?;
        ensure(self.headings.is_empty() || self.headings.len() == width, "Each column must have one heading.")?;
        let mut next = *self.dice.totals().start();
        for row in &self.rows {
            self.check_row(row, next, width)?;
            next = row.high + 1;
        }
        ensure(next > *self.dice.totals().end(), "The rows stop before the highest roll.")
    }

    fn deserves_spare_copy(&self) -> bool {
        false
    }
}

pub(super) fn is_name_heading(heading: &str) -> bool {
    ["name", "spell", "spell name"].iter().any(|known| heading.eq_ignore_ascii_case(known))
}

pub(super) fn check_row_count(rows: usize) -> Result<(), Refusal> {
    ensure(rows > 0, "There are no rows. Write one result on each line.")?;
    ensure(rows <= MOST_ROWS, &format!("This table has {rows} rows, and a table can have at most {MOST_ROWS}."))
}

pub(super) fn too_large() -> Refusal {
    Refusal::new(format!("This is too large: a table can have at most {} kB of text.", MOST_BYTES / 1000))
}

/// "5" or "2–4". Spreadsheets take a hyphen for a date, but not this dash.
pub fn range_label(low: i32, high: i32) -> String {
    if low == high { low.to_string() } else { format!("{low}–{high}") }
}

/// "Name: text", or whichever of the two there is.
pub(super) fn joined(name: &str, text: &str) -> String {
    if name.is_empty() || text.is_empty() { format!("{name}{text}") } else { format!("{name}: {text}") }
}
