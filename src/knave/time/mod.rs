//! Game time, and what counts down in it.

mod command;
mod passing;
mod real;
mod timer;

pub use command::TimeCommand;
pub use timer::{Timer, rounds};
