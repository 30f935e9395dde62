//! The end of a game.

use leptos::prelude::*;

use super::new_game;
use super::picture::Token;
use super::sitting::{Picked, Sitting};
use crate::board::{Game, Pawn, PawnKind, Verdict};
use crate::ui::components::{Button, Icon, isolate_names};

#[component]
pub fn Ending(sitting: Sitting) -> impl IntoView {
    let verdict = sitting.doc.part(Game::verdict);
    let has_record = sitting.doc.part(|game| game.record.scenes().next().is_some());
    let replay = move || {
        sitting.pick(Picked::default());
        sitting.replayed.set(Some(0));
    };
    view! {
        <div class="board-interlude">
            <div class="board-ending">
                {move || verdict.get().map(proclaim)}
                {move || sitting.picked.get().note.map(|note| view! { <p class="hint">{note}</p> })} <div class="row">
                    <Show when=move || has_record.get()>
                        <Button class="quiet" icon=Icon::AGAIN on_tap=replay>
                            "Replay"
                        </Button>
                    </Show>
                </div>
            </div>
            <div class="board-buttons">
                <Button on_tap=new_game::open>"New game"</Button>
                <Button class="primary" on_tap=move || new_game::start(sitting.doc.get().rematch())>
                    "Rematch"
                </Button>
            </div>
        </div>
    }
    .into_any()
}

fn proclaim(Verdict { winner, headline, reason }: Verdict) -> AnyView {
    let crown = |seat| {
        view! {
            <span class="board-crown">
                <Token pawn=Pawn::free(PawnKind::Royalty, seat) />
            </span>
        }
    };
    view! {
        <div class="board-verdict">
            {winner.map(crown)} <h2>{isolate_names(&headline)} " " <small>{reason}</small></h2>
        </div>
    }
    .into_any()
}
