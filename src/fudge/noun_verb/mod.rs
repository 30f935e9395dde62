//! Noun-Verb magic, by Andy Skinner: a spell needs a noun, a verb and the Power to drive them.
//!
//! ```
//! use knavesack::fudge::{Level, noun_verb};
//!
//! let odds = noun_verb::odds(Level::FAIR, Level::FAIR, Level::FAIR, Level::FAIR);
//! assert_eq!((odds.works.ways(), odds.works.out_of()), (142_727, 531_441));
//! assert_eq!(odds.power_lost.ways(), 105_972);
//! ```

mod caster;
mod casting;
mod odds;
mod power;
mod spell;

#[doc(hidden)]
pub use caster::Caster;
#[doc(hidden)]
pub use casting::{Command, QuickCasting};
pub use odds::{Odds, odds};
#[doc(hidden)]
pub use odds::{preparation_odds, release_odds};
#[doc(hidden)]
pub use power::{Crystal, Power, capacity};
#[doc(hidden)]
pub use spell::{Prepared, Spell, Word};
