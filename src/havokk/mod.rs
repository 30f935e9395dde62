//! Havokk Spellcraft: what a Spirit check adds to a spell.
//!
//! ```
//! use knavesack::havokk::{Category, Reach, Tier};
//!
//! let tier = Tier::of(35);
//! assert_eq!(tier.number(), 3);
//! assert_eq!(Category::Damage.bonus(tier, Reach::single(35, 24)), 5);
//! assert_eq!(Category::Damage.bonus(tier, Reach::Several), 2);
//! ```

mod boost;
mod card;
mod casting;
mod changes;
mod check;
mod command;
mod creature;
mod document;
mod effects;
mod entries;
mod example;
#[doc(hidden)]
pub mod fields;
mod grid;
mod hand;
mod mastery;
mod party;
mod quick;
mod roster;
mod sight;
mod table_rules;
mod targets;
mod upgrade;

pub use mastery::{Category, Reach, Tier, UnknownCategory};
#[doc(hidden)]
pub use {
    boost::{ActiveBoost, Boost, BoostId, Lasts},
    card::{Area, CardId, CardKind, DiscardCost, HavokkCard, Pile},
    changes::{CardChanges, CreatureChanges, TableChanges},
    check::{BonusOdds, CheckOdds},
    command::Command,
    creature::{Alignment, Creature, CreatureId, Side, Stats},
    entries::entries,
    mastery::Keyword,
    party::{Party, RolledChecks},
    quick::{Bonus, QuickCasting, QuickRoll},
    sight::{Sight, Square},
    table_rules::TableRules,
};
