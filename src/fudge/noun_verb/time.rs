//! A caster's clock: resting, working, and keeping up with the table.

use super::{Caster, CrystalId, Power, TableLink, TableTime};
use crate::fudge::book::LONGEST_SPAN;
use crate::play::{Field, GameTime, Line, Referee, Refusal, Span, ensure};

pub const TIME: Field = Field::new("time", "Time");
pub const RECHARGE_PERIOD: Field = Field::new("recharge_period", "Recharge period");

pub(super) fn check_recharge_period(period: Span) -> Result<(), Refusal> {
    if (Span::MINUTE..=LONGEST_SPAN).contains(&period) {
        return Ok(());
    }
    Err(Refusal::of_field(RECHARGE_PERIOD, "The Recharge period must be from 1 minute to 365 days."))
}

impl Caster {
    /// The time to show: the table's, plus any casting that it has yet to catch up with, or else the caster's own.
    pub fn time(&self) -> GameTime {
        self.table.map_or(self.now, |link| link.table + link.own.until(self.now))
    }

    /// The caster as the next command will find them, when the table's clock reads `table_time`.
    pub fn at_table_time(&self, table_time: TableTime) -> Self {
        let mut caster = self.clone();
        caster.keep_up(table_time);
        caster
    }

    /// "Good when full; a level back in 3 h".
    pub fn recovery(&self, power: Power) -> String {
        match power.next_recharge(self.recharge_period) {
            Some(due) => format!("{} when full; a level back in {}", power.level, self.now.until(due)),
            None => "fully charged".to_owned(),
        }
    }

    /// Rests for as long as the table's clock has moved on, if the caster follows it. Returns what came back.
    pub(super) fn keep_up(&mut self, table_time: TableTime) -> Vec<Line> {
        let Some(link) = self.table else { return Vec::new() };
        let last_dawn = GameTime(0) + Span::DAY * (GameTime::LAST_DAY - 1);
        let passed = (link.table + link.set_back).until(table_time.shown + table_time.set_back);
        let own = (link.own + passed).min(last_dawn);
        self.table = Some(TableLink::new(table_time, own));
        self.now = self.now.max(own);
        self.recharge()
    }

    pub(super) fn check_rest(&self, span: Span) -> Result<(), Refusal> {
        ensure(self.table.is_none(), &format!("{} follows the table's clock, so time passes there.", self.name))?;
        if span == Span::ZERO || span > LONGEST_SPAN {
            return Err(Refusal::of_field(TIME, "Time passes by 1 second to 365 days at once."));
        }
        Ok(())
    }

    /// Lets time pass with no casting.
    pub(super) fn rest(&mut self, span: Span, referee: &mut Referee) {
        self.now = self.now + span;
        referee.say(Line::result(format!("{span} later: {}.", self.time())));
        self.recharge().into_iter().for_each(|line| referee.say(line));
    }

    /// The rest so far counts towards the new period.
    pub(super) fn set_recharge_period(&mut self, period: Span, referee: &mut Referee) {
        self.recharge_period = period;
        referee.say(Line::result(format!("The Recharge period is {period}.")));
        self.recharge().into_iter().for_each(|line| referee.say(line));
    }

    /// Lets the time of a casting pass. It is no rest for the caster, nor for the crystal in use.
    pub(super) fn work(&mut self, span: Span, crystal: Option<CrystalId>, referee: &mut Referee) {
        self.now = self.now + span;
        if span > Span::ZERO {
            referee.say(Line::plain(format!("It takes {span}, until {}.", self.time())));
        }
        if let Some(power) = &mut self.power {
            power.resting_since = self.now;
        }
        self.recharge_crystals(crystal).into_iter().for_each(|line| referee.say(line));
    }

    pub(super) fn validate_time(&self) -> Result<(), Refusal> {
        ensure(self.now < GameTime(0) + Span::DAY * GameTime::LAST_DAY, "The game clock cannot go past day 36500.")?;
        ensure(self.table.is_none_or(|link| link.own <= self.now), "The table's clock was read in the future.")
    }

    fn recharge(&mut self) -> Vec<Line> {
        let own = self.power.as_mut().and_then(|power| power.recharge("Power", self.now, self.recharge_period));
        own.into_iter().chain(self.recharge_crystals(None)).collect()
    }

    fn recharge_crystals(&mut self, in_use: Option<CrystalId>) -> Vec<Line> {
        let resting = self.crystals.iter_mut().filter(|crystal| Some(crystal.id) != in_use);
        resting.filter_map(|crystal| crystal.power.recharge(&crystal.name, self.now, self.recharge_period)).collect()
    }
}
