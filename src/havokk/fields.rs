//! The values that a player can set, which forms and refusals both name.

use crate::play::{Field, Refusal, check_range, check_text};

/// The bound on every stat, card number and Spirit check.
pub const LARGEST_NUMBER: i32 = 999;

pub const NAME: Field = Field::new("name", "Name");
pub const HP: Field = Field::new("hp", "HP");
pub const ATTACK: Field = Field::new("attack", "ATK");
pub const ARMOR: Field = Field::new("armor", "AC");
pub const SPIRIT: Field = Field::new("spirit", "Spirit");
pub const DAMAGE_TAKEN: Field = Field::new("damage_taken", "Damage taken");

pub const DAMAGE: Field = Field::new("damage", "Damage");
pub const HEALING: Field = Field::new("healing", "Healing");
pub const DRAWS: Field = Field::new("draws", "Cards drawn");
pub const OPPONENT_DISCARDS: Field = Field::new("opponent_discards", "Opponent discards");
pub const ANIMA_COST: Field = Field::new("anima_cost", "Anima cost");
pub const TARGETS: Field = Field::new("targets", "Targets");
pub const UNITS: Field = Field::new("units", "Units");
pub const TURNS: Field = Field::new("turns", "Turns");
pub const SECONDARY_EFFECT: Field = Field::new("secondary_effect", "Secondary Effect");
/// In the order of a boost's parts.
pub const BOOST: [Field; 5] = [ATTACK, ARMOR, HP, SPIRIT, Field::new("extra_healing", "Extra healing")];
pub const ALLY_BOOST: [Field; 5] = [
    Field::new("ally_attack", "Allies' ATK"),
    Field::new("ally_armor", "Allies' AC"),
    Field::new("ally_hp", "Allies' HP"),
    Field::new("ally_spirit", "Allies' Spirit"),
    Field::new("ally_extra_healing", "Allies' Extra healing"),
];

pub const SPIRIT_DICE: Field = Field::new("dice", "Spirit dice");
pub const CHECK: Field = Field::new("check", "Spirit check");
pub const TARGETS_CHECKS: Field = Field::new("against", "Targets' checks");
pub const TARGETS_SPIRIT: Field = Field::new("target_spirit", "Target's Spirit");

pub(super) fn check_number(field: Field, value: i32, least: i32) -> Result<(), Refusal> {
    check_range(field, value, least.into()..=LARGEST_NUMBER.into())
}

pub(super) fn check_name(name: &str) -> Result<(), Refusal> {
    check_text(NAME, name, 1..=60)
}
