//! Anything that fills a slot.

use serde::{Deserialize, Serialize};

use crate::dice::Die;
use crate::knave::{Doubt, Purse, Shard, Spell, Timer};
use crate::play::{Id, Refusal, check_range, check_text, ensure};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub id: Id,
    pub name: String,
    pub kind: ItemKind,
    /// How many slots it fills: the whole bundle, if it is one. A trifle fills none.
    pub slots: i32,
    /// The first of those slots, counted from 1. It is 0 on the ground, and for a trifle.
    pub position: i32,
    /// How many are in the bundle.
    pub count: i32,
    pub quality: Option<Quality>,
    /// In copper, for one of a bundle.
    pub price: i32,
    pub note: String,
    pub cast_today: bool,
    /// Dropped in fright, and not to be picked up until this is over.
    pub out_of_reach: Option<Timer>,
}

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weapon {
    pub die: Die,
    pub hands: i32,
    pub ranged: bool,
    pub needs_ammunition: bool,
}

/// The one of the bundle that is in use. When it burns out the next is whole, and unlit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Light {
    pub fuel: Timer,
    pub lit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quality {
    pub left: i32,
    pub full: i32,
}

impl Quality {
    pub fn new(full: i32) -> Self {
        Self { left: full, full }
    }
}

impl Item {
    /// One of it, in one slot, with no quality or price.
    pub fn new(id: Id, name: impl Into<String>, kind: ItemKind) -> Self {
        Self {
            id,
            name: name.into(),
            kind,
            slots: 1,
            position: 0,
            count: 1,
            quality: None,
            price: 0,
            note: String::new(),
            cast_today: false,
            out_of_reach: None,
        }
    }

    pub fn new_shard(id: Id, spell: Spell) -> Self {
        Self::new(id, "", ItemKind::Shard(Shard::new(spell))).named_after_spell()
    }

    pub fn new_book(id: Id, spell: Spell) -> Self {
        Self::new(id, "", ItemKind::Book(spell)).named_after_spell()
    }

    /// Anything but a shard or a book keeps its name.
    pub fn named_after_spell(self) -> Self {
        match &self.kind {
            ItemKind::Shard(shard) => Self { name: format!("{} shard", shard.spell.name), ..self },
            ItemKind::Book(spell) => Self { name: format!("Book of {}", spell.name), ..self },
            _ => self,
        }
    }

    /// The name, with the count of a bundle.
    pub fn label(&self) -> String {
        if self.count == 1 { self.name.clone() } else { format!("{} ×{}", self.name, self.count) }
    }

    pub fn weapon(&self) -> Option<Weapon> {
        if let ItemKind::Weapon(weapon) = self.kind { Some(weapon) } else { None }
    }

    pub fn shard(&self) -> Option<&Shard> {
        if let ItemKind::Shard(shard) = &self.kind { Some(shard) } else { None }
    }

    pub fn shard_mut(&mut self) -> Option<&mut Shard> {
        if let ItemKind::Shard(shard) = &mut self.kind { Some(shard) } else { None }
    }

    pub fn spell(&self) -> Option<&Spell> {
        match &self.kind {
            ItemKind::Book(spell) | ItemKind::Shard(Shard { spell, .. }) => Some(spell),
            _ => None,
        }
    }

    pub fn is_burden(&self) -> bool {
        matches!(self.kind, ItemKind::Burden(_))
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        check_text("Name", &self.name, 1..=80)?;
        check_text("Note", &self.note, 0..=500)?;
        check_range("Slots", self.slots, 0..=20)?;
        check_range("Slot", self.position, 0..=20)?;
        check_range("Count", self.count, 1..=9999)?;
        check_range("Price", self.price, 0..=Purse::MOST.into())?;
        if let Some(quality) = self.quality {
            check_range("Full quality", quality.full, 1..=20)?;
            check_range("Quality", quality.left, 1..=quality.full.into())?;
        }
        self.out_of_reach.map_or(Ok(()), Timer::validate)?;
        match &self.kind {
            ItemKind::Weapon(weapon) => {
                ensure(matches!(weapon.die, Die::Sided(2..=100)), "A weapon's die must have 2 to 100 sides.")?;
                check_range("Hands", weapon.hands, 1..=2)
            }
            ItemKind::Armor(defense) => check_range("Armor defense", *defense, 11..=20),
            ItemKind::Light(light) => {
                check_range("Burns for minutes", light.fuel.length.0 / 60, 1..=14_400)?;
                light.fuel.validate()
            }
            ItemKind::Book(spell) => spell.validate(),
            ItemKind::Shard(shard) => shard.validate(),
            ItemKind::Burden(doubt) => {
                ensure(matches!(doubt, Doubt::Wounding | Doubt::Slinking), "That doubt leaves no burden.")?;
                check_range("Slots", self.slots, 1..=1)
            }
            _ => Ok(()),
        }
    }
}
