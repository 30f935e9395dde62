//! The Board screen: Knaves & Knights.

mod cell;
mod computer;
mod controls;
mod grid;
mod hand;
mod menu;
mod new_game;
mod picture;
mod reference;
mod sitting;

use self::sitting::Sitting;
use super::kit::*;
use crate::board::{Game, Kind, Pawn, Seat};

pub fn screen() -> AnyView {
    let current = Memo::new(|_| Doc::<Game>::current());
    page("Board", views![live(move || current.get().map_or_else(welcome, |doc| untrack(|| game(doc))))])
}

fn welcome() -> AnyView {
    let parade = Kind::ALL.into_iter().zip(Seat::ALL.into_iter().cycle());
    let parade = parade.map(|(kind, owner)| picture::pawn(Pawn::free(kind, owner))).collect();
    block(
        "first-step board-welcome",
        views![
            block("board-parade", parade),
            heading("Knaves & Knights"),
            paragraph("Fantasy chess for two or four on one phone. Dice move the pawns, and cards do the fighting."),
            new_game::choices(),
            button("How to play", reference::open_rules).icon(Icon::BOOK).quiet(),
        ],
    )
}

fn game(doc: Doc<Game>) -> AnyView {
    let sitting = Sitting::new(doc);
    computer::take_its_turns(sitting);
    let side = views![
        controls::announcer(sitting),
        live(move || controls::turn(sitting)),
        live(move || hand::hands(sitting)),
    ];
    let parts = views![
        live(move || controls::players(sitting)),
        grid::grid(sitting),
        block("board-side", side),
        block("board-afterword", views![live(move || controls::afterword(sitting))]),
    ];
    block("board-game", parts)
}
