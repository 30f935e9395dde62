//! Casting, preparing and releasing a spell.

use serde::{Deserialize, Serialize};

use super::odds::{backlash, power_bonus};
use super::{Caster, CrystalId, Odds, POWER, Power, Prepared, PreparedId};
use crate::fudge::roll::{Attempt, verdict};
use crate::fudge::{LEVEL, Level, Rated, Recipe, SkillKind, SpellId};
use crate::play::{GameTime, Halt, Line, Referee, Refusal, Span, Topic};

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
        let lowest = |kind: SkillKind, levels: &[Level]| -> Result<Level, Refusal> {
            kind.check_count(levels.len())?;
            levels.iter().try_for_each(|level| level.check(LEVEL.called("A word")))?;
            Ok(levels.iter().copied().min().unwrap_or_default())
        };
        power.check(POWER)?;
        Ok(Self { noun: lowest(SkillKind::Noun, nouns)?, verb: lowest(SkillKind::Verb, verbs)?, power, difficulty })
    }

    pub fn odds(self) -> Odds {
        super::odds(self.noun, self.verb, self.power, self.difficulty)
    }

    pub(super) fn play(self, referee: &mut Referee) -> Result<(), Halt> {
        let mut rolls = Rolls::against(self.difficulty);
        let bonus = rolls.roll_words(&Rated::new("Noun", self.noun), &Rated::new("Verb", self.verb), referee)?;
        let goes_on = rolls.pause(bonus, referee)?;
        rolls.roll("power", &Rated::new("Power", self.power), bonus, referee)?;
        referee.lead_with(rolls.result("The spell", goes_on));
        if let Some(reason) = rolls.backlash() {
            referee.say(Power { level: self.power, lost: 1, resting_since: GameTime::default() }.tell_loss(reason));
        }
        Ok(())
    }
}

impl Caster {
    pub(super) fn cast(&mut self, favourite: Option<SpellId>, referee: &mut Referee) -> Result<(), Halt> {
        let (name, spell) = (self.book.spell_name(favourite), self.book.recipe(favourite)?.clone());
        let (noun, verb) = self.lowest_words(&spell)?;
        let (source, crystal) = (self.source()?, self.driving_crystal());
        let mut rolls = Rolls::against(spell.difficulty);
        let bonus = rolls.roll_words(&noun, &verb, referee)?;
        let goes_on = rolls.pause(bonus, referee)?;
        self.work(if goes_on { spell.casting_time } else { Span::ZERO }, crystal, referee);
        rolls.roll("power", &source, bonus, referee)?;
        referee.lead_with(rolls.result(&name, goes_on));
        self.pay(&rolls, crystal, referee);
        Ok(())
    }

    pub(super) fn prepare(&mut self, favourite: Option<SpellId>, referee: &mut Referee) -> Result<(), Halt> {
        let (name, spell) = (self.book.spell_name(favourite), self.book.recipe(favourite)?);
        let (noun, verb) = self.lowest_words(spell)?;
        let Recipe { difficulty, casting_time, .. } = *spell;
        let mut rolls = Rolls::against(difficulty);
        let bonus = rolls.roll_words(&noun, &verb, referee)?;
        self.work(casting_time, None, referee);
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
            self.prepared.push(Prepared { id: referee.new_id().into(), name, difficulty, bonus });
            line
        };
        referee.lead_with(line.rule("fudge.noun-verb.preparing"));
        self.pay(&rolls, None, referee);
        Ok(())
    }

    pub(super) fn release(&mut self, id: PreparedId, referee: &mut Referee) -> Result<(), Halt> {
        let spell = self.take_prepared(id)?;
        let (source, crystal) = (self.source()?, self.driving_crystal());
        let mut rolls = Rolls::against(spell.difficulty);
        self.work(Span::ZERO, crystal, referee);
        rolls.roll("power", &source, spell.bonus.into(), referee)?;
        referee.lead_with(rolls.result(&spell.name, true));
        referee.say(Line::plain("The prepared spell is spent.").rule("fudge.noun-verb.preparing"));
        self.pay(&rolls, crystal, referee);
        Ok(())
    }

    fn pay(&mut self, rolls: &Rolls, crystal: Option<CrystalId>, referee: &mut Referee) {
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

    fn roll(&mut self, key: &str, rated: &Rated, bonus: i32, referee: &mut Referee) -> Result<i32, Halt> {
        let margin = Attempt { key, rated, bonus, difficulty: self.difficulty }.roll(referee)?;
        self.names.push(rated.name.clone());
        self.margins.push(margin);
        Ok(margin)
    }

    /// Returns the bonus to the Power roll.
    fn roll_words(&mut self, noun: &Rated, verb: &Rated, referee: &mut Referee) -> Result<i32, Halt> {
        Ok(power_bonus(self.roll("noun", noun, 0, referee)?, self.roll("verb", verb, 0, referee)?))
    }

    /// Returns whether the caster goes on.
    fn pause(&self, bonus: i32, referee: &mut Referee) -> Result<bool, Halt> {
        let so_far = match bonus {
            _ if self.failures().is_some() => "The spell cannot work now".to_owned(),
            0 => "Both words hold".to_owned(),
            _ => format!("Both words hold, for +{bonus} to Power"),
        };
        let topic = Topic::new("go-on", format!("{so_far}. Power is rolled even if you break off."));
        referee.confirm(topic, "Go on", "Break off the spell")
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
