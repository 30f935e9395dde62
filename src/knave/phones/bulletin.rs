//! What the table code holds, and how far back it reaches.

use serde::{Deserialize, Serialize};

use super::{News, NewsId, Table, TableId, TableState, Told, is_default};
use crate::knave::{Campaign, Character, KnaveId};
use crate::play::{RealTime, Referee, Refusal, ensure};

/// News younger than this is of the same sitting.
const SITTING_MS: u64 = 12 * 60 * 60 * 1000;

/// One showing of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edition {
    #[serde(rename = "t")]
    pub table: TableId,
    #[serde(rename = "s")]
    pub shown: RealTime,
    /// Of all the news told by then.
    #[serde(rename = "c")]
    pub count: u32,
}

impl Edition {
    /// Either sign will do: a restore takes the count back, and a phone's clock can be wrong.
    pub(super) fn is_later_than(self, other: Self) -> bool {
        self.shown > other.shown || self.count > other.count
    }
}

/// The table's state and its recent news. Keys are short because every byte makes the picture finer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bulletin {
    #[serde(flatten)]
    pub edition: Edition,
    #[serde(flatten)]
    pub state: TableState,
    /// The piece before the first of `news`.
    #[serde(rename = "a")]
    pub after: NewsId,
    #[serde(rename = "n")]
    pub news: Vec<News>,
    /// No older news is kept.
    #[serde(rename = "l", default, skip_serializing_if = "is_default")]
    pub is_longest: bool,
    /// Knaves who may never have scanned this table, and whom older news names.
    #[serde(rename = "w", default, skip_serializing_if = "is_default")]
    pub awaited: Vec<KnaveId>,
}

impl Bulletin {
    pub(super) fn validate(&self) -> Result<(), Refusal> {
        ensure(self.news.len() <= Table::MOST_NEWS, "A table code holds at most 500 pieces of news.")?;
        self.state.validate()?;
        self.news.iter().try_for_each(News::validate)
    }
}

impl Table {
    /// The place after the last news that a card says it has taken.
    fn acknowledged_by(&self, knave: &Character) -> Option<usize> {
        let taken = &knave.card()?.taken;
        self.news.iter().rposition(|told| taken.contains(&told.news.id)).map(|last| last + 1)
    }

    fn first_needed_by(&self, knave: &Character) -> usize {
        let named = || self.news.iter().position(|told| told.news.names(knave.id));
        self.acknowledged_by(knave).or_else(named).unwrap_or(0)
    }
}

impl Campaign {
    /// Whether there is news for a knave who lives elsewhere that their card does not show as taken.
    pub fn is_behind(&self, who: KnaveId) -> bool {
        self.cards().find(|knave| knave.id == who).is_some_and(|knave| {
            self.table.news[self.table.first_needed_by(knave)..].iter().any(|told| told.news.affects(who))
        })
    }

    /// How many pieces of news the usual code must carry: this sitting's, but for those that every card has taken.
    pub fn usual_reach(&self) -> usize {
        let Table { own, news, .. } = &self.table;
        let shown = own.map_or(0, |own| own.shown.0);
        let is_fresh = |told: &Told| told.when.0.saturating_add(SITTING_MS) >= shown;
        let sitting = news.iter().position(is_fresh).unwrap_or(news.len());
        let needed = self.cards().map(|knave| self.table.first_needed_by(knave)).min().unwrap_or(0);
        news.len() - sitting.max(needed)
    }

    /// The code of the last showing, with up to `reach` pieces of news.
    pub fn bulletin(&self, reach: usize) -> Result<Bulletin, Refusal> {
        ensure(self.table.unshown() == 0, "There is news since the table was last shown. Show it again.")?;
        self.draft_bulletin(reach).ok_or_else(|| Refusal::new("The table has not been shown yet."))
    }

    pub(super) fn draft_bulletin(&self, reach: usize) -> Option<Bulletin> {
        let table = &self.table;
        let (older, carried) = table.news.split_at(table.news.len().saturating_sub(reach));
        let is_awaited = |knave: &&Character| {
            table.acknowledged_by(knave).is_none() && older.iter().any(|told| told.news.names(knave.id))
        };
        Some(Bulletin {
            edition: Edition { count: table.count(), ..table.own? },
            state: self.table_state(),
            after: older.last().map_or(table.last_dropped, |told| told.news.id),
            news: carried.iter().map(|told| told.news.clone()).collect(),
            is_longest: older.is_empty(),
            awaited: self.cards().filter(is_awaited).map(|knave| knave.id).collect(),
        })
    }

    pub(super) fn show_table(&mut self, referee: &mut Referee) {
        // Other phones will act on this, and Undo cannot reach them.
        if self.table.own.is_none() || self.table.unshown() > 0 {
            referee.seal();
        }
        let count = self.table.count();
        let own = self.table.host(referee);
        *own = Edition { shown: referee.now().max(RealTime(own.shown.0.saturating_add(1))), count, ..*own };
    }

    fn cards(&self) -> impl Iterator<Item = &Character> {
        self.party.iter().filter(|knave| knave.lives_elsewhere())
    }
}
