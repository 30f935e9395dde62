//! What each square shows: its pawn, its highlight, and how it has just changed.

use leptos::prelude::*;

use super::lights::{Light, lights};
use super::picture::Token;
use super::sitting::{Moment, Sitting};
use crate::board::{Board, Pawn, Square};

#[derive(Clone, Copy, PartialEq)]
enum Change {
    /// From this many columns and rows away on the screen.
    Slid(i8, i8),
    Altered,
    Lost,
}

/// A pawn, and how it came to be there or to go.
#[derive(Clone, Copy, PartialEq)]
pub struct Piece(Pawn, Option<Change>);

#[derive(Clone, Default, PartialEq)]
pub struct Cell {
    pub label: String,
    pub class: String,
    pub light: Option<Light>,
    pub piece: Option<Piece>,
}

impl Piece {
    pub fn view(self) -> impl IntoView {
        let Self(pawn, change) = self;
        let (class, style) = match change {
            Some(Change::Slid(x, y)) => ("board-piece slid", Some(format!("--from:{x}00% {y}00%"))),
            Some(Change::Altered) => ("board-piece altered", None),
            Some(Change::Lost) => ("board-piece lost", None),
            None => ("board-piece", None),
        };
        view! { <span class=class style=style><Token pawn /></span> }
    }
}

/// The cells in reading order. `squares` gives the square at each place on the screen.
pub fn cells(sitting: Sitting, squares: &[Square], before: &Board, board: &Board) -> Vec<Cell> {
    let (position, game, moment) = (sitting.position(), sitting.doc.get(), sitting.moment.get());
    let (lights, advised) = (lights(sitting), sitting.picked.read().advised);
    // A game that was stored with no record has no arrows to show for its last turn.
    let has_arrows = moment == Moment::Replay || game.record.scenes().nth(1).is_some();
    let traces = Some(game.traces()).filter(|_| !has_arrows && position.round > 1).unwrap_or_default();
    let cell = |(place, square): (usize, &Square)| {
        let pawn = board.pawn(*square);
        let light = lights.iter().find(|(lit, _)| lit.has(*square)).map(|(_, light)| *light);
        let occupant = pawn.map_or("empty".to_owned(), |pawn| {
            format!("{} {}{}", game.name(pawn.owner), pawn.kind, if pawn.captive { ", captive" } else { "" })
        });
        let marks = [
            ("board-cell", true),
            ("dark", (square.file() + square.rank()) % 2 == 0),
            ("changed", traces.has(*square)),
            ("advised", advised == Some(*square)),
            ("movable", moment == Moment::Deciding && pawn.is_some() && !position.destinations(*square).is_empty()),
        ];
        let marks = marks.into_iter().filter(|(_, holds)| *holds).map(|(class, _)| class);
        Cell {
            label: format!("{square}, {occupant}{}", light.map(Light::words).unwrap_or_default()),
            class: marks.chain(light.map(Light::class)).collect::<Vec<_>>().join(" "),
            light,
            piece: piece(before, board, squares, place),
        }
    };
    squares.iter().enumerate().map(cell).collect()
}

/// Found by comparing boards, so that undo, a replay and the computer's turn are all animated alike.
fn piece(before: &Board, after: &Board, squares: &[Square], place: usize) -> Option<Piece> {
    let square = *squares.get(place)?;
    let (was, is) = (before.pawn(square), after.pawn(square));
    if was == is {
        return is.map(|pawn| Piece(pawn, None));
    }
    let swapped_with = |other: &Square| before.pawn(*other) == is && after.pawn(*other) == was;
    match (squares.iter().position(swapped_with), is) {
        (Some(from), Some(pawn)) => {
            let slid = Change::Slid((from % 8) as i8 - (place % 8) as i8, (from / 8) as i8 - (place / 8) as i8);
            Some(Piece(pawn, Some(slid)))
        }
        (Some(_), None) => None,
        (None, Some(pawn)) => Some(Piece(pawn, Some(Change::Altered))),
        (None, None) => was.map(|pawn| Piece(pawn, Some(Change::Lost))),
    }
}
