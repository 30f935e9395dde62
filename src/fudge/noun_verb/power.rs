//! Power that runs down and recharges, in a caster or a crystal.

use serde::{Deserialize, Serialize};

use crate::fudge::Level;
use crate::play::{Field, GameTime, Line, Refusal, Span, ensure, id_type};

pub const POWER: Field = Level::SUPERB.as_best_of("power", "Power");

id_type!(CrystalId);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Power {
    /// The permanent level.
    pub level: Level,
    /// Levels gone until they recharge.
    pub lost: u8,
    /// When the present Recharge period began.
    pub resting_since: GameTime,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crystal {
    pub id: CrystalId,
    pub name: String,
    pub power: Power,
}

/// How many prepared spells a caster with this permanent Power can store.
pub fn capacity(power: Option<Level>) -> usize {
    1 + 2 * power.map_or(0, Level::rank) as usize
}

impl Power {
    pub fn full(level: Level, now: GameTime) -> Self {
        Self { level, lost: 0, resting_since: now }
    }

    /// `None` when it has fallen below Terrible.
    pub fn present(self) -> Option<Level> {
        self.level.lowered(self.lost)
    }

    pub fn present_name(self) -> String {
        self.present().map_or_else(|| "drained".to_owned(), |level| level.to_string())
    }

    /// When the next lost level returns, if it is left alone.
    pub fn next_recharge(self, period: Span) -> Option<GameTime> {
        (self.lost > 0).then(|| self.resting_since + period)
    }

    pub(super) fn tell_loss(self, reason: &str) -> Line {
        let line = Line::bad(format!("Power is lost: now {}.", self.present_name()));
        line.working(reason).rule("fudge.noun-verb.losing-power")
    }

    pub(super) fn tell_return(self, name: &str) -> Line {
        Line::good(format!("{name} is back to {}.", self.present_name())).rule("fudge.noun-verb.recharging")
    }

    /// What is lost stays lost, as far as the new level reaches.
    pub fn with_level(self, level: Level) -> Self {
        let changed = Self { level, ..self };
        Self { lost: self.lost.min(changed.depth()), ..changed }
    }

    /// How many levels it has to lose before it is drained.
    pub fn depth(self) -> u8 {
        self.level.rank() as u8
    }

    /// Returns whether there was a level left to lose.
    pub(super) fn lose_level(&mut self, now: GameTime) -> bool {
        let had_one = self.present().is_some();
        self.lost += u8::from(had_one);
        self.resting_since = now;
        had_one
    }

    /// Takes back one level for each full period of rest. Says so if any came back.
    pub(super) fn recharge(&mut self, name: &str, now: GameTime, period: Span) -> Option<Line> {
        let lost_before = self.lost;
        while let Some(due) = self.next_recharge(period).filter(|due| *due <= now) {
            self.lost -= 1;
            self.resting_since = due;
        }
        (self.lost < lost_before).then(|| self.tell_return(name))
    }

    pub(super) fn validate(self, now: GameTime) -> Result<(), Refusal> {
        self.level.check(POWER)?;
        ensure(self.lost <= self.depth(), "More Power is lost than there ever was.")?;
        ensure(self.resting_since <= now, "A rest cannot begin in the future.")
    }
}
