//! Taking in a backup or a table, from a file or from pasted text.

use std::sync::Arc;

use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use super::{ago, named};
use crate::browser::{files, page};
use crate::play::RealTime;
use crate::save::{Change, Code, Effect, Export, ImportError, Imported, could_be_table};
use crate::tables::decode_text;
use crate::ui::kit::*;
use crate::ui::{handover, tables};

/// A preview names this many documents, and counts the rest.
const ROWS_SHOWN: usize = 50;

thread_local! {
    /// Outlives the screen, so that the player can look around before deciding to undo.
    static LAST_IMPORT: ArcRwSignal<Option<Arc<Imported>>> = ArcRwSignal::new(None);
}

pub(super) fn section() -> AnyView {
    let choose = view! {
        <label class="button settings-file">
            {views![Icon::PLUS, "Choose a file"]}
            <input type="file" on:change=|event| read_chosen_file(&event_target(&event)) />
        </label>
    };
    card(
        "Bring something in",
        views![
            paragraph("A backup, a character or a random table. You see what will change before anything does."),
            actions(views![choose.into_any(), button("Paste text", open_paste).icon(Icon::QUILL)]),
            live(last_import),
        ],
    )
}

fn read_chosen_file(input: &HtmlInputElement) {
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    // Otherwise choosing the same file again would raise no event.
    input.set_value("");
    spawn_local(async move {
        let name = file.name();
        let result = match files::read(&file, Export::MAX_BYTES + 1).await {
            Some(bytes) => preview(&name, &bytes),
            None => Err(Refusal::new("The browser could not read this file.")),
        };
        if let Err(refusal) = result {
            store::refuse(&format!("{name}: {refusal}"));
        }
    });
}

fn open_paste() {
    open_panel("Paste text", || {
        let form = Form::new();
        let text = form.lines("Backup or table", "");
        form.staying(views![text], "Preview", move || preview("", text.raw().as_bytes()))
    });
}

/// Shows what a backup, a table or a copied code would add, and offers to take it in.
pub fn preview(file_name: &str, bytes: &[u8]) -> Result<(), Refusal> {
    let export = match Export::read(bytes) {
        Ok(export) => export,
        Err(ImportError::Foreign) if Code::is_in(&decode_text(bytes)) => {
            return handover::receive_text(&decode_text(bytes));
        }
        Err(ImportError::Foreign) if could_be_table(&decode_text(bytes)) => {
            close_panels();
            tables::preview_import(file_name, &decode_text(bytes));
            return Ok(());
        }
        Err(error) => return Err(Refusal::new(error.to_string())),
    };
    let changes = store::with_vault(|vault| vault.preview(&export, page::now()))
        .map_err(|error| Refusal::new(error.to_string()))?;
    open_panel("Preview", move || preview_panel(export, changes));
    Ok(())
}

fn preview_panel(export: Export, changes: Vec<Change>) -> AnyView {
    let count = |wanted: fn(&Effect) -> bool| changes.iter().filter(|change| wanted(&change.effect)).count();
    let (added, replaced) =
        (count(|effect| *effect == Effect::Add), count(|effect| matches!(effect, Effect::Replace { .. })));
    let made = (export.exported_ms() > 0).then(|| hint(format!("Exported {}.", ago(RealTime(export.exported_ms())))));
    let unseen = changes.len().saturating_sub(ROWS_SHOWN);
    let summary = match added + replaced {
        0 => "There is nothing in this that is not on this phone already.".to_owned(),
        _ => format!("{added} to add, {replaced} to replace. The rest of this phone stays as it is."),
    };
    let children = views![
        paragraph(summary),
        list(changes.into_iter().take(ROWS_SHOWN).map(change_row).collect()),
        (unseen > 0).then(|| hint(format!("And {unseen} more."))),
        made,
    ];
    Form::new().staying(children, "Import", move || import(&export))
}

fn change_row(change: Change) -> AnyView {
    let Change { label, title, effect } = change;
    let (verb, detail) = match effect {
        Effect::Add => ("Add", label),
        Effect::AlreadyHere => ("Same", label),
        Effect::Replace { title: here, is_newer } => {
            let here = if here == title { "the one here".to_owned() } else { format!("“{here}”") };
            let caution = if is_newer { ", which was changed more recently" } else { "" };
            ("Replace", format!("{label}, in place of {here}{caution}"))
        }
    };
    spread(views![named(title, detail), badge(verb)])
}

fn import(export: &Export) -> Result<(), Refusal> {
    let imported = store::with_vault(|vault| vault.import(export, page::now()));
    let imported = imported.map_err(|error| Refusal::new(error.to_string()))?;
    close_panels();
    store::reload_all();
    let documents = imported.documents();
    // A thing that came alone is the next to be shown. A character comes as part of a campaign.
    if let ([(kind, id)], [alone]) = (&documents[..], export.documents())
        && *id != Id::SOLE
    {
        store::remember(kind, &id.to_string());
        if alone.kind() != *kind {
            store::remember("character", &alone.id());
        }
    }
    if documents.is_empty() {
        store::tell("Nothing needed importing.");
    } else {
        LAST_IMPORT.with(|last| last.set(Some(Arc::new(imported))));
        store::tell("Imported.");
    }
    Ok(())
}

fn last_import() -> AnyView {
    let Some(imported) = LAST_IMPORT.with(ArcRwSignal::get) else { return nothing() };
    let undo = move || match store::with_vault(|vault| vault.undo_import(&imported, page::now())) {
        Ok(()) => {
            LAST_IMPORT.with(|last| last.set(None));
            store::reload_all();
            store::tell("The import is undone.");
        }
        Err(error) => store::refuse(&error.to_string()),
    };
    button("Undo import", undo).icon(Icon::UNDO).view()
}
