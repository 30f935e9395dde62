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
mod command;
mod document;
mod odds;
mod power;
mod prepared;
mod sources;
mod table_time;
mod time;

pub use odds::{Odds, odds};
#[doc(hidden)]
pub use {
    caster::Caster,
    casting::QuickCasting,
    command::Command,
    odds::{preparation_odds, release_odds},
    power::{Crystal, CrystalId, POWER, Power, capacity},
    prepared::{Prepared, PreparedId},
    table_time::{TableLink, TableTime},
    time::{RECHARGE_PERIOD, TIME},
};
