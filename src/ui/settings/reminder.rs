//! Looking after what is stored without being asked: last good copies, persistence, overdue backups.

use leptos::task::spawn_local;

use super::backup::ways_to_back_up;
use super::change;
use crate::browser::{page, storage};
use crate::save::Vault;
use crate::ui::kit::*;

pub fn backup_reminder() -> AnyView {
    let _ = window_event_listener_untyped("visibilitychange", |_| store::with_vault(Vault::refresh_spares));
    effect(|guarded: Option<bool>| guarded == Some(true) || guard_what_is_stored());
    // Decided at launch and after each backup, so that it never pushes a screen down in mid-play.
    let dates = store::settings().part(|settings| (settings.backup_due, settings.last_backup));
    live(move || {
        dates.get();
        let settings = untrack(|| store::settings().get());
        store::with_vault(|vault| vault.backup_is_overdue(&settings, page::now())).then(reminder).view()
    })
}

/// Does nothing, and says so, until there is something to lose.
fn guard_what_is_stored() -> bool {
    store::track_listing();
    if !store::with_vault(Vault::holds_anything) {
        return false;
    }
    spawn_local(async {
        storage::request_persistence().await;
    });
    if untrack(|| store::settings().get().backup_due.is_none()) {
        // Refused only if another tab has just done the same.
        let _ = store::settings().try_edit(|settings, _| {
            settings.put_off_backup(page::now());
            Ok(())
        });
    }
    true
}

fn reminder() -> AnyView {
    let later = || change(&|settings| settings.put_off_backup(page::now()));
    let content = views![
        hint("A backup is overdue."),
        button("Back up", || open_panel("Back up everything", ways_to_back_up)).quiet(),
        button("Remind me later", later).icon(Icon::CLOSE).icon_only().quiet(),
    ];
    Block::new("spread settings-reminder", content).role("group").label("Backup reminder").view()
}
