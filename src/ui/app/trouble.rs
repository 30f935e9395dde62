//! Trouble with storage, which must be seen whatever is open.

use leptos::prelude::*;

use crate::ui::components::{Button, Glyph, Icon};
use crate::ui::route::Screen;
use crate::ui::state::use_feedback;

/// The screen and each panel have one; the top one is `shown`.
#[component]
pub fn Trouble(#[prop(into)] shown: Signal<bool>) -> impl IntoView {
    let feedback = use_feedback();
    let unsaved = Memo::new(move |_| feedback.unsaved().filter(|_| shown.get()));
    let troubles = Memo::new(move |_| shown.get().then(|| feedback.troubles()).filter(|all| !all.is_empty()));
    // It cannot be dismissed, so it is kept short.
    let standing = |words: String| {
        view! {
            <div class="alert trouble unsaved" role="alert" tabindex="0">
                <Glyph icon=Icon::WARNING />
                <p>{words}</p>
                <a class="button quiet" href=Screen::Settings.address()>
                    "Back up"
                </a>
            </div>
        }
    };
    let passing = move |sentences: Vec<String>| {
        view! {
            <div class="alert trouble" role="alert" tabindex="0">
                <Glyph icon=Icon::WARNING />
                <div class="stack">
                    {sentences.into_iter().map(|sentence| view! { <p>{sentence}</p> }).collect_view()}
                </div>
                <Button
                    class="quiet"
                    icon=Icon::CLOSE
                    label="Dismiss warning"
                    on_tap=move || feedback.dismiss_troubles()
                />
            </div>
        }
    };
    (move || unsaved.get().map(standing), move || troubles.get().map(passing))
}
