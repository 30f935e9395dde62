//! What pawns and positions are worth to the searching player. An ordinary pawn is about 100.

use super::hand::prospects;
use super::threat::Threats;
use crate::board::{Board, Pawn, PawnKind, Position, Seat, Squares};

const WIN: f32 = 100_000.0;
/// A step towards the goal of a skirmish.
const TAKE: f32 = 150.0;
/// The share of its worth that a pawn keeps as a captive.
const CAPTIVE_SHARE: f32 = 0.5;
/// With several opponents, what one of them loses helps the rest too.
const SHARED_ENEMY: f32 = 0.6;
/// A side's only pawn of a kind keeps a seventh of the deck playable.
const VARIETY: f32 = 25.0;
/// An enemy with no more pawns than this that can run is hunted.
const HUNTED: u32 = 3;
const CAREFUL_ROUNDS: u32 = 40;
/// The rounds after those in which care falls to nothing.
const TIRING_ROUNDS: f32 = 60.0;

pub fn of_kind(kind: PawnKind) -> f32 {
    match kind {
        PawnKind::Beauty => 125.0,
        PawnKind::Sorcerer => 115.0,
        PawnKind::Royalty | PawnKind::Knave => 110.0,
        PawnKind::Army | PawnKind::Knight => 100.0,
        PawnKind::Monster => 95.0,
        PawnKind::Castle => 60.0,
    }
}

pub fn of_pawn(pawn: Pawn) -> f32 {
    of_kind(pawn.kind) * if pawn.captive { CAPTIVE_SHARE } else { 1.0 }
}

fn material(board: &Board, seat: Seat) -> f32 {
    let (free, captive) = (board.free(seat), board.owned_by(seat) & board.captives());
    let of = |kind| {
        let (free, captive) = ((free & board.of_kind(kind)).len(), (captive & board.of_kind(kind)).len());
        let variety = if free > 0 && kind != PawnKind::Castle { VARIETY } else { 0.0 };
        of_kind(kind) * (free as f32 + CAPTIVE_SHARE * captive as f32) + variety
    };
    PawnKind::ALL.into_iter().map(of).sum()
}

/// The seat's material less its opponents', or the result if there is one.
pub fn lead(position: &Position, seat: Seat) -> f32 {
    if let Some(ending) = position.ending() {
        return ending.winner.map_or(0.0, |winner| if winner == seat { WIN } else { -WIN });
    }
    let weight = if position.rules.layout.seats().len() > 2 { SHARED_ENEMY } else { 1.0 };
    let others = position.playing().filter(|other| *other != seat).map(|other| material(&position.board, other));
    let taken: i32 = position.taken.iter().map(|count| i32::from(*count)).sum();
    let race = TAKE * (2 * i32::from(position.taken[seat.index()]) - taken) as f32;
    material(&position.board, seat) - weight * others.sum::<f32>() + race
}

/// What the placing of the pawns promises and risks before the mover's next action phase.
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
