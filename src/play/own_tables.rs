//! The user's own tables, as a running rule sees them.

use super::{RandomTable, fold};

/// A table of the user's that is rolled in place of one of ours. It bears the id of ours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StandIn {
    pub table: RandomTable,
    /// Its owner asked that a row named like one of ours have that row's effects.
    pub with_effects: bool,
}

pub trait OwnTables {
    fn stand_in(&self, built_in: &str) -> Option<StandIn>;

    /// By its id, or failing that by its title.
    fn find(&self, name: &str) -> Option<RandomTable>;

    /// The table that a row of the table `from` means by `name`. One that was imported with it comes first.
    fn linked(&self, name: &str, _from: &str) -> Option<RandomTable> {
        self.find(name)
    }

    /// Each result column of the table with this id, as a table titled with its heading.
    fn columns(&self, _id: &str) -> Vec<RandomTable> {
        Vec::new()
    }
}

impl OwnTables for Vec<StandIn> {
    fn stand_in(&self, built_in: &str) -> Option<StandIn> {
        self.iter().find(|own| own.table.id == built_in).cloned()
    }

    fn find(&self, name: &str) -> Option<RandomTable> {
        self.iter().map(|own| &own.table).find(|table| table.id == name || fold(&table.title) == fold(name)).cloned()
    }
}
