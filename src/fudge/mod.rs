//! Two magic systems for FUDGE, with their exact odds: Means & Ends by Ed Heil, and Noun-Verb by
//! Andy Skinner.
//!
//! ```
//! use knavesack::fudge::Level;
//!
//! let level: Level = "good".parse()?;
//! let chance = level.chance_against(Level::GOOD);
//! assert_eq!((chance.ways(), chance.out_of()), (50, 81));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chance;
mod entries;
mod ladder;
pub mod means_ends;
pub mod noun_verb;
mod roll;
mod skill;

pub use chance::Chance;
#[doc(hidden)]
pub use entries::entries;
pub use ladder::{Level, UnknownLevel};
#[doc(hidden)]
pub use skill::{Cost, MOST_DECLARED, NAME_LENGTH, Skill, Skills, same_name};
