//! Ten minutes of delving: the light burns, and something may come.

use serde::{Deserialize, Serialize};

use super::{Ruling, WANDERERS};
use crate::dice::Die;
use crate::knave::Campaign;
use crate::play::{Field, GameTime, Halt, Line, Mark, Referee, Refusal, Span, Topic, check_text};

pub(super) const RULE: &str = "knave.rule.wanderers";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Wandering {
    /// Off until the referee asks for it, since players' phones pass turns too.
    pub on: bool,
    /// In six.
    pub chance: i32,
    /// Turns from one check to the next.
    pub every: i32,
    /// The id of a table of ours or of the user's.
    pub table: String,
    pub turns_since_check: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub ended: GameTime,
    pub check: Option<Check>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Check {
    Quiet,
    Wanderers,
}

impl Default for Wandering {
    fn default() -> Self {
        Self { on: false, chance: 1, every: 2, table: WANDERERS[0].to_owned(), turns_since_check: 0 }
    }
}

impl Wandering {
    pub const CHANCE: Field = Field::number("chance", "Chance in 6", 1..=6);
    pub const EVERY: Field = Field::number("every", "Turns between checks", 1..=Self::LONGEST_GAP);
    pub const TABLE: Field = Field::new("table", "Table");
    const LONGEST_GAP: i32 = 144;

    pub fn turns_to_check(&self) -> i32 {
        (self.every - self.turns_since_check).max(1)
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        Self::CHANCE.check(self.chance)?;
        Self::EVERY.check(self.every)?;
        Self::EVERY.called("Turns since the last check").within(0..=Self::LONGEST_GAP).check(self.turns_since_check)?;
        check_text(Self::TABLE, &self.table, 1..=200)
    }
}

impl Turn {
    pub const KEPT: usize = 6;
}

impl Campaign {
    pub(crate) fn take_turn(&mut self, referee: &mut Referee) -> Result<(), Halt> {
        let had_light = self.light_left().is_some();
        self.wait(Span::TURN, referee)?;
        if had_light && self.delve.follows(Ruling::LightWarning) {
            match self.light_left() {
                None => referee.lead_with(Line::bad("The last light is out").rule("knave.rule.light")),
                Some(left) if left <= Span::TURN => {
                    let line = Line::bad("The light goes out next turn").working(format!("{left} left"));
                    referee.lead_with(line.rule("knave.rule.light"));
                }
                Some(_) => {}
            }
        }
        let check = self.check_for_wanderers(referee)?;
        let turns = &mut self.delve.turns;
        turns.push(Turn { ended: self.clock.now, check });
        turns.drain(..turns.len().saturating_sub(Turn::KEPT));
        Ok(())
    }

    fn check_for_wanderers(&mut self, referee: &mut Referee) -> Result<Option<Check>, Halt> {
        if !self.delve.wandering.on || self.in_fight() {
            return Ok(None);
        }
        let wandering = &mut self.delve.wandering;
        if wandering.turns_to_check() > 1 {
            wandering.turns_since_check += 1;
            return Ok(None);
        }
        wandering.turns_since_check = 0;
        let chance = wandering.chance;
        let topic = Topic::new("delve.wandering-check", format!("Wanderers come {chance} in 6"));
        let roll = referee.roll_with_chance(Die::D6, topic, f64::from(chance) / 6.0)?;
        let working = format!("{} on a d6, against {chance} in 6", roll.total());
        let told = |line: Line| line.working(working).dice(roll.shown()).rule(RULE);
        if roll.total() > chance {
            referee.say(told(Line::plain("No wanderers.")).mark(Mark::Time));
            return Ok(Some(Check::Quiet));
        }
        referee.say(told(Line::step("Wanderers come")));
        self.meet_wanderers(referee)?;
        Ok(Some(Check::Wanderers))
    }
}
