//! The values that a player can set, which forms and refusals both name.

use std::collections::HashSet;
use std::hash::Hash;

use crate::play::{Field, Refusal, check_text};

/// The bound on every stat, card number and Spirit check.
pub(super) const LARGEST_NUMBER: i32 = 999;
/// Characters beside the Hero.
pub(super) const MOST_OTHERS: usize = 30;

pub const NAME: Field = Field::new("name", "Name");
pub const HP: Field = from(1, "hp", "HP");
pub const ATTACK: Field = from(0, "attack", "ATK");
pub const ARMOR: Field = from(0, "armor", "AC");
pub const SPIRIT: Field = signed("spirit", "Spirit");
pub const DAMAGE_TAKEN: Field = from(0, "damage_taken", "Damage taken");

pub const DAMAGE: Field = from(0, "damage", "Damage");
pub const HEALING: Field = from(0, "healing", "Healing");
pub const DRAWS: Field = from(0, "draws", "Cards drawn");
pub const OPPONENT_DISCARDS: Field = from(0, "opponent_discards", "Opponent discards");
pub const ANIMA_COST: Field = from(0, "anima_cost", "Anima cost");
pub const TARGETS: Field = Field::number("targets", "Targets", 1..=MOST_OTHERS as i32);
pub const UNITS: Field = from(1, "units", "Units");
pub const TURNS: Field = from(1, "turns", "Turns");
pub const SECONDARY_EFFECT: Field = Field::new("secondary_effect", "Secondary Effect");
/// In the order of a boost's parts.
pub const BOOST: [Field; 5] = [
    signed("attack", "ATK"),
    signed("armor", "AC"),
    signed("hp", "HP"),
    SPIRIT,
    signed("extra_healing", "Extra healing"),
];
pub const ALLY_BOOST: [Field; 5] = [
    signed("ally_attack", "Allies' ATK"),
    signed("ally_armor", "Allies' AC"),
    signed("ally_hp", "Allies' HP"),
    signed("ally_spirit", "Allies' Spirit"),
    signed("ally_extra_healing", "Allies' Extra healing"),
];

pub const SPIRIT_DICE: Field = Field::new("dice", "Spirit dice");
pub const CHECK: Field = from(0, "check", "Spirit check");
pub const TARGETS_CHECKS: Field = from(0, "against", "Targets' checks");
pub const TARGETS_SPIRIT: Field = signed("target_spirit", "Target's Spirit");
pub const CHOSEN_TARGETS: Field = Field::number("chosen_targets", "Chosen targets", 0..=MOST_OTHERS as i32);

const fn from(least: i32, key: &'static str, label: &'static str) -> Field {
    Field::number(key, label, least..=LARGEST_NUMBER)
}

const fn signed(key: &'static str, label: &'static str) -> Field {
    from(-LARGEST_NUMBER, key, label)
}

pub(super) fn check_name(name: &str) -> Result<(), Refusal> {
    check_text(NAME, name, 1..=60)
}

pub(super) fn all_distinct(items: impl IntoIterator<Item: Eq + Hash>) -> bool {
    let mut seen = HashSet::new();
    items.into_iter().all(|item| seen.insert(item))
}
