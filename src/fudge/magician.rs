//! What the spell book and the composer need to know of either system.

use super::{Chance, Cost, Level, Recipe, SkillId, SkillKind, SpellBook};
use crate::play::Refusal;

/// A Means & Ends wizard, or a Noun-Verb caster.
pub trait Magician {
    /// The two kinds of skill that every spell needs.
    fn kinds(&self) -> [SkillKind; 2];

    fn book(&self) -> &SpellBook;

    fn book_mut(&mut self) -> &mut SpellBook;

    /// The level of a skill never studied; `None` is Non-Existent.
    fn untrained_level(&self) -> Option<Level>;

    fn cost_of(&self, level: Level) -> Cost;

    /// The odds of a spell, or why it cannot be cast.
    fn prospect(&self, recipe: &Recipe) -> Result<Prospect, Refusal>;

    /// Why no skill can be learnt, if none can.
    fn check_learning(&self) -> Result<(), Refusal> {
        Ok(())
    }

    /// "Terrible", or "Non-Existent".
    fn untrained_name(&self) -> String {
        self.untrained_level().map_or_else(|| "Non-Existent".to_owned(), |level| level.to_string())
    }

    /// What forgetting a skill does to the favourites, if any uses it.
    fn forgetting_warning(&self, skill: SkillId) -> Option<String> {
        let spells = self.book().favourites_using(skill)?;
        Some(match self.untrained_level() {
            Some(level) => format!("Forgotten, it counts as untrained ({level}) in {spells}."),
            None => format!("Forgotten, it is untrained, which blocks {spells}."),
        })
    }
}

/// The odds of a casting in either system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub success: Chance,
    /// What the system calls its way of going wrong.
    pub harm_name: &'static str,
    pub harm: Chance,
    /// In Means & Ends: that nothing happens, and that the mishap is disastrous.
    pub nothing: Option<Chance>,
    pub disaster: Option<Chance>,
}
