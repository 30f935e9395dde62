//! Stepping through a finished game.

use leptos::prelude::*;

use super::last_turn::Account;
use super::sitting::Sitting;
use crate::ui::components::{Button, Icon};

const BACK: Icon = Icon("M15 6l-6 6 6 6");

#[component]
pub fn Replay(sitting: Sitting) -> impl IntoView {
    let turns = sitting.doc.part(|game| game.replay().len());
    let at = move || sitting.replayed.get().unwrap_or(0);
    let go = move |to: usize| sitting.replayed.set(Some(to.min(turns.get_untracked())));
    let title = move || match sitting.scenes.read().first() {
        Some(scene) => format!("Turn {}, {}", scene.round, sitting.name(scene.seat)),
        None => "At the start".to_owned(),
    };
    view! {
        <div class="board-interlude" role="group" aria-label="Replay">
            <div class="board-prompt">
                <p class="board-replay-title" aria-live="polite">
                    {title}
                </p>
                <input
                    type="range"
                    aria-label="Turn shown"
                    max=move || turns.get()
                    prop:value=at
                    on:input=move |event| event_target_value(&event).parse().into_iter().for_each(go)
                />
            </div>
            <Account sitting />
            <div class="board-buttons">
                <Button class="quiet" on_tap=move || sitting.replayed.set(None)>
                    "Close replay"
                </Button>
                <span class="board-steps" data-repeats>
                    <Button icon=BACK label="Previous turn" on_tap=move || go(at().saturating_sub(1)) />
                    <Button icon=Icon::NEXT label="Next turn" on_tap=move || go(at() + 1) />
                </span>
            </div>
        </div>
    }
    .into_any()
}
