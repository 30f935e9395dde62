//! A fight: its foes and allies, its rounds, and what each side can do.

mod afflicting;
mod allies;
mod amount;
mod arriving;
pub(super) mod attack;
mod bestiary;
mod blows;
mod bodies;
mod changes;
mod command;
mod condition;
mod contest;
mod fighter;
mod foe;
mod keeping;
mod morale;
mod names;
mod own_foe;
mod own_foe_command;
mod peril;
mod reaction;
mod roster;
mod rounds;
pub(super) mod routine;
mod setback;
mod side;
mod state;
pub(super) mod stats;
mod stunt;
mod upgrade;
mod uses;

pub use amount::Amount;
pub use bestiary::{Beast, beast, beast_by_id, bestiary, entries};
pub use blows::FoeAttack;
pub use changes::{BlockChanges, StatChanges};
pub use command::FightCommand;
pub use condition::FoeCondition;
pub use contest::defense_chance;
pub use fighter::Fighter;
pub use foe::{Foe, FoeChanges, FoeGroup, FoeId, Foes, GroupId};
pub use keeping::Keeping;
pub use names::{plural, singular};
pub use own_foe::OwnFoe;
pub use own_foe_command::OwnFoeCommand;
pub use peril::Peril;
pub use reaction::reaction_table;
pub use routine::{ATTACKS, Routine, Strike};
pub use setback::Setback;
pub use side::Side;
pub use state::{Fight, Records};
pub use stats::{Assumed, HP, MAX_HP, MOST_FOES, StatBlock, Stats};
pub use stunt::Stunt;
pub(super) use upgrade::upgrade;

pub fn tables() -> Vec<crate::play::RandomTable> {
    vec![reaction_table()]
}
