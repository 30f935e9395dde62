//! What is on this phone: the space that it takes, and damaged texts.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::bin::{Bin, delete_for_good, empty_bin};
use super::listing::listing;
use crate::browser::storage;
use crate::save::{DamagedText, Listed, SaveError, Usage};
use crate::store::{Contested, DocKey, Errand, Store};
use crate::ui::components::{Button, Folded, Icon, Meter, Section};
use crate::ui::panels::export::words::{Named, ago, with_cast};
use crate::ui::panels::export::{open_export, open_file};
use crate::ui::state::{use_documents, use_feedback};

/// How many of the largest things are named when room runs low.
const LARGEST: usize = 5;

/// Leads the screen while storage is nearly full, or too full to save.
#[component]
pub fn LowOnRoom() -> impl IntoView {
    let (usage, feedback) = (listing(Store::usage), use_feedback());
    let largest = || {
        let contents = listing(|store| {
            let mut contents = store.contents();
            contents.sort_by_key(|listed| std::cmp::Reverse(listed.size));
            contents.into_iter().take(LARGEST).collect::<Vec<_>>()
        });
        view! { <Rows contents for_good=true /> }
    };
    view! {
        <Show when=move || usage.get().is_nearly_full() || feedback.is_full()>
            <Section title="Running out of room">
                <p>"These take the most. Export what you are done with, and then delete it."</p>
                {largest()}
                <Show when=move || { usage.get().bin > 0 }>
                    <Button detail=move || kilobytes(usage.get().bin) on_tap=empty_bin>
                        "Empty Deleted things"
                    </Button>
                </Show>
            </Section>
        </Show>
    }
    .into_any()
}

#[component]
pub fn Storage() -> impl IntoView {
    let usage = listing(Store::usage);
    view! {
        <Section title="Storage">
            <Meter full=Signal::derive(move || usage.get().total() as f64 / Usage::ROOM as f64) />
            {move || view! { <Named title=space_used(usage.get()) detail=shares(usage.get()) /> }}
            <Persistence />
            <div>
                <Folded summary="Everything stored">
                    <Rows contents=listing(Store::contents) for_good=false />
                </Folded>
                <Folded summary="Deleted things">
                    <Bin />
                </Folded>
            </div>
        </Section>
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
        ("logs and journals", usage.logs),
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
    move || match promised.get() {
        Some(true) => view! { <p class="hint">"The browser has promised not to clear this by itself."</p> }.into_any(),
        _ => view! {
            <p class="hint">
                "The browser may clear this if space runs low, and Safari does after a week away. Installing helps."
            </p>
            <Button icon=Icon::SHIELD on_tap=ask>
                "Ask the browser to keep it"
            </Button>
        }
        .into_any(),
    }
}

/// What is deleted `for_good` frees its room at once.
#[component]
fn Rows(contents: Memo<Vec<Listed>>, for_good: bool) -> impl IntoView {
    view! {
        <Show when=move || contents.read().is_empty()>
            <p class="hint">"Nothing here."</p>
        </Show>
        <ul class="list">
            <For each=move || contents.get() key=|listed| (listed.kind, listed.id, listed.changed.0) let:listed>
                <StoredRow listed for_good />
            </For>
        </ul>
    }
}

#[component]
fn StoredRow(listed: Listed, for_good: bool) -> impl IntoView {
    let Listed { kind, id, label, title, cast, changed, size } = listed;
    let detail = format!("{} · {} · changed {}", with_cast(label, &cast), kilobytes(size), ago(changed));
    let (key, name) = (DocKey { kind, id }, title.clone());
    let (export_label, delete_label) = match for_good {
        true => (format!("Save a copy of {title}"), format!("Free the room of {title}")),
        false => (format!("Export {title}"), format!("Delete {title}")),
    };
    let delete = move || {
        if for_good { erase(key, &name, "It will not be among the deleted things.") } else { delete(key, &name) }
    };
    view! {
        <li class="spread">
            <Named title detail />
            <Button class="quiet" icon=Icon::SHARE label=export_label on_tap=move || open_export(key) />
            <Button class="quiet" icon=Icon::BIN label=delete_label on_tap=delete />
        </li>
    }
}

fn delete(key: DocKey, title: &str) {
    match use_documents().change(|store| store.perform(&Errand::Delete(vec![key]), Contested::default())) {
        Ok(_) => {}
        Err(SaveError::Full) => erase(key, title, "Storage is too full to keep it among the deleted things."),
        Err(error) => use_feedback().refuse(error.to_string()),
    }
}

fn erase(key: DocKey, title: &str, why: &str) {
    delete_for_good(title, &format!("{why} Only an export of it can bring it back."), move |store| store.erase(key));
}

#[component]
pub fn DamagedData() -> impl IntoView {
    let texts = listing(Store::damaged_texts);
    view! {
        <Show when=move || !texts.read().is_empty()>
            <Section title="Damaged data">
                <p class="hint">
                    "This could not be read, and is kept just as it was found. Names and notes may still be legible."
                </p>
                <ul class="list">
                    <For each=move || texts.get() key=|damaged| damaged.key.clone() let:damaged>
                        <DamagedRow damaged />
                    </For>
                </ul>
            </Section>
        </Show>
    }
    .into_any()
}

#[component]
fn DamagedRow(damaged: DamagedText) -> impl IntoView {
    let DamagedText { title, text, .. } = damaged.clone();
    let (detail, export_label, delete_label) =
        (kilobytes(text.len()), format!("Export {title}"), format!("Delete {title}"));
    let export = move || open_file("Damaged data", "knavesack-damaged.txt", &text);
    let discard = move || {
        let (damaged, warning) = (damaged.clone(), "Export it first if you may want to rescue anything from it.");
        delete_for_good("this text", warning, move |store| {
            store.discard(&damaged);
            Ok(())
        });
    };
    view! {
        <li class="spread">
            <Named title detail />
            <Button class="quiet" icon=Icon::SHARE label=export_label on_tap=export />
            <Button class="quiet" icon=Icon::BIN label=delete_label on_tap=discard />
        </li>
    }
}
