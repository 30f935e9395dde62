//! Changes to a creature's stats, and how long they last.

use std::fmt;
use std::ops::Add;

use serde::{Deserialize, Serialize};

use super::fields::{self, LARGEST_NUMBER, check_name};
use crate::play::{Field, Refusal, id_type};

id_type!(BoostId);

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
    /// In the order of [`fields::BOOST`].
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

    pub(super) fn validate(self, fields: [Field; 5]) -> Result<(), Refusal> {
        fields.into_iter().zip(self.parts()).try_for_each(|(field, part)| field.check(part))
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
        let parts = fields::BOOST.into_iter().map(|field| field.label).zip(self.parts()).filter(|(_, part)| *part != 0);
        let worded = parts.map(|(label, part)| format!("{}{} {label}", if part < 0 { '−' } else { '+' }, part.abs()));
        f.write_str(&worded.collect::<Vec<_>>().join(", "))
    }
}

/// How long a Spell's boost stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lasts {
    /// Until this many turns have ended, counting the present one.
    Turns(i32),
    UntilEnded,
}

impl Lasts {
    pub const THIS_TURN: Self = Self::Turns(1);

    /// What is left when a turn ends, if anything.
    pub(super) fn after_a_turn(self) -> Option<Self> {
        match self {
            Self::Turns(turns) => (turns > 1).then(|| Self::Turns(turns - 1)),
            Self::UntilEnded => Some(self),
        }
    }

    pub(super) fn validate(self) -> Result<(), Refusal> {
        match self {
            Self::Turns(turns) => fields::TURNS.check(turns),
            Self::UntilEnded => Ok(()),
        }
    }
}

impl fmt::Display for Lasts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Turns(1) => f.write_str("until the turn ends"),
            Self::Turns(turns) => write!(f, "for {turns} turns"),
            Self::UntilEnded => f.write_str("until ended"),
        }
    }
}

/// What a Spell has done to a creature, while it lasts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ActiveBoost {
    pub id: BoostId,
    /// The card's name, since the card itself may be changed or deleted.
    pub source: String,
    pub boost: Boost,
    pub lasts: Lasts,
}

impl ActiveBoost {
    pub(super) fn validate(&self) -> Result<(), Refusal> {
        check_name(&self.source)?;
        self.boost.validate(fields::BOOST)?;
        self.lasts.validate()
    }
}
