//! The way that every system plays a rule, and the game clock.

mod clock;
mod replay;
mod summary;
