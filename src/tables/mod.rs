//! Random tables and rule entries: rolling, searching, and reading a user's own.

mod entry;
mod table;

pub use entry::{Entry, slug};
pub use table::{RandomTable, Row};
