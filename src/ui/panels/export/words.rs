//! How lists of saved things are worded.

use leptos::prelude::*;

use crate::browser::page;
use crate::play::RealTime;

const NAMES_SHOWN: usize = 4;
const MINUTE_MS: u64 = 60_000;

/// A name over a line of detail, as each row begins.
#[component]
pub fn Named(#[prop(into)] title: String, #[prop(into)] detail: String) -> impl IntoView {
    view! {
        <div class="saved-name">
            <bdi class="strong">{title}</bdi>
            <p class="hint">{detail}</p>
        </div>
    }
}

pub fn ago(then: RealTime) -> String {
    let now = page::now();
    match now.0.saturating_sub(then.0) / MINUTE_MS {
        0 if then.0.saturating_sub(now.0) > 60 * MINUTE_MS => "at a date that is still to come".to_owned(),
        0 => "just now".to_owned(),
        minutes @ ..60 => format!("{minutes} min ago"),
        minutes @ ..2880 => format!("{} h ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}

/// "Campaign with Ada, Bram and 3 more", since most campaigns keep the name that they started with.
pub fn with_cast(label: &str, cast: &[String]) -> String {
    if cast.is_empty() { label.to_owned() } else { format!("{label} with {}", some_names(cast)) }
}

pub fn some_names(names: &[String]) -> String {
    match names.split_at_checked(NAMES_SHOWN) {
        Some((shown, others @ [_, ..])) => format!("{} and {} more", shown.join(", "), others.len()),
        _ => names.join(", "),
    }
}
