//! The actions that roll or ask.

use serde::{Deserialize, Serialize};

use super::camp::CampCommand;
use super::fight::FightCommand;
use super::{Attack, Campaign, Cast, Doubt, Facing, Save, Scene, Target};
use super::{delve::DelveCommand, table::TableCommand, time::TimeCommand};
use crate::play::{Action, Halt, Id, Referee, Refusal};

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
    Time(TimeCommand),
    Delve(DelveCommand),
    Table(TableCommand),
}

crate::play::nest_commands!(Command {
    Fight(FightCommand),
    Camp(CampCommand),
    Time(TimeCommand),
    Delve(DelveCommand),
    Table(TableCommand),
});

impl Command {
    fn subject(&self) -> Option<&dyn Action<Campaign>> {
        match self {
            Self::Fight(command) => Some(command),
            Self::Camp(command) => Some(command),
            Self::Time(command) => Some(command),
            Self::Delve(command) => Some(command),
            Self::Table(command) => Some(command),
            _ => None,
        }
    }
}

impl Action<Campaign> for Command {
    fn describe(&self, campaign: &Campaign) -> String {
        self.subject().map_or("an action".to_owned(), |command| command.describe(campaign))
    }

    fn check(&self, campaign: &Campaign) -> Result<(), Refusal> {
        self.subject().map_or(Ok(()), |command| command.check(campaign))
    }

    fn can_repeat(&self) -> bool {
        self.subject().is_some_and(Action::can_repeat)
    }

    fn run(&self, campaign: &mut Campaign, referee: &mut Referee) -> Result<(), Halt> {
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
            Self::Time(command) => command.run(campaign, referee),
            Self::Delve(command) => command.run(campaign, referee),
            Self::Table(command) => command.run(campaign, referee),
        }
    }
}
