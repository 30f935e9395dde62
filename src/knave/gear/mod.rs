//! Things, and the slots that they fill.

mod arranging;
mod bundles;
mod carrying;
mod command;
mod editing;
mod enchantment;
mod fetching;
mod handling;
mod identifying;
mod inventory;
mod item;
mod item_kind;
mod light;
mod parting;
mod paying;
mod purse;
mod secret;
mod slots;
mod using;

pub use bundles::{add_to_pile, slots_needed};
pub use command::{Disposal, GearCommand};
pub use editing::{AuraOwner, ItemChanges};
pub use enchantment::{Charges, Enchantment};
pub use handling::{Handling, ItemOffer};
pub use item::{Item, Quality};
pub use item_kind::{ItemKind, Light, Weapon};
pub use purse::Purse;
pub use slots::QUICK_SLOTS;
pub(super) use slots::SLOT;
