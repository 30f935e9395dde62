//! One knave.

use serde::{Deserialize, Serialize};

use crate::knave::table::Seat;
use crate::knave::{Abilities, Ability, Condition, Confidence, Doubt, HouseRules, Item, ItemKind, Person};
use crate::play::{Id, Refusal, check_range, check_text, ensure};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Character {
    pub id: Id,
    pub name: String,
    pub level: i32,
    /// All that was ever earned: level 2 comes at 1000.
    pub xp: i32,
    /// Unconscious at 0, and dead below it.
    pub hp: i32,
    pub max_hp: i32,
    pub abilities: Abilities,
    /// Added to armor defense, for whatever the items do not cover.
    pub armor_adjustment: i32,
    /// In the order of [`Doubt::ALL`].
    pub doubts: [Confidence; 5],
    /// In the order of their slots.
    pub items: Vec<Item>,
    pub purse: Purse,
    pub conditions: Vec<Condition>,
    pub traits: Vec<Trait>,
    pub notes: String,
    pub henchman_of: Option<Person>,
    /// Newly made, with the first two boxes and a weapon still to choose.
    pub unfinished: bool,
    /// A new knave may swap two abilities, once.
    pub may_swap: bool,
    #[serde(default)]
    pub seat: Seat,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trait {
    /// Such as "Physique".
    pub name: String,
    pub value: String,
}

impl Trait {
    /// One to a line, like "Vice: Greedy".
    pub fn write_all(traits: &[Self]) -> String {
        traits.iter().map(|known| format!("{}: {}\n", known.name, known.value)).collect()
    }

    pub fn read_all(text: &str) -> Result<Vec<Self>, Refusal> {
        let read = |line: &str| {
            let (name, value) = line.split_once(':').unwrap_or(("Trait", line));
            let known = Self { name: name.trim().to_owned(), value: value.trim().to_owned() };
            known.validate().map(|()| known).map_err(|fault| Refusal::of_field("Traits", fault.into_reason()))
        };
        text.lines().filter(|line| !line.trim().is_empty()).map(read).collect()
    }

    fn validate(&self) -> Result<(), Refusal> {
        check_text("A trait's name", &self.name, 1..=30)?;
        check_text(&self.name, &self.value, 0..=100)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Purse {
    pub copper: i32,
    pub silver: i32,
    pub gold: i32,
}

impl Purse {
    /// Of each kind of coin. A purse's worth then fits an `i32`.
    pub const MOST: i32 = 9_999_999;

    /// In copper.
    pub fn worth(self) -> i32 {
        self.copper.saturating_add(self.silver.saturating_mul(10)).saturating_add(self.gold.saturating_mul(100))
    }

    /// One for each 100 coins or part of 100.
    pub fn slots(self) -> i32 {
        self.copper.saturating_add(self.silver).saturating_add(self.gold).saturating_add(99) / 100
    }

    pub fn validate(self) -> Result<(), Refusal> {
        check_range("Copper", self.copper, 0..=Self::MOST.into())?;
        check_range("Silver", self.silver, 0..=Self::MOST.into())?;
        check_range("Gold", self.gold, 0..=Self::MOST.into())
    }
}

impl Character {
    pub const MAX_LEVEL: i32 = 20;
    pub const MAX_HP: i32 = 999;
    pub const MAX_XP: i32 = 999_999;
    pub const UNARMORED: i32 = 11;

    /// At level 1, with the least of everything and an empty pack.
    pub fn new(id: Id, name: impl Into<String>) -> Self {
        Self {
            id,
            name: name.into(),
            level: 1,
            xp: 0,
            hp: 1,
            max_hp: 1,
            abilities: Abilities([1; 6]),
            armor_adjustment: 0,
            doubts: Default::default(),
            items: Vec::new(),
            purse: Purse::default(),
            conditions: Vec::new(),
            traits: Vec::new(),
            notes: String::new(),
            henchman_of: None,
            unfinished: false,
            may_swap: false,
            seat: Seat::default(),
        }
    }

    pub fn person(&self) -> Person {
        Person { id: Some(self.id), name: self.name.clone() }
    }

    pub fn is_dead(&self) -> bool {
        self.hp < 0
    }

    pub fn ensure_conscious(&self) -> Result<(), Refusal> {
        ensure(self.hp > 0, &format!("{} is {}.", self.name, if self.is_dead() { "dead" } else { "unconscious" }))
    }

    pub fn confidence(&self, doubt: Doubt) -> Confidence {
        self.doubts[doubt as usize]
    }

    pub fn boxes_ticked(&self) -> i32 {
        self.doubts.iter().map(|confidence| confidence.boxes).sum()
    }

    /// The best body armor, one helmet and one shield, each with what it adds to defense.
    pub fn armor_pieces(&self, rules: &HouseRules) -> Vec<(&Item, i32)> {
        let suits = self.items.iter().filter_map(|item| match item.kind {
            ItemKind::Armor(defense) => Some((item, defense - Self::UNARMORED)),
            _ => None,
        });
        let helmet = self.items.iter().find(|item| item.kind == ItemKind::Helmet);
        let extras = helmet.into_iter().chain(self.shield(rules)).map(|item| (item, 1));
        suits.max_by_key(|(_, adds)| *adds).into_iter().chain(extras).collect()
    }

    pub fn armor_defense(&self, rules: &HouseRules) -> i32 {
        Self::UNARMORED + self.armor_adjustment + self.armor_pieces(rules).iter().map(|(_, adds)| adds).sum::<i32>()
    }

    /// The shield that counts, and can be splintered.
    pub fn shield(&self, rules: &HouseRules) -> Option<&Item> {
        self.items.iter().find(|item| item.kind == ItemKind::Shield && (rules.shield_from_any_slot || item.at_hand()))
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        self.validate_values()?;
        self.validate_slots()
    }

    /// All but where the items lie.
    pub(crate) fn validate_values(&self) -> Result<(), Refusal> {
        check_text("Name", &self.name, 1..=60)?;
        check_range("Level", self.level, 1..=Self::MAX_LEVEL.into())?;
        check_range("XP", self.xp, 0..=Self::MAX_XP.into())?;
        check_range("Maximum HP", self.max_hp, 1..=Self::MAX_HP.into())?;
        check_range("HP", self.hp, -1..=self.max_hp.into())?;
        for ability in Ability::ALL {
            check_range(ability.short(), self.abilities[ability], 0..=Ability::MAX_BONUS.into())?;
        }
        check_range("Armor adjustment", self.armor_adjustment, -10..=10)?;
        self.doubts.iter().try_for_each(|confidence| check_range("Boxes", confidence.boxes, 0..=2))?;
        let cap = Doubt::cap(self.level);
        if self.boxes_ticked() > cap {
            return Err(Refusal::of_field("Level", format!("Level {} allows at most {cap} ticked boxes.", self.level)));
        }
        self.purse.validate()?;
        check_text("Notes", &self.notes, 0..=10_000)?;
        self.henchman_of.iter().try_for_each(|master| check_text("Henchman of", &master.name, 1..=60))?;
        ensure(self.traits.len() <= 30, "A knave can have at most 30 traits.")?;
        self.traits.iter().try_for_each(Trait::validate)?;
        ensure(self.conditions.len() <= 200, "A knave can have at most 200 conditions. End some first.")?;
        self.conditions.iter().try_for_each(Condition::validate)?;
        ensure(self.items.len() <= 100, "A knave can carry at most 100 things.")?;
        self.items.iter().try_for_each(Item::validate)
    }
}
