//! Looking after what is stored without being asked.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::{page, storage};
use crate::save::{Settings, SettingsCommand};
use crate::ui::state::{Documents, use_documents};

/// Whether a backup is overdue. It is decided at launch and after each backup, so that it never pushes a screen down
/// in mid-play.
pub(super) fn watch_backups() -> Memo<bool> {
    let documents = use_documents();
    Effect::new(move |guarded: Option<bool>| guarded == Some(true) || guard_what_is_stored(documents));
    let dates = documents.settings().part(|settings| (settings.backup_due, settings.last_backup));
    Memo::new(move |_| {
        dates.get();
        let settings = documents.settings().get_untracked();
        documents.read(|store| store.vault().backup_is_overdue(&settings, store.now()))
    })
}

/// Does nothing, and says so, until there is something to lose.
fn guard_what_is_stored(documents: Documents) -> bool {
    documents.track_listing();
    if !documents.read(|store| store.vault().holds_anything()) {
        return false;
    }
    spawn_local(async {
        storage::request_persistence().await;
    });
    if documents.settings().get_untracked().backup_due.is_none() {
        // Refused only if another tab has just done the same.
        let until = Settings::next_reminder(page::now());
        documents.settings().try_play(SettingsCommand::PutOffReminder { until }).ok();
    }
    true
}
