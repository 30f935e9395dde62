//! The actions that roll or ask.

use serde::{Deserialize, Serialize};

use super::camp::CampCommand;
use super::fight::FightCommand;
use super::{Attack, Campaign, Cast, Doubt, Facing, Save, Scene, Target};
use crate::play::{Halt, Id, Referee};
use crate::tables::RandomTable;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    RollKnave,
    Save(Id, Save),
    Face(Facing),
    /// A roll on a doubt's table with no save, as for a critical failure.
    Mishap(Id, Doubt),
    /// Against a foe that the app knows nothing about.
    Attack(Attack),
    TakeHit {
        who: Id,
        damage: i32,
        critical: bool,
    },
    /// Who brings which item to hand.
    Fetch(Id, Id),
    Cast(Cast),
    Fight(FightCommand),
    Camp(CampCommand),
    /// A command with the user's tables, each under the id of the table of ours that it replaces.
    Using(Vec<RandomTable>, Box<Command>),
}

impl Command {
    pub(super) fn run(&self, campaign: &mut Campaign, referee: &mut Referee) -> Result<(), Halt> {
        match self {
            Self::RollKnave => campaign.roll_knave(referee).map(drop),
            Self::Save(who, save) => campaign.save(*who, *save, &format!("{} save", save.ability), referee).map(drop),
            Self::Face(facing) => campaign.face(*facing, referee),
            Self::Mishap(who, doubt) => campaign.mishap(*who, *doubt, &Scene::default(), referee).map(drop),
            Self::Attack(attack) => campaign.attack(attack, &Target::default(), referee).map(drop),
            Self::TakeHit { who, damage, critical } => campaign.take_hit(*who, *damage, *critical, referee),
            Self::Fetch(who, item) => campaign.fetch(*who, *item, referee),
            Self::Cast(cast) => campaign.cast(*cast, referee),
            Self::Fight(command) => command.run(campaign, referee),
            Self::Camp(command) => command.run(campaign, referee),
            Self::Using(tables, command) => {
                campaign.stand_ins.clone_from(tables);
                let result = command.run(campaign, referee);
                campaign.stand_ins.clear();
                result
            }
        }
    }
}
