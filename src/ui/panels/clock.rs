//! The game clock in the header.

use leptos::prelude::*;

use crate::ui::state::use_campaign;

#[component]
pub fn ClockButton() -> impl IntoView {
    let campaign = use_campaign();
    view! { <button type="button" class="button quiet clock">{move || campaign.get().clock.now.to_string()}</button> }
}

/// Called once, as the app starts.
pub fn follow_real_time() {}
