//! Between two people's turns, while the phone changes hands.

use leptos::prelude::*;

use super::last_turn::Account;
use super::picture::SeatToken;
use super::sitting::Sitting;
use crate::ui::components::Button;

/// Its button is not where End turn or Skip was, so that a late tap shows nobody's hand.
#[component]
pub fn Curtain(sitting: Sitting) -> impl IntoView {
    let name = move || sitting.name(sitting.position().mover);
    let opening = move || {
        let aim = match sitting.position().rules.layout.goal() {
            Some(goal) => format!("Destroy or control {goal} pawns"),
            None => "Leave your opponents with no free pawn".to_owned(),
        };
        let is_first_turn = sitting.scenes.read().is_empty() && sitting.position().round == 1;
        is_first_turn.then(|| format!("Cards come first in a turn, then moving. {aim} to win."))
    };
    let told = move || match sitting.picked.get().note.or_else(opening) {
        Some(words) => view! { <p class="board-hand hint">{words}</p> }.into_any(),
        None => view! { <Account sitting /> }.into_any(),
    };
    view! {
        <div class="board-interlude" role="group" aria-label="Curtain">
            <div class="board-prompt">
                <span class="board-prompt-picture">
                    {move || view! { <SeatToken seat=sitting.position().mover /> }}
                </span>
                <h2>"Pass the phone to " {name}</h2>
            </div>
            {told}
            <div class="board-buttons">
                <Button class="primary board-lift" on_tap=move || sitting.lift_curtain()>
                    {move || format!("I am {}", name())}
                </Button>
            </div>
        </div>
    }
    .into_any()
}
