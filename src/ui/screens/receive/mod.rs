//! Scanning or pasting another phone's code.

mod picture;
mod scanner;

use leptos::prelude::*;

use crate::knave::Parcel;
use crate::play::Refusal;
use crate::save::{CodeError, Handover};
use crate::ui::components::{Alert, Button, Icon};
use crate::ui::panels::code::{Arrival, open_import};
use crate::ui::state::use_panels;
use picture::ScanPicture;
use scanner::Scanner;

#[component]
pub fn ReceiveScreen() -> impl IntoView {
    let panels = use_panels();
    let (typed, fault) = (RwSignal::new(String::new()), RwSignal::new(None::<String>));
    let (arrived, dealt_with) = (RwSignal::new(None::<Parcel>), StoredValue::new(None::<Handover>));
    // The camera's reports come with no context of their own. Weak, since the owner holds this callback.
    let owner = Owner::current().unwrap_or_default().downgrade();
    let take = Callback::new(move |read: Result<Handover, CodeError>| {
        arrived.set(None);
        fault.set(match read {
            Ok(Handover::Parcel(parcel)) => {
                arrived.set(Some(*parcel));
                None
            }
            Ok(Handover::Export(text)) => {
                owner.upgrade().and_then(|owner| owner.with(|| open_import(&text)).err()).map(Refusal::into_reason)
            }
            Err(error) => Some(error.to_string()),
        });
    });
    let scanned = move |handover: Handover| {
        // The camera starts again while that code is still in front of it.
        if dealt_with.read_value().as_ref() != Some(&handover) {
            dealt_with.set_value(Some(handover.clone()));
            take.run(Ok(handover));
        }
    };
    let clear = move || {
        arrived.set(None);
        fault.set(None);
        typed.set(String::new());
    };
    let edited = move |event| match event_target_value(&event) {
        text if text.trim().is_empty() => clear(),
        text => {
            take.run(Handover::pasted(&text));
            typed.set(text);
        }
    };
    let scan_another = move || {
        dealt_with.set_value(None);
        clear();
    };
    let preview = move |parcel| {
        view! {
            <Arrival parcel on_accepted=clear />
            <Button class="quiet" icon=Icon::SCAN on_tap=scan_another>
                "Scan another"
            </Button>
        }
    };
    let is_scanning = move || arrived.read().is_none() && panels.top().is_none();
    view! {
        <div class="stack receive">
            <Show when=is_scanning>
                <p class="hint">
                    "To join a table, ask its referee to tap Show the table, on their Party screen, and scan the code."
                </p>
                <Scanner on_read=Callback::new(scanned) />
                <ScanPicture on_read=take />
            </Show>
            {move || arrived.get().map(preview)}
            <label class="field">
                <span class="field-label">"Code"</span>
                <textarea
                    rows="2"
                    placeholder="Or paste a copied one here"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    prop:value=move || typed.get()
                    on:input=edited
                ></textarea>
            </label>
            {move || fault.get().map(|text| view! { <Alert text /> })}
        </div>
    }
    .into_any()
}
