//! One enemy, and the few numbers that make it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::dice::{Die, Pool};
use crate::play::{Id, Refusal, check_range, check_text, ensure};

pub const MOST_FOES: usize = 60;
pub(super) const LONGEST_NAME: usize = 60;
pub(super) const LONGEST_NOTES: usize = 1000;

/// Dice and a flat bonus, such as 2d4+1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Damage {
    pub count: u16,
    pub sides: u16,
    pub bonus: i32,
}

impl Damage {
    pub const D6: Self = Self { count: 1, sides: 6, bonus: 0 };

    pub fn die(self) -> Die {
        Die::Sided(self.sides)
    }

    pub fn pool(self) -> Pool {
        self.die().times(self.count)
    }

    pub fn validate(self) -> Result<(), Refusal> {
        let fits =
            (1..=20).contains(&self.count) && (1..=100).contains(&self.sides) && (-99..=99).contains(&self.bonus);
        let reason = "Damage can be up to 20 dice of up to 100 sides, with up to 99 added or taken away.";
        if fits { Ok(()) } else { Err(Refusal::of_field("Damage", reason)) }
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}d{}", self.count, self.sides)?;
        if self.bonus == 0 { Ok(()) } else { write!(f, "{:+}", self.bonus) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Foe {
    pub id: Id,
    pub name: String,
    /// Also the bonus of every ability.
    pub hit_dice: i32,
    /// Armor defense, ascending.
    pub armor: i32,
    pub hp: i32,
    pub max_hp: i32,
    pub attack: i32,
    pub damage: Damage,
    pub morale: i32,
    pub leader: bool,
    pub fled: bool,
    /// Which numbers were converted or assumed, in sentences.
    pub remarks: String,
    /// The stat line as pasted, for its special attacks and the like.
    pub notes: String,
}

impl Foe {
    pub fn is_down(&self) -> bool {
        self.hp <= 0
    }

    pub fn is_fighting(&self) -> bool {
        !self.is_down() && !self.fled
    }

    /// What an opposed save against this foe must beat.
    pub fn ability_defense(&self) -> i32 {
        10 + self.hit_dice
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        check_text("Name", &self.name, 1..=LONGEST_NAME + 4)?;
        check_range("Hit dice", self.hit_dice, 0..=50)?;
        check_range("Armor", self.armor, 1..=40)?;
        check_range("Maximum HP", self.max_hp, 1..=999)?;
        check_range("HP", self.hp, 0..=self.max_hp.into())?;
        check_range("Attack", self.attack, -10..=50)?;
        self.damage.validate()?;
        check_range("Morale", self.morale, 2..=12)?;
        check_text("Remarks", &self.remarks, 0..=400)?;
        check_text("Notes", &self.notes, 0..=LONGEST_NOTES)
    }
}

/// Foes of one kind, as far as they were described. What is `None` takes Knave's default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StatBlock {
    pub name: String,
    pub count: Option<i32>,
    pub hit_dice: Option<i32>,
    /// The 3 of "HD 6+3".
    pub extra_hp: i32,
    pub armor: Option<i32>,
    /// One for all, or one for each.
    pub hp: Vec<i32>,
    pub attack: Option<i32>,
    pub damage: Option<Damage>,
    pub morale: Option<i32>,
    pub remarks: Vec<String>,
    pub notes: String,
}

impl StatBlock {
    /// The foes, all under the same name and with no ids yet.
    pub fn foes(&self) -> Result<Vec<Foe>, Refusal> {
        let listed = i32::try_from(self.hp.len()).unwrap_or(i32::MAX);
        let count = self.count.unwrap_or(1);
        check_range("Number", count, 1..=MOST_FOES as i64)?;
        ensure(self.hp.len() <= MOST_FOES, "That is more than 60 foes.")?;
        check_text("Name", &self.name, 0..=LONGEST_NAME)?;
        let mut assumed = Vec::new();
        let mut given_or = |given: Option<i32>, label: &str, default: i32| {
            given.unwrap_or_else(|| {
                assumed.push(label.to_owned());
                default
            })
        };
        let hit_dice = given_or(self.hit_dice, "hit dice", 1);
        check_range("Hit dice", hit_dice, 0..=50)?;
        let armor = given_or(self.armor, "armor", 11);
        let usual_hp = (4 * hit_dice).max(2).saturating_add(self.extra_hp).max(1);
        let all_listed = listed == 1 || listed >= count;
        let unlisted_hp = given_or(self.hp.first().copied().filter(|_| all_listed), "HP", usual_hp);
        let attack = given_or(self.attack, "attack", hit_dice);
        let morale = given_or(self.morale, "morale", 7);
        if self.damage.is_none() {
            assumed.push("damage".to_owned());
        }
        let mut remarks = self.remarks.clone();
        if !assumed.is_empty() {
            remarks.push(format!("Not given, so the default: {}.", assumed.join(", ")));
        }
        let foe = |index: i32| {
            let hp = self.hp.get(index as usize).copied().unwrap_or(unlisted_hp);
            check_range("HP", hp, 1..=999)?;
            let foe = Foe {
                id: Id::SOLE,
                name: Some(self.name.trim()).filter(|name| !name.is_empty()).unwrap_or("Foe").to_owned(),
                hit_dice,
                armor,
                hp,
                max_hp: hp,
                attack,
                damage: self.damage.unwrap_or(Damage::D6),
                morale,
                leader: false,
                fled: false,
                remarks: remarks.join(" "),
                notes: self.notes.clone(),
            };
            foe.validate().map(|()| foe)
        };
        (0..count.max(listed)).map(foe).collect()
    }
}
