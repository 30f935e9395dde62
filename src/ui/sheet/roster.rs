//! Getting a first character, switching between them, and the sheet's toolbar.

use super::{Sheet, editing, show};
use crate::knave::{Campaign, Character, Command};
use crate::ui::kit::*;
use crate::ui::{handover, party, settings};

const PRINTER: Icon = Icon("M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z");

pub fn first_knave() -> AnyView {
    let doc = party::campaign();
    let words = "No class, no prospects, and a sack of odds and ends. One tap rolls the lot.";
    let elsewhere = actions(views![link(Icon::SWORD, "Fight", "#/fight"), link(Icon::PEOPLE, "Party", "#/party")]);
    first_step(Icon::SACK, "Every tale needs a knave", words, views![ways_to_add(doc), elsewhere])
}

/// The way to the other two of Knave's three screens, with the log and undo. `more` ends it.
pub fn toolbar(here: &str, more: Option<Button>) -> AnyView {
    let screens =
        [(Icon::SHEET, "Sheet", "#/sheet"), (Icon::SWORD, "Fight", "#/fight"), (Icon::PEOPLE, "Party", "#/party")];
    let others = screens.into_iter().filter(|(_, name, _)| *name != here);
    let tools = views![
        others.map(|(icon, name, address)| link(icon, name, address)).collect::<Vec<_>>(),
        button("Log", || open_log(party::campaign())).icon(Icon::LOG),
        button("Undo last", || party::campaign().undo()).icon(Icon::UNDO).icon_only(),
        more,
    ];
    block("sheet-tools", tools)
}

pub fn open_characters(sheet: Sheet) {
    open_panel("Characters", move || {
        let entry = |knave: &Character| {
            let who = knave.id;
            let detail = format!("Level {}, {} of {} HP", knave.level, knave.hp, knave.max_hp);
            let icon = if who == sheet.who { Icon::CHECK } else { Icon::NEXT };
            button(knave.name.clone(), move || show(who)).detail(detail).icon(icon).list_row().view()
        };
        stack(views![list(sheet.doc.get().party.iter().map(entry).collect()), ways_to_add(sheet.doc)])
    });
}

pub fn show_newest(doc: Doc<Campaign>) {
    doc.make_current();
    if let Some(knave) = doc.get().party.last() {
        show(knave.id);
    }
}

fn ways_to_add(doc: Doc<Campaign>) -> AnyView {
    let roll = move || match doc.quiet().try_play(Command::RollKnave) {
        Ok(()) => show_newest(doc),
        Err(refusal) => store::refuse(&refusal.reason),
    };
    stack(views![
        button("Roll a knave", roll).primary().icon(Icon::DIE),
        button("Type one in from paper", move || editing::open_new(doc)).icon(Icon::QUILL),
        button("Receive from another phone", handover::receive).icon(Icon::CAMERA),
    ])
}

pub fn open_menu(sheet: Sheet) {
    let Sheet { doc, who } = sheet;
    let print = || {
        close_panels();
        let _ = window().print();
    };
    let send = move || sheet.offer(doc.up_to_date().pack_character(who));
    let remove = move || {
        let warning = "The character and all that they carry go to Deleted things in Settings. \
            To keep them in the graveyard instead, retire them on the Party screen.";
        confirm("Remove this character?", warning, "Remove", move || {
            sheet.finish(|campaign, referee| campaign.remove_knave(who, referee));
        });
    };
    open_panel("More", move || {
        let entries = [
            button("Edit values", move || editing::open_values(sheet)).icon(Icon::QUILL),
            button("Add a condition or timer", move || sheet.open_condition(None)).icon(Icon::HOURGLASS),
            button("Print", print).icon(PRINTER),
            button("To another phone", send).icon(Icon::CODE),
            button("Receive from another phone", handover::receive).icon(Icon::CAMERA),
            button("Save as a file", move || settings::offer_character(doc, who)).icon(Icon::DOWNLOAD),
            button("Remove from this phone", remove).icon(Icon::BIN).danger(),
        ];
        list(entries.into_iter().map(|entry| entry.list_row().view()).collect())
    });
}

impl Sheet {
    /// Shows a parcel for another phone to scan.
    pub(super) fn offer(self, parcel: Result<crate::knave::Parcel, Refusal>) {
        match parcel {
            Ok(parcel) => handover::give(self.doc, parcel, Some(self.who)),
            Err(refusal) => store::refuse(&refusal.reason),
        }
    }
}

/// Names one handing-over of an item or of coins.
pub fn handover_id() -> Id {
    Id(store::with_luck(|luck| luck.bits()))
}
