//! Random tables and rule entries: rolling, searching, and reading a user's own.

mod decode;
mod entry;
mod table;

pub use decode::decode_text;
pub use entry::{Entry, slug};
pub use table::{RandomTable, Row};
