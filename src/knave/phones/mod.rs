//! Several phones at one table, and what passes between them.
//!
//! A knave has one home phone, and is a [`Card`] on any other. What the referee's phone does to a card becomes news.
//! A [`Bulletin`] carries the recent news to every phone at once, and each knave's [`Seat`] records what they took.

mod brief;
mod bulletin;
mod card;
mod catch_up;
mod command;
mod contested;
mod news;
mod offer;
mod parcel;
mod preview;
mod seat;

use serde::{Deserialize, Serialize};

pub use bulletin::{Bulletin, Edition};
pub use card::Card;
pub use command::PhonesCommand;
pub use news::{Award, Event, News, NewsId, Told};
pub use offer::Gift;
pub use parcel::{Parcel, TableState};
pub use preview::Preview;
pub use seat::Seat;

use crate::knave::{ActiveSpellId, KnaveId};
use crate::play::{Refusal, ensure, id_type};
use crate::tables::Entry;
use offer::Offer;

id_type!(
    /// Names a referee's campaign on the players' phones.
    TableId
);

const RULE: &str = "knave.rule.one-table";

/// For the search.
pub fn entries() -> Vec<Entry> {
    let text = "Each knave lives on one phone, and is a dated card on any other. Players use Show my knave once, so that \
        the referee has their card. The referee uses Show the table at any moment, and all scan it: it brings the time, \
        nights, house rules, active shards, XP, coins and items, and does nothing twice. Damage is said aloud, and \
        each player takes it on their own phone.";
    let entry = Entry::new(RULE, "Knave rule", "Several phones at one table", text);
    vec![entry.ours().also_called(&["sync", "scan", "QR code", "share"])]
}

/// What a campaign keeps of the table that it sits at.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Table {
    /// The last showing of this phone's own table. A phone that has neither shown one nor held a card tells no news.
    own: Option<Edition>,
    /// Oldest first.
    news: Vec<Told>,
    /// How many older pieces have been dropped, and the last of them.
    dropped: u32,
    last_dropped: NewsId,
    /// The latest showing accepted from another phone, and the active shards that came with it.
    heard: Option<Edition>,
    heard_spells: Vec<ActiveSpellId>,
    /// Knaves who were cards here and now live here, for whom this phone's own news may be waiting.
    returned: Vec<KnaveId>,
    offers: Vec<Offer>,
}

impl Table {
    pub const MOST_NEWS: usize = 500;

    pub fn news(&self) -> &[Told] {
        &self.news
    }

    /// Whether there is a night or an award that no code has carried yet.
    pub fn has_unshown_changes(&self) -> bool {
        self.news.iter().rev().take(self.unshown()).any(|told| !matches!(told.news.event, Event::Joined(_)))
    }

    fn unshown(&self) -> usize {
        self.count().saturating_sub(self.own.map_or(0, |own| own.count)) as usize
    }

    /// Whether other phones may have acted on this table's news, which a restore cannot take back.
    pub fn has_shown_news(&self) -> bool {
        self.own.is_some_and(|own| own.count > 0)
    }

    /// Of all the news ever told.
    fn count(&self) -> u32 {
        self.dropped.saturating_add(self.news.len() as u32)
    }

    pub(crate) fn validate(&self) -> Result<(), Refusal> {
        ensure(self.news.len() <= Self::MOST_NEWS, "A table keeps at most 500 pieces of news.")?;
        ensure(self.offers.len() <= Offer::MOST, "At most 20 hand-overs can be unfinished. Finish some first.")?;
        self.offers.iter().try_for_each(Offer::validate)?;
        self.news.iter().try_for_each(|told| told.news.validate())
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
