//! Time in the game, and the clock that keeps it.

use std::fmt;
use std::ops::{Add, Mul};

use serde::{Deserialize, Serialize};

use super::{Refusal, ensure};

/// Milliseconds since 1970, by the phone's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RealTime(pub u64);

/// A length of game time, in seconds. All arithmetic on time saturates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Span(pub u32);

impl Span {
    pub const ZERO: Self = Self(0);
    pub const ROUND: Self = Self(10);
    pub const MINUTE: Self = Self(60);
    pub const TURN: Self = Self(600);
    pub const HOUR: Self = Self(3600);
    pub const DAY: Self = Self(86_400);
}

impl Mul<u32> for Span {
    type Output = Self;

    fn mul(self, times: u32) -> Self {
        Self(self.0.saturating_mul(times))
    }
}

/// The two largest units, such as "23 h 50 min".
impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [(self.0 / 86_400, "d"), (self.0 / 3600 % 24, "h"), (self.0 / 60 % 60, "min"), (self.0 % 60, "s")];
        let largest = parts.iter().position(|(amount, _)| *amount > 0).unwrap_or(parts.len() - 1);
        write!(f, "{} {}", parts[largest].0, parts[largest].1)?;
        match parts.get(largest + 1) {
            Some((amount, unit)) if *amount > 0 => write!(f, " {amount} {unit}"),
            _ => Ok(()),
        }
    }
}

/// A moment, in seconds since the dawn (06:00) of day 1. A game day runs from dawn to dawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameTime(pub u32);

impl GameTime {
    pub const LAST_DAY: u32 = 36_500;
    const DAWN_HOUR: u32 = 6;

    /// The small hours belong to the day whose dawn they follow.
    pub fn at(day: u32, hour: u32, minute: u32) -> Self {
        let hours_since_dawn = (hour % 24 + 24 - Self::DAWN_HOUR) % 24;
        Self(0) + Span::DAY * day.saturating_sub(1) + Span::HOUR * hours_since_dawn + Span::MINUTE * minute
    }

    pub fn day(self) -> u32 {
        self.0 / Span::DAY.0 + 1
    }

    pub fn hour(self) -> u32 {
        (self.0 / Span::HOUR.0 + Self::DAWN_HOUR) % 24
    }

    pub fn minute(self) -> u32 {
        self.0 / Span::MINUTE.0 % 60
    }

    pub fn next_dawn(self) -> Self {
        Self(0) + Span::DAY * self.day()
    }

    /// Zero if `later` has passed.
    pub fn until(self, later: Self) -> Span {
        Span(later.0.saturating_sub(self.0))
    }
}

impl Add<Span> for GameTime {
    type Output = Self;

    fn add(self, span: Span) -> Self {
        Self(self.0.saturating_add(span.0))
    }
}

impl fmt::Display for GameTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Day {}, {:02}:{:02}", self.day(), self.hour(), self.minute())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub now: GameTime,
    /// While the clock runs with real time: the real moment at which it showed `now`.
    pub running_since: Option<RealTime>,
}

impl Clock {
    /// What the clock shows at a real moment. It never runs backwards, even if the phone's does.
    pub fn reading(&self, real: RealTime) -> GameTime {
        self.now + self.real_time_passed(real)
    }

    /// Takes the whole seconds of real time not yet counted, for the caller to advance `now` by.
    pub fn take_real_time(&mut self, real: RealTime) -> Span {
        let passed = self.real_time_passed(real);
        // Restarting from an earlier moment keeps the clock going after the phone's is set back.
        self.running_since =
            self.running_since.map(|since| RealTime(since.0.saturating_add(u64::from(passed.0) * 1000)).min(real));
        passed
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        ensure(self.now.day() <= GameTime::LAST_DAY, "The game clock cannot go past day 36500.")
    }

    fn real_time_passed(&self, real: RealTime) -> Span {
        let seconds = self.running_since.map_or(0, |since| real.0.saturating_sub(since.0) / 1000);
        let room = self.now.until(GameTime::at(GameTime::LAST_DAY, GameTime::DAWN_HOUR, 0));
        Span(u32::try_from(seconds).unwrap_or(u32::MAX)).min(room)
    }
}
