//! The game clock in the header.

mod panel;
mod real_time;

use leptos::prelude::*;

use self::panel::open_clock;
pub use self::real_time::follow_real_time;
use self::real_time::use_reading;
use crate::play::Span;
use crate::ui::components::{Glyph, Icon};
use crate::ui::controls::time::{in_minutes, use_light_left};
use crate::ui::state::use_campaign;

#[component]
pub fn ClockButton() -> impl IntoView {
    let (campaign, reading, light) = (use_campaign(), use_reading(), use_light_left());
    let time = Memo::new(move |_| reading.get().to_string());
    let running = campaign.part(|it| it.runs_with_real_time());
    let burning = Memo::new(move |_| light.get().map(in_minutes));
    let label = move || {
        let light = burning.get().map_or(String::new(), |left| format!(" {left} of light"));
        format!("Game clock: {}{light}", time.get())
    };
    view! {
        <button
            type="button"
            class="button quiet clock"
            class:running=running
            aria-label=label
            on:click=|_| open_clock()
        >
            <span class="clock-time">{time}</span>
            <Show when=move || {
                burning.with(Option::is_some)
            }>
                " " <span class="clock-light" class:low=move || light.get().is_some_and(|left| left <= Span::TURN)>
                    <Glyph icon=Icon::FLAME />
                    {burning}
                </span>
            </Show>
        </button>
    }
}
