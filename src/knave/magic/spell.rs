//! A spell, and a spell that is running.

use serde::{Deserialize, Serialize};

use crate::knave::{School, Timer};
use crate::play::{Id, Refusal, Span, check_range, check_text};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spell {
    pub name: String,
    pub school: School,
    pub text: String,
    pub lasts: Lasts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lasts {
    Instant,
    PerLevel(Span),
    Fixed(Span),
}

impl Lasts {
    /// Ten minutes a level, unless a spell says otherwise.
    pub const USUAL: Self = Self::PerLevel(Span::TURN);

    pub fn at_level(self, level: i32) -> Span {
        match self {
            Self::Instant => Span::ZERO,
            Self::PerLevel(span) => span * level.unsigned_abs(),
            Self::Fixed(span) => span,
        }
    }
}

impl Spell {
    pub const LONGEST_TEXT: usize = 2000;

    pub fn validate(&self) -> Result<(), Refusal> {
        check_text("Spell", &self.name, 1..=60)?;
        check_text("What it does", &self.text, 0..=Self::LONGEST_TEXT)?;
        check_range("Minutes", self.lasts.at_level(1).0 / Span::MINUTE.0, 0..=525_600)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ActiveSpell {
    pub id: Id,
    pub name: String,
    pub caster: String,
    /// The school of the shard that it came from. A book's spell has none, and never clashes.
    pub shard: Option<School>,
    pub timer: Timer,
}

impl ActiveSpell {
    pub(crate) fn validate(&self) -> Result<(), Refusal> {
        check_text("Spell", &self.name, 1..=60)?;
        check_text("Caster", &self.caster, 1..=60)?;
        self.timer.validate()
    }
}
