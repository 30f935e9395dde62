//! The Hero, and everyone that a spell can reach.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::fields::{self, LARGEST_NUMBER, all_distinct, check_name};
use super::{ActiveBoost, Boost, BoostId, Square};
use crate::play::{Id, Refusal, ensure, id_type};

const MOST_BOOSTS: usize = 100;

id_type!(CreatureId);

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Creature {
    pub id: CreatureId,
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
    /// What spells have done to it.
    pub boosts: Vec<ActiveBoost>,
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
            id: Id::SOLE.into(),
            name: name.trim().to_owned(),
            side,
            alignment: Alignment::Neutral,
            hp: if side == Side::Hero { 20 } else { 10 },
            attack: 1,
            armor: 1,
            spirit: 0,
            damage: 0,
            boosts: Vec::new(),
            square: None,
        }
    }

    pub(super) fn active_boost(&self, id: BoostId) -> Result<&ActiveBoost, Refusal> {
        self.boosts.iter().find(|active| active.id == id).ok_or_else(|| Refusal::new("That boost has ended."))
    }

    pub(super) fn stats(&self, rituals: Boost) -> Stats {
        let boost = self.boosts.iter().fold(rituals, |sum, active| sum + active.boost);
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
        fields::HP.check(self.hp)?;
        fields::ATTACK.check(self.attack)?;
        fields::ARMOR.check(self.armor)?;
        fields::SPIRIT.check(self.spirit)?;
        fields::DAMAGE_TAKEN.check(self.damage)?;
        ensure(self.boosts.len() <= MOST_BOOSTS, "A character can be under at most 100 boosts.")?;
        ensure(all_distinct(self.boosts.iter().map(|active| active.id)), "Two boosts have the same id.")?;
        self.boosts.iter().try_for_each(ActiveBoost::validate)
    }
}
