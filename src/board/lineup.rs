//! Telling like pawns apart, so that the ones that moved are the ones that are seen to move.

use super::{Board, Game, Pawn, Square, Squares};

/// A board, and where the contents of each square stood when the record began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    pub board: Board,
    origins: [usize; 64],
}

/// What has happened on a square between two lineups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    CameFrom(Square),
    /// Its pawn is new, or has changed where it stands.
    Altered,
    Lost(Pawn),
}

impl Game {
    /// As the game stands, or stood after so many of its recorded turns.
    pub fn lineup(&self, turns: Option<usize>) -> Lineup {
        let mut lineup = Lineup { board: self.record.start, origins: std::array::from_fn(|index| index) };
        for scene in self.record.scenes().take(turns.unwrap_or(usize::MAX)) {
            lineup.board = scene.board;
            for (from, to) in scene.deeds.iter().filter_map(|shown| shown.deed.journey()) {
                lineup.origins.swap(from.index(), to.index());
            }
        }
        if turns.is_some() { lineup } else { Lineup { board: self.position.board, ..lineup } }
    }
}

impl Lineup {
    /// `before` may be later in the game, as after Undo or a step back in a replay.
    pub fn motion(&self, before: &Self, square: Square) -> Option<Motion> {
        let (was, is) = (before.board.pawn(square), self.board.pawn(square));
        let source = |to: Square| self.source(before, to).filter(|from| before.board.occupied().has(*from));
        match is {
            Some(_) if source(square) == Some(square) => (was != is).then_some(Motion::Altered),
            Some(_) => Some(source(square).map_or(Motion::Altered, Motion::CameFrom)),
            None => {
                let has_moved = || self.board.occupied().iter().any(|to| source(to) == Some(square));
                was.filter(|_| !has_moved()).map(Motion::Lost)
            }
        }
    }

    fn source(&self, before: &Self, to: Square) -> Option<Square> {
        if self.origins != before.origins {
            return Squares::ALL.iter().find(|from| before.origins[from.index()] == self.origins[to.index()]);
        }
        // The swaps of the placing phase are in no record.
        let (was, is) = (before.board.pawn(to), self.board.pawn(to));
        let swapped = |from: &Square| was != is && (before.board.pawn(*from), self.board.pawn(*from)) == (is, was);
        Squares::ALL.iter().find(swapped).or(Some(to))
    }
}
