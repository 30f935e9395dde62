//! The user's tables, handed to a running rule.

use std::sync::Arc;

use super::UserTable;
use crate::play::{Id, OwnTables, RandomTable, StandIn, fold};

/// Every stored table under its id, last changed first.
pub struct Own(pub Vec<(Id, Arc<UserTable>)>);

impl OwnTables for Own {
    fn stand_in(&self, built_in: &str) -> Option<StandIn> {
        let (id, own) = self.0.iter().find(|(_, own)| own.stands_in_for.as_deref() == Some(built_in))?;
        Some(StandIn {
            table: RandomTable { id: built_in.to_owned(), ..own.to_random_table(*id) },
            with_effects: false,
        })
    }

    fn find(&self, name: &str) -> Option<RandomTable> {
        let named =
            |(id, own): &&(Id, Arc<UserTable>)| UserTable::table_id(*id) == name || fold(&own.title) == fold(name);
        self.0.iter().find(named).map(|(id, own)| own.to_random_table(*id))
    }
}
