//! Spells, and the shards that hold them.

mod attunement;
mod casting;
mod school;
mod shard;
mod spell;

pub use casting::Cast;
pub use school::{Group, School};
pub use shard::{Attuning, Aura, Integrity, Person, Shard, ShardStatus};
pub use spell::{ActiveSpell, Lasts, Spell};
