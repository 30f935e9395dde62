//! A foe that the referee keeps, for any campaign.

use serde::{Deserialize, Serialize};

use super::{BlockChanges, StatBlock};
use crate::knave::read::stat_line::{BX_BASE, STAT_LINE, read_foes};
use crate::play::{Action, Document, Halt, Referee, Refusal};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnFoe {
    pub block: StatBlock,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OwnFoeCommand {
    Change { changes: BlockChanges },
}

impl OwnFoe {
    /// From one stat line. A descending armor class is read as in B/X.
    pub fn read(stat_line: &str) -> Result<Self, Refusal> {
        let [block] = read_foes(stat_line, BX_BASE, &[])?
            .try_into()
            .map_err(|_| Refusal::of_field(STAT_LINE, "That is more than one foe."))?;
        Ok(Self { block })
    }
}

impl Document for OwnFoe {
    type Command = OwnFoeCommand;

    const KIND: &'static str = "foe";

    fn title(&self) -> String {
        self.block.stats.name.clone()
    }

    fn validate(&self) -> Result<(), Refusal> {
        self.block.validate()
    }
}

impl Action<OwnFoe> for OwnFoeCommand {
    fn run(&self, foe: &mut OwnFoe, _: &mut Referee) -> Result<(), Halt> {
        let Self::Change { changes } = self;
        foe.block = foe.block.clone().changed(changes)?;
        Ok(())
    }

    fn describe(&self, foe: &OwnFoe) -> String {
        format!("change {}", foe.title())
    }
}
