//! Reading a code that came as a screenshot.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use crate::browser::camera::read_picture;
use crate::save::{CodeError, Gatherer, Handover};
use crate::ui::components::{Alert, Glyph, Icon};

/// A code that moves takes several pictures, chosen together or one after another.
#[component]
pub fn ScanPicture(on_read: Callback<Result<Handover, CodeError>>) -> impl IntoView {
    let (gatherer, trouble) = (StoredValue::new(Gatherer::default()), RwSignal::new(None::<String>));
    // None once the screen has been left.
    let take = move |text: &str| {
        let (taken, (read, needed)) = gatherer.try_update_value(|frames| (frames.take(text), frames.progress()))?;
        Some(match taken.and_then(|text| text.map(Handover::read).transpose()) {
            Ok(Some(handover)) => Ok(handover),
            Ok(None) => Err(format!(
                "That code moves, and this is {read} of the {needed} pictures that it takes. \
                 Choose more, or ask for it “Still, for a screenshot” or with “Copy as text”."
            )),
            Err(error) => Err(error.to_string()),
        })
    };
    let chosen = move |event: leptos::ev::Event| {
        let input = event_target::<HtmlInputElement>(&event);
        let list = input.files();
        let files: Vec<_> = list.iter().flat_map(|list| (0..list.length()).filter_map(|at| list.get(at))).collect();
        // Otherwise choosing the same file again would raise no event.
        input.set_value("");
        spawn_local(async move {
            for file in files {
                match read_picture(&file).await.map_or_else(|fault| Some(Err(fault.to_owned())), |text| take(&text)) {
                    Some(Ok(handover)) => {
                        trouble.set(None);
                        return on_read.run(Ok(handover));
                    }
                    Some(Err(words)) => drop(trouble.try_set(Some(words))),
                    None => return,
                }
            }
        });
    };
    view! {
        <label class="button quiet file-button">
            <Glyph icon=Icon::CODE />
            "Scan a picture"
            <input type="file" accept="image/*" multiple on:change=chosen />
        </label>
        {move || trouble.get().map(|text| view! { <Alert text /> })}
    }
    .into_any()
}
