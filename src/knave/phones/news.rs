//! What the referee's phone has to tell the others.

use serde::{Deserialize, Serialize};

use super::{Edition, RULE, Table, brief, is_default};
use crate::knave::{Campaign, Item, KnaveId, Lodging, Purse};
use crate::play::{Clock, Field, GameTime, Line, Mark, RealTime, Referee, Refusal, check_range, ensure};

const XP: Field = Field::new("xp", "XP");
const COPPER: Field = Field::new("copper", "Copper");

/// Random, and not a count, because a referee who restores a backup would use a number twice. It is half the size of
/// other ids, since every code carries many. Zero stands before a table's first news.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewsId(pub u32);

impl NewsId {
    pub(super) const START: Self = Self(0);
}

/// What the referee can give a knave. A negative number is a correction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Award {
    Xp(i32),
    /// A worth, paid in the fewest coins.
    Copper(i32),
    Coins(Purse),
    Item(#[serde(with = "brief")] Box<Item>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The referee took this knave's card, so the nights from here on are theirs too.
    Joined(KnaveId),
    Night(Lodging),
    /// Each gets the whole award.
    Gets(Vec<KnaveId>, Award),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct News {
    pub id: NewsId,
    /// For a night, bedtime.
    pub at: GameTime,
    #[serde(flatten)]
    pub event: Event,
}

/// A piece of news, as the phone that told it keeps it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Told {
    pub news: News,
    pub(super) when: RealTime,
    #[serde(default, skip_serializing_if = "is_default")]
    pub corrected: bool,
}

impl Award {
    pub fn in_words(&self) -> String {
        match self {
            Self::Xp(xp) => format!("{xp} XP").replace('-', "−"),
            Self::Copper(copper) => format!("{copper} copper").replace('-', "−"),
            Self::Coins(coins) => coins.in_words(),
            Self::Item(item) => item.label(),
        }
    }

    fn opposite(&self) -> Result<Self, Refusal> {
        match self {
            Self::Xp(xp) => Ok(Self::Xp(-xp)),
            Self::Copper(copper) => Ok(Self::Copper(-copper)),
            Self::Coins(coins) => Ok(Self::Copper(-coins.worth())),
            Self::Item(_) => Err(Refusal::new("An item cannot be taken back by a code. Ask its player to discard it.")),
        }
    }

    fn validate(&self) -> Result<(), Refusal> {
        let fullest = i64::from(Purse::MOST) * 111;
        match self {
            Self::Xp(xp) => check_range(XP, *xp, -20_000..=20_000),
            Self::Copper(copper) => check_range(COPPER, *copper, -fullest..=fullest),
            Self::Coins(coins) => coins.validate(),
            Self::Item(item) => {
                ensure(!item.is_burden(), "A burden cannot be given away.")?;
                item.validate()
            }
        }
    }
}

impl News {
    pub(super) fn names(&self, who: KnaveId) -> bool {
        match &self.event {
            Event::Joined(joiner) => *joiner == who,
            Event::Night(_) => false,
            Event::Gets(takers, _) => takers.contains(&who),
        }
    }

    /// Whether it changes this knave, once they sit at the table.
    pub(super) fn affects(&self, who: KnaveId) -> bool {
        match &self.event {
            Event::Joined(_) => false,
            Event::Night(_) => true,
            Event::Gets(takers, _) => takers.contains(&who),
        }
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        Clock { now: self.at, running_since: None }.validate()?;
        let Event::Gets(takers, award) = &self.event else { return Ok(()) };
        ensure(takers.len() == 1 || !matches!(award, Award::Item(_)), "An item can go to only one knave.")?;
        award.validate()
    }
}

impl Table {
    /// Starts this phone's own table, if it has none.
    pub(super) fn host(&mut self, referee: &mut Referee) -> &mut Edition {
        self.own.get_or_insert_with(|| Edition { table: referee.new_id().into(), shown: RealTime(0), count: 0 })
    }

    pub(super) fn tell(&mut self, at: GameTime, event: Event, referee: &mut Referee) {
        self.host(referee);
        let id = NewsId((referee.new_id().0 as u32).max(1));
        self.news.push(Told { news: News { id, at, event }, when: referee.now(), corrected: false });
        if self.news.len() > Self::MOST_NEWS {
            self.last_dropped = self.news.remove(0).news.id;
            self.dropped = self.dropped.saturating_add(1);
        }
    }

    /// The takers of the same award, if the command that is running has just told of it.
    fn sharers_of(&mut self, award: &Award, now: RealTime) -> Option<&mut Vec<KnaveId>> {
        let unshown = self.unshown() > 0;
        let last = self.news.last_mut().filter(|told| unshown && told.when == now && !told.corrected)?;
        match &mut last.news.event {
            Event::Gets(takers, same) if same == award && !matches!(award, Award::Item(_)) => Some(takers),
            _ => None,
        }
    }
}

impl Campaign {
    /// Makes an award into news, for a knave who lives elsewhere, and says so.
    pub(crate) fn send_award(&mut self, who: KnaveId, award: Award, referee: &mut Referee) -> Result<(), Refusal> {
        award.validate()?;
        let text = format!("{} gets {} when you show the table.", self.knave(who)?.name, award.in_words());
        let mark = if matches!(award, Award::Xp(_)) { Mark::Xp } else { Mark::Loot };
        referee.say(Line::plain(text).mark(mark).rule(RULE));
        match self.table.sharers_of(&award, referee.now()).filter(|takers| !takers.contains(&who)) {
            Some(takers) => takers.push(who),
            None => self.table.tell(self.clock.now, Event::Gets(vec![who], award), referee),
        }
        Ok(())
    }

    /// Records that the party here is going to sleep. The clock must still show bedtime.
    pub(crate) fn note_night(&mut self, lodging: Lodging, referee: &mut Referee) {
        let bedtime = self.clock.now;
        for knave in self.party.iter_mut().filter(|knave| !knave.lives_elsewhere()) {
            knave.seat.note_sleep(bedtime.day(), referee.now());
        }
        if self.table.own.is_some() {
            self.table.tell(bedtime, Event::Night(lodging), referee);
        }
    }

    /// The event that undoes an award, or why there is none.
    pub(super) fn correction_of(&self, id: NewsId) -> Result<Event, Refusal> {
        let told = self.table.news.iter().find(|told| told.news.id == id);
        let told = told.ok_or_else(|| Refusal::new("That news is no longer kept."))?;
        ensure(!told.corrected, "That has already been corrected.")?;
        match &told.news.event {
            Event::Gets(takers, award) => Ok(Event::Gets(takers.clone(), award.opposite()?)),
            _ => Err(Refusal::new("Only XP and coins can be taken back.")),
        }
    }

    pub(super) fn correct(&mut self, id: NewsId, referee: &mut Referee) -> Result<(), Refusal> {
        let correction = self.correction_of(id)?;
        self.table.news.iter_mut().filter(|told| told.news.id == id).for_each(|told| told.corrected = true);
        referee.say(Line::result("A correction is in the table code").rule(RULE));
        referee.say(Line::plain(format!("{}.", self.event_in_words(&correction))));
        self.table.tell(self.clock.now, correction, referee);
        Ok(())
    }

    /// Such as "100 XP for Joss, Nessa".
    pub fn event_in_words(&self, event: &Event) -> String {
        match event {
            Event::Joined(who) => format!("{} joins the table", self.names_of(&[*who])),
            Event::Night(Lodging::Camp) => "A night in camp, on rations".to_owned(),
            Event::Night(Lodging::Fed) => "A night with a meal provided".to_owned(),
            Event::Night(Lodging::Haven) => "A night in a safe haven".to_owned(),
            Event::Gets(takers, award) => format!("{} for {}", award.in_words(), self.names_of(takers)),
        }
    }

    pub fn names_of(&self, knaves: &[KnaveId]) -> String {
        let name = |who: &KnaveId| self.everyone().find(|knave| knave.id == *who).map(|knave| knave.name.as_str());
        knaves.iter().map(|who| name(who).unwrap_or("someone who has left")).collect::<Vec<_>>().join(", ")
    }
}
