//! What is on this phone: the space it takes, the bin, and damaged texts.

use leptos::task::spawn_local;

use super::{ago, named, offer_export, offer_file, show_next, with_cast};
use crate::browser::{page, storage};
use crate::save::{BIN_SIZE, DamagedText, Deleted, Listed, SaveError, Usage, Vault};
use crate::ui::kit::*;

pub(super) fn section() -> AnyView {
    let storage = views![
        live(space_used),
        persistence(),
        folded("Everything stored", || rows(read(Vault::contents).into_iter().map(stored_row).collect())),
        folded("Deleted things", bin),
    ];
    group(views![live(damaged), card("Storage", storage)])
}

fn read<T>(reading: fn(&Vault) -> T) -> T {
    store::track_listing();
    store::with_vault(reading)
}

/// Shows how a change to storage went. It comes with whatever the change brought back.
fn conclude(done: &str, result: Result<Vec<(&'static str, Id)>, SaveError>) {
    match result {
        Ok(arrivals) => {
            show_next(&arrivals);
            store::tell(done);
        }
        Err(error) => store::refuse(&error.to_string()),
    }
}

fn rows(rows: Vec<AnyView>) -> AnyView {
    if rows.is_empty() { hint("Nothing here.") } else { list(rows) }
}

fn row_button(verb: &str, title: &str, icon: Icon, tap: impl Handler) -> Button {
    button(format!("{verb} {title}"), tap).icon(icon).icon_only().quiet()
}

fn kilobytes(size: usize) -> String {
    format!("{} kB", size.div_ceil(1000))
}

fn space_used() -> AnyView {
    let usage = read(Vault::usage);
    let summary = format!("{} used of about {}", kilobytes(usage.total()), kilobytes(Usage::ROOM));
    let parts = [
        ("saved things", usage.documents),
        ("logs", usage.logs),
        ("last good copies", usage.spare_copies),
        ("deleted things", usage.bin),
        ("damaged data", usage.damaged),
    ];
    let parts =
        parts.into_iter().filter(|(_, size)| *size > 0).map(|(name, size)| format!("{} of {name}", kilobytes(size)));
    let parts = parts.collect::<Vec<_>>().join(", ");
    let fraction = usage.total() as f64 / Usage::ROOM as f64;
    stack(views![meter("Space used", fraction), named(summary, parts)])
}

fn persistence() -> AnyView {
    let promised = ArcRwSignal::new(None);
    let answer = promised.clone();
    spawn_local(async move { answer.set(Some(storage::is_persistent().await)) });
    live(move || match promised.get() {
        None => nothing(),
        Some(true) => hint("The browser has promised not to clear this by itself."),
        Some(false) => {
            let promised = promised.clone();
            stack(views![
                hint(
                    "The browser may clear this if space runs low, and Safari does after a week away. Installing helps."
                ),
                button("Ask the browser to keep it", move || ask_to_keep(promised.clone())).icon(Icon::SHIELD),
            ])
        }
    })
}

fn ask_to_keep(promised: ArcRwSignal<Option<bool>>) {
    spawn_local(async move {
        if storage::request_persistence().await {
            promised.set(Some(true));
        } else {
            store::tell("The browser would not promise. Install the app, and keep a backup.");
        }
    });
}

fn stored_row(listed: Listed) -> AnyView {
    let Listed { kind, id, label, title, cast, changed, size } = listed;
    let label = with_cast(label, &cast);
    spread(views![
        named(&title, format!("{label} · {} · changed {}", kilobytes(size), ago(changed))),
        row_button("Export", &title, Icon::SHARE, move || offer_export(kind, id)),
        row_button("Delete", &title.clone(), Icon::BIN, move || delete(kind, id, &title)),
    ])
}

fn delete(kind: &'static str, id: Id, title: &str) {
    match store::with_vault(|vault| vault.delete(kind, id, page::now())) {
        Err(SaveError::Full) => {
            let warning = "Storage is too full to keep it among the deleted things, so it cannot be restored.";
            delete_for_good(title, warning, Box::new(move |vault| vault.erase(kind, id)));
        }
        result => conclude(&format!("{title} is now among the deleted things."), result.map(|()| Vec::new())),
    }
}

fn delete_for_good(title: &str, warning: &str, erase: Box<dyn Fn(&Vault) + Send + Sync>) {
    confirm(format!("Delete {title} for good?"), warning, "Delete for good", move || {
        store::with_vault(&*erase);
        conclude("Deleted for good.", Ok(Vec::new()));
    });
}

fn bin() -> AnyView {
    let deleted = read(Vault::bin);
    let keys: Vec<String> = deleted.iter().map(|deleted| deleted.key.clone()).collect();
    let empty = move || {
        let keys = keys.clone();
        let purge = move |vault: &Vault| keys.iter().for_each(|key| vault.purge(key));
        delete_for_good("all of these", "None of them can be restored afterwards.", Box::new(purge));
    };
    let empty = (!deleted.is_empty()).then(|| button("Delete all for good", empty).danger());
    let words = hint(format!("What was deleted, removed or replaced by an import: up to {BIN_SIZE} of each kind."));
    stack(views![words, rows(deleted.into_iter().map(deleted_row).collect()), empty])
}

fn deleted_row(deleted: Deleted) -> AnyView {
    let Deleted { key, label, title, cast, when } = deleted;
    let done = format!("Restored {title}.");
    let restore = move || conclude(&done, store::with_vault(|vault| vault.restore(&key, page::now())));
    let when = when.map_or_else(|| "rescued".to_owned(), ago);
    spread(views![
        named(&title, format!("{} · {when}", with_cast(label, &cast))),
        button("Restore", restore).spoken(format!("Restore {title}"))
    ])
}

fn damaged() -> AnyView {
    // Damage that is met while this is on show raises a warning.
    store::warnings();
    let texts = read(Vault::damaged_texts);
    if texts.is_empty() {
        return nothing();
    }
    let words = hint("This could not be read, and is kept just as it was found. Names and notes may still be legible.");
    card("Damaged data", views![words, list(texts.into_iter().map(damaged_row).collect())])
}

fn damaged_row(damaged: DamagedText) -> AnyView {
    let DamagedText { key, title, text } = damaged;
    let size = kilobytes(text.len());
    let discard = move || {
        let key = key.clone();
        let warning = "Export it first if you may want to rescue anything from it.";
        delete_for_good("this text", warning, Box::new(move |vault| vault.discard_damaged(&key)));
    };
    spread(views![
        named(&title, size),
        row_button("Export", &title, Icon::SHARE, move || offer_file("Damaged data", "knavesack-damaged.txt", &text)),
        row_button("Delete", &title, Icon::BIN, discard),
    ])
}
