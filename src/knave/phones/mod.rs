//! Several phones at one table, and what passes between them.
//!
//! A knave has one home phone, and is a [`KnaveCard`] on any other. All that passes is a piece of [`News`], which
//! travels in a code of its own or in the table's [`Bulletin`]. Each knave's [`Seat`] records which pieces they have
//! taken.

mod accepting;
mod arriving;
mod brief;
mod bulletin;
mod card;
mod card_keeping;
mod catch_up;
mod command;
mod decision;
mod destination;
mod edition;
mod farewell;
mod giving;
mod held;
mod late_night;
mod lately;
mod news;
mod news_id;
mod on_its_way;
mod parcel;
mod plan;
mod resuming;
mod seat;
mod stamp;
mod table;
mod taking;
mod telling;
mod upgrade;

pub use accepting::{Accepting, Preview};
pub use bulletin::Bulletin;
pub use card::KnaveCard;
pub use command::PhonesCommand;
pub use decision::{Decision, Point};
pub use destination::{Destination, destination};
pub use edition::Edition;
pub use giving::Gift;
pub use news::{Award, Mover, News, NewsEvent, Told};
pub use news_id::NewsId;
pub use on_its_way::Outgoing;
pub use parcel::Parcel;
pub use seat::Seat;
pub use table::SharedTable;
pub(super) use upgrade::upgrade;

use super::is_default;
use crate::play::id_type;
use crate::tables::Entry;

id_type!(
    /// Names a referee's campaign on the players' phones.
    TableId
);

pub const MOST_NEWS: usize = 500;
const RULE: &str = "knave.rule.one-table";
/// Two moments less than this apart are of one sitting.
const SITTING_MS: u64 = 12 * 60 * 60 * 1000;

/// For the search.
pub fn entries() -> Vec<Entry> {
    let text = "Each knave lives on one phone, and is a dated card on any other. Players use Show my knave once, so \
        that the referee has their card. The referee uses Show the table at any moment, and all scan it: it brings the \
        time, nights, house rules, active shards, XP, coins and items, and does nothing twice. A gift leaves its giver \
        at once, and lies under On its way. Damage is said aloud, and each player takes it on their own phone.";
    let entry = Entry::new(RULE, "Knave rule", "Several phones at one table", text);
    vec![entry.ours().also_called(&["sync", "scan", "QR code", "share", "on its way"])]
}

fn keep_last<T>(list: &mut Vec<T>, most: usize) {
    list.drain(..list.len().saturating_sub(most));
}
