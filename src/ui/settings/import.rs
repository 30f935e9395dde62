//! Taking in a backup or a table, from a file or from pasted text.

use std::sync::Arc;

use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use super::{ago, named, show_next, some_names, with_cast};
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
    let choose = file_button(Box::new(|name, bytes| {
        if let Err(refusal) = preview(name, bytes) {
            store::refuse(&format!("{name}: {refusal}"));
        }
    }));
    card(
        "Bring something in",
        views![
            paragraph("A backup, a character or a random table. You see what will change before anything does."),
            actions(views![choose, button("Paste text", open_paste).icon(Icon::QUILL)]),
            live(last_import),
        ],
    )
}

type TakeFile = dyn Fn(&str, &[u8]) + Send + Sync;

/// Lets the player choose a file of any type, and hands over its name and enough of its bytes to tell if it is too large.
pub fn file_button(take: Box<TakeFile>) -> AnyView {
    let take: Arc<TakeFile> = take.into();
    let chosen = move |event: leptos::ev::Event| {
        let (input, take) = (event_target::<HtmlInputElement>(&event), take.clone());
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise choosing the same file again would raise no event.
        input.set_value("");
        spawn_local(async move {
            match files::read(&file, Export::MAX_BYTES + 1).await {
                Some(bytes) => take(&file.name(), &bytes),
                None => store::refuse("The browser could not read this file."),
            }
        });
    };
    view! { <label class="button settings-file">{unboxed(views![Icon::PLUS, "Choose a file"])}<input type="file" on:change=chosen /></label> }
        .into_any().view()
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
        Err(error @ ImportError::Foreign) => {
            let advice = "Nor is it a table in plain text: save a workbook as CSV, or copy the table and paste it.";
            return Err(Refusal::new(format!("{error} {advice}")));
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
        _ if replaced == 0 => format!("{added} to add. What is on this phone stays as it is."),
        _ => format!("{added} to add, {replaced} to replace. What is replaced is kept under Deleted things."),
    };
    let children = views![
        paragraph(summary),
        list(changes.into_iter().take(ROWS_SHOWN).map(change_row).collect()),
        (unseen > 0).then(|| hint(format!("And {unseen} more."))),
        made,
    ];
    block("settings-preview", views![Form::new().staying(children, "Import", move || import(&export))])
}

fn change_row(change: Change) -> AnyView {
    let Change { label, title, cast, effect } = change;
    let (verb, cautions) = match effect {
        Effect::Add => ("Add", Vec::new()),
        Effect::AlreadyHere => ("Same", Vec::new()),
        Effect::Replace { title: here, is_newer, losing } => {
            let cautions = [
                (here != title).then(|| format!("It takes the place of “{here}”.")),
                is_newer.then(|| "The one on this phone was changed more recently.".to_owned()),
                (!losing.is_empty()).then(|| format!("The file does not have {}.", some_names(&losing))),
            ];
            ("Replace", cautions.into_iter().flatten().collect())
        }
    };
    let caution = (!cautions.is_empty()).then(|| prose("caution", views![cautions.join(" ")]));
    group(views![spread(views![named(title, with_cast(&label, &cast)), badge(verb)]), caution])
}

fn import(export: &Export) -> Result<(), Refusal> {
    let imported = store::with_vault(|vault| vault.import(export, page::now()));
    let imported = imported.map_err(|error| Refusal::new(error.to_string()))?;
    close_panels();
    let documents = imported.documents();
    // A whole backup brings its own settings, which say what was open.
    show_next(if export.documents().len() == 1 { &documents } else { &[] });
    if documents.is_empty() {
        store::tell("Nothing needed importing.");
    } else {
        LAST_IMPORT.with(|last| last.set(Some(Arc::new(imported))));
        store::tell("Imported. It can be undone in Settings.");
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
