//! What is on this phone: the space that it takes, and damaged texts.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::bin::{Bin, delete_for_good};
use crate::browser::storage;
use crate::play::Id;
use crate::save::{DamagedText, Listed, SaveError, Usage, Vault};
use crate::ui::components::{Alert, Button, Card, Folded, Icon, Meter};
use crate::ui::panels::export::words::{Named, ago, with_cast};
use crate::ui::panels::export::{open_export, open_file};
use crate::ui::state::{use_documents, use_feedback};

/// Reads the vault again whenever a document comes or goes, or trouble is met.
pub fn listing<T: PartialEq + Send + Sync + 'static>(read: fn(&Vault) -> T) -> Memo<T> {
    let (documents, feedback) = (use_documents(), use_feedback());
    Memo::new(move |_| {
        documents.track_listing();
        feedback.alerts();
        documents.read(|store| read(store.vault()))
    })
}

/// Takes over from the alert above every screen once that has been dismissed.
#[component]
pub fn Unsaved() -> impl IntoView {
    let feedback = use_feedback();
    move || feedback.unsaved().filter(|text| !feedback.alerts().contains(text)).map(|text| view! { <Alert text /> })
}

#[component]
pub fn Storage() -> impl IntoView {
    let usage = listing(Vault::usage);
    view! {
        <Card title="Storage">
            <Meter full=Signal::derive(move || usage.get().total() as f64 / Usage::ROOM as f64) />
            {move || view! { <Named title=space_used(usage.get()) detail=shares(usage.get()) /> }}
            <Persistence />
            <div>
                <Folded summary="Everything stored"><Contents /></Folded>
                <Folded summary="Deleted things"><Bin /></Folded>
            </div>
        </Card>
    }
    .into_any()
}

fn kilobytes(size: usize) -> String {
    format!("{} kB", size.div_ceil(1000))
}

fn space_used(usage: Usage) -> String {
    let (used, room) = (kilobytes(usage.total()), kilobytes(Usage::ROOM));
    if usage.total() <= Usage::ROOM {
        format!("{used} used of about {room}")
    } else {
        format!("{used} used, which is more than some browsers allow")
    }
}

fn shares(usage: Usage) -> String {
    let parts = [
        ("saved things", usage.documents),
        ("logs", usage.logs),
        ("last good copies and undo", usage.spare_copies),
        ("deleted things", usage.bin),
        ("damaged data", usage.damaged),
    ];
    let parts = parts.into_iter().filter(|(_, size)| *size > 0);
    parts.map(|(name, size)| format!("{} of {name}", kilobytes(size))).collect::<Vec<_>>().join(", ")
}

#[component]
fn Persistence() -> impl IntoView {
    let (promised, feedback) = (RwSignal::new(None), use_feedback());
    spawn_local(async move {
        promised.try_set(Some(storage::is_persistent().await));
    });
    let ask = move || {
        spawn_local(async move {
            if storage::request_persistence().await {
                promised.try_set(Some(true));
            } else {
                feedback.tell("The browser would not promise. Install the app, and keep a backup.");
            }
        });
    };
    move || {
        match promised.get() {
        Some(true) => view! { <p class="hint">"The browser has promised not to clear this by itself."</p> }.into_any(),
        _ => view! {
            <p class="hint">"The browser may clear this if space runs low, and Safari does after a week away. Installing helps."</p>
            <Button icon=Icon::SHIELD on_tap=ask>"Ask the browser to keep it"</Button>
        }
        .into_any(),
    }
    }
}

#[component]
fn Contents() -> impl IntoView {
    let contents = listing(Vault::contents);
    view! {
        <Show when=move || contents.read().is_empty()><p class="hint">"Nothing here."</p></Show>
        <ul class="list">
            <For each=move || contents.get() key=|listed| (listed.kind, listed.id, listed.changed.0) let:listed>
                <StoredRow listed />
            </For>
        </ul>
    }
}

#[component]
fn StoredRow(listed: Listed) -> impl IntoView {
    let Listed { kind, id, label, title, cast, changed, size } = listed;
    let detail = format!("{} · {} · changed {}", with_cast(label, &cast), kilobytes(size), ago(changed));
    let (export_label, delete_label, name) = (format!("Export {title}"), format!("Delete {title}"), title.clone());
    view! {
        <li class="spread">
            <Named title detail />
            <Button class="quiet" icon=Icon::SHARE label=export_label on_tap=move || open_export(kind, id) />
            <Button class="quiet" icon=Icon::BIN label=delete_label on_tap=move || delete(kind, id, &name) />
        </li>
    }
}

fn delete(kind: &'static str, id: Id, title: &str) {
    let (documents, feedback) = (use_documents(), use_feedback());
    match documents.change(|store| store.vault().delete(kind, id, store.now())) {
        Ok(()) => {
            documents.reload();
            feedback
                .tell(format!("{title} is now among the deleted things. Delete those for good to free their space."));
        }
        Err(SaveError::Full) => {
            let warning = "Storage is too full to keep it among the deleted things, so it cannot be restored.";
            delete_for_good(title, warning, move |vault| vault.erase(kind, id));
        }
        Err(error) => feedback.refuse(error.to_string()),
    }
}

#[component]
pub fn DamagedData() -> impl IntoView {
    let texts = listing(Vault::damaged_texts);
    view! {
        <Show when=move || !texts.read().is_empty()>
            <Card title="Damaged data">
                <p class="hint">"This could not be read, and is kept just as it was found. Names and notes may still be legible."</p>
                <ul class="list">
                    <For each=move || texts.get() key=|damaged| damaged.key.clone() let:damaged><DamagedRow damaged /></For>
                </ul>
            </Card>
        </Show>
    }
    .into_any()
}

#[component]
fn DamagedRow(damaged: DamagedText) -> impl IntoView {
    let DamagedText { key, title, text } = damaged;
    let (detail, export_label, delete_label) =
        (kilobytes(text.len()), format!("Export {title}"), format!("Delete {title}"));
    let export = move || open_file("Damaged data", "knavesack-damaged.txt", &text);
    let discard = move || {
        let (key, warning) = (key.clone(), "Export it first if you may want to rescue anything from it.");
        delete_for_good("this text", warning, move |vault| vault.discard_damaged(&key));
    };
    view! {
        <li class="spread">
            <Named title detail />
            <Button class="quiet" icon=Icon::SHARE label=export_label on_tap=export />
            <Button class="quiet" icon=Icon::BIN label=delete_label on_tap=discard />
        </li>
    }
}
