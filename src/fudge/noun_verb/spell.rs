//! Words, and the spells made of them.

use serde::{Deserialize, Serialize};

use crate::fudge::Level;
use crate::fudge::skill::{check_declared, check_name};
use crate::play::{Id, Refusal, Span, check_range};

pub(super) const LONGEST_SPAN: Span = Span(365 * Span::DAY.0);
/// Legendary words and four pluses on each, against Terrible.
const HIGHEST_BONUS: i64 = 11;

/// The two kinds of magic word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Noun,
    Verb,
}

impl Word {
    pub fn plural(self) -> &'static str {
        match self {
            Self::Noun => "Nouns",
            Self::Verb => "Verbs",
        }
    }

    /// Andy Skinner's examples. Any other word will do.
    pub fn suggestions(self) -> Vec<&'static str> {
        let words = match self {
            Self::Noun => "Air,Fire,Water,Earth,Life,Death,Magic,Light,Cold,Sound,Speech,Human,Animal",
            Self::Verb => "Create,Destroy,Change,Know,Move,Summon,Transform",
        };
        words.split(',').collect()
    }
}

/// Words go by name, so that a favourite improves with them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spell {
    pub name: String,
    pub nouns: Vec<String>,
    pub verbs: Vec<String>,
    pub difficulty: Level,
    pub casting_time: Span,
}

impl Spell {
    pub(super) fn validate(&self) -> Result<(), Refusal> {
        check_declared("nouns", &self.nouns)?;
        check_declared("verbs", &self.verbs)?;
        check_name(&self.name)?;
        Self::check_casting_time(self.casting_time)
    }

    pub fn check_casting_time(time: Span) -> Result<(), Refusal> {
        if time > LONGEST_SPAN {
            return Err(Refusal::of_field("Casting time", "The casting time can be at most 365 days."));
        }
        Ok(())
    }
}

/// A spell whose words are spoken, waiting for its Power roll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prepared {
    pub id: Id,
    pub name: String,
    pub difficulty: Level,
    pub bonus: u8,
}

impl Prepared {
    pub(super) fn validate(&self) -> Result<(), Refusal> {
        check_name(&self.name)?;
        check_range("A prepared spell's bonus", self.bonus, 0..=HIGHEST_BONUS)
    }
}
