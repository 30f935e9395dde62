//! Choosing a file.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use crate::browser::files;
use crate::ui::components::{Glyph, Icon};
use crate::ui::state::use_feedback;

/// The fullest phone holds about 5 million characters, of at most 3 bytes each.
const LARGEST_FILE: usize = 24_000_000;

/// Takes a file of any type, since phones hide those whose extension they do not know.
#[component]
pub fn FileButton(
    /// Is given the file's name and bytes, in the context that the button has.
    #[prop(into)]
    on_file: Callback<(String, Vec<u8>)>,
) -> impl IntoView {
    let (feedback, owner) = (use_feedback(), Owner::current().unwrap_or_default());
    let chosen = move |event: leptos::ev::Event| {
        let (input, owner) = (event_target::<HtmlInputElement>(&event), owner.clone());
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise choosing the same file again would raise no event.
        input.set_value("");
        if file.size() > LARGEST_FILE as f64 {
            let most = LARGEST_FILE / 1_000_000;
            return feedback.refuse(format!("{} is too large: no backup or table is over {most} MB.", file.name()));
        }
        spawn_local(async move {
            match files::read(&file).await {
                Some(bytes) => owner.with(|| on_file.try_run((file.name(), bytes)).unwrap_or(())),
                None => feedback.refuse("The browser could not read this file."),
            }
        });
    };
    view! {
        <label class="button file-button">
            <Glyph icon=Icon::PLUS />
            "Choose a file"
            <input type="file" on:change=chosen />
        </label>
    }
}
