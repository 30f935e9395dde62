//! Trouble with storage, which must be seen whatever is open.

use leptos::prelude::*;

use crate::ui::components::{Button, Glyph, Icon};
use crate::ui::state::use_feedback;

/// The screen and each panel have one; the top one is `shown`.
#[component]
pub fn Trouble(#[prop(into)] shown: Signal<bool>) -> impl IntoView {
    let feedback = use_feedback();
    let sentences = Memo::new(move |_| shown.get().then(|| feedback.alerts()).filter(|all| !all.is_empty()));
    let alert = move |sentences: Vec<String>| {
        view! {
            <div class="alert trouble" role="alert" tabindex="0">
                <Glyph icon=Icon::WARNING />
                <div class="stack">{sentences.into_iter().map(|sentence| view! { <p>{sentence}</p> }).collect_view()}</div>
                <Button class="quiet" icon=Icon::CLOSE label="Dismiss warning" on_tap=move || feedback.dismiss_alerts() />
            </div>
        }
    };
    move || sentences.get().map(alert)
}
