//! Dice, their notation and their exact odds.
//!
//! Parse an [`Expression`], then roll it or ask for its [`Odds`].

mod bands;
mod die;
mod expression;
mod luck;
mod notation;
mod odds;
mod rolled;
mod term;
#[doc(hidden)]
pub mod tray;
mod wrapping;

#[doc(hidden)]
pub use bands::{Band, percent};
#[doc(hidden)]
pub use die::{Die, Pool, RolledDie};
pub use expression::Expression;
#[doc(hidden)]
pub use luck::Luck;
pub use notation::NotationError;
pub(crate) use notation::{MOST_DICE, MOST_SIDES};
pub use odds::{Odds, TooMuchWork};
#[doc(hidden)]
pub use rolled::Rolled;
