//! Knave, by Ben Milton, with the house rules of Tim Koppang.

mod ability;
mod attack;
mod attunement;
mod camp;
mod campaign;
mod carrying;
mod casting;
mod character;
mod command;
mod condition;
#[doc(hidden)]
pub mod content;
mod creation;
mod doubt;
mod editing;
mod facing;
#[doc(hidden)]
pub mod fight;
mod harm;
mod house_rules;
mod inventory;
mod item;
mod mishap;
mod parcel;
mod reference;
mod save;
mod school;
mod shard;
mod spell;
mod time;
mod timer;

pub use save::{Edge, save_chance};

#[doc(hidden)]
pub use self::{
    ability::{Abilities, Ability},
    attack::{Attack, Blow, Target},
    camp::{CampCommand, Lodging},
    campaign::{Campaign, Fate, Grave},
    casting::Cast,
    character::{Character, Purse, Trait},
    command::Command,
    condition::{Condition, Effect},
    doubt::{Confidence, Doubt},
    facing::Facing,
    house_rules::{DoubtRule, HouseRules},
    inventory::QUICK_SLOTS,
    item::{Item, ItemKind, Light, Quality, Weapon},
    mishap::{Scene, mishap_table},
    parcel::{Parcel, TableState},
    reference::{entries, tables},
    save::{Save, Saved},
    school::{Group, School},
    shard::{Attuning, Aura, Integrity, Person, Shard, ShardStatus},
    spell::{ActiveSpell, Lasts, Spell},
    timer::{Timer, rounds},
};
