//! What an export would change, and taking it in.

use std::sync::Arc;

use leptos::prelude::*;

use super::words::{Named, ago, some_names, with_cast};
use crate::browser::page;
use crate::play::{Id, RealTime, Refusal};
use crate::save::{Change, Contested, Effect, Export, Imported};
use crate::ui::components::{Button, Icon, Segmented};
use crate::ui::state::{Documents, use_documents, use_feedback, use_panels};

/// A preview lists this many plain rows, and counts the rest. A row with a caution is always listed.
const ROWS_SHOWN: usize = 50;

thread_local! {
    /// Outlives the screen, so that the player can look around before deciding to undo.
    static LAST_IMPORT: ArcRwSignal<Option<Arc<Imported>>> = ArcRwSignal::new(None);
}

/// Opens a panel that says what would change. `verb` names the button that goes ahead.
pub fn preview_export(export: &Export, verb: &'static str) -> Result<(), Refusal> {
    let changes = use_documents().read(|store| store.vault().preview(export, store.now()));
    let mut changes = changes.map_err(|error| Refusal::new(error.to_string()))?;
    changes.sort_by_key(|change| (cautions(change).is_empty(), change.effect == Effect::AlreadyHere));
    let export = Arc::new(export.clone());
    use_panels().open("Preview", move || view! { <Preview export=export.clone() changes=changes.clone() verb /> });
    Ok(())
}

#[component]
fn Preview(export: Arc<Export>, changes: Vec<Change>, verb: &'static str) -> impl IntoView {
    let (documents, feedback, panels) = (use_documents(), use_feedback(), use_panels());
    let items = RwSignal::new(Contested::StayPut);
    let made = (export.exported_ms() > 0).then(|| format!("Exported {}.", ago(RealTime(export.exported_ms()))));
    let contested: Vec<String> = changes.iter().flat_map(|change| change.contested.clone()).collect();
    let summary = summary(&changes, !contested.is_empty());
    let listed = |(place, change): &(usize, &Change)| *place < ROWS_SHOWN || !cautions(change).is_empty();
    let rows: Vec<_> = changes.iter().enumerate().filter(listed).map(|(_, change)| row(change)).collect();
    let unseen = changes.len() - rows.len();

    let question = (!contested.is_empty()).then(|| {
        let it = if contested.len() == 1 { "it" } else { "them" };
        let options = vec![(Contested::StayPut, format!("Leave {it} there")), (Contested::GoBack, format!("Take {it} back"))];
        view! {
            <p class="caution">{format!("Something has changed hands since. {} Who should have {it}?", contested.join(" "))}</p>
            <Segmented label="What has changed hands" options chosen=move || items.get() on_change=move |chosen| items.set(chosen) />
        }
    });
    let go_ahead = move || {
        let imported = match documents.change(|store| store.vault().import_with(&export, items.get(), page::now())) {
            Ok(imported) => imported,
            Err(error) => return feedback.refuse(error.to_string()),
        };
        panels.close_all();
        let arrivals = imported.documents();
        show_arrivals(documents, &arrivals);
        if arrivals.is_empty() {
            return feedback.tell("Nothing needed importing.");
        }
        LAST_IMPORT.with(|last| last.set(Some(Arc::new(imported))));
        feedback.tell("Imported. It can be undone in Settings.");
    };
    view! {
        <div class="stack">
            <p>{summary}</p>
            <ul class="list">{rows}</ul>
            {(unseen > 0).then(|| view! { <p class="hint">{format!("And {unseen} more.")}</p> })}
            {question}
            {made.map(|made| view! { <p class="hint">{made}</p> })}
            <div class="stack panel-foot"><Button class="primary" on_tap=go_ahead>{verb}</Button></div>
        </div>
    }
    .into_any()
}

fn summary(changes: &[Change], asks: bool) -> String {
    let count = |wanted: fn(&Effect) -> bool| changes.iter().filter(|change| wanted(&change.effect)).count();
    let replaced = count(|effect| matches!(effect, Effect::Replace { .. }));
    let merged = count(|effect| *effect == Effect::Merge);
    let counts = [(count(|effect| *effect == Effect::Add), "add"), (replaced, "replace"), (merged, "merge")];
    let counts: Vec<_> =
        counts.iter().filter(|(count, _)| *count > 0).map(|(count, verb)| format!("{count} to {verb}")).collect();
    let counts = counts.join(", ");
    match () {
        () if counts.is_empty() => "Everything in this is on this phone already.".to_owned(),
        () if replaced > 0 => format!("{counts}. What is replaced is kept under Deleted things."),
        () if merged > 0 || asks => format!("{counts}."),
        () => format!("{counts}. What is on this phone stays as it is."),
    }
}

fn cautions(change: &Change) -> Vec<String> {
    let mut cautions = Vec::new();
    if let Effect::Replace { title, is_newer, losing } = &change.effect {
        cautions.extend((*title != change.title).then(|| format!("It takes the place of “{title}”.")));
        cautions.extend(is_newer.then(|| "The one on this phone was changed more recently.".to_owned()));
        cautions.extend((!losing.is_empty()).then(|| format!("The file does not have {}.", some_names(losing))));
    }
    cautions.extend(change.adjustments.iter().cloned());
    cautions
}

fn row(change: &Change) -> AnyView {
    let verb = match change.effect {
        Effect::Add => "Add",
        Effect::Replace { .. } => "Replace",
        Effect::Merge => "Merge",
        Effect::AlreadyHere => "Same",
    };
    let caution = Some(cautions(change).join(" ")).filter(|words| !words.is_empty());
    let (title, detail) = (change.title.clone(), with_cast(&change.label, &change.cast));
    view! {
        <li>
            <div class="spread"><Named title detail /><span class="badge">{verb}</span></div>
            {caution.map(|words| view! { <p class="caution">{words}</p> })}
        </li>
    }
    .into_any()
}

/// Reads storage again, and makes what has come into it the next to be shown.
pub fn show_arrivals(documents: Documents, arrivals: &[(&'static str, Id)]) {
    documents.reload();
    // A whole backup brings preferences, which say what was open.
    if arrivals.iter().all(|(_, id)| *id != Id::SOLE) {
        let first_of_each_kind = arrivals.chunk_by(|one, other| one.0 == other.0).filter_map(<[_]>::first);
        first_of_each_kind.for_each(|(kind, id)| documents.remember(kind, id));
    }
}

/// A button, for as long as the last import can be taken back.
#[component]
pub fn UndoImport() -> impl IntoView {
    let (documents, feedback) = (use_documents(), use_feedback());
    move || {
        let imported = LAST_IMPORT.with(ArcRwSignal::get)?;
        let undo = move || match documents.change(|store| store.vault().undo_import(&imported, store.now())) {
            Ok(()) => {
                LAST_IMPORT.with(|last| last.set(None));
                documents.reload();
                feedback.tell("The import is undone.");
            }
            Err(error) => feedback.refuse(error.to_string()),
        };
        Some(view! { <Button icon=Icon::UNDO on_tap=undo>"Undo import"</Button> })
    }
}
