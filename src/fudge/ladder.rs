//! The FUDGE ladder of levels.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Chance;
use crate::play::{Field, Refusal};

const NAMES: [&str; 8] = ["Terrible", "Poor", "Mediocre", "Fair", "Good", "Great", "Superb", "Legendary"];

/// A skill or a difficulty, from Terrible (−3) through Fair (0) to Superb+4 (+7).
///
/// It is read from its name in any case, and Superb+1 is Legendary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i32", into = "i32")]
pub struct Level(i32);

/// A name or a number that is not on the ladder.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "“{0}” is not a FUDGE level. Use Terrible, Poor, Mediocre, Fair, Good, Great, Superb, Legendary, or up to Superb+4."
)]
pub struct UnknownLevel(String);

impl Level {
    pub const TERRIBLE: Self = Self(-3);
    pub const POOR: Self = Self(-2);
    pub const MEDIOCRE: Self = Self(-1);
    pub const FAIR: Self = Self(0);
    pub const GOOD: Self = Self(1);
    pub const GREAT: Self = Self(2);
    pub const SUPERB: Self = Self(3);
    pub const LEGENDARY: Self = Self(4);
    /// Superb+4.
    pub const HARDEST: Self = Self(7);

    /// Steps above Fair.
    pub fn value(self) -> i32 {
        self.0
    }

    /// Every level from Terrible up to this one.
    pub fn and_below(self) -> impl Iterator<Item = Self> {
        (Self::TERRIBLE.0..=self.0).map(Self)
    }

    /// That this level plus 4dF meets or beats `difficulty`.
    pub fn chance_against(self, difficulty: Self) -> Chance {
        Chance::of_at_least(difficulty.0 - self.0)
    }

    /// Steps above Non-Existent: 1 for Terrible.
    pub(super) fn rank(self) -> u32 {
        self.0.abs_diff(Self::TERRIBLE.0) + 1
    }

    /// `None` below Terrible.
    pub(super) fn lowered(self, steps: u8) -> Option<Self> {
        Self::try_from(self.0 - i32::from(steps)).ok()
    }

    /// A field that takes every level from Terrible up to this one.
    pub(super) const fn as_best_of(self, key: &'static str, label: &'static str) -> Field {
        Field::number(key, label, Self::TERRIBLE.0..=self.0)
    }

    pub(super) fn check(self, field: Field) -> Result<(), Refusal> {
        let best = Self(field.clamp(self.0));
        if self == best {
            return Ok(());
        }
        let reason = format!("{} can be {best} at best, not {self}.", field.label);
        Err(Refusal::of_field(field, reason))
    }
}

/// The name of any result, however far off the ladder: "Terrible−2", "Superb+5".
pub(super) fn degree(value: i32) -> String {
    let below_terrible = Level::TERRIBLE.0 - value;
    match usize::try_from(-below_terrible).map(|step| NAMES.get(step)) {
        Ok(Some(name)) => (*name).to_owned(),
        Ok(None) => format!("Superb+{}", value - Level::SUPERB.0),
        Err(_) => format!("Terrible−{below_terrible}"),
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&degree(self.0))
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        // An address turns "+" into a space, so neither counts.
        let plain = |name: &str| name.to_ascii_lowercase().replace(['+', ' '], "");
        match plain(text).as_str() {
            "superb1" => Ok(Self::LEGENDARY),
            wanted => Self::HARDEST
                .and_below()
                .find(|level| plain(&level.to_string()) == wanted)
                .ok_or_else(|| UnknownLevel(text.trim().chars().take(24).collect())),
        }
    }
}

impl TryFrom<i32> for Level {
    type Error = UnknownLevel;

    fn try_from(value: i32) -> Result<Self, UnknownLevel> {
        let on_ladder = (Self::TERRIBLE.0..=Self::HARDEST.0).contains(&value);
        if on_ladder { Ok(Self(value)) } else { Err(UnknownLevel(value.to_string())) }
    }
}

impl From<Level> for i32 {
    fn from(level: Level) -> Self {
        level.0
    }
}
