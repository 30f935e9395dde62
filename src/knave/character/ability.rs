//! The six abilities.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::play::Field;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ability {
    Str,
    Dex,
    Con,
    Int,
    Wis,
    Cha,
}

impl Ability {
    pub const ALL: [Self; 6] = [Self::Str, Self::Dex, Self::Con, Self::Int, Self::Wis, Self::Cha];
    pub const MAX_BONUS: i32 = 10;

    pub fn short(self) -> &'static str {
        ["STR", "DEX", "CON", "INT", "WIS", "CHA"][self as usize]
    }

    pub fn field(self) -> Field {
        Field::number(self.short(), self.short(), 0..=Self::MAX_BONUS)
    }

    pub fn name(self) -> &'static str {
        ["Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"][self as usize]
    }
}

impl fmt::Display for Ability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.short())
    }
}

/// Bonuses, in the order of [`Ability::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Abilities(pub [i32; 6]);

impl Abilities {
    pub fn defense(&self, ability: Ability) -> i32 {
        self[ability].saturating_add(10)
    }
}

impl Index<Ability> for Abilities {
    type Output = i32;

    fn index(&self, ability: Ability) -> &i32 {
        &self.0[ability as usize]
    }
}

impl IndexMut<Ability> for Abilities {
    fn index_mut(&mut self, ability: Ability) -> &mut i32 {
        &mut self.0[ability as usize]
    }
}
