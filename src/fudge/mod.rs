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

mod book;
mod book_command;
mod chance;
mod cost;
mod draft;
mod entries;
mod ladder;
mod magician;
pub mod means_ends;
pub mod noun_verb;
mod roll;
mod skill;
mod suggestions;
mod upgrade;

pub use chance::Chance;
pub use ladder::{Level, UnknownLevel};
#[doc(hidden)]
pub use {
    book::{CASTING_TIME, Favourite, Recipe, SpellBook, SpellId},
    book_command::BookCommand,
    cost::Cost,
    entries::entries,
    magician::{Magician, Prospect},
    roll::Rated,
    skill::{DIFFICULTY, LEVEL, MOST_DECLARED, NAME, Skill, SkillId, SkillKind},
    suggestions::{Suggestion, SuggestionGroup},
};
