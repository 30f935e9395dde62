//! The taker's side: scanning or pasting a code, and accepting what it holds.

use leptos::html::Video;

use crate::browser::camera::Camera;
use crate::browser::page;
use crate::knave::{Campaign, Parcel};
use crate::save::{CodeError, Gatherer, Handover, SaveError};
use crate::ui::kit::*;
use crate::ui::settings;

pub fn receive() {
    open_panel("From another phone", || {
        let form = Form::new();
        let pasted = form.lines("Or paste a copied code", "");
        let read = move || receive_text(&pasted.raw());
        stack(views![scanner(), form.staying(views![pasted], "Read the code", read)])
    });
}

/// Takes a copied code in place of the panel that it was pasted into.
pub fn receive_text(text: &str) -> Result<(), Refusal> {
    let read = || Handover::read(Gatherer::default().take(text)?.ok_or(CodeError::Garbled)?);
    offer(read().map_err(|error| Refusal::new(error.to_string()))?);
    Ok(())
}

fn scanner() -> AnyView {
    let video = NodeRef::<Video>::new();
    let camera = StoredValue::new_local(None);
    let gathered = RwSignal::new(Gatherer::default());
    let (misread, camera_fault) = (RwSignal::new(None::<CodeError>), RwSignal::new(None::<String>));
    let finished = StoredValue::new(false);
    let seen = move |text: String| {
        // The camera may deliver one more picture while its panel is closing.
        if finished.try_get_value() != Some(false) {
            return;
        }
        let Some(taken) = gathered.try_update(|gathered| gathered.take(&text)) else { return };
        match taken.and_then(|text| text.map(Handover::read).transpose()) {
            Ok(Some(handover)) => {
                finished.set_value(true);
                offer(handover);
            }
            result => misread.set(result.err()),
        }
    };
    video.on_load(move |video| {
        let started = Camera::start(&video, seen, move |fault| camera_fault.set(Some(fault.to_string())));
        camera.try_set_value(Some(started));
    });
    let state = move || match (camera_fault.get(), misread.get(), gathered.read().progress()) {
        (Some(fault), ..) => alert(fault),
        (_, Some(error), _) => alert(error.to_string()),
        (.., (0, _)) => hint("Point the camera at the other phone’s code."),
        (.., (read, count)) => {
            let words = format!("Read {read} of {count} parts. Hold still.");
            stack(views![meter(words.clone(), read as f64 / count as f64), hint(words)])
        }
    };
    let hidden = move || camera_fault.read().is_some();
    let picture = view! { <video class="handover-camera" aria-hidden="true" hidden=hidden node_ref=video></video> }
        .into_any()
        .view();
    group(views![picture, live(state)])
}

fn offer(handover: Handover) {
    close_panel();
    match handover {
        Handover::Export(text) => {
            if let Err(refusal) = settings::preview_import("", text.as_bytes()) {
                store::refuse(&refusal.reason);
            }
        }
        Handover::Parcel(parcel) => open_panel("Accept this?", move || accept_view(*parcel)),
    }
}

fn accept_view(parcel: Parcel) -> AnyView {
    let doc = Doc::<Campaign>::current_or_blank();
    let campaign = doc.get();
    let accept = |label: String, taker: Option<Id>| {
        let parcel = parcel.clone();
        button(label, move || {
            close_panels();
            if let Err(error) = keep_replaced(&doc.get(), &parcel) {
                return store::refuse(&error.to_string());
            }
            doc.edit(|campaign, referee| campaign.receive(&parcel, taker, referee));
        })
    };
    let (consequence, choices) = match &parcel {
        Parcel::Character(knave) if campaign.knave(knave.id).is_ok() => (
            "This replaces the copy that is already on this phone, which goes to Deleted things in Settings.",
            views![accept("Accept".to_owned(), None).primary()],
        ),
        Parcel::Character(_) => {
            ("They join the party on this phone.", views![accept("Accept".to_owned(), None).primary()])
        }
        Parcel::Table(_) => {
            ("This phone’s clock and house rules change to match.", views![accept("Accept".to_owned(), None).primary()])
        }
        Parcel::Item(..) | Parcel::Coins(..) => {
            let takers = campaign
                .party
                .iter()
                .map(|knave| accept(format!("{} takes it", knave.name), Some(knave.id)).primary().view());
            let ground = matches!(parcel, Parcel::Item(..)).then(|| accept("Leave it on the ground".to_owned(), None));
            let nobody = campaign.party.is_empty() && ground.is_none();
            let words =
                if nobody { "Coins need a character to take them." } else { "Then tell the giver that it arrived." };
            (words, views![takers.collect::<Vec<_>>(), ground])
        }
    };
    stack(views![subheading(parcel.describe()), hint(consequence), block("choices", choices)])
}

/// An older copy of a character may be scanned over a newer one, so the one that was here goes to the bin.
fn keep_replaced(campaign: &Campaign, parcel: &Parcel) -> Result<(), SaveError> {
    let Parcel::Character(arriving) = parcel else { return Ok(()) };
    let replaced = campaign.knave(arriving.id).ok().filter(|here| *here != arriving);
    replaced.map_or(Ok(()), |here| store::with_vault(|vault| vault.keep_character(here, page::now())))
}
