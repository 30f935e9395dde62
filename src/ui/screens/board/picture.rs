//! The pawns, drawn. The figure tells the kind, and the shape under it the owner.

use leptos::prelude::*;

use crate::board::{Pawn, PawnKind, PawnKinds, Seat};

/// Any of the four kinds of Man.
const MAN: &str = "M7.5 6.5a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0zM3 22c0-6.5 3.5-9.5 9-9.5s9 3 9 9.5z";
/// A pawn of any kind.
const ANY: &str = "M12 2a4 4 0 0 1 2.5 7.1L17 11h-3c0 3.5 1.5 6 5 8v3H5v-3c3.5-2 5-4.5 5-8H7l2.5-1.9A4 4 0 0 1 12 2z";

/// A padlock over the corner of a captive's base, clear of its figure.
const PADLOCK: &str = "M20.5 23h2v-2a4.5 4.5 0 0 1 9 0v2h2v10h-13zM25 23h4v-2a2 2 0 0 0-4 0zM26.2 26h1.6v4h-1.6z";

/// A filled outline on a 24 by 24 square.
fn outline(kind: PawnKind) -> &'static str {
    match kind {
        PawnKind::Knave => {
            "M.5 6.5C5 5 9 6.5 12 8c3-1.5 7-3 11.5-1.5C23.5 14 21 18 17 18c-2.5 0-3.5-3-5-3s-2.5 3-5 3C3 18 .5 14 .5 6.5z\
             M3.8 10c.6 3.5 3.7 4.2 6 2.7C8.8 10.3 6.5 9.3 3.8 10zM20.2 10c-.6 3.5-3.7 4.2-6 2.7 1-2.4 3.3-3.4 6-2.7z"
        }
        PawnKind::Beauty => "M12 22C6 17 2.5 13.5 2.5 9A5.2 5.2 0 0 1 12 6.2 5.2 5.2 0 0 1 21.5 9c0 4.5-3.5 8-9.5 13z",
        PawnKind::Royalty => "M1.5 5.5L7.5 11 12 2l4.5 9 6-5.5L20 16.5H4zM4 18h16v3H4z",
        PawnKind::Knight => {
            "M7 22c0-5 4.5-6.5 5-10.5-2 1-3.5 1.5-5.5 3.5L3 12.5C5 9.5 6 7 8.5 5L9 1.2l3 2.3c7 .5 8.5 8 8 18.5z\
             M8.8 8a1.1 1.1 0 1 0 2.2 0 1.1 1.1 0 1 0-2.2 0z"
        }
        PawnKind::Sorcerer => {
            "M15.5.5L14.5 6l3 11 5.5 2c-3 3.5-19 3.5-22 0l5.5-2L10.5 4z\
             M12 10l1 2.6 2.4 1-2.4 1-1 2.6-1-2.6-2.4-1 2.4-1z"
        }
        PawnKind::Monster => {
            "M3 1c.5 3 2.5 4.5 5 5 2.5-1 5.5-1 8 0 2.5-.5 4.5-2 5-5 2 4 1 7-1 9 1 7-3 12.5-8 12.5S3 17 4 10C2 8 1 5 3 1z\
             M6.5 9.5l4.3 2.5-3.3 1.3zM17.5 9.5L13.2 12l3.3 1.3zM7.5 15.5l2 4 1.5-2h2l1.5 2 2-4z"
        }
        PawnKind::Army => {
            "M12 9 18 2.5 22.5 1.5 21.5 6 14.9 12 17.6 14.7 19.8 12.5 21.5 14.2 19 16.8 22.5 20.3 20.3 22.5 \
             16.8 19 14.2 21.5 12.5 19.8 14.7 17.6 12 14.9 9.3 17.6 11.5 19.8 9.8 21.5 7.2 19 3.7 22.5 \
             1.5 20.3 5 16.8 2.5 14.2 4.2 12.5 6.4 14.7 9.1 12 2.5 6 1.5 1.5 6 2.5z"
        }
        PawnKind::Castle => "M4 2h4v3h2V2h4v3h2V2h4v7l-2 2v8l2 1v2h-6v-5a2 2 0 0 0-4 0v5H4v-2l2-1v-8L4 9z",
    }
}

/// On a 32 by 32 square.
fn base(seat: Seat) -> &'static str {
    match seat {
        Seat::White => "M1 16a15 15 0 1 0 30 0 15 15 0 1 0-30 0z",
        Seat::Black => "M5 2h22a3 3 0 0 1 3 3v22a3 3 0 0 1-3 3H5a3 3 0 0 1-3-3V5a3 3 0 0 1 3-3z",
        Seat::Red => "M2 2h28v15c0 8-7 12-14 14.5C9 29 2 25 2 17z",
        Seat::Blue => "M8 2h16l7.5 14L24 30H8L.5 16z",
    }
}

pub fn colour(seat: Seat) -> &'static str {
    ["white", "black", "red", "blue"][seat.index()]
}

#[component]
pub fn Token(pawn: Pawn) -> impl IntoView {
    let Pawn { kind, owner, captive } = pawn;
    view! {
        <svg
            class=format!("board-token {}", colour(owner))
            class:captive=captive
            viewBox="0 0 32 32"
            aria-hidden="true"
        >
            <path class="token-base" d=base(owner) />
            <path class="token-figure" d=outline(kind) />
            {captive.then(|| view! { <path class="token-lock" d=PADLOCK /> })}
        </svg>
    }
}

#[component]
pub fn SeatToken(seat: Seat) -> impl IntoView {
    view! {
        <svg class=format!("board-token {}", colour(seat)) viewBox="0 0 32 32" aria-hidden="true">
            <path class="token-base" d=base(seat) />
        </svg>
    }
}

/// Kinds of pawn, of no side. The four kinds of Man make one figure.
#[component]
pub fn Figures(kinds: PawnKinds) -> impl IntoView {
    let has_man = kinds.among(PawnKinds::MAN) == PawnKinds::MAN;
    let outlines: Vec<_> = match kinds.has(PawnKind::Castle) && has_man {
        true => vec![ANY],
        false => {
            let others = kinds.iter().filter(|kind| !(has_man && PawnKinds::MAN.has(*kind)));
            has_man.then_some(MAN).into_iter().chain(others.map(outline)).collect()
        }
    };
    let figure = |outline| {
        view! {
            <svg class="board-figure" viewBox="0 0 24 24" aria-hidden="true">
                <path d=outline />
            </svg>
        }
    };
    outlines.into_iter().map(figure).collect_view()
}
