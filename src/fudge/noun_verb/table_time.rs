//! The table's clock, as a caster who follows it reads it.

use serde::{Deserialize, Serialize};

use crate::play::{GameTime, Span};

/// A reading of the table's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableTime {
    pub shown: GameTime,
    /// How far it has been set back in all. That time passed all the same.
    pub set_back: Span,
}

/// One moment on both clocks. The table's can be set back and the caster's cannot, so they are kept apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableLink {
    pub table: GameTime,
    #[serde(default)]
    pub set_back: Span,
    /// Behind the caster's present while a casting has run ahead of the table.
    pub own: GameTime,
}

impl TableLink {
    pub(super) fn new(TableTime { shown, set_back }: TableTime, own: GameTime) -> Self {
        Self { table: shown, set_back, own }
    }
}
