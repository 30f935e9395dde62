//! The middle player, who keeps a game close: careless until it falls behind, and careful until it has caught up.

use super::worth;
use crate::board::Position;

/// Half a pawn behind.
const WORRYING_LEAD: f32 = -50.0;
/// A skirmish leaves no time to catch up, so only a lead of more than a pawn is enough.
const WORRYING_LEAD_IN_A_RACE: f32 = 150.0;

pub fn takes_care(position: &Position) -> bool {
    worth::lead(position, position.mover)
        < if position.rules.layout.goal().is_some() { WORRYING_LEAD_IN_A_RACE } else { WORRYING_LEAD }
}
