//! What happens between fights: rest, light, trade, levels, henchmen and farewells.

mod company;
mod level;
mod rest;
mod shop;

use serde::{Deserialize, Serialize};

pub use rest::Lodging;

use super::Campaign;
use crate::play::{Action, Halt, Id, Referee};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CampCommand {
    /// The whole party sleeps until dawn.
    Rest(Lodging),
    LevelUp(Id),
    /// Rolls a henchman for this knave.
    Hire(Id),
}

impl Action<Campaign> for CampCommand {
    fn describe(&self, _: &Campaign) -> String {
        "an action in camp".to_owned()
    }

    fn run(&self, campaign: &mut Campaign, referee: &mut Referee) -> Result<(), Halt> {
        match *self {
            Self::Rest(lodging) => campaign.rest(lodging, referee),
            Self::LevelUp(who) => campaign.level_up(who, referee),
            Self::Hire(master) => campaign.hire(master, referee),
        }
    }
}
