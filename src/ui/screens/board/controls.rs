//! Under the hand: the buttons of a turn.

use leptos::prelude::*;

use super::computer;
use super::hand::{open_other_hands, others_on_show};
use super::picture::Figures;
use super::sitting::{Moment, Picked, Sitting};
use crate::board::{Command, Decision, Game, Phase, Play};
use crate::store::Manner;
use crate::ui::components::{Button, Icon};
use crate::ui::state::use_documents;

const EYE: Icon = Icon("M2 12c5-8.5 15-8.5 20 0-5 8.5-15 8.5-20 0zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0");

#[component]
pub fn Controls(sitting: Sitting) -> impl IntoView {
    let unfinished = Memo::new(move |_| sitting.picked.read().unfinished);
    let buttons = move || match (sitting.moment.get(), unfinished.get()) {
        (Moment::Deciding, Some(play)) => view! { <KindsOfMan sitting play /> }.into_any(),
        (Moment::Deciding, None) => view! { <TurnButtons sitting /> }.into_any(),
        (Moment::Resigning, _) => {
            let accept = move || sitting.doc.play(Decision::Resign { seat: sitting.position().mover });
            view! {
                <Button on_tap=move || sitting.doc.silent().play(Command::PlayOn)>"Play on"</Button>
                <Button class="primary" on_tap=accept>
                    "Accept"
                </Button>
            }
            .into_any()
        }
        _ => view! { <Skip sitting /> }.into_any(),
    };
    view! { <div class="board-buttons">{buttons}</div> }
}

/// The computer's turn may end at any moment, so this keeps clear of the main button that follows it: the curtain's on
/// the left, or else the turn's on the right.
#[component]
fn Skip(sitting: Sitting) -> impl IntoView {
    let curtain_follows = sitting.doc.part(Game::needs_curtain);
    view! {
        <span class:board-far=curtain_follows>
            <Button class="quiet" icon=Icon::NEXT on_tap=move || sitting.hurry.set(true)>
                "Skip"
            </Button>
        </span>
    }
    .into_any()
}

#[component]
fn TurnButtons(sitting: Sitting) -> impl IntoView {
    let next = sitting.doc.part(|game| match game.position.phase {
        Phase::Placing => ("Ready", Decision::Ready),
        Phase::Action => ("Done acting", Decision::DoneActing),
        Phase::Discard => ("Keep and roll", Decision::Discard { cards: game.discards() }),
        Phase::Move(_) => ("End turn", Decision::EndTurn),
        _ => ("Begin turn", Decision::BeginTurn),
    });
    let documents = use_documents();
    let redo = move || match documents.change(|store| store.redo(sitting.doc.key(), Manner::Quiet)) {
        Ok(()) => sitting.pick(Picked::default()),
        Err(refusal) => sitting.remark(refusal.reason),
    };
    let hint = move || {
        let has_advice = move || !matches!(sitting.position().phase, Phase::Placing | Phase::Start);
        view! {
            <Show when=has_advice>
                <Button class="quiet" on_tap=move || computer::give_hint(sitting)>
                    "Hint"
                </Button>
            </Show>
        }
    };
    view! {
        <Show when=move || use_documents().redoable(sitting.doc.key()).is_some() fallback=hint>
            <Button class="quiet" icon=Icon::REDO label="Redo" on_tap=redo />
        </Show>
        <Show when=move || !others_on_show(sitting).is_empty()>
            <Button class="quiet" icon=EYE label="Other hands" on_tap=move || open_other_hands(sitting) />
        </Show>
        <Button class="primary" on_tap=move || _ = sitting.attempt(next.get().1)>
            {move || next.get().0}
        </Button>
    }
    .into_any()
}

/// What the header's Undo does here. It is told where the instruction was, so that nothing rises and moves the board.
pub fn undo(sitting: Sitting) {
    let (what, before) = (sitting.doc.undoable(), sitting.doc.get());
    let Some(what) = what else {
        return sitting.remark("Undo never goes back across a die, a draw, a Spy or a turn's end.".to_owned());
    };
    sitting.doc.undo();
    if sitting.doc.get() != before {
        sitting.pick(Picked { note: Some(format!("Took back: {what}.")), ..Picked::default() });
    }
}

#[component]
fn KindsOfMan(sitting: Sitting, play: Play) -> impl IntoView {
    let choice = move |kind| {
        let play = Play { choice: Some(kind), ..play };
        view! {
            <Button
                class="board-man"
                refusal=Memo::new(move |_| sitting.doc.why_not(Decision::Play(play)))
                on_tap=move || sitting.play_card(play)
            >
                <Figures kinds=kind.alone() />
                {kind.to_string()}
            </Button>
        }
    };
    play.card.effect().makes().iter().map(choice).collect_view()
}
