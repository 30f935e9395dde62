//! The five doubts, and the mishaps that come of them.

mod boxes;
mod facing;
mod mishap;

pub use boxes::{Confidence, Doubt};
pub use facing::Facing;
pub(crate) use mishap::choose_item;
pub use mishap::{Scene, mishap_table};
