//! The middle player, who keeps a game close: careless until it falls behind, and careful until it has caught up.

use super::worth;
use crate::board::Position;

/// About a pawn and a quarter.
const WORRYING_LEAD: f32 = -125.0;

pub fn takes_care(position: &Position) -> bool {
    worth::lead(position, position.mover) < WORRYING_LEAD
}
