//! The Board screen: Knaves & Knights.

mod arrows;
mod card;
mod cell;
mod computer;
mod controls;
mod curtain;
mod ending;
mod games;
mod grid;
mod hand;
mod head;
mod last_turn;
mod lights;
mod menu;
mod new_game;
mod picture;
mod prompt;
mod reference;
mod replay;
mod sitting;
mod taps;

use leptos::prelude::*;

use self::controls::Controls;
use self::curtain::Curtain;
use self::ending::Ending;
use self::grid::Grid;
use self::hand::Hand;
use self::head::Head;
use self::new_game::QuickStart;
use self::picture::Token;
use self::prompt::{Announcer, Prompt};
use self::replay::Replay;
use self::sitting::{Moment, Sitting};
use crate::board::{Game, Pawn, PawnKind, Seat};
use crate::ui::components::{Button, Explain, Icon};
use crate::ui::state::{Doc, offer_undo, use_documents};

#[component]
pub fn BoardScreen() -> impl IntoView {
    let documents = use_documents();
    let current = Memo::new(move |_| documents.current::<Game>());
    view! {
        <For each=move || [current.get()] key=|doc| doc.map(Doc::id) let:doc>
            {match doc {
                Some(doc) => view! { <Table doc /> }.into_any(),
                None => view! { <Welcome /> }.into_any(),
            }}
        </For>
    }
}

#[component]
fn Welcome() -> impl IntoView {
    let parade = PawnKind::ALL.into_iter().zip(Seat::ALL.into_iter().cycle());
    view! {
        <div class="stack board-welcome">
            <div class="board-parade">
                {parade.map(|(kind, owner)| view! { <Token pawn=Pawn::free(kind, owner) /> }).collect_view()}
            </div>
            <h2>"Knaves & Knights"</h2>
            <p>"Fantasy chess for two or four. Dice move the pawns, and cards do the fighting."</p>
            <QuickStart />
            <Button class="quiet" icon=Icon::BOOK on_tap=reference::open_rules>
                "How to play"
            </Button>
        </div>
    }
    .into_any()
}

#[component]
fn Table(doc: Doc<Game>) -> impl IntoView {
    let sitting = Sitting::new(doc);
    computer::take_its_turns(sitting);
    offer_undo(doc.key(), Some(Callback::new(move |()| controls::undo(sitting))));
    // A refusal goes where the instruction was, so that nothing rises and moves the board.
    provide_context(Explain(Callback::new(move |reason| sitting.remark(reason))));
    let interlude = Memo::new(move |_| {
        Some(sitting.moment.get()).filter(|moment| matches!(moment, Moment::Curtain | Moment::Over | Moment::Replay))
    });
    let below = move || match interlude.get() {
        Some(Moment::Curtain) => view! { <Curtain sitting /> }.into_any(),
        Some(Moment::Over) => view! { <Ending sitting /> }.into_any(),
        Some(Moment::Replay) => view! { <Replay sitting /> }.into_any(),
        _ => view! {
            <Prompt sitting />
            <Hand sitting />
            <Controls sitting />
        }
        .into_any(),
    };
    view! {
        <div class="board-game">
            <Head sitting />
            <div class="board-stage">
                <Grid sitting />
            </div>
            <div class="board-side">{below}</div>
            <Announcer sitting />
        </div>
    }
    .into_any()
}
