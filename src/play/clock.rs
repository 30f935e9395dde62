//! Time in the game, and the clock that keeps it.

use std::fmt;
use std::ops::{Add, Mul, Sub};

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

impl Add for Span {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Span {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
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

/// A moment, in seconds since the dawn (06:00) of day 1.
///
/// The rules count days from dawn to dawn. The date that is shown turns at midnight, so that time reads forwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameTime(pub u32);

impl GameTime {
    pub const LAST_DAY: u32 = 36_500;
    const DAWN_HOUR: u32 = 6;

    /// The moment that reads so. Nothing is earlier than the first dawn.
    pub fn at(date: u32, hour: u32, minute: u32) -> Self {
        let since_midnight = Self(0) + Span::DAY * date.saturating_sub(1) + Span::HOUR * hour + Span::MINUTE * minute;
        Self(since_midnight.0.saturating_sub(Self::DAWN_HOUR * Span::HOUR.0))
    }

    /// The day's number as a clock shows it.
    pub fn date(self) -> u32 {
        (self + Span::HOUR * Self::DAWN_HOUR).day()
    }

    /// How many dawns there have been.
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
        write!(f, "Day {}, {:02}:{:02}", self.date(), self.hour(), self.minute())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub now: GameTime,
    /// While the clock runs with real time: the real moment at which it showed `now`.
    pub running_since: Option<RealTime>,
}

/// A change in the phone's own clock that may not be time that really passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jump {
    Forwards(Span),
    Backwards(Span),
}

impl Clock {
    /// The most real time that passes at once with no question.
    pub const LONGEST_UNASKED: Span = Span(12 * Span::HOUR.0);

    /// While there is one, the clock stands still.
    pub fn jump(&self, real: RealTime) -> Option<Jump> {
        let since = self.running_since?;
        let (forwards, backwards) = (whole_seconds(since, real), whole_seconds(real, since));
        // A phone corrects its clock by a few seconds as a matter of course.
        let backwards = (backwards > Span::MINUTE).then_some(Jump::Backwards(backwards));
        backwards.or((forwards > Self::LONGEST_UNASKED).then_some(Jump::Forwards(forwards)))
    }

    /// What the clock shows at a real moment. It never runs backwards, even if the phone's does.
    pub fn reading(&self, real: RealTime) -> GameTime {
        self.now + self.real_time_passed(real)
    }

    /// Takes the whole seconds of real time not yet counted, for the caller to advance `now` by.
    pub fn take_real_time(&mut self, real: RealTime) -> Span {
        let passed = self.real_time_passed(real);
        self.running_since =
            self.running_since.map(|since| RealTime(since.0.saturating_add(u64::from(passed.0) * 1000)));
        passed
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        ensure(self.now.day() <= GameTime::LAST_DAY, "The game clock cannot go past day 36500.")
    }

    fn real_time_passed(&self, real: RealTime) -> Span {
        let Some(since) = self.running_since.filter(|_| self.jump(real).is_none()) else { return Span::ZERO };
        whole_seconds(since, real).min(self.now.until(GameTime::at(GameTime::LAST_DAY, GameTime::DAWN_HOUR, 0)))
    }
}

fn whole_seconds(from: RealTime, to: RealTime) -> Span {
    Span(u32::try_from(to.0.saturating_sub(from.0) / 1000).unwrap_or(u32::MAX))
}
