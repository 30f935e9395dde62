//! What one seat is allowed to know.

use super::{Cards, Position, Seat};
use crate::dice::Luck;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// The position with every hidden hand emptied, so that its `deck` is all the unseen cards.
    pub known: Position,
    pub hand_sizes: [usize; 4],
}

impl Position {
    pub fn view(&self, seat: Seat) -> View {
        self.view_showing(|other| other == seat || (seat == self.mover && self.spied[other.index()]))
    }

    /// The one place where secrets are stripped.
    pub fn view_showing(&self, is_shown: impl Fn(Seat) -> bool) -> View {
        let hands = Seat::ALL.map(|seat| if is_shown(seat) { self.hands[seat.index()] } else { Cards::NONE });
        View { known: Self { hands, ..*self }, hand_sizes: self.hands.map(Cards::len) }
    }
}

impl View {
    /// How many of this seat's cards the viewer cannot see.
    pub fn hidden_in(&self, seat: Seat) -> usize {
        self.hand_sizes[seat.index()].saturating_sub(self.known.hands[seat.index()].len())
    }

    pub fn deck_size(&self) -> usize {
        self.known.deck().len().saturating_sub(Seat::ALL.into_iter().map(|seat| self.hidden_in(seat)).sum())
    }

    /// A position that looks like this from the viewer's seat, with the unseen cards dealt at random.
    pub fn sample(&self, luck: &mut Luck) -> Position {
        let mut position = self.known;
        for seat in Seat::ALL {
            for _ in 0..self.hidden_in(seat) {
                let unseen = position.deck();
                let card: Cards = unseen.iter().nth(luck.index(unseen.len())).into_iter().collect();
                position.hands[seat.index()] = position.hands[seat.index()] | card;
            }
        }
        position
    }
}
