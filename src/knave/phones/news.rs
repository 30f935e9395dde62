//! What one phone has to tell the others.

use serde::{Deserialize, Serialize};

use super::lately::Stamp;
use super::{Edition, Table, brief, is_default};
use crate::knave::{Campaign, Character, Item, KnaveId, Lodging, Purse};
use crate::play::{Clock, Field, GameTime, Id, RealTime, Referee, Refusal, ensure};

const XP: Field = Field::number("xp", "XP", -20_000..=20_000);
const COPPER: Field = Field::number("copper", "Copper", -Purse::MOST * 111..=Purse::MOST * 111);
/// A phone that hosts no table yet keeps only this many, for the players who will scan its first code.
const NIGHTS_BEFORE_HOSTING: usize = 10;

/// Random, and not a count, because a referee who restores a backup would use a number twice. It is half the size of
/// other ids, since every code carries many. Zero stands before a table's first news.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewsId(pub u32);

impl NewsId {
    pub(super) const START: Self = Self(0);
}

impl From<Id> for NewsId {
    fn from(id: Id) -> Self {
        Self((id.0 as u32).max(1))
    }
}

/// What a knave can be given. A negative number is a correction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Award {
    Xp(i32),
    /// A worth, paid in the fewest coins.
    Copper(i32),
    Coins(Purse),
    Item(#[serde(with = "brief")] Box<Item>),
    /// Comes to live on the taker's phone.
    Knave(Box<Mover>),
}

/// A whole knave between two phones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mover {
    #[serde(with = "brief")]
    pub knave: Character,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) lately: Vec<Stamp>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The referee took this knave's card, so the nights from here on are theirs too.
    Joined(KnaveId),
    Night(Lodging),
    /// Each gets the whole award.
    Gets(Vec<KnaveId>, Award),
    /// For whoever scans its own code. The table code, which all scan, leaves it out.
    Offered(Award),
    /// Taken back, or left out. It keeps its place, since knaves count on from the last id that they know.
    Void {},
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct News {
    pub id: NewsId,
    /// For a night, bedtime.
    pub at: GameTime,
    /// By the teller's phone. A code carries it only for a night.
    #[serde(default, skip_serializing_if = "is_default")]
    pub when: RealTime,
    /// A correction counts only for a knave who took this earlier piece.
    #[serde(default, skip_serializing_if = "is_default")]
    pub undoes: Option<NewsId>,
    #[serde(flatten)]
    pub event: Event,
}

/// A piece of news, as the phone that told it keeps it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Told {
    pub news: News,
    /// The knave who gave it, and how many gifts they had then made. Without one, it came from the loot pile.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) giver: Option<(KnaveId, u32)>,
    /// The name of a taker who has no card here.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) stranger: Option<String>,
    /// In a code of its own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) shown: bool,
    /// The knaves whose cards say that they took it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) taken_by: Vec<KnaveId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) cleared: bool,
    /// Format 2 took it back, by a later piece that counts for everyone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) corrected: bool,
}

impl Award {
    pub fn in_words(&self) -> String {
        match self {
            Self::Xp(xp) => format!("{xp} XP").replace('-', "−"),
            Self::Copper(copper) => format!("{copper} copper").replace('-', "−"),
            Self::Coins(coins) => coins.in_words(),
            Self::Item(item) => item.label(),
            Self::Knave(mover) => format!("{}, level {}", mover.knave.name, mover.knave.level),
        }
    }

    pub(super) fn is_correction(&self) -> bool {
        matches!(self, Self::Xp(..0) | Self::Copper(..0))
    }

    /// None for an item or a knave, which no code can ask back.
    pub(super) fn opposite(&self) -> Option<Self> {
        match self {
            Self::Xp(xp) => Some(Self::Xp(-xp)),
            Self::Copper(copper) => Some(Self::Copper(-copper)),
            Self::Coins(coins) => Some(Self::Copper(-coins.worth())),
            Self::Item(_) | Self::Knave(_) => None,
        }
    }

    /// Whether there is only one of it.
    pub(super) fn is_single(&self) -> bool {
        matches!(self, Self::Item(_) | Self::Knave(_))
    }

    pub(super) fn items(&self) -> &[Item] {
        match self {
            Self::Item(item) => std::slice::from_ref(&**item),
            Self::Knave(mover) => &mover.knave.items,
            _ => &[],
        }
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        match self {
            Self::Xp(xp) => XP.check(*xp),
            Self::Copper(copper) => COPPER.check(*copper),
            Self::Coins(coins) => coins.validate(),
            Self::Item(item) => {
                ensure(!item.is_burden(), "A burden cannot be given away.")?;
                item.validate()
            }
            Self::Knave(mover) => {
                mover.knave.ensure_lives_here()?;
                Stamp::validate_all(&mover.lately)?;
                mover.knave.validate()
            }
        }
    }
}

impl News {
    pub(super) fn new(id: NewsId, at: GameTime, event: Event) -> Self {
        Self { id, at, when: RealTime(0), undoes: None, event }
    }

    pub fn award(&self) -> Option<&Award> {
        match &self.event {
            Event::Gets(_, award) | Event::Offered(award) => Some(award),
            _ => None,
        }
    }

    /// The whole knave whom it moves.
    pub fn mover(&self) -> Option<&Character> {
        if let Some(Award::Knave(mover)) = self.award() { Some(&mover.knave) } else { None }
    }

    pub(super) fn takers(&self) -> &[KnaveId] {
        if let Event::Gets(takers, _) = &self.event { takers } else { &[] }
    }

    pub(super) fn is_night(&self) -> bool {
        matches!(self.event, Event::Night(_))
    }

    pub(super) fn names(&self, who: KnaveId) -> bool {
        self.event == Event::Joined(who) || self.takers().contains(&who)
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        Clock { now: self.at, running_since: None }.validate()?;
        let Some(award) = self.award() else { return Ok(()) };
        ensure(self.takers().len() <= 1 || !award.is_single(), "An item or a knave can go to only one taker.")?;
        award.validate()
    }
}

impl From<News> for Told {
    fn from(news: News) -> Self {
        Self { news, giver: None, stranger: None, shown: false, taken_by: Vec::new(), cleared: false, corrected: false }
    }
}

impl Table {
    /// Starts this phone's own table, if it has none.
    pub(super) fn host(&mut self, referee: &mut Referee) -> &mut Edition {
        self.own.get_or_insert_with(|| Edition::before_showing(referee.new_id().into()))
    }

    pub(super) fn tell(&mut self, at: GameTime, event: Event, referee: &mut Referee) -> &mut Told {
        self.host(referee);
        if self.news.len() >= Self::MOST_NEWS {
            self.drop_oldest();
        }
        let place = self.news.len();
        self.news.push(News { when: referee.now(), ..News::new(referee.new_id().into(), at, event) }.into());
        &mut self.news[place]
    }

    fn drop_oldest(&mut self) {
        self.last_dropped = self.news.remove(0).news.id;
        self.dropped = self.dropped.saturating_add(1);
    }
}

impl Campaign {
    /// Records that the party here is going to sleep. The clock must still show bedtime.
    pub(crate) fn note_night(&mut self, lodging: Lodging, referee: &mut Referee) {
        let bedtime = self.clock.now;
        for knave in self.party.iter_mut().filter(|knave| !knave.lives_elsewhere()) {
            knave.seat.note_sleep(bedtime.day(), referee.now());
        }
        self.table.forget_wounds(|_, _| true);
        if !self.is_hosting() && self.table.news.len() >= NIGHTS_BEFORE_HOSTING && self.table.news[0].news.is_night() {
            self.table.drop_oldest();
        }
        self.table.tell(bedtime, Event::Night(lodging), referee);
    }

    pub(super) fn name_of(&self, who: KnaveId) -> Option<&str> {
        let here = self.everyone().find(|knave| knave.id == who).map(|knave| knave.name.as_str());
        here.or_else(|| Some(&self.table.fellows.iter().find(|fellow| fellow.id == Some(who))?.name))
    }

    pub fn names_of(&self, knaves: &[KnaveId]) -> String {
        knaves.iter().map(|who| self.name_of(*who).unwrap_or("someone who has left")).collect::<Vec<_>>().join(", ")
    }
}
