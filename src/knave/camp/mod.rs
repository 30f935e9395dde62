//! What happens between fights: rest, light, trade, levels, henchmen and farewells.

mod command;
mod company;
mod farewell;
mod level;
mod lodging;
mod meal;
mod rest;
mod shop;

pub use command::CampCommand;
pub use farewell::{Bequest, Heir};
pub use lodging::Lodging;
