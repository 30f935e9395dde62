//! Dice, their notation and their exact odds.

mod die;
mod luck;

#[doc(hidden)]
pub use die::{Die, Pool, RolledDie};
#[doc(hidden)]
pub use luck::Luck;
