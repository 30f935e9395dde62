//! Sums of coin. Knave has no electrum or platinum, so those are changed at the old-school rates.

use serde::{Deserialize, Serialize};

use crate::knave::Purse;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Coin {
    Copper,
    Silver,
    Electrum,
    Gold,
    Platinum,
}

/// Such as "120 gp" or "2d6×10 silver".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sum {
    /// A number, or dice.
    pub amount: String,
    pub coin: Coin,
}

impl Coin {
    pub const ALL: [Self; 5] = [Self::Copper, Self::Silver, Self::Electrum, Self::Gold, Self::Platinum];

    pub fn name(self) -> &'static str {
        match self {
            Self::Copper => "copper",
            Self::Silver => "silver",
            Self::Electrum => "electrum",
            Self::Gold => "gold",
            Self::Platinum => "platinum",
        }
    }

    pub(super) fn times(self, count: i32) -> Purse {
        match self {
            Self::Copper => Purse { copper: count, ..Purse::default() },
            Self::Silver => Purse { silver: count, ..Purse::default() },
            Self::Electrum => Self::Silver.times(count.saturating_mul(5)),
            Self::Gold => Purse { gold: count, ..Purse::default() },
            Self::Platinum => Self::Gold.times(count.saturating_mul(5)),
        }
    }

    pub fn in_copper(self) -> i32 {
        self.times(1).worth()
    }

    /// Such as "10 platinum, changed into 50 gold (our ruling)".
    pub(super) fn counted(self, count: i32) -> String {
        let is_changed = matches!(self, Self::Electrum | Self::Platinum) && count > 0;
        let changed = is_changed.then(|| format!(", changed into {} (our ruling)", self.times(count).in_words()));
        format!("{count} {}{}", self.name(), changed.unwrap_or_default())
    }
}
