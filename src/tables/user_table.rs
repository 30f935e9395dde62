//! A table or spell list of the user's own.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::links::link_key;
use super::{RandomTable, Row, slug};
use crate::dice::Pool;
use crate::play::{Field, Id, Refusal, ensure, fold};

pub(super) const MOST_ROWS: usize = 2000;
/// Counts the text of the cells alone, so that every export of a table is small enough to read back.
pub(super) const MOST_BYTES: usize = 200_000;
pub(super) const MOST_COLUMNS: usize = 20;
pub(super) const LONGEST_TITLE: usize = 80;
pub(super) const LONGEST_ROW: usize = 5000;
pub(super) const MOST_FORMER_TITLES: usize = 20;
pub(super) const LONGEST_NAME: usize = 60;
const ID_PREFIX: &str = "own.";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UserTable {
    pub title: String,
    /// Oldest first. Rows that name it by one of these still roll it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former_titles: Vec<String>,
    pub dice: Pool,
    /// One for each cell of a row, or none at all.
    #[serde(default)]
    pub headings: Vec<String>,
    /// In order, covering every total of the dice once.
    pub rows: Vec<UserRow>,
    /// Its rows are offered wherever a spell is chosen.
    #[serde(default)]
    pub spell_list: bool,
    /// As a spell list, it takes the place of our spells of each school that it has.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub replaces_our_spells: bool,
    /// The id of the built-in table that it is rolled in place of.
    #[serde(default)]
    pub stands_in_for: Option<String>,
    /// Of the tables that ask to stand in for the same one, only the highest in rank does: the last chosen.
    #[serde(default)]
    pub rank: u64,
    /// As a stand-in, a row named like a built-in one has that row's effects.
    #[serde(default)]
    pub with_effects: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub collection: Option<Collection>,
}

/// The tables that were imported together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collection {
    pub id: Id,
    pub title: String,
    /// Where this table stood among them.
    pub position: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UserRow {
    pub low: i32,
    pub high: i32,
    pub cells: Vec<String>,
}

impl UserTable {
    pub const TITLE: Field = Field::new("title", "Title");
    pub const ROWS: Field = Field::new("rows", "Rows");
    pub const STANDS_IN_FOR: Field = Field::new("stands_in_for", "Stands in for");

    pub fn new(title: String, dice: Pool, headings: Vec<String>, rows: Vec<UserRow>) -> Self {
        Self {
            title,
            former_titles: Vec::new(),
            dice,
            headings,
            rows,
            spell_list: false,
            replaces_our_spells: false,
            stands_in_for: None,
            rank: 0,
            with_effects: false,
            collection: None,
        }
    }

    pub fn rename(&mut self, title: &str) {
        self.former_titles.push(std::mem::replace(&mut self.title, title.trim().to_owned()));
        self.former_titles.retain(|former| link_key(former) != link_key(title));
        // The first is kept, as the one that the tables imported with it use.
        if self.former_titles.len() > MOST_FORMER_TITLES {
            self.former_titles.remove(1);
        }
    }

    /// Someone else's table as the taker keeps it: it stands in only where the taker's own copy did.
    pub fn received(self, my_copy: Option<&Self>) -> Self {
        Self {
            stands_in_for: my_copy.and_then(|mine| mine.stands_in_for.clone()),
            rank: my_copy.map_or(0, |mine| mine.rank),
            with_effects: my_copy.is_some_and(|mine| mine.with_effects),
            replaces_our_spells: my_copy.is_some_and(|mine| mine.replaces_our_spells),
            ..self
        }
    }

    /// "d20 · 20 rows"
    pub fn size(&self) -> String {
        format!("{} · {} {}", self.dice, self.rows.len(), if self.rows.len() == 1 { "row" } else { "rows" })
    }

    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, |row| row.cells.len())
    }

    /// What each column is called, if there are several to roll on.
    pub fn column_names(&self) -> Vec<String> {
        let heading = |column: usize| self.headings.get(column).filter(|heading| !heading.is_empty()).cloned();
        let name = |column| heading(column).unwrap_or_else(|| format!("Column {}", column + 1));
        if self.width() > 1 { (0..self.width()).map(name).collect() } else { Vec::new() }
    }

    pub(super) fn columns(&self, id: Id) -> Vec<RandomTable> {
        let column = |(column, title): (usize, String)| {
            let text = |row: &UserRow| row.cells.get(column).cloned().unwrap_or_default();
            let row = |row: &UserRow| Row { low: row.low, high: row.high, name: String::new(), text: text(row) };
            RandomTable { id: Self::table_id(id), title, dice: self.dice, rows: self.rows.iter().map(row).collect() }
        };
        self.column_names().into_iter().enumerate().map(column).collect()
    }

    /// The id by which the table stored under `id` is looked up.
    pub fn table_id(id: Id) -> String {
        format!("{ID_PREFIX}{id}")
    }

    /// Where the table with this id is stored, if it is a user's.
    pub fn storage_id(table_id: &str) -> Option<Id> {
        table_id.strip_prefix(ID_PREFIX)?.parse().ok()
    }

    pub fn to_random_table(&self, id: Id) -> RandomTable {
        let mut slugs = BTreeSet::new();
        let mut row = |row: &UserRow| {
            let (name, text) = self.name_and_text(row);
            // A row's id comes from its name, or else its number, and no two may share one.
            let slug = slug(&name);
            let distinct = slug.is_empty() || (slug.parse::<i32>().is_err() && slugs.insert(slug));
            let (name, text) = if distinct { (name, text) } else { (String::new(), joined(&name, &text)) };
            Row { low: row.low, high: row.high, name, text }
        };
        let rows = self.rows.iter().map(&mut row).collect();
        RandomTable { id: Self::table_id(id), title: self.title.clone(), dice: self.dice, rows }
    }

    /// A short cell in the first or "Name" column, or its words before a colon, name the row. The name may be empty.
    pub(super) fn name_and_text(&self, row: &UserRow) -> (String, String) {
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
}

pub(super) fn is_name_heading(heading: &str) -> bool {
    ["name", "spell", "spell name"].contains(&fold(heading).as_str())
}

pub(super) fn check_row_count(rows: usize) -> Result<(), Refusal> {
    if rows == 0 {
        return Err(no_rows());
    }
    ensure(rows <= MOST_ROWS, &format!("This table has {rows} rows, and a table can have at most {MOST_ROWS}."))
}

pub(super) fn no_rows() -> Refusal {
    Refusal::new("There are no rows. Write one result on each line.")
}

pub(super) fn too_large() -> Refusal {
    Refusal::new(format!("This is too large: a table can have at most {} kB of text.", MOST_BYTES / 1000))
}

/// "5", "2–4", "21+" or "−4 to −2". Spreadsheets take a hyphen for a date or a formula, but not these signs.
pub fn range_label(low: i32, high: i32) -> String {
    let between = if low < 0 { " to " } else { "–" };
    let label = match (low, high) {
        _ if low == high => low.to_string(),
        (_, Row::OPEN_END) => format!("{low}+"),
        _ if low == -Row::OPEN_END => format!("≤{high}"),
        _ => format!("{low}{between}{high}"),
    };
    label.replace('-', "−")
}

/// "Name: text", or whichever of the two there is.
pub(super) fn joined(name: &str, text: &str) -> String {
    if name.is_empty() || text.is_empty() { format!("{name}{text}") } else { format!("{name}: {text}") }
}

/// Whether a spreadsheet would run this cell, once any apostrophes that guard it are gone.
pub(super) fn is_formula(cell: &str) -> bool {
    cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r'])
}
