//! Spell Mastery: seven categories at four tiers.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::Alignment;

/// From 0 to 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tier(i32);

impl Tier {
    pub(super) const TWO: Self = Self(2);
    pub(super) const THREE: Self = Self(3);

    /// The tier that the caster's Spirit check reaches: one for each full 10.
    pub fn of(check: i32) -> Self {
        Self((check / 10).clamp(0, 3))
    }

    pub fn number(self) -> i32 {
        self.0
    }
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tier {}", self.0)
    }
}

/// Whom a spell's damage or healing falls on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// One chosen target. `lead` is how far the caster's check is above the target's.
    Single { lead: u32 },
    /// Two or more. For healing, only characters that the caster controls count.
    Several,
    /// Neither, such as one creature caught in an area.
    Other,
}

impl Reach {
    /// One chosen target, from both Spirit checks.
    pub fn single(caster: i32, target: i32) -> Self {
        Self::Single { lead: if caster > target { caster.abs_diff(target) } else { 0 } }
    }
}

/// A mastery category. It is read from its name in any case, and "Utility" is Advantage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    Damage,
    Heal,
    Augment,
    Advantage,
    Chaotic,
    Light,
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Keyword {
    Gambit,
    Reshape,
    Purge,
    Blessed,
    Toxic,
    Anima,
}

/// A name that is none of the seven categories.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{0}” is not a mastery category. Use Damage, Heal, Augment, Advantage, Chaotic, Light or Void.")]
pub struct UnknownCategory(String);

impl Category {
    #[doc(hidden)]
    pub const ALL: [Self; 7] =
        [Self::Damage, Self::Heal, Self::Augment, Self::Advantage, Self::Chaotic, Self::Light, Self::Void];

    /// What mastery adds to the spell's number. Only Damage and Heal depend on `reach`.
    pub fn bonus(self, tier: Tier, reach: Reach) -> i32 {
        let by_tier = |bonuses: [i32; 4]| bonuses[tier.0 as usize];
        match (self, reach) {
            (Self::Damage, Reach::Single { lead }) if tier == Tier::THREE => 3 + (lead / 5) as i32,
            (Self::Damage, Reach::Single { .. }) => tier.0,
            (Self::Damage, Reach::Several) => by_tier([0, 0, 1, 2]),
            (Self::Heal, Reach::Single { .. }) => by_tier([0, 2, 2, 3]),
            (Self::Heal, Reach::Several) => by_tier([0, 0, 1, 3]),
            (Self::Damage | Self::Heal, Reach::Other) => 0,
            (Self::Advantage, _) => by_tier([0, 1, 2, 1]),
            (Self::Augment | Self::Chaotic | Self::Light | Self::Void, _) => tier.0,
        }
    }

    /// The alignment of card that this category is for, if it is for only one.
    pub(super) fn alignment(self) -> Option<Alignment> {
        match self {
            Self::Chaotic => Some(Alignment::Chaotic),
            Self::Light => Some(Alignment::Light),
            Self::Void => Some(Alignment::Dark),
            _ => None,
        }
    }

    /// The keywords that make this category heal the Hero.
    pub(super) fn keywords(self) -> &'static [Keyword] {
        match self {
            Self::Chaotic => &[Keyword::Gambit, Keyword::Reshape],
            Self::Light => &[Keyword::Purge, Keyword::Blessed],
            Self::Void => &[Keyword::Toxic, Keyword::Anima],
            _ => &[],
        }
    }

    pub(super) fn rule(self) -> String {
        format!("havokk.mastery.{}", self.to_string().to_ascii_lowercase())
    }
}

impl FromStr for Category {
    type Err = UnknownCategory;

    fn from_str(text: &str) -> Result<Self, UnknownCategory> {
        let name = text.trim();
        let named = Self::ALL.into_iter().find(|category| category.to_string().eq_ignore_ascii_case(name));
        named
            .or(name.eq_ignore_ascii_case("utility").then_some(Self::Advantage))
            .ok_or_else(|| UnknownCategory(name.chars().take(24).collect()))
    }
}
