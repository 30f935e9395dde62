//! The rules of Knavesack, an offline companion for the game table. Its screens are in the program, not here.
//!
//! Imports run one way, down this list:
//!
//! | Module | Job |
//! |---|---|
//! | `store` | The open documents: pending commands, undo and the log |
//! | [`save`] | The stored and exported formats |
//! | [`knave`], [`fudge`], [`havokk`], `board` | The game systems; none imports another |
//! | `tables` | Random tables, rule entries and search |
//! | `text` | What people paste, as plain blocks |
//! | `play` | Asking for rolls and choices, the log and the game clock |
//! | [`dice`] | Dice, notation and exact odds |
//!
//! What this documentation shows is kept working in every later release. Items hidden from it
//! are there for the app, its tests and its benchmarks, and may change at any time.
//!
//! ```
//! use knavesack::dice::Expression;
//!
//! let ability: Expression = "4d6kh3".parse()?;
//! assert_eq!(format!("{:.2}", ability.odds()?.mean()), "12.24");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod dice;
pub mod fudge;
pub mod havokk;
pub mod knave;
pub mod save;

#[doc(hidden)]
pub mod board;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod tables;
#[doc(hidden)]
pub mod text;
