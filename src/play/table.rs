//! A table to roll on.

use serde::{Deserialize, Serialize};

use super::{Halt, Referee, Refusal, Roll, Topic, slug};
use crate::dice::Pool;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RandomTable {
    /// Logs, pins and stand-ins point to this, so it can never change: `knave.mishap.wounding`.
    pub id: String,
    pub title: String,
    pub dice: Pool,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub low: i32,
    pub high: i32,
    /// A short name to set in bold, such as "Haunted". It may be empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub text: String,
}

impl RandomTable {
    pub fn row_for(&self, total: i32) -> Option<&Row> {
        self.rows.iter().find(|row| (row.low..=row.high).contains(&total))
    }

    /// The id under which a row is looked up: `knave.mishap.wounding.haunted`.
    pub fn row_id(&self, row: &Row) -> String {
        match slug(&row.name).as_str() {
            "" => format!("{}.{}", self.id, row.low),
            name => format!("{}.{name}", self.id),
        }
    }

    pub fn roll(&self, referee: &mut Referee) -> Result<(Roll, &Row), Halt> {
        let roll = referee.roll(self.dice, Topic::new(&self.id, &self.title))?;
        let total = roll.total();
        let row = self.row_for(total).ok_or_else(|| Refusal::new(format!("{} has no row for {total}.", self.title)))?;
        Ok((roll, row))
    }
}
