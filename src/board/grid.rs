//! Which pawn stands where.

use serde::{Deserialize, Serialize};

use super::{Pawn, PawnKind, PawnKinds, Seat, Square, Squares};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<(Square, Pawn)>", into = "Vec<(Square, Pawn)>")]
pub struct Board {
    kinds: [Squares; 8],
    seats: [Squares; 4],
    captives: Squares,
}

impl Board {
    pub fn pawn(&self, square: Square) -> Option<Pawn> {
        let owner = Seat::ALL.into_iter().find(|seat| self.owned_by(*seat).has(square))?;
        let kind = PawnKind::ALL.into_iter().find(|kind| self.of_kind(*kind).has(square))?;
        Some(Pawn { kind, owner, captive: self.captives.has(square) })
    }

    pub fn pawns(&self, squares: Squares) -> impl Iterator<Item = (Square, Pawn)> {
        (squares & self.occupied()).iter().filter_map(|square| Some((square, self.pawn(square)?)))
    }

    /// Replaces whatever stood there.
    pub fn put(&mut self, square: Square, pawn: Pawn) {
        self.clear(square.alone());
        self.kinds[pawn.kind as usize] |= square.alone();
        self.seats[pawn.owner.index()] |= square.alone();
        if pawn.captive {
            self.captives |= square.alone();
        }
    }

    pub fn clear(&mut self, squares: Squares) {
        self.kinds.iter_mut().chain(&mut self.seats).for_each(|set| *set -= squares);
        self.captives -= squares;
    }

    pub fn swap(&mut self, one: Square, other: Square) {
        let moved = [(other, self.pawn(one)), (one, self.pawn(other))];
        self.clear(one.alone() | other.alone());
        for (square, pawn) in moved {
            if let Some(pawn) = pawn {
                self.put(square, pawn);
            }
        }
    }

    pub(super) fn change(&mut self, square: Square, change: impl FnOnce(&mut Pawn)) {
        if let Some(mut pawn) = self.pawn(square) {
            change(&mut pawn);
            self.put(square, pawn);
        }
    }

    /// The squares that do not hold the same thing on both boards.
    pub(super) fn differences(&self, other: &Self) -> Squares {
        Squares::ALL.iter().filter(|square| self.pawn(*square) != other.pawn(*square)).collect()
    }

    pub fn occupied(&self) -> Squares {
        self.seats[0] | self.seats[1] | self.seats[2] | self.seats[3]
    }

    pub fn empty(&self) -> Squares {
        Squares::ALL - self.occupied()
    }

    pub fn captives(&self) -> Squares {
        self.captives
    }

    pub fn of_kind(&self, kind: PawnKind) -> Squares {
        self.kinds[kind as usize]
    }

    pub fn of_kinds(&self, kinds: PawnKinds) -> Squares {
        kinds.iter().fold(Squares::NONE, |squares, kind| squares | self.of_kind(kind))
    }

    pub fn kinds_on(&self, squares: Squares) -> PawnKinds {
        PawnKinds::ALL.iter().filter(|kind| self.of_kind(*kind).meets(squares)).fold(PawnKinds::NONE, PawnKinds::with)
    }

    pub fn owned_by(&self, seat: Seat) -> Squares {
        self.seats[seat.index()]
    }

    pub fn free(&self, seat: Seat) -> Squares {
        self.owned_by(seat) - self.captives
    }

    pub fn enemies_of(&self, seat: Seat) -> Squares {
        self.occupied() - self.owned_by(seat)
    }

    /// The pawns that are allowed to move, whether or not they have room.
    pub fn mobile(&self, seat: Seat) -> Squares {
        self.free(seat) - self.of_kind(PawnKind::Castle)
    }

    pub fn has_room_to_move(&self, seat: Seat) -> bool {
        self.mobile(seat).spread().meets(self.empty())
    }

    /// The empty squares first reached after one step from `start`, after two, and so on.
    pub fn rings(&self, start: Squares) -> impl Iterator<Item = Squares> + use<> {
        let (mut ring, mut unvisited) = (start, self.empty() - start);
        std::iter::from_fn(move || {
            ring = ring.spread() & unvisited;
            unvisited -= ring;
            (!ring.is_empty()).then_some(ring)
        })
    }

    /// The move points that the shortest way costs, if there is a way.
    pub fn steps(&self, from: Square, to: Square) -> Option<u8> {
        self.rings(from.alone()).zip(1..).find(|(ring, _)| ring.has(to)).map(|(_, steps)| steps)
    }
}

impl TryFrom<Vec<(Square, Pawn)>> for Board {
    type Error = &'static str;

    fn try_from(pawns: Vec<(Square, Pawn)>) -> Result<Self, Self::Error> {
        let mut board = Self::default();
        for (square, pawn) in pawns {
            if board.occupied().has(square) {
                return Err("two pawns stand on one square");
            }
            board.put(square, pawn);
        }
        Ok(board)
    }
}

impl From<Board> for Vec<(Square, Pawn)> {
    fn from(board: Board) -> Self {
        board.pawns(Squares::ALL).collect()
    }
}
