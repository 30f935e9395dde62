//! Time, camp and the delve.

mod bearers;
mod camp;
mod elsewhere;
mod key_properties;
mod keys;
mod loot;
mod numbers;
mod recap;
mod rooms;
mod shop;
#[path = "../knave/table.rs"]
pub mod table;
mod time;
mod turns;
