//! Casting, preparing and releasing a spell.

use serde::{Deserialize, Serialize};

use super::odds::{backlash, power_bonus};
use super::{Caster, Odds, Power, Prepared, Spell};
use crate::fudge::roll::{Attempt, verdict};
use crate::fudge::skill::check_count;
use crate::fudge::{Level, Skill};
use crate::play::{GameTime, Halt, Id, Line, Referee, Refusal, Span};

/// The optional id is the crystal that drives the spell, in place of the caster's own Power.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Quick(QuickCasting),
    Cast(Spell, Option<Id>),
    Prepare(Spell),
    Release(Id, Option<Id>),
}

/// A casting by no caster in particular.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuickCasting {
    noun: Level,
    verb: Level,
    power: Level,
    difficulty: Level,
}

impl QuickCasting {
    pub fn new(nouns: &[Level], verbs: &[Level], power: Level, difficulty: Level) -> Result<Self, Refusal> {
        let lowest = |kind: &str, levels: &[Level]| -> Result<Level, Refusal> {
            check_count(kind, levels.len())?;
            levels.iter().try_for_each(|level| level.check_at_most("A word", Level::LEGENDARY))?;
            Ok(levels.iter().copied().min().unwrap_or_default())
        };
        power.check_at_most("Power", Level::SUPERB)?;
        Ok(Self { noun: lowest("nouns", nouns)?, verb: lowest("verbs", verbs)?, power, difficulty })
    }

    pub fn odds_against(self, difficulty: Level) -> Odds {
        super::odds(self.noun, self.verb, self.power, difficulty)
    }

    pub(super) fn play(self, referee: &mut Referee) -> Result<(), Halt> {
        let mut rolls = Rolls::against(self.difficulty);
        let bonus = rolls.roll_words(&Skill::new("Noun", self.noun), &Skill::new("Verb", self.verb), referee)?;
        let goes_on = rolls.pause(bonus, referee)?;
        rolls.roll(&Skill::new("Power", self.power), bonus, referee)?;
        referee.say(rolls.result("The spell", goes_on));
        if let Some(reason) = rolls.backlash() {
            referee.say(Power { level: self.power, lost: 1, resting_since: GameTime::default() }.tell_loss(reason));
        }
        Ok(())
    }
}

impl Caster {
    pub(super) fn cast(&mut self, spell: &Spell, crystal: Option<Id>, referee: &mut Referee) -> Result<(), Halt> {
        let (noun, verb) = self.lowest_words(spell)?;
        let source = self.source(crystal)?;
        let mut rolls = Rolls::against(spell.difficulty);
        let bonus = rolls.roll_words(&noun, &verb, referee)?;
        let goes_on = rolls.pause(bonus, referee)?;
        self.work(if goes_on { spell.casting_time } else { Span::ZERO }, crystal, referee);
        rolls.roll(&source, bonus, referee)?;
        referee.say(rolls.result(&spell.name, goes_on));
        self.pay(&rolls, crystal, referee);
        Ok(())
    }

    pub(super) fn prepare(&mut self, spell: &Spell, referee: &mut Referee) -> Result<(), Halt> {
        let (noun, verb) = self.lowest_words(spell)?;
        self.check_room()?;
        let mut rolls = Rolls::against(spell.difficulty);
        let bonus = rolls.roll_words(&noun, &verb, referee)?;
        self.work(spell.casting_time, None, referee);
        let Spell { name, difficulty, .. } = spell.clone();
        let line = if let Some(failures) = rolls.failures() {
            Line::bad(format!("{name} is not prepared.")).working(failures)
        } else {
            let stored = format!(
                "{difficulty} difficulty, +{bonus} to Power. {} of {} stored.",
                self.prepared.len() + 1,
                self.capacity()
            );
            let line = Line::good(format!("{name} is prepared.")).working(stored);
            let bonus = u8::try_from(bonus).unwrap_or_default();
            self.prepared.push(Prepared { id: referee.new_id(), name, difficulty, bonus });
            line
        };
        referee.say(line.rule("fudge.noun-verb.preparing"));
        self.pay(&rolls, None, referee);
        Ok(())
    }

    pub(super) fn release(&mut self, id: Id, crystal: Option<Id>, referee: &mut Referee) -> Result<(), Halt> {
        let position = self.prepared.iter().position(|spell| spell.id == id);
        let spell = self.prepared.remove(position.ok_or_else(|| Refusal::new("That spell is no longer prepared."))?);
        let source = self.source(crystal)?;
        let mut rolls = Rolls::against(spell.difficulty);
        self.work(Span::ZERO, crystal, referee);
        rolls.roll(&source, spell.bonus.into(), referee)?;
        referee.say(rolls.result(&spell.name, true));
        referee.say(Line::plain("The prepared spell is spent.").rule("fudge.noun-verb.preparing"));
        self.pay(&rolls, crystal, referee);
        Ok(())
    }

    fn pay(&mut self, rolls: &Rolls, crystal: Option<Id>, referee: &mut Referee) {
        self.drain_crystal(crystal, referee);
        if let Some(reason) = rolls.backlash() {
            self.lose_power(reason, referee);
        }
    }
}

/// The rolls of one casting so far.
struct Rolls {
    difficulty: Level,
    names: Vec<String>,
    margins: Vec<i32>,
}

impl Rolls {
    fn against(difficulty: Level) -> Self {
        Self { difficulty, names: Vec::new(), margins: Vec::new() }
    }

    fn roll(&mut self, skill: &Skill, bonus: i32, referee: &mut Referee) -> Result<i32, Halt> {
        let margin =
            Attempt { what: &skill.name, level: skill.level, bonus, difficulty: self.difficulty }.roll(referee)?;
        self.names.push(skill.name.clone());
        self.margins.push(margin);
        Ok(margin)
    }

    /// Returns the bonus to the Power roll.
    fn roll_words(&mut self, noun: &Skill, verb: &Skill, referee: &mut Referee) -> Result<i32, Halt> {
        Ok(power_bonus(self.roll(noun, 0, referee)?, self.roll(verb, 0, referee)?))
    }

    /// Returns whether the caster goes on.
    fn pause(&self, bonus: i32, referee: &mut Referee) -> Result<bool, Halt> {
        let so_far = match bonus {
            _ if self.failures().is_some() => "The spell cannot work now".to_owned(),
            0 => "Both words hold".to_owned(),
            _ => format!("Both words hold, for +{bonus} to Power"),
        };
        referee.confirm(&format!("{so_far}. Power is rolled even if you cancel."), "Go on", "Cancel the spell")
    }

    fn failures(&self) -> Option<String> {
        let failed = self.names.iter().zip(&self.margins).filter(|(_, margin)| **margin < 0);
        let told: Vec<String> = failed.map(|(name, margin)| format!("{name} {}.", verdict(*margin))).collect();
        (!told.is_empty()).then(|| told.join(" "))
    }

    fn backlash(&self) -> Option<&'static str> {
        backlash(&self.margins)
    }

    fn result(&self, name: &str, goes_on: bool) -> Line {
        let line = match self.failures() {
            _ if !goes_on => Line::result(format!("{name} is cancelled.")),
            None => Line::good(format!("{name} works.")),
            Some(failures) => Line::bad(format!("{name} fails.")).working(failures),
        };
        line.rule("fudge.noun-verb.casting")
    }
}
