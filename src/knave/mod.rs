//! Knave, by Ben Milton, with the house rules of Tim Koppang.

mod ability;
mod campaign;
mod character;
mod command;
mod condition;
#[doc(hidden)]
pub mod content;
mod doubt;
mod house_rules;
mod inventory;
mod item;
mod school;
mod shard;
mod spell;
mod timer;

#[doc(hidden)]
pub use self::{
    ability::{Abilities, Ability},
    campaign::{Campaign, Fate, Grave},
    character::{Character, Purse, Trait},
    command::Command,
    condition::{Condition, Effect},
    doubt::{Confidence, Doubt},
    house_rules::{DoubtRule, HouseRules},
    inventory::QUICK_SLOTS,
    item::{Item, ItemKind, Light, Quality, Weapon},
    school::{Group, School},
    shard::{Attuning, Aura, Integrity, Person, Shard, ShardStatus},
    spell::{ActiveSpell, Lasts, Spell},
    timer::Timer,
};
