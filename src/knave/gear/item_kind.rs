//! The kinds of item, and the numbers that only one kind has.

use serde::{Deserialize, Serialize};

use crate::dice::Die;
use crate::knave::{Doubt, Shard, Spell, Timer};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ItemKind {
    Gear,
    Weapon(Weapon),
    /// Body armor, with its defense.
    Armor(i32),
    Helmet,
    Shield,
    Ammunition,
    /// Each of the bundle feeds one for a day.
    Rations,
    Light(Light),
    Book(Spell),
    Shard(Shard),
    /// A weight on the mind, left by a mishap of this doubt.
    Burden(Doubt),
    Potion,
    Scroll,
    Wand,
    Charm,
    /// Its price is its worth, and it sells in full.
    Valuable,
}

impl ItemKind {
    pub const MAGICAL: [Self; 4] = [Self::Potion, Self::Scroll, Self::Wand, Self::Charm];

    pub fn name(&self) -> &'static str {
        match self {
            Self::Gear => "Gear",
            Self::Weapon(_) => "Weapon",
            Self::Armor(_) => "Body armor",
            Self::Helmet => "Helmet",
            Self::Shield => "Shield",
            Self::Ammunition => "Ammunition",
            Self::Rations => "Rations",
            Self::Light(_) => "Light",
            Self::Book(_) => "Spell book",
            Self::Shard(_) => "Shard",
            Self::Burden(_) => "Burden",
            Self::Potion => "Potion",
            Self::Scroll => "Scroll",
            Self::Wand => "Wand",
            Self::Charm => "Charm",
            Self::Valuable => "Valuable",
        }
    }

    pub fn takes_a_bonus(&self) -> bool {
        matches!(self, Self::Weapon(_) | Self::Armor(_) | Self::Helmet | Self::Shield)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weapon {
    pub die: Die,
    pub hands: i32,
    pub ranged: bool,
    pub needs_ammunition: bool,
    /// The item stores it, and `Item::weapon` fills it in.
    #[serde(skip)]
    pub bonus: i32,
}

/// The one of the bundle that is in use. When it burns out the next is whole, and unlit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Light {
    pub fuel: Timer,
    pub lit: bool,
}
