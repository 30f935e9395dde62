//! Things, and the slots that they fill.

mod arranging;
mod carrying;
mod command;
mod editing;
mod fetching;
mod inventory;
mod item;
mod light;
mod purse;

pub use command::GearCommand;
pub use editing::{AuraOwner, ItemChanges};
pub use inventory::QUICK_SLOTS;
pub use item::{Item, ItemKind, Light, Quality, Weapon};
pub use purse::Purse;
