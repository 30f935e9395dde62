//! Means & Ends, by Ed Heil: a Means makes magic happen, and an End makes it do what was meant.
//!
//! ```
//! use knavesack::fudge::{Level, means_ends};
//!
//! let odds = means_ends::odds(&[Level::FAIR], &[Level::FAIR], Level::FAIR).unwrap();
//! assert_eq!((odds.success.ways(), odds.success.out_of()), (2500, 6561));
//! ```

mod casting;
mod command;
mod document;
mod odds;
mod wizard;

pub use odds::{Odds, odds};
#[doc(hidden)]
pub use {
    casting::Casting,
    command::Command,
    wizard::{Ability, Wizard},
};
