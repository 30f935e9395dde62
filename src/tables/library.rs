//! Everything that can be looked up.

use super::{Entry, RandomTable, Row};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Library {
    pub entries: Vec<Entry>,
    pub tables: Vec<RandomTable>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found<'a> {
    Entry(&'a Entry),
    Table(&'a RandomTable),
    Row(&'a RandomTable, &'a Row),
}

impl Library {
    pub fn find(&self, id: &str) -> Option<Found<'_>> {
        let as_table = || self.tables.iter().find(|table| table.id == id).map(Found::Table);
        let as_row = || {
            let mut owners = self.tables.iter().filter(|table| id.starts_with(&table.id));
            owners.find_map(|table| Some(Found::Row(table, table.rows.iter().find(|row| table.row_id(row) == id)?)))
        };
        let as_entry = || self.entries.iter().find(|entry| entry.id == id).map(Found::Entry);
        as_table().or_else(as_row).or_else(as_entry)
    }

    /// Tables with their rows, and then entries: the order in which equally good results are listed.
    pub fn everything(&self) -> impl Iterator<Item = Found<'_>> {
        let tables = self.tables.iter().flat_map(|table| {
            std::iter::once(Found::Table(table)).chain(table.rows.iter().map(move |row| Found::Row(table, row)))
        });
        tables.chain(self.entries.iter().map(Found::Entry))
    }
}

impl<'a> Found<'a> {
    pub fn id(self) -> String {
        match self {
            Self::Entry(entry) => entry.id.clone(),
            Self::Table(table) => table.id.clone(),
            Self::Row(table, row) => table.row_id(row),
        }
    }

    /// Empty for a row with no name.
    pub fn title(self) -> &'a str {
        match self {
            Self::Entry(entry) => &entry.title,
            Self::Table(table) => &table.title,
            Self::Row(_, row) => &row.name,
        }
    }

    pub fn text(self) -> &'a str {
        match self {
            Self::Entry(entry) => &entry.text,
            Self::Table(_) => "",
            Self::Row(_, row) => &row.text,
        }
    }

    pub fn other_names(self) -> &'static [&'static str] {
        match self {
            Self::Entry(entry) => entry.other_names,
            Self::Table(_) | Self::Row(..) => &[],
        }
    }

    /// What it is part of.
    pub fn source(self) -> &'a str {
        match self {
            Self::Entry(entry) => entry.section,
            Self::Table(_) => "Table",
            Self::Row(table, _) => &table.title,
        }
    }
}
