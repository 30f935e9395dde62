//! Things, and the slots that they fill.

mod carrying;
mod inventory;
mod item;

pub use inventory::QUICK_SLOTS;
pub use item::{Item, ItemKind, Light, Quality, Weapon};
