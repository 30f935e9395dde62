//! Over the board: the players, the turn, and what was last played.

use leptos::prelude::*;

use super::last_turn::LastTurn;
use super::menu;
use super::picture::SeatToken;
use super::sitting::{Moment, Sitting};
use crate::board::{Position, Seat, counted};
use crate::ui::components::{Button, Icon};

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
    view! {
        <div class="board-head">
            <div class="board-players" class:four={seats.len() > 2}>
                {seats.iter().map(|&seat| view! { <PlayerTag sitting seat /> }).collect_view()}
                <span class="board-turn">{turn}</span>
            </div>
            <LastTurn sitting />
            <Button class="quiet" icon=Icon::MORE label="Game menu" on_tap=move || menu::open(sitting.doc) />
            <Show when=move || sitting.position().has_gone_quiet()>
                <div class="spread board-offer">
                    <p class="hint">
                        {format!("No pawn destroyed or controlled in the last {} player turns.", Position::QUIET_TURNS)}
                    </p>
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
    let label = move || format!("{}: {}", sitting.doc.get().introduced(seat), score.get().1);
    let level = sitting.doc.get_untracked().computer(seat);
    view! {
        <span class="board-player" class:up=is_up role="img" aria-label=label>
            <SeatToken seat />
            <span class="board-player-name">{move || sitting.name(seat)}</span>
            {level.map(|level| view! { <small class="board-level">{level.to_string()}</small> })}
            <b>{move || (sitting.moment.get() != Moment::Replay).then(|| score.get().0)}</b>
        </span>
    }
}
