//! Means, Ends, nouns and verbs are all skills.

use serde::{Deserialize, Serialize};

use super::Level;
use crate::play::{Field, Refusal, check_text, fold, id_type};

pub const NAME: Field = Field::new("name", "Name");
pub const LEVEL: Field = Level::LEGENDARY.as_best_of("level", "Level");
pub const DIFFICULTY: Field = Level::HARDEST.as_best_of("difficulty", "Difficulty");
pub(super) const NAME_LENGTH: usize = 60;
/// Of one kind, in one casting.
pub const MOST_DECLARED: usize = 8;

id_type!(SkillId);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SkillKind {
    Means,
    End,
    Noun,
    Verb,
}

impl SkillKind {
    /// As it is written inside a sentence.
    pub fn singular(self) -> &'static str {
        match self {
            Self::Means => "Means",
            Self::End => "End",
            Self::Noun => "noun",
            Self::Verb => "verb",
        }
    }

    /// As it is written over a list.
    pub fn heading(self) -> &'static str {
        match self {
            Self::Means => "Means",
            Self::End => "Ends",
            Self::Noun => "Nouns",
            Self::Verb => "Verbs",
        }
    }

    /// "an End".
    pub fn one(self) -> String {
        format!("{} {}", if self == Self::End { "an" } else { "a" }, self.singular())
    }

    /// Checks how many of this kind a casting declares.
    pub(super) fn check_count(self, count: usize) -> Result<(), Refusal> {
        match count {
            0 => Err(Refusal::new(format!("Choose at least one {}.", self.singular()))),
            1..=MOST_DECLARED => Ok(()),
            _ => {
                Err(Refusal::new(format!("A casting can use at most {MOST_DECLARED} {}, not {count}.", self.heading())))
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skill {
    pub id: SkillId,
    pub kind: SkillKind,
    pub name: String,
    /// `None` for one that is not learnt, but that a spell names.
    pub level: Option<Level>,
}

impl Skill {
    pub(super) fn validate(&self) -> Result<(), Refusal> {
        check_name(&self.name)?;
        self.level.map_or(Ok(()), |level| level.check(LEVEL))
    }
}

pub(super) fn same_name(one: &str, other: &str) -> bool {
    fold(one.trim()) == fold(other.trim())
}

pub(super) fn check_name(name: &str) -> Result<(), Refusal> {
    check_text(NAME, name, 1..=NAME_LENGTH)
}

pub(super) fn already_listed(name: &str) -> Refusal {
    Refusal::of_field(NAME, format!("{name} is already listed."))
}
