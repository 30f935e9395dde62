//! Anything that fills a slot.

use serde::{Deserialize, Serialize};

use super::secret::Secret;
use super::{ItemKind, SLOT, Weapon};
use crate::dice::Die;
use crate::knave::{Doubt, Enchantment, ItemId, Purse, Shard, Spell, Timer};
use crate::play::{Field, Id, Refusal, check_text, ensure};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub id: ItemId,
    pub name: String,
    pub kind: ItemKind,
    /// How many slots it fills: the whole bundle, if it is one. A trifle fills none.
    pub slots: i32,
    /// The first of those slots, counted from 1. It is 0 in the loot, and for a trifle.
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
    /// To a weapon's attack and damage, or to armor.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub bonus: i32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub magic: Option<Box<Enchantment>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub secret: Option<Box<Secret>>,
}

fn is_zero(number: &i32) -> bool {
    *number == 0
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quality {
    pub left: i32,
    pub full: i32,
}

impl Quality {
    const BEST: i32 = 20;

    pub fn new(full: i32) -> Self {
        Self { left: full, full }
    }
}

impl Item {
    pub const NAME: Field = Field::new("name", "Name");
    pub const NOTE: Field = Field::new("note", "Note");
    pub const SLOTS: Field = Field::number("slots", "Slots", 0..=20);
    pub const COUNT: Field = Field::number("count", "Count", 1..=9999);
    pub const PRICE: Field = Field::number("price", "Price", 0..=Purse::MOST);
    pub const QUALITY: Field = Field::number("quality", "Quality", 1..=Quality::BEST);
    pub const FULL_QUALITY: Field = Field::number("full-quality", "Full quality", 1..=Quality::BEST);
    pub const DEFENSE: Field = Field::number("defense", "Armor defense", 11..=20);
    pub const BURNS: Field = Field::number("burns", "Burns for minutes", 1..=14_400);
    pub const BONUS: Field = Field::number("bonus", "Bonus", -5..=5);
    pub(super) const LONGEST_NOTE: usize = 500;
    const COPPER_A_BONUS: i32 = 500;

    /// One of it, in one slot, with no quality or price.
    pub fn new(id: ItemId, name: impl Into<String>, kind: ItemKind) -> Self {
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
            bonus: 0,
            magic: None,
            secret: None,
        }
    }

    /// With no id yet.
    pub fn valuable(name: impl Into<String>, copper: i32) -> Self {
        Self { price: copper, ..Self::new(Id::SOLE.into(), name, ItemKind::Valuable) }
    }

    /// Its name and its price follow.
    pub fn with_bonus(self, bonus: i32) -> Self {
        let name = if bonus == 0 { self.plain_name().to_owned() } else { format!("{} {bonus:+}", self.plain_name()) };
        let dearer = (bonus.max(0) - self.bonus.max(0)).saturating_mul(Self::COPPER_A_BONUS);
        Self { name, bonus, price: Self::PRICE.clamp(self.price.saturating_add(dearer)), ..self }
    }

    /// The "Sword" of "Sword +1".
    pub(crate) fn plain_name(&self) -> &str {
        self.bonus_in_name().map_or(&self.name, |(name, _)| name)
    }

    pub(super) fn bonus_in_name(&self) -> Option<(&str, i32)> {
        let (name, bonus) = self.name.rsplit_once(' ').filter(|(_, last)| last.starts_with(['+', '-']))?;
        Some((name, bonus.parse().ok()?))
    }

    pub fn new_shard(id: ItemId, spell: Spell) -> Self {
        Self::new(id, "", ItemKind::Shard(Shard::new(spell))).named_after_spell()
    }

    pub fn new_book(id: ItemId, spell: Spell) -> Self {
        Self::new(id, "", ItemKind::Book(spell)).named_after_spell()
    }

    /// Anything but a shard or a book keeps its name.
    pub fn named_after_spell(self) -> Self {
        match &self.kind {
            ItemKind::Shard(Shard { spell, .. }) if spell.is_unknown() => {
                Self { name: format!("{} shard", spell.school.crystal()), ..self }
            }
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
        if let ItemKind::Weapon(weapon) = self.kind { Some(Weapon { bonus: self.bonus, ..weapon }) } else { None }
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

    /// Whether it goes to hand, rather than into the pack, when there is room.
    pub(crate) fn is_wielded(&self) -> bool {
        self.spell().is_some() || matches!(self.kind, ItemKind::Weapon(_) | ItemKind::Shield)
    }

    pub fn is_burden(&self) -> bool {
        matches!(self.kind, ItemKind::Burden(_))
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        check_text(Self::NAME, &self.name, 1..=80)?;
        check_text(Self::NOTE, &self.note, 0..=Self::LONGEST_NOTE)?;
        Self::SLOTS.check(self.slots)?;
        if self.position != 0 {
            SLOT.check(self.position)?;
        }
        Self::COUNT.check(self.count)?;
        Self::PRICE.check(self.price)?;
        if let Some(quality) = self.quality {
            Self::FULL_QUALITY.check(quality.full)?;
            Self::QUALITY.at_most(quality.full).check(quality.left)?;
        }
        self.out_of_reach.map_or(Ok(()), Timer::validate)?;
        Self::BONUS.check(self.bonus)?;
        self.magic.iter().try_for_each(|magic| magic.validate())?;
        if self.is_unidentified() {
            self.clone().identified().validate()?;
        }
        match &self.kind {
            ItemKind::Weapon(weapon) => {
                ensure(matches!(weapon.die, Die::Sided(2..=100)), "A weapon's die must have 2 to 100 sides.")?;
                Field::number("hands", "Hands", 1..=2).check(weapon.hands)
            }
            ItemKind::Armor(defense) => Self::DEFENSE.check(*defense),
            ItemKind::Light(light) => {
                Self::BURNS.check(light.fuel.length.0 / 60)?;
                light.fuel.validate()
            }
            ItemKind::Book(spell) => spell.validate(),
            ItemKind::Shard(shard) => shard.validate(),
            ItemKind::Burden(doubt) => {
                ensure(matches!(doubt, Doubt::Wounding | Doubt::Slinking), "That doubt leaves no burden.")?;
                Self::SLOTS.within(1..=1).check(self.slots)
            }
            _ => Ok(()),
        }
    }
}
