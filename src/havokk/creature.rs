//! The Hero, and everyone that a spell can reach.

use std::fmt;
use std::ops::Add;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::Square;
use crate::play::{Id, Refusal, check_range, check_text};

/// The bound on every stat, card number and Spirit check.
pub const LARGEST_NUMBER: i32 = 999;

pub(super) fn check_number(label: &str, value: i32, least: i32) -> Result<(), Refusal> {
    check_range(label, value, least.into()..=LARGEST_NUMBER.into())
}

pub(super) fn check_name(name: &str) -> Result<(), Refusal> {
    check_text("Name", name, 1..=60)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Alignment {
    Neutral,
    Light,
    Dark,
    Chaotic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Hero,
    Ally,
    /// In the party, but another player's to control.
    Friend,
    Foe,
}

impl Side {
    pub fn is_friendly(self) -> bool {
        self != Self::Foe
    }

    pub fn is_controlled(self) -> bool {
        matches!(self, Self::Hero | Self::Ally)
    }
}

/// Changes to a creature's stats, up or down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Boost {
    pub attack: i32,
    pub armor: i32,
    pub hp: i32,
    pub spirit: i32,
    /// Added to each healing that the creature gets from a spell.
    pub healing: i32,
}

impl Boost {
    pub const LABELS: [&str; 5] = ["ATK", "AC", "HP", "Spirit", "Extra healing"];

    /// In the order of [`Self::LABELS`].
    pub fn parts(self) -> [i32; 5] {
        [self.attack, self.armor, self.hp, self.spirit, self.healing]
    }

    pub fn from_parts([attack, armor, hp, spirit, healing]: [i32; 5]) -> Self {
        Self { attack, armor, hp, spirit, healing }
    }

    pub fn is_none(self) -> bool {
        self == Self::default()
    }

    pub(super) fn gains(self) -> Self {
        Self::from_parts(self.parts().map(|part| part.max(0)))
    }

    pub(super) fn losses(self) -> Self {
        Self::from_parts(self.parts().map(|part| part.min(0)))
    }

    /// `owner` starts the label of the field at fault.
    pub(super) fn validate(self, owner: &str) -> Result<(), Refusal> {
        let mut parts = Self::LABELS.iter().zip(self.parts());
        parts.try_for_each(|(label, part)| check_number(&format!("{owner}{label}"), part, -LARGEST_NUMBER))
    }
}

/// Stops at the largest number, however much is stacked.
impl Add for Boost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (mine, theirs) = (self.parts(), other.parts());
        Self::from_parts(std::array::from_fn(|part| (mine[part] + theirs[part]).clamp(-LARGEST_NUMBER, LARGEST_NUMBER)))
    }
}

/// Such as "+2 ATK, −1 AC".
impl fmt::Display for Boost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = Self::LABELS.iter().zip(self.parts()).filter(|(_, part)| *part != 0);
        let worded = parts.map(|(label, part)| format!("{}{} {label}", if part < 0 { '−' } else { '+' }, part.abs()));
        f.write_str(&worded.collect::<Vec<_>>().join(", "))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Creature {
    pub id: Id,
    pub name: String,
    pub side: Side,
    pub alignment: Alignment,
    /// Unhurt, before any boost.
    pub hp: i32,
    pub attack: i32,
    pub armor: i32,
    /// Added to the table's dice for a Spirit check.
    pub spirit: i32,
    pub damage: i32,
    /// What spells have done to it, until the turn ends.
    pub turn_boost: Boost,
    /// Where it stands, if it is on the grid.
    pub square: Option<Square>,
}

/// A creature's numbers with every boost counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stats {
    pub hp_left: i32,
    pub hp: i32,
    pub attack: i32,
    pub armor: i32,
    pub spirit: i32,
    pub extra_healing: i32,
}

impl Creature {
    pub fn new(name: &str, side: Side) -> Self {
        Self {
            id: Id::SOLE,
            name: name.trim().to_owned(),
            side,
            alignment: Alignment::Neutral,
            hp: if side == Side::Hero { 20 } else { 10 },
            attack: 1,
            armor: 1,
            spirit: 0,
            damage: 0,
            turn_boost: Boost::default(),
            square: None,
        }
    }

    pub(super) fn stats(&self, rituals: Boost) -> Stats {
        let boost = rituals + self.turn_boost;
        let hp = (self.hp + boost.hp).clamp(0, LARGEST_NUMBER);
        Stats {
            hp_left: (hp - self.damage).max(0),
            hp,
            attack: (self.attack + boost.attack).max(0),
            armor: (self.armor + boost.armor).max(0),
            spirit: self.spirit + boost.spirit,
            extra_healing: boost.healing,
        }
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        check_name(&self.name)?;
        check_number("HP", self.hp, 1)?;
        check_number("ATK", self.attack, 0)?;
        check_number("AC", self.armor, 0)?;
        check_number("Spirit", self.spirit, -LARGEST_NUMBER)?;
        check_number("Damage taken", self.damage, 0)?;
        self.turn_boost.validate("This turn's ")
    }
}
