//! One knave: making them, their numbers, and what befalls them.

mod ability;
mod condition;
mod creation;
mod editing;
mod harm;
mod saving_throw;
mod sheet;

pub use ability::{Abilities, Ability};
pub use condition::{Condition, Effect};
pub use saving_throw::{Edge, Save, Saved, save_chance};
pub use sheet::{Character, Purse, Trait};
