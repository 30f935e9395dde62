//! The actions that roll or ask.

use serde::{Deserialize, Serialize};

use super::Campaign;
use crate::play::{Halt, Referee};
use crate::tables::RandomTable;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// A command with the user's tables, each under the id of the table of ours that it replaces.
    Using(Vec<RandomTable>, Box<Command>),
}

impl Command {
    pub(super) fn run(&self, campaign: &mut Campaign, referee: &mut Referee) -> Result<(), Halt> {
        match self {
            Self::Using(tables, command) => {
                campaign.stand_ins.clone_from(tables);
                let result = command.run(campaign, referee);
                campaign.stand_ins.clear();
                result
            }
        }
    }
}
