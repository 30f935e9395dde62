//! Everything that can be done about delve.

use serde::{Deserialize, Serialize};

use crate::knave::Campaign;
use crate::play::{Action, Halt, Referee};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DelveCommand {}

impl Action<Campaign> for DelveCommand {
    fn run(&self, _: &mut Campaign, _: &mut Referee) -> Result<(), Halt> {
        match *self {}
    }

    fn describe(&self, _: &Campaign) -> String {
        match *self {}
    }
}
