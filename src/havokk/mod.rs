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

mod card;
mod casting;
mod creature;
mod effects;
mod entries;
mod mastery;
mod party;
mod quick;
mod sight;

pub use mastery::{Category, Reach, Tier, UnknownCategory};
#[doc(hidden)]
pub use {
    card::{Area, Card, CardKind, Keyword, Pile},
    creature::{Alignment, Boost, Creature, LARGEST_NUMBER, Side, Stats},
    entries::entries,
    party::{Command, MOST_OTHERS, Party, Table},
    quick::{Bonus, QuickCasting},
    sight::{Sight, Square},
};
