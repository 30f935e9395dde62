//! Under the hand: the buttons of a turn, the curtain between two, and the end.

use leptos::prelude::*;

use super::card::Faces;
use super::hand::{open_other_hands, others_on_show};
use super::picture::{Figures, SeatToken};
use super::sitting::{Moment, Picked, Sitting};
use super::{computer, new_game};
use crate::board::{Cards, Command, Decision, Phase, Play, Scene};
use crate::store::Manner;
use crate::ui::components::{Button, Icon, isolate_names};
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
                <Button class="primary" on_tap=accept>"Accept"</Button>
            }
            .into_any()
        }
        // At the far end from the button that ends a turn.
        _ => view! { <Button class="quiet" icon=Icon::NEXT on_tap=move || sitting.hurry.set(true)>"Skip"</Button> }
            .into_any(),
    };
    view! { <div class="board-buttons">{buttons}</div> }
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
                <Button class="quiet" on_tap=move || computer::give_hint(sitting)>"Hint"</Button>
            </Show>
        }
    };
    view! {
        <Undo sitting />
        <Show when=move || sitting.picked.read().can_redo fallback=hint>
            <Button class="quiet" icon=Icon::REDO label="Redo" on_tap=redo />
        </Show>
        <Show when=move || !others_on_show(sitting).is_empty()>
            <Button class="quiet" icon=EYE label="Other hands" on_tap=move || open_other_hands(sitting) />
        </Show>
        <Button class="primary" on_tap=move || _ = sitting.attempt(next.get().1)>{move || next.get().0}</Button>
    }
    .into_any()
}

#[component]
fn Undo(sitting: Sitting) -> impl IntoView {
    let refusal = Memo::new(move |_| {
        sitting
            .doc
            .undoable()
            .is_none()
            .then(|| "Undo never goes back across a die, a draw, a Spy or a turn's end.".to_owned())
    });
    let undo = move || {
        let what = sitting.doc.undoable().unwrap_or_default();
        let before = sitting.doc.get();
        sitting.doc.undo();
        if sitting.doc.get() != before {
            sitting.pick(Picked { note: Some(format!("Took back: {what}.")), can_redo: true, ..Picked::default() });
        }
    };
    view! { <Button class="quiet" icon=Icon::UNDO refusal on_tap=undo>"Undo"</Button> }
}

#[component]
fn KindsOfMan(sitting: Sitting, play: Play) -> impl IntoView {
    let choice = move |kind| {
        let play = Play { choice: Some(kind), ..play };
        view! {
            <Button class="board-man" refusal=Memo::new(move |_| sitting.doc.why_not(Decision::Play(play))) on_tap=move || sitting.play_card(play)>
                <Figures kinds=kind.alone() />
                {kind.to_string()}
            </Button>
        }
    };
    play.card.effect().makes().iter().map(choice).collect_view()
}

/// Its button is not where End turn was, so that a slow second tap shows nobody's hand.
#[component]
pub fn Curtain(sitting: Sitting) -> impl IntoView {
    let name = move || sitting.name(sitting.position().mover);
    let words = move || {
        let opening = || match sitting.position().rules.layout.goal() {
            _ if !sitting.scenes.read().is_empty() || sitting.position().round > 1 => None,
            Some(goal) => {
                Some(format!("Cards come first in a turn, then moving. Destroy or control {goal} pawns to win."))
            }
            None => Some(
                "Cards come first in a turn, then moving. Leave your opponents with no free pawn to win.".to_owned(),
            ),
        };
        sitting.picked.get().note.or_else(opening)
    };
    view! {
        <div class="board-interlude" role="group" aria-label="Curtain">
            <div class="board-prompt">
                <span class="board-prompt-picture">{move || view! { <SeatToken seat=sitting.position().mover /> }}</span>
                <h2>"Pass the phone to " {name}</h2>
            </div>
            <div class="board-hand">
                {move || words().map_or_else(|| view! { <Played sitting /> }.into_any(), |words| view! { <p class="hint">{words}</p> }.into_any())}
            </div>
            <div class="board-buttons">
                <Button class="primary board-lift" on_tap=move || sitting.lift_curtain()>{move || format!("I am {}", name())}</Button>
            </div>
        </div>
    }
    .into_any()
}

/// The cards of the turns that the board shows.
#[component]
pub fn Played(sitting: Sitting) -> impl IntoView {
    let cards = Memo::new(move |_| {
        sitting.scenes.read().iter().flat_map(Scene::plays).map(|play| play.card).collect::<Cards>()
    });
    move || view! { <Faces cards=cards.get() /> }
}

#[component]
pub fn Ending(sitting: Sitting) -> impl IntoView {
    let game = move || sitting.doc.get();
    view! {
        <div class="board-interlude board-ending">
            <div class="board-prompt">
                <h2>{move || isolate_names(&game().status())}</h2>
            </div>
            <div class="board-hand">
                {move || sitting.picked.get().note.map(|note| view! { <p class="hint">{note}</p> })}
                <div class="actions">
                    <Show when=move || sitting.doc.undoable().is_some()>
                        <Undo sitting />
                    </Show>
                    <Show when=move || game().record.scenes().next().is_some()>
                        <Button class="quiet" icon=Icon::AGAIN on_tap=move || { sitting.pick(Picked::default()); sitting.replayed.set(Some(0)) }>"Replay"</Button>
                    </Show>
                </div>
            </div>
            <div class="board-buttons">
                <Button on_tap=new_game::open>"New game"</Button>
                <Button class="primary" on_tap=move || new_game::start(game().rematch())>"Rematch"</Button>
            </div>
        </div>
    }
    .into_any()
}
