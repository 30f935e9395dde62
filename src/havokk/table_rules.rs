//! What the play group has agreed on.

use serde::{Deserialize, Serialize};

use crate::dice::Expression;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableRules {
    pub friendly_fire: bool,
    pub allies_block_sight: bool,
    /// The grid is flat, so the Lore Master is asked about every line.
    #[serde(default)]
    pub height_matters: bool,
    /// No line of sight and no areas.
    pub cards_only: bool,
    /// The source names no dice, so with none a Spirit check is typed.
    pub spirit_dice: Option<Expression>,
}
