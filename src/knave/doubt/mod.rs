//! The five doubts, and the mishaps that come of them.

mod boxes;
mod command;
mod facing;
mod mishap;

pub use boxes::{Confidence, Doubt};
pub use command::DoubtCommand;
pub use facing::Facing;
pub(crate) use mishap::{Misfortune, choose_item, roll_damage};
pub use mishap::{Scene, mishap_table};
