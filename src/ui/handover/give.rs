//! The giver's side: showing a code, and letting go once it has arrived.

use std::time::Duration;

use super::picture::qr_picture;
use crate::browser::page;
use crate::knave::{Campaign, Parcel};
use crate::save::Handover;
use crate::ui::kit::*;
use crate::ui::settings;

/// Long enough for a slow phone to read one frame, and too slow to count as flashing.
const FRAME_TIME: Duration = Duration::from_millis(450);

/// `giver` is whose purse any coins come from.
pub fn give(campaign: Doc<Campaign>, parcel: Parcel, giver: Option<Id>) {
    let (what, handover) = (parcel.describe(), Handover::Parcel(Box::new(parcel.clone())));
    let words = match parcel {
        Parcel::Character(_) => Some(("It arrived: remove from this phone", "Keep a copy here")),
        Parcel::Item(..) | Parcel::Coins(..) => Some(("It arrived: let go of it", "It did not arrive: keep it")),
        Parcel::Table(_) => None,
    };
    show_code(what, &handover, move || match words {
        None => nothing(),
        Some((arrived, keep)) => {
            let let_go = move || {
                close_panels();
                campaign.edit(|campaign, referee| campaign.let_go(&parcel, giver, referee));
            };
            group(views![button(arrived, let_go).primary(), button(keep, close_panel).quiet()])
        }
    });
}

/// Shows a copy of a whole document, such as a table.
pub fn give_document(kind: &str, id: Id) {
    match store::with_vault(|vault| vault.export(kind, id, page::now())) {
        Ok(backup) => give_export(backup.title, backup.text),
        Err(error) => store::refuse(&error.to_string()),
    }
}

pub fn give_export(what: String, export: String) {
    show_code(what, &Handover::Export(export), nothing);
}

pub fn share_table(campaign: Doc<Campaign>) {
    give(campaign, campaign.up_to_date().pack_table(), None);
}

fn show_code(what: String, handover: &Handover, afterwards: impl FnOnce() -> AnyView + 'static) {
    let code = match handover.code() {
        Ok(code) => code,
        Err(error) => return store::refuse(&error.to_string()),
    };
    open_panel("To another phone", move || {
        stack(views![
            prose("strong", views![what]),
            cycling(code.frames()),
            hint("On the other phone, choose “Receive from another phone” on the sheet or in Settings."),
            copy_button("Copy as text", code.text()),
            afterwards(),
        ])
    });
}

fn cycling(frames: Vec<String>) -> AnyView {
    let (count, shown) = (frames.len().max(1), RwSignal::new(0));
    let timer = set_interval_with_handle(move || shown.update(|shown| *shown += 1), FRAME_TIME);
    on_cleanup(move || timer.iter().for_each(IntervalHandle::clear));
    live(move || {
        let shown: usize = shown.try_get().unwrap_or_default();
        let (round, turn) = (shown / count, shown % count);
        let part = (count > 1).then(|| {
            prose("hint handover-part", views![format!("Part {} of {count}. Hold still until all are read.", turn + 1)])
        });
        group(views![frames.get(turn).map(|frame| qr_picture(frame, round)), part])
    })
}

pub(super) fn copy_button(label: &str, text: String) -> Button {
    button(label, move || settings::copy_text(text.clone(), "Copied.", || ())).icon(Icon::COPY)
}
