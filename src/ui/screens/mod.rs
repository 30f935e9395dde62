//! A folder to each screen. None imports another.

pub mod board;
pub mod delve;
pub mod dice;
pub mod fight;
pub mod help;
pub mod magic;
pub mod party;
pub mod receive;
pub mod settings;
pub mod sheet;
pub mod tables;
