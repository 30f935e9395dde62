//! What the placing of the pawns promises and risks.

use super::hand::prospects;
use super::threat::Threats;
use crate::board::{PawnKind, Position, Squares};

/// An enemy with no more pawns than this that can run is hunted.
const HUNTED: u32 = 3;
const CAREFUL_ROUNDS: u32 = 40;
/// The rounds after those in which care falls to nothing.
const TIRING_ROUNDS: f32 = 60.0;

/// Up to the mover's next action phase.
pub fn outlook(position: &Position, threats: &Threats) -> f32 {
    let (risk, exposed) = threats.risk(position);
    prospects(position, exposed) - caution(position) * risk + net(position)
}

/// Two careful players replace pawns as fast as they lose them, so care wears off as a game drags on.
pub fn caution(position: &Position) -> f32 {
    (1.0 - position.round.saturating_sub(CAREFUL_ROUNDS) as f32 / TIRING_ROUNDS).max(0.0)
}

/// A pawn that is only followed always gets away, so close in on the last few with several pawns.
fn net(position: &Position) -> f32 {
    let Position { board, mover, .. } = position;
    let quarry = board.enemies_of(*mover) - board.captives() - board.of_kind(PawnKind::Castle);
    let hunters = board.mobile(*mover);
    if quarry.is_empty() || quarry.len() > HUNTED || hunters.len() <= quarry.len() {
        return 0.0;
    }
    let armed = position.hand().iter().filter(|card| board.marks(*mover, *card).meets(quarry));
    let covered = armed.fold(Squares::NONE, |covered, card| covered | board.users(*mover, card).beside());
    let ways_out: f32 =
        board.rings(quarry).zip([3.0, 1.0]).map(|(ring, cost)| cost * (ring - covered).len() as f32).sum();
    let near = std::iter::successors(Some(quarry.spread()), |near| Some(near.spread())).take(5);
    near.map(|near| 0.4 * (near & hunters).len().min(6) as f32).sum::<f32>() - ways_out
}
