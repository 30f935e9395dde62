//! Random tables and rule entries: rolling, searching, and reading a user's own.

mod bookmarks;
mod chain;
mod decode;
mod dice_tray;
mod drawn;
mod entry;
mod library;
mod links;
mod own;
mod prose;
mod read;
mod search;
mod spell_list;
mod table_command;
mod table_document;
mod table_roll;
mod units;
mod user_table;
mod write;

pub use crate::play::{RandomTable, Row, SpellList, slug};
pub use bookmarks::{Bookmarks, BookmarksCommand};
pub use chain::{DEEPEST_LINKS, loop_warning, roll_links};
pub use decode::decode_text;
pub use dice_tray::{DiceCommand, DiceTray, NamedRoll};
pub use drawn::{Drawing, Drawn};
pub use entry::Entry;
pub use library::{Found, Library};
pub use own::Own;
pub use prose::{Piece, excerpt, pieces};
pub use read::{Import, Reading, read_edited, read_tables};
pub use search::{Index, Results};
pub use table_command::{Role, TableChanges, TableCommand};
pub use table_roll::{TableRoll, Way};
pub use units::unit_starting;
pub use user_table::{Collection, UserRow, UserTable, range_label};
pub use write::tables_to_csv;
