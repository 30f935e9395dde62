//! What each square shows: its pawn, its highlight, and how it has just changed.

use leptos::prelude::*;

use super::lights::{Light, lights};
use super::picture::Token;
use super::sitting::{Moment, Sitting};
use crate::board::{Lineup, Motion, Pawn, Seat, Square};

/// The board as it is shown, and as it was shown before.
#[derive(Clone, Copy, PartialEq)]
pub struct Change {
    before: Lineup,
    now: Lineup,
    facing: Seat,
}

impl Change {
    /// Nothing moves when the board is first drawn, or turned.
    pub fn to(now: Lineup, facing: Seat, last: Option<&Self>) -> Self {
        let last = last.filter(|last| last.facing == facing && last.now.board != now.board);
        Self { before: last.map_or(now, |last| last.now), now, facing }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Animation {
    /// From this many columns and rows away on the screen.
    Slid(i8, i8),
    Altered,
    Lost,
}

/// A pawn, and how it came to be there or to go.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece(Pawn, Option<Animation>);

#[derive(Clone, Default, PartialEq)]
pub struct Cell {
    pub label: String,
    pub class: String,
    pub light: Option<Light>,
    pub piece: Option<Piece>,
}

impl Piece {
    pub fn view(self) -> impl IntoView {
        let Self(pawn, animation) = self;
        let (class, style) = match animation {
            Some(Animation::Slid(x, y)) => ("board-piece slid", Some(format!("--from:{x}00% {y}00%"))),
            Some(Animation::Altered) => ("board-piece altered", None),
            Some(Animation::Lost) => ("board-piece lost", None),
            None => ("board-piece", None),
        };
        view! {
            <span class=class style=style>
                <Token pawn />
            </span>
        }
    }
}

/// The cells in reading order. `squares` gives the square at each place on the screen.
pub fn cells(sitting: Sitting, squares: &[Square], change: &Change) -> Vec<Cell> {
    let (position, game, moment) = (sitting.position(), sitting.doc.get(), sitting.moment.get());
    let (lights, advised) = (lights(sitting), sitting.picked.read().advised);
    // A game that was stored with no record has no arrows to show for its last turn.
    let has_arrows = moment == Moment::Replay || game.record.scenes().nth(1).is_some();
    let traces = Some(game.traces()).filter(|_| !has_arrows && position.round > 1).unwrap_or_default();
    let winner = position.ending().filter(|_| moment == Moment::Over).and_then(|ending| ending.winner);
    let cell = |(place, square): (usize, &Square)| {
        let pawn = change.now.board.pawn(*square);
        let light = lights.iter().find(|(lit, _)| lit.has(*square)).map(|(_, light)| *light);
        let occupant = pawn.map_or("empty".to_owned(), |pawn| {
            format!("{} {}{}", game.name(pawn.owner), pawn.kind, if pawn.captive { ", captive" } else { "" })
        });
        let marks = [
            ("board-cell", true),
            ("dark", (square.file() + square.rank()) % 2 == 0),
            ("changed", traces.has(*square)),
            ("advised", advised == Some(*square)),
            ("victor", pawn.is_some_and(|pawn| !pawn.captive && Some(pawn.owner) == winner)),
            ("movable", moment == Moment::Deciding && pawn.is_some() && !position.destinations(*square).is_empty()),
        ];
        let marks = marks.into_iter().filter(|(_, holds)| *holds).map(|(class, _)| class);
        Cell {
            label: format!("{square}, {occupant}{}", light.map(Light::words).unwrap_or_default()),
            class: marks.chain(light.map(Light::class)).collect::<Vec<_>>().join(" "),
            light,
            piece: piece(change, squares, place),
        }
    };
    squares.iter().enumerate().map(cell).collect()
}

fn piece(Change { before, now, .. }: &Change, squares: &[Square], place: usize) -> Option<Piece> {
    let square = *squares.get(place)?;
    let animation = match now.motion(before, square) {
        Some(Motion::Lost(pawn)) => return Some(Piece(pawn, Some(Animation::Lost))),
        Some(Motion::CameFrom(from)) => {
            let from = squares.iter().position(|other| *other == from)?;
            Some(Animation::Slid((from % 8) as i8 - (place % 8) as i8, (from / 8) as i8 - (place / 8) as i8))
        }
        Some(Motion::Altered) => Some(Animation::Altered),
        None => None,
    };
    Some(Piece(now.board.pawn(square)?, animation))
}
