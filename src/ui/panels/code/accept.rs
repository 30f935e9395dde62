//! What a code holds, and the ways to accept it.

use leptos::prelude::*;

use crate::browser::page;
use crate::knave::phones::{PhonesCommand, Preview};
use crate::knave::{Campaign, Parcel};
use crate::play::Refusal;
use crate::save::{Export, Handover};
use crate::ui::components::{Alert, Button, isolate_names};
use crate::ui::panels::export::preview_export;
use crate::ui::route::Screen;
use crate::ui::state::{Documents, use_campaign, use_documents, use_feedback, use_navigation, use_panels};

/// Previews a code that was pasted, or opened as a file, anywhere but on the Receive screen.
pub fn receive_text(text: &str) -> Result<(), Refusal> {
    match Handover::pasted(text).map_err(|error| Refusal::new(error.to_string()))? {
        Handover::Export(text) => open_import(&text),
        Handover::Parcel(parcel) => {
            let panels = use_panels();
            panels.open("Accept this?", move || {
                view! { <Arrival parcel=(*parcel).clone() on_accepted=move || panels.close_all() /> }
            });
            Ok(())
        }
    }
}

/// Whole documents are previewed like a backup.
pub fn open_import(export: &str) -> Result<(), Refusal> {
    preview_export(&Export::read(export.as_bytes()).map_err(|error| Refusal::new(error.to_string()))?, "Accept")
}

#[component]
pub fn Arrival(parcel: Parcel, #[prop(into)] on_accepted: Callback<()>) -> impl IntoView {
    let (campaign, documents, navigation, feedback) =
        (use_campaign(), use_documents(), use_navigation(), use_feedback());
    let title = isolate_names(&parcel.describe());
    let other_homes = untrack(|| other_homes(documents, &parcel));
    let parcel = StoredValue::new(parcel);
    let preview = Memo::new(move |_| parcel.with_value(|parcel| campaign.up_to_date().preview(parcel)));
    let accept = move |command: PhonesCommand| {
        let (parcel, before) = (parcel.get_value(), campaign.get_untracked());
        if let Err(refusal) = keep_replaced(documents, &before, &parcel) {
            return feedback.refuse(refusal.reason);
        }
        on_accepted.run(());
        match &parcel {
            // The referee goes on to the next player's.
            Parcel::Cards(_) => {}
            Parcel::Character(_) => navigation.go(&Screen::Sheet.address()),
            _ if before.at_home().next().is_some() => navigation.go(&Screen::Sheet.address()),
            _ => navigation.go(&Screen::Party.address()),
        }
        campaign.play(command);
    };
    let body = move |Preview { changes, notes, warnings, choices }| {
        let change = |text: String| view! { <li>{isolate_names(&text)}</li> };
        let note = |text: String| view! { <p class="hint">{isolate_names(&text)}</p> };
        let warning = |text: String| view! { <Alert text=isolate_names(&text) /> };
        let choice = |(place, (label, command)): (usize, (String, PhonesCommand))| {
            let class = if place == 0 { "primary" } else { "" };
            view! { <Button class on_tap=move || accept(command.clone())>{isolate_names(&label)}</Button> }
        };
        view! {
            {(!changes.is_empty()).then(|| view! { <ul class="list">{changes.into_iter().map(change).collect_view()}</ul> })}
            {warnings.into_iter().chain(other_homes.clone()).map(warning).collect_view()}
            {notes.into_iter().map(note).collect_view()}
            <div class="stack code-choices">{choices.into_iter().enumerate().map(choice).collect_view()}</div>
        }
    };
    view! {
        <div class="stack code-arrival" role="group" aria-label="What the code holds">
            <h2>{title}</h2>
            {move || match preview.get() {
                Ok(preview) => body(preview).into_any(),
                Err(refusal) => view! { <Alert text=isolate_names(&refusal.reason) /> }.into_any(),
            }}
        </div>
    }
    .into_any()
}

/// A warning for each other campaign that holds an arriving knave.
fn other_homes(documents: Documents, parcel: &Parcel) -> Vec<String> {
    let Parcel::Character(knave) = parcel else { return Vec::new() };
    let open = use_campaign().id();
    let others = documents.all::<Campaign>().into_iter().filter(|other| other.id() != open).map(|other| other.get());
    let warning = |name: &str| {
        format!("{} is already in the campaign “{name}” on this phone, and would then be in both.", knave.name)
    };
    others.filter(|other| other.is_home_of(knave.id)).map(|other| warning(&other.name)).collect()
}

/// An older copy of a knave may be scanned over a newer one, so the one that was here goes to the bin.
fn keep_replaced(documents: Documents, campaign: &Campaign, parcel: &Parcel) -> Result<(), Refusal> {
    let Some(replaced) = campaign.replaced_by(parcel) else { return Ok(()) };
    let kept = documents.change(|store| store.vault().keep_character(replaced, page::now()));
    kept.map_err(|error| Refusal::new(error.to_string()))
}
