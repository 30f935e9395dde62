//! A die, a handful of like dice, and a die as it fell.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Die {
    /// Numbered from one up to this.
    Sided(u16),
    /// Minus, blank or plus.
    Fudge,
}

impl Die {
    pub const D4: Self = Self::Sided(4);
    pub const D6: Self = Self::Sided(6);
    pub const D8: Self = Self::Sided(8);
    pub const D10: Self = Self::Sided(10);
    pub const D12: Self = Self::Sided(12);
    pub const D20: Self = Self::Sided(20);
    pub const D100: Self = Self::Sided(100);

    /// Never empty, so that a stored `Sided(0)` cannot break a roll.
    pub fn faces(self) -> RangeInclusive<i32> {
        match self {
            Self::Sided(sides) => 1..=i32::from(sides.max(1)),
            Self::Fudge => -1..=1,
        }
    }

    pub const fn times(self, count: u16) -> Pool {
        Pool { count, die: self }
    }

    pub const fn showing(self, face: i32) -> RolledDie {
        RolledDie { die: self, face, dropped: false }
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sided(sides) => write!(f, "d{sides}"),
            Self::Fudge => f.write_str("dF"),
        }
    }
}

/// Like dice thrown together, such as 3d6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pool {
    pub count: u16,
    pub die: Die,
}

impl Pool {
    pub fn could_show(self, faces: &[i32]) -> bool {
        faces.len() == usize::from(self.count) && faces.iter().all(|face| self.die.faces().contains(face))
    }

    pub fn totals(self) -> RangeInclusive<i32> {
        let (count, faces) = (i32::from(self.count), self.die.faces());
        count.saturating_mul(*faces.start())..=count.saturating_mul(*faces.end())
    }
}

impl From<Die> for Pool {
    fn from(die: Die) -> Self {
        die.times(1)
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.count != 1 {
            write!(f, "{}", self.count)?;
        }
        self.die.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RolledDie {
    pub die: Die,
    pub face: i32,
    /// Thrown but not counted, like the lower die of a roll with advantage.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub dropped: bool,
}

impl RolledDie {
    /// More drawn dice than this would bury a result, and fill the log.
    pub const MOST_DRAWN: usize = 100;
}
