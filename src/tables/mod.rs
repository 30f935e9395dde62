//! Random tables and rule entries: rolling, searching, and reading a user's own.

mod bookmarks;
mod decode;
mod dice_tray;
mod entry;
mod library;
mod own;
mod prose;
mod read;
mod search;
mod user_table;
mod write;

pub use crate::play::{RandomTable, Row, slug};
pub use bookmarks::Bookmarks;
pub use decode::decode_text;
pub use dice_tray::{DiceTray, NamedRoll};
pub use entry::Entry;
pub use library::{Found, Library};
pub use own::Own;
pub use prose::{Piece, excerpt, pieces};
pub use read::{LARGEST_FILE, Reading, read_table};
pub use search::{Index, Results};
pub use user_table::{OwnSpell, SpellList, UserRow, UserTable, range_label};
