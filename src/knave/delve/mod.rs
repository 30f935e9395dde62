//! Running a delve: turns, wanderers, the key, loot and the recap.

mod command;

use serde::{Deserialize, Serialize};

pub use command::DelveCommand;

use crate::play::{Line, Refusal};

/// What a campaign keeps of its delving.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Delve {}

impl Delve {
    pub(crate) fn validate(&self) -> Result<(), Refusal> {
        Ok(())
    }
}

impl crate::knave::Campaign {
    /// Keeps what the recap will need of an action's lines.
    pub(crate) fn chronicle(&mut self, _lines: &[Line]) {}
}
