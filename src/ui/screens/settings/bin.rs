//! Deleted things.

use leptos::prelude::*;

use super::stored::listing;
use crate::save::{BIN_SIZE, Deleted, ITEMS_IN_BIN, Restored, SaveError, Vault};
use crate::store::Store;
use crate::ui::components::Button;
use crate::ui::panels::confirm::confirm;
use crate::ui::panels::export::words::{Named, ago, with_cast};
use crate::ui::panels::export::{preview_export, show_arrivals};
use crate::ui::state::{use_documents, use_feedback};

#[component]
pub fn Bin() -> impl IntoView {
    let deleted = listing(Vault::bin);
    let batches =
        move || deleted.read().chunk_by(|one, other| one.batch == other.batch).map(<[_]>::to_vec).collect::<Vec<_>>();
    let empty = move || {
        let keys = keys_of(&deleted.read());
        let purge = move |vault: &Vault| keys.iter().for_each(|key| vault.purge(key));
        delete_for_good("all of these", "None of them can be restored afterwards.", purge);
    };
    let words = format!(
        "What was deleted, replaced or used up: the last {BIN_SIZE} of each kind, and the last {ITEMS_IN_BIN} items."
    );
    view! {
        <div class="stack">
            <p class="hint">{words}</p>
            <ul class="list">
                <For each=batches key=|batch| keys_of(batch) let:batch><Batch batch /></For>
            </ul>
            <Show when=move || !deleted.read().is_empty() fallback=|| view! { <p class="hint">"Nothing here."</p> }>
                <Button class="danger" on_tap=empty>"Delete all for good"</Button>
            </Show>
        </div>
    }
    .into_any()
}

/// All that one action deleted or replaced.
#[component]
fn Batch(batch: Vec<Deleted>) -> impl IntoView {
    let (keys, count) = (keys_of(&batch), batch.len());
    let together = (count > 1).then(|| {
        let restore = move || conclude(&format!("all {count}"), |store| store.vault().restore_all(&keys, store.now()));
        view! {
            <div class="spread">
                <span class="hint">"These went together."</span>
                <Button on_tap=restore>{format!("Restore all {count}")}</Button>
            </div>
        }
    });
    view! { <li class="stack">{together}{batch.into_iter().map(|deleted| view! { <DeletedRow deleted /> }).collect_view()}</li> }
}

#[component]
fn DeletedRow(deleted: Deleted) -> impl IntoView {
    let Deleted { key, label, title, cast, when, .. } = deleted;
    let detail = format!("{} · {}", with_cast(label, &cast), when.map_or_else(|| "rescued".to_owned(), ago));
    let (label, name) = (format!("Restore {title}"), title.clone());
    view! {
        <div class="spread">
            <Named title detail />
            <Button label on_tap=move || restore(&key, &name)>"Restore"</Button>
        </div>
    }
}

fn restore(key: &str, title: &str) {
    let doubtful = use_documents().read(|store| {
        let knave = store.vault().deleted_character(key)?;
        let changes = store.vault().preview(&knave, store.now()).ok()?;
        changes.iter().any(|change| !change.contested.is_empty() || !change.adjustments.is_empty()).then_some(knave)
    });
    match doubtful {
        Some(knave) => use_feedback().show_refusal(preview_export(&knave, "Restore")),
        None => conclude(title, |store| store.vault().restore(key, store.now())),
    }
}

fn conclude(what: &str, restoring: impl FnOnce(&Store) -> Result<Restored, SaveError>) {
    let (documents, feedback) = (use_documents(), use_feedback());
    let result = documents.change(restoring);
    // Even after a refusal, since some of several parts may be back.
    show_arrivals(documents, result.as_ref().map_or(&[], |restored| &restored.documents));
    match result {
        Ok(restored) => feedback.tell(format!("Restored {what}. {}", restored.notes.join(" ")).trim_end()),
        Err(error) => feedback.refuse(error.to_string()),
    }
}

fn keys_of(deleted: &[Deleted]) -> Vec<String> {
    deleted.iter().map(|deleted| deleted.key.clone()).collect()
}

pub fn delete_for_good(title: &str, warning: &str, erase: impl Fn(&Vault) + Send + Sync + 'static) {
    let (documents, feedback) = (use_documents(), use_feedback());
    confirm(format!("Delete {title} for good?"), warning, "Delete for good", move || {
        documents.change(|store| erase(store.vault()));
        documents.reload();
        feedback.tell("Deleted for good.");
    });
}
