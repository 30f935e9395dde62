//! Looking after what is stored without being asked.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::{page, storage};
use crate::save::{Settings, SettingsCommand};
use crate::store::Store;
use crate::ui::state::{Documents, use_documents};

/// Whether a backup is overdue. It is decided at launch and after each backup, so that it never pushes a screen down
/// in mid-play.
pub(super) fn watch_backups() -> Memo<bool> {
    let documents = use_documents();
    Effect::new(move |guarded: Option<bool>| guarded == Some(true) || guard_what_is_stored(documents));
    let dates = documents.settings().part(|settings| (settings.backup_due, settings.last_backup));
    Memo::new(move |_| {
        dates.get();
        documents.read(Store::backup_is_overdue)
    })
}

/// Whether storage is nearly full. Measuring reads all of it, so that is done only as documents come and go.
pub(super) fn watch_room() -> Memo<bool> {
    let documents = use_documents();
    Memo::new(move |_| {
        documents.track_listing();
        documents.read(Store::usage).is_nearly_full()
    })
}

/// Does nothing, and says so, until there is something to lose.
fn guard_what_is_stored(documents: Documents) -> bool {
    documents.track_listing();
    if !documents.read(Store::holds_anything) {
        return false;
    }
    let settings = documents.settings().get_untracked();
    // These are refused only if another tab has just done the same.
    let set = |command| documents.settings().try_play(command).ok();
    // Firefox asks the player, so only Settings asks a second time.
    if !settings.remembered.contains_key(Settings::PERSISTENCE_ASKED) {
        set(SettingsCommand::Remember { name: Settings::PERSISTENCE_ASKED.to_owned(), value: "yes".to_owned() });
        spawn_local(async { _ = storage::request_persistence().await });
    }
    if settings.backup_due.is_none() {
        set(SettingsCommand::PutOffReminder { until: Settings::next_reminder(page::now()) });
    }
    true
}
