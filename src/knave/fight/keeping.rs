//! Keeping no name twice among the user's own foes.

use super::{StatBlock, Stats, beast};
use crate::knave::read::stat_line::OwnFoes;
use crate::play::{Id, Refusal};

/// What it takes to keep a foe, so that no name is kept twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeping {
    New,
    /// It is in the bestiary with these numbers, as the user's or as ours.
    Needless,
    /// The user's foe of that name has other numbers.
    Replaces(Id),
}

impl OwnFoes {
    pub fn keeping(&self, block: &StatBlock) -> Keeping {
        let is_ours = || beast(&block.stats.name).is_some_and(|ours| ours.block().stats.is_like(&block.stats));
        match self.called(&block.stats.name) {
            Some((_, kept)) if kept.stats.is_like(&block.stats) => Keeping::Needless,
            Some((id, _)) => Keeping::Replaces(id),
            None if is_ours() => Keeping::Needless,
            None => Keeping::New,
        }
    }

    pub fn ensure_name_is_free(&self, name: &str, foe: Id) -> Result<(), Refusal> {
        match self.called(name).filter(|(other, _)| *other != foe) {
            Some((_, kept)) => Err(Refusal::of_field(Stats::NAME, format!("You already keep {}.", kept.stats.name))),
            None => Ok(()),
        }
    }
}
