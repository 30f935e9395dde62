//! Fights, foes and stat lines.

mod aftermath;
mod allies;
mod bestiary;
mod farewell;
mod fights;
mod groups;
mod morale;
mod perils;
mod random_play;
mod reading_properties;
mod stat_lines;
mod stored;
#[path = "../knave/table.rs"]
pub mod table;

use knavesack::knave::fight::{FightCommand, Fighter, Foe, FoeAttack, FoeId, Foes, Side, StatBlock};
use knavesack::knave::{Campaign, Edge, KnaveId};

const MORALE: FightCommand = FightCommand::Morale { foes: Foes::Side(Side::Foes) };

impl table::Table {
    /// Returns the id of the last foe added.
    fn paste(&mut self, line: &str) -> FoeId {
        self.play(add(line), &[]);
        self.campaign.foes().last().unwrap().id
    }

    fn foe_hp(&self, foe: FoeId) -> i32 {
        self.campaign.foe(foe).unwrap().hp
    }

    fn nth_foe(&self, place: usize) -> &Foe {
        self.campaign.foes().nth(place).unwrap()
    }

    fn first_group(&self) -> Foes {
        Foes::All(self.campaign.groups()[0].id)
    }
}

fn add(text: &str) -> FightCommand {
    FightCommand::AddFoes { text: text.to_owned() }
}

fn block(line: &str) -> StatBlock {
    Campaign::default().read_foes(line).unwrap().remove(0)
}

fn knaves(ids: &[KnaveId]) -> Vec<Fighter> {
    ids.iter().copied().map(Fighter::Knave).collect()
}

fn attack_by(foes: Foes, targets: &[KnaveId], edge: Edge) -> FightCommand {
    FightCommand::FoesAttack { attack: FoeAttack { foes, routine: 0, targets: knaves(targets), edge } }
}
