//! What each square shows: its pawn, its highlight, and how it has just changed.

use super::picture;
use super::sitting::{Picked, Sitting};
use crate::board::{Board, Effect, Pawn, Phase, Position, Square, Squares};
use crate::ui::kit::*;

#[derive(Clone, Copy, PartialEq)]
enum Light {
    Picked,
    User,
    Target,
    /// What a card that cannot be played yet could be played on.
    Quarry,
    /// With its cost in move points.
    Destination(u8),
}

#[derive(Clone, Copy, PartialEq)]
enum Change {
    /// From this many columns and rows away on the screen.
    Slid(i8, i8),
    Altered,
    Lost(Pawn),
}

#[derive(Clone, PartialEq)]
pub struct Cell {
    pub label: String,
    pub class: String,
    pub is_picked: bool,
    pawn: Option<Pawn>,
    cost: Option<u8>,
    change: Option<Change>,
}

impl Cell {
    pub fn content(&self) -> AnyView {
        let piece = |pawn, class: &str, style| {
            Block::new(format!("board-piece {class}"), views![picture::pawn(pawn)]).style(style)
        };
        let piece = match (self.pawn, self.change) {
            (Some(pawn), Some(Change::Slid(x, y))) => Some(piece(pawn, "slid", format!("--from:{x}00% {y}00%"))),
            (Some(pawn), Some(_)) => Some(piece(pawn, "altered", String::new())),
            (Some(pawn), None) => Some(piece(pawn, "", String::new())),
            (None, Some(Change::Lost(pawn))) => Some(piece(pawn, "lost", String::new())),
            (None, _) => None,
        };
        group(views![piece, self.cost.map(|cost| span("board-cost", cost.to_string()))])
    }
}

/// The cells in reading order. `squares` gives the square at each place on the screen.
pub fn cells(sitting: Sitting, squares: &[Square], before: &Board) -> Vec<Cell> {
    let (position, picked, game) = (sitting.position(), sitting.picked.get(), sitting.doc.get());
    let lights = lights(sitting, &position, &picked);
    let (is_deciding, traces) = (sitting.is_deciding(), game.traces());
    let cell = |(place, square): (usize, &Square)| {
        let pawn = position.board.pawn(*square);
        let light = lights.iter().find(|(lit, _)| lit.has(*square)).map(|(_, light)| *light);
        let occupant = pawn.map_or("empty".to_owned(), |pawn| {
            format!("{} {}{}", game.name(pawn.owner), pawn.kind, if pawn.captive { ", captive" } else { "" })
        });
        let (light_class, light_words) = match light {
            None => ("", String::new()),
            Some(Light::Picked) => (" picked", String::new()),
            Some(Light::User) => (" user", ", can use the card".to_owned()),
            Some(Light::Target) => (" target", ", target".to_owned()),
            Some(Light::Quarry) => (" quarry", ", a target when in reach".to_owned()),
            Some(Light::Destination(cost)) => (" destination", format!(", costs {cost}")),
        };
        let marks = [
            (" dark", (square.file() + square.rank()) % 2 == 0),
            (" changed", traces.has(*square)),
            (" advised", picked.advised == Some(*square)),
            (" movable", is_deciding && pawn.is_some() && !position.destinations(*square).is_empty()),
        ];
        let marks: String = marks.into_iter().filter(|(_, holds)| *holds).map(|(class, _)| class).collect();
        Cell {
            label: format!("{square}, {occupant}{light_words}"),
            class: format!("board-cell{marks}{light_class}"),
            is_picked: light == Some(Light::Picked),
            pawn,
            cost: if let Some(Light::Destination(cost)) = light { Some(cost) } else { None },
            change: change(before, &position.board, squares, place),
        }
    };
    squares.iter().enumerate().map(cell).collect()
}

/// The first set that holds a square decides its light.
fn lights(sitting: Sitting, position: &Position, picked: &Picked) -> Vec<(Squares, Light)> {
    let (chosen, is_deciding): (Squares, _) = (picked.square.into_iter().collect(), sitting.is_deciding());
    let mut lights = vec![(chosen, Light::Picked)];
    match (picked.card.zip(sitting.holder.get()), picked.square, position.phase) {
        (Some((card, _)), _, Phase::Action) if is_deciding && position.ready_users(card).is_ok() => {
            let users = position.ready_users(card).unwrap_or_default();
            let aiming = if chosen.is_empty() && card.effect() != Effect::Transport { users } else { chosen };
            let targets = aiming.iter().fold(Squares::NONE, |all, user| all | position.targets(card, user));
            lights.insert(0, (picked.unfinished.map_or(targets, |play| play.target.alone()), Light::Target));
            lights.push((users, Light::User));
        }
        (Some((card, holder)), ..) => {
            lights.push((position.board.users(holder, card), Light::User));
            lights.push((position.board.marks(holder, card) & position.board.occupied(), Light::Quarry));
        }
        (None, Some(from), Phase::Placing) if is_deciding => lights.push((position.destinations(from), Light::Quarry)),
        (None, Some(from), _) if is_deciding => {
            let (rings, reach) = (position.board.rings(from.alone()), position.destinations(from));
            lights.extend(rings.zip(1..).map(|(ring, cost)| (ring & reach, Light::Destination(cost))));
        }
        _ => {}
    }
    lights
}

/// Found by comparing boards, so that undo and the computer's turn are animated like any other.
fn change(before: &Board, after: &Board, squares: &[Square], place: usize) -> Option<Change> {
    let square = *squares.get(place)?;
    let (was, is) = (before.pawn(square), after.pawn(square));
    let swapped_with = |other: &Square| *other != square && before.pawn(*other) == is && after.pawn(*other) == was;
    if was == is {
        return None;
    }
    match (squares.iter().position(swapped_with), is) {
        (Some(from), Some(_)) => {
            Some(Change::Slid((from % 8) as i8 - (place % 8) as i8, (from / 8) as i8 - (place / 8) as i8))
        }
        (Some(_), None) => None,
        (None, Some(_)) => Some(Change::Altered),
        (None, None) => was.map(Change::Lost),
    }
}
