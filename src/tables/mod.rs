//! Random tables and rule entries: rolling, searching, and reading a user's own.

mod bookmarks;
mod decode;
mod dice_tray;
mod entry;
mod library;
mod prose;
mod read;
mod search;
mod table;
mod user_table;
mod write;

pub use bookmarks::Bookmarks;
pub use decode::decode_text;
pub use dice_tray::{DiceTray, NamedRoll};
pub use entry::{Entry, slug};
pub use library::{Found, Library};
pub use prose::{Piece, excerpt, pieces};
pub use read::{LARGEST_FILE, Reading, read_table};
pub use search::{Index, Results};
pub use table::{RandomTable, Row};
pub use user_table::{OwnSpell, SpellList, UserRow, UserTable, range_label};
