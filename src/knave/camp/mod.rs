//! What happens between fights: rest, light, trade, levels, henchmen and farewells.

mod command;
mod company;
mod level;
mod rest;
mod shop;

pub use command::CampCommand;
pub use rest::Lodging;
