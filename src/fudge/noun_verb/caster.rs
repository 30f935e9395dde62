//! A caster: words, Power, crystals, spells and a game clock.

use serde::{Deserialize, Serialize};

use super::spell::LONGEST_SPAN;
use super::{Command, Crystal, Power, Prepared, Spell, Word, capacity};
use crate::fudge::skill::{MOST_FAVOURITES, check_distinct, check_name, rename};
use crate::fudge::{Cost, Level, Skill, Skills};
use crate::play::{Clock, Document, GameTime, Halt, Id, Line, Referee, Refusal, Span, ensure};

const MOST_CRYSTALS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caster {
    pub name: String,
    pub nouns: Skills,
    pub verbs: Skills,
    /// `None` is Non-Existent: only crystals can drive this caster's spells.
    pub power: Option<Power>,
    pub crystals: Vec<Crystal>,
    pub prepared: Vec<Prepared>,
    pub favourites: Vec<Spell>,
    pub now: GameTime,
    pub recharge_period: Span,
    /// The variant in which Terrible in a word costs a gift, not a skill level.
    pub words_cost_a_gift: bool,
}

impl Default for Caster {
    fn default() -> Self {
        Self::new("Quick casting")
    }
}

impl Caster {
    pub fn new(name: &str) -> Self {
        Self {
            name: name.trim().to_owned(),
            nouns: Skills::default(),
            verbs: Skills::default(),
            power: Some(Power::full(Level::FAIR, GameTime::default())),
            crystals: Vec::new(),
            prepared: Vec::new(),
            favourites: Vec::new(),
            now: GameTime::default(),
            recharge_period: Span::DAY,
            words_cost_a_gift: false,
        }
    }

    pub fn words(&self, kind: Word) -> &Skills {
        match kind {
            Word::Noun => &self.nouns,
            Word::Verb => &self.verbs,
        }
    }

    pub fn cost_of_word(&self, level: Level) -> Cost {
        let gifts = u32::from(self.words_cost_a_gift);
        Cost { gifts, levels: level.rank() - gifts }
    }

    pub fn cost(&self) -> Cost {
        let power = Cost { gifts: self.power.map_or(0, |power| power.level.rank()), levels: 0 };
        let words = self.nouns.0.iter().chain(&self.verbs.0).map(|word| self.cost_of_word(word.level));
        words.fold(power, |sum, word| Cost { gifts: sum.gifts + word.gifts, levels: sum.levels + word.levels })
    }

    pub fn capacity(&self) -> usize {
        capacity(self.power.map(|power| power.level))
    }

    /// Says why no more spells can be prepared, if none can.
    pub fn check_room(&self) -> Result<(), Refusal> {
        let capacity = self.capacity();
        let full = format!("{} can store no more than {capacity}. Release or drop a spell first.", self.name);
        ensure(self.prepared.len() < capacity, &full)
    }

    /// The noun and the verb that are rolled for `spell`: the lowest of each.
    pub fn lowest_words(&self, spell: &Spell) -> Result<(Skill, Skill), Refusal> {
        spell.validate()?;
        Ok((self.lowest(Word::Noun, &spell.nouns)?, self.lowest(Word::Verb, &spell.verbs)?))
    }

    /// What the Power roll is made with: a crystal, or else the caster's own Power.
    pub fn source(&self, crystal: Option<Id>) -> Result<Skill, Refusal> {
        let (name, power) = match crystal {
            Some(id) => self.crystal(id).map(|crystal| (crystal.name.as_str(), crystal.power))?,
            None => ("Power", self.own_power()?),
        };
        let drained = || Refusal::new(format!("{name} is drained, and can drive no spell until it recharges."));
        power.present().map(|level| Skill::new(name, level)).ok_or_else(drained)
    }

    /// Prepared spells beyond the new capacity are kept.
    pub fn set_power(&mut self, level: Option<Level>) {
        let (before, now) = (self.power, self.now);
        self.power = level.map(|level| before.map_or(Power::full(level, now), |power| power.with_level(level)));
    }

    /// Learns `word`, or puts it in place of the one called `replacing`.
    pub fn put_word(&mut self, kind: Word, replacing: Option<&str>, word: Skill) {
        if let Some(old) = replacing {
            for spell in &mut self.favourites {
                rename(if kind == Word::Noun { &mut spell.nouns } else { &mut spell.verbs }, old, &word.name);
            }
        }
        self.words_mut(kind).put(replacing, word);
    }

    pub fn forget_word(&mut self, kind: Word, name: &str) {
        self.words_mut(kind).remove(name);
    }

    /// Adds a crystal, or changes the one with the id `replacing`.
    pub fn put_crystal(&mut self, replacing: Option<Id>, name: &str, power: Power, referee: &mut Referee) {
        let name = name.trim().to_owned();
        match self.crystals.iter_mut().find(|crystal| Some(crystal.id) == replacing) {
            Some(crystal) => {
                // A full crystal has had nothing to rest from, so its first period starts now.
                let resting_since = if crystal.power.lost == 0 { self.now } else { crystal.power.resting_since };
                (crystal.name, crystal.power) = (name, Power { resting_since, ..power });
            }
            None => self.crystals.push(Crystal { id: referee.new_id(), name, power }),
        }
    }

    pub fn remove_crystal(&mut self, id: Id) {
        self.crystals.retain(|crystal| crystal.id != id);
    }

    pub fn drop_prepared(&mut self, id: Id) {
        self.prepared.retain(|spell| spell.id != id);
    }

    /// Adds `spell`, or puts it in place of the one called `replacing`.
    pub fn put_favourite(&mut self, replacing: Option<&str>, spell: Spell) {
        match self.favourites.iter_mut().find(|saved| Some(saved.name.as_str()) == replacing) {
            Some(saved) => *saved = spell,
            None => self.favourites.push(spell),
        }
    }

    pub fn remove_favourite(&mut self, name: &str) {
        self.favourites.retain(|spell| spell.name != name);
    }

    /// Extra expenditure: one level, by hand.
    pub fn spend_power(&mut self, referee: &mut Referee) -> Result<(), Refusal> {
        ensure(self.own_power()?.present().is_some(), "There is no Power left to spend.")?;
        self.lose_power("Extra expenditure.", referee);
        Ok(())
    }

    /// The GM's override: gives one level back at once.
    pub fn restore_power(&mut self, referee: &mut Referee) -> Result<(), Refusal> {
        let power = self.power.as_mut().filter(|power| power.lost > 0);
        let power = power.ok_or_else(|| Refusal::new("No Power has been lost."))?;
        power.lost -= 1;
        referee.say(recharged("Power", *power));
        Ok(())
    }

    /// Lets time pass with no casting.
    pub fn rest(&mut self, span: Span, referee: &mut Referee) -> Result<(), Refusal> {
        if span == Span::ZERO || span > LONGEST_SPAN {
            return Err(Refusal::of_field("Time", "Time passes by 1 second to 365 days at once."));
        }
        self.now = self.now + span;
        referee.say(Line::result(format!("{span} later: {}.", self.now)));
        self.recharge(referee);
        Ok(())
    }

    /// The rest so far counts towards the new period.
    pub fn set_recharge_period(&mut self, period: Span, referee: &mut Referee) {
        self.recharge_period = period;
        self.recharge(referee);
    }

    fn recharge(&mut self, referee: &mut Referee) {
        if let Some(power) = &mut self.power
            && power.recharge(self.now, self.recharge_period)
        {
            referee.say(recharged("Power", *power));
        }
        self.recharge_crystals(None, referee);
    }

    /// Lets the time of a casting pass. It is no rest for the caster, nor for the crystal in use.
    pub(super) fn work(&mut self, span: Span, crystal: Option<Id>, referee: &mut Referee) {
        self.now = self.now + span;
        if span > Span::ZERO {
            referee.say(Line::plain(format!("It takes {span}, until {}.", self.now)));
        }
        if let Some(power) = &mut self.power {
            power.resting_since = self.now;
        }
        self.recharge_crystals(crystal, referee);
    }

    pub(super) fn lose_power(&mut self, reason: &str, referee: &mut Referee) {
        let lost = self.power.as_mut().and_then(|power| power.lose_level(self.now).then_some(*power));
        referee.say(match lost {
            Some(power) => power.tell_loss(reason),
            None => Line::plain(format!("{} has no Power to lose.", self.name)).working(reason),
        });
    }

    pub(super) fn drain_crystal(&mut self, id: Option<Id>, referee: &mut Referee) {
        if let Some(crystal) = self.crystals.iter_mut().find(|crystal| Some(crystal.id) == id) {
            crystal.power.lose_level(self.now);
            let text = format!("{} drops a level: it is now {}.", crystal.name, crystal.power.present_name());
            referee.say(Line::plain(text).rule("fudge.noun-verb.crystals"));
        }
    }

    fn recharge_crystals(&mut self, in_use: Option<Id>, referee: &mut Referee) {
        for crystal in self.crystals.iter_mut().filter(|crystal| Some(crystal.id) != in_use) {
            if crystal.power.recharge(self.now, self.recharge_period) {
                referee.say(recharged(&crystal.name, crystal.power));
            }
        }
    }

    fn own_power(&self) -> Result<Power, Refusal> {
        self.power.ok_or_else(|| Refusal::new(format!("{} has no Power, and needs a crystal to cast.", self.name)))
    }

    fn crystal(&self, id: Id) -> Result<&Crystal, Refusal> {
        self.crystals.iter().find(|crystal| crystal.id == id).ok_or_else(|| Refusal::new("That crystal is gone."))
    }

    fn lowest(&self, kind: Word, names: &[String]) -> Result<Skill, Refusal> {
        let unknown =
            |name| Refusal::new(format!("{} does not know the word {name}, which blocks the spell.", self.name));
        let known = names.iter().map(|name| self.words(kind).find(name).ok_or_else(|| unknown(name)));
        let lowest = known.collect::<Result<Vec<_>, _>>()?.into_iter().min_by_key(|word| word.level);
        lowest.cloned().ok_or_else(|| Refusal::new("A spell needs a noun and a verb."))
    }

    fn words_mut(&mut self, kind: Word) -> &mut Skills {
        match kind {
            Word::Noun => &mut self.nouns,
            Word::Verb => &mut self.verbs,
        }
    }
}

fn recharged(name: &str, power: Power) -> Line {
    Line::good(format!("{name} is back to {}.", power.present_name())).rule("fudge.noun-verb.recharging")
}

impl Document for Caster {
    type Command = Command;
    const KIND: &'static str = "caster";

    fn title(&self) -> String {
        self.name.clone()
    }

    fn validate(&self) -> Result<(), Refusal> {
        check_name(&self.name)?;
        self.nouns.validate()?;
        self.verbs.validate()?;
        Clock { now: self.now, running_since: None }.validate()?;
        if !(Span::MINUTE..=LONGEST_SPAN).contains(&self.recharge_period) {
            return Err(Refusal::of_field("Recharge period", "The Recharge period must be from 1 minute to 365 days."));
        }
        self.power.iter().try_for_each(|power| power.validate(self.now))?;

        ensure(self.crystals.len() <= MOST_CRYSTALS, "A caster can have at most 20 crystals.")?;
        for crystal in &self.crystals {
            check_name(&crystal.name)?;
            crystal.power.validate(self.now)?;
        }
        ensure(self.prepared.len() <= capacity(Some(Level::SUPERB)), "No caster can store more than 15 spells.")?;
        self.prepared.iter().try_for_each(Prepared::validate)?;
        let crystal_ids = self.crystals.iter().map(|crystal| crystal.id);
        let ids: Vec<Id> = crystal_ids.chain(self.prepared.iter().map(|spell| spell.id)).collect();
        let distinct = ids.iter().enumerate().all(|(index, id)| !ids[..index].contains(id));
        ensure(distinct, "Two crystals or prepared spells have the same id.")?;

        ensure(self.favourites.len() <= MOST_FAVOURITES, "A caster can have at most 100 favourite spells.")?;
        self.favourites.iter().try_for_each(Spell::validate)?;
        check_distinct(self.favourites.iter().map(|spell| spell.name.as_str()).collect())
    }
}

impl crate::play::Action<Caster> for Command {
    fn run(&self, state: &mut Caster, referee: &mut Referee) -> Result<(), Halt> {
        match self {
            Command::Quick(casting) => casting.play(referee),
            Command::Cast(spell, crystal) => state.cast(spell, *crystal, referee),
            Command::Prepare(spell) => state.prepare(spell, referee),
            Command::Release(spell, crystal) => state.release(*spell, *crystal, referee),
        }
    }

    fn describe(&self, _: &Caster) -> String {
        "an action".to_owned()
    }
}
