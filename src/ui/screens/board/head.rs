//! Over the board: the players, the turn, and the cards of the turns that the board shows.

use leptos::prelude::*;

use super::card::EffectSign;
use super::menu;
use super::picture::SeatToken;
use super::sitting::{Moment, Sitting};
use crate::board::{Deed, Phase, Position, Scene, Seat, Shown, counted};
use crate::ui::components::{Button, Icon};

/// More cards than this are told by their signs alone.
const MOST_NAMED: usize = 3;

#[component]
pub fn Head(sitting: Sitting) -> impl IntoView {
    let seats = sitting.view.get_untracked().known.rules.layout.seats();
    let turn = move || {
        let position = sitting.position();
        match (position.turns_left(), sitting.moment.get()) {
            (_, Moment::Replay) => String::new(),
            (Some(left), moment) if moment != Moment::Over => format!("{left} left"),
            _ => format!("Turn {}", position.round),
        }
    };
    let is_crowded = move || sitting.scenes.read().iter().flat_map(Scene::plays).count() > MOST_NAMED;
    let told = move || {
        let (scenes, position) = (sitting.scenes.get(), sitting.position());
        let is_in_play = |scene: &Scene| {
            (scene.seat, scene.round) == (position.mover, position.round) && !matches!(position.phase, Phase::Over(_))
        };
        let has_news = |scene: &&Scene| !(scene.deeds.is_empty() && is_in_play(scene));
        // With several turns to tell, there is room only for those that did more than move.
        let are_several = scenes.iter().filter(has_news).count() > 1;
        let is_eventful = |scene: &&Scene| scene.deeds.iter().any(|shown| !matches!(shown.deed, Deed::Move { .. }));
        scenes.iter().filter(has_news).filter(|scene| !are_several || is_eventful(scene)).map(summary).collect_view()
    };
    view! {
        <div class="board-head">
            <div class="board-players" class:four={seats.len() > 2}>
                {seats.iter().map(|&seat| view! { <PlayerTag sitting seat /> }).collect_view()}
                <span class="board-turn">{turn}</span>
            </div>
            <div class="board-last" class:crowded=is_crowded role="group" aria-label="Last turn">{told}</div>
            <Button class="quiet" icon=Icon::MORE label="Game menu" on_tap=move || menu::open(sitting.doc) />
            <Show when=move || sitting.position().has_gone_quiet()>
                <div class="spread board-offer">
                    <p class="hint">{format!("No pawn destroyed or controlled in the last {} player turns.", Position::QUIET_TURNS)}</p>
                    <Button on_tap=move || menu::count(sitting.doc)>"Count the pawns"</Button>
                </div>
            </Show>
        </div>
    }
    .into_any()
}

#[component]
fn PlayerTag(sitting: Sitting, seat: Seat) -> impl IntoView {
    let is_up = move || {
        let position = sitting.position();
        position.ending().map_or(Some(position.mover), |ending| ending.winner) == Some(seat)
    };
    let score = Memo::new(move |_| {
        let view = sitting.view.get();
        let (free, taken) = (view.known.board.free(seat).len() as usize, view.known.taken[seat.index()]);
        let rest = format!("{}, {}", counted(free, "free pawn"), counted(view.hand_sizes[seat.index()], "card"));
        match view.known.rules.layout.goal() {
            Some(goal) => (format!("{taken}/{goal}"), format!("{taken} of {goal} taken, {rest}")),
            None => (free.to_string(), rest),
        }
    });
    view! {
        <span class="board-player" class:up=is_up role="img" aria-label=move || format!("{}: {}", sitting.name(seat), score.get().1)>
            <SeatToken seat />
            <span class="board-player-name">{move || sitting.name(seat)}</span>
            <b>{move || (sitting.moment.get() != Moment::Replay).then(|| score.get().0)}</b>
        </span>
    }
}

fn summary(scene: &Scene) -> AnyView {
    let chip = |Shown { deed, pawn }: &Shown| match *deed {
        Deed::Play(play) => {
            Some(view! { <EffectSign effect=play.card.effect() /><b>{play.card.name()}</b> }.into_any())
        }
        Deed::Escape { face, .. } => {
            let fate = if face == 1 { "escapes" } else { "stays captive" };
            pawn.map(|pawn| view! { <span>{format!("{} rolls {face}: {fate}", pawn.kind)}</span> }.into_any())
        }
        Deed::Leave { seat } => Some(view! { <SeatToken seat /><span>"is out"</span> }.into_any()),
        Deed::Move { .. } => None,
    };
    let chips: Vec<_> = scene.deeds.iter().filter_map(chip).collect();
    let quiet = if scene.deeds.is_empty() { "No card, no move" } else { "Moved, with no card" };
    let quiet = chips.is_empty().then(|| view! { <span>{quiet}</span> });
    view! { <SeatToken seat=scene.seat />{chips}{quiet} }.into_any()
}
