//! All the games on this phone.

use leptos::prelude::*;

use super::picture::Token;
use crate::board::{Board, Game, Squares};
use crate::play::{Document, RealTime};
use crate::ui::components::{Button, Icon, isolate_names};
use crate::ui::state::{Doc, use_documents, use_panels};

pub fn open() {
    let documents = use_documents();
    use_panels().open_tall("All games", move || {
        view! {
            <ul class="list">
                <For each={move || documents.all::<Game>()} key=|doc| doc.id() let:doc>
                    <Row doc />
                </For>
            </ul>
        }
    });
}

#[component]
fn Row(doc: Doc<Game>) -> impl IntoView {
    let (documents, panels, game) = (use_documents(), use_panels(), doc.get_untracked());
    let is_open = untrack(|| documents.current() == Some(doc));
    let resume = move || {
        doc.make_current();
        panels.close_all();
    };
    let delete = move || {
        // The menu underneath belongs to the open game, so it goes with it.
        if is_open {
            panels.close_all();
        }
        doc.delete();
    };
    let (title, board, played) = (isolate_names(&game.title()), game.position.board, game.last_played);
    let label = format!("Delete {title}");
    view! {
        <li class="board-listed" aria-current=is_open.then_some("true")>
            <Button class="list-row" on_tap=resume>
                <SmallBoard board />
                <span class="button-text">
                    <span>{title} " " {is_open.then(|| view! { <span class="badge">"Open"</span> })}</span>
                    " "
                    <span class="button-detail">{move || isolate_names(&doc.get().status())}</span>
                    " "
                    <span class="button-detail">{move || doc.get().variant()}</span>
                    " "
                    <span class="button-detail">{played.map(date)}</span>
                </span>
            </Button>
            <Button class="quiet" icon=Icon::BIN label on_tap=delete />
        </li>
    }
    .into_any()
}

#[component]
fn SmallBoard(board: Board) -> impl IntoView {
    let placed = board.pawns(Squares::ALL).map(|(square, pawn)| {
        let style = format!("grid-area:{}/{}", 8 - square.rank(), square.file() + 1);
        view! {
            <span style=style>
                <Token pawn />
            </span>
        }
    });
    view! { <span class="board-small">{placed.collect_view()}</span> }
}

/// In the phone's own time zone.
fn date(time: RealTime) -> String {
    let date = js_sys::Date::new(&(time.0 as f64).into());
    format!("{}, {:02}:{:02}", String::from(date.to_date_string()), date.get_hours(), date.get_minutes())
}
