//! What pawns and positions are worth to the searching player. An ordinary pawn is about 100.

use crate::board::{Board, Pawn, PawnKind, Position, Seat};

const WIN: f32 = 100_000.0;
/// A step towards the goal of a skirmish.
const TAKE: f32 = 150.0;
/// The share of its worth that a pawn keeps as a captive.
const CAPTIVE_SHARE: f32 = 0.5;
/// With several opponents, what one of them loses helps the rest too.
const SHARED_ENEMY: f32 = 0.6;
/// A side's only pawn of a kind keeps a seventh of the deck playable.
const VARIETY: f32 = 25.0;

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
