//! The open documents. Every change goes through a [`Doc`], which stores it at once.

mod doc;
mod erased;
mod feedback;
mod memory;
mod open;
mod slot;

use std::cell::RefCell;

pub use doc::Doc;
pub use feedback::*;
use leptos::prelude::*;
pub use memory::*;
use open::Place;

use crate::browser::{page, storage};
use crate::dice::Luck;
use crate::play::Id;
use crate::save::{self, Vault};

type Key = (&'static str, Id);

thread_local! {
    static VAULT: Vault = {
        let (storage, trouble) = storage::open_storage();
        trouble.into_iter().for_each(warn);
        Vault::new(storage)
    };
    static LUCK: RefCell<Luck> = RefCell::new(Luck::seeded(page::random_seed()));
    /// Fires when a document comes or goes.
    static LISTING: ArcTrigger = ArcTrigger::new();
}

/// Works on storage directly. Whatever trouble it meets is shown in the alert.
pub fn with_vault<T>(work: impl FnOnce(&Vault) -> T) -> T {
    VAULT.with(|vault| {
        let result = work(vault);
        vault.take_notices().into_iter().for_each(warn);
        result
    })
}

pub fn with_luck<T>(work: impl FnOnce(&mut Luck) -> T) -> T {
    LUCK.with_borrow_mut(work)
}

/// Reads every open document again, after an import, a restore or the freeing of space.
pub fn reload_all() {
    for document in Place::all().map(Place::slot) {
        document.reload();
        document.store_again();
    }
    LISTING.with(ArcTrigger::notify);
}

/// Runs the caller again whenever a document comes or goes.
pub fn track_listing() {
    LISTING.with(ArcTrigger::track);
}

/// The states that storage had no room for, so that an export can still save them.
pub fn unstored_states() -> Vec<(&'static str, Id, serde_json::Value)> {
    Place::all().filter_map(|place| place.slot().unstored_state()).collect()
}

/// Follows what other tabs store, so that this one never acts on an old state.
pub(super) fn follow_other_tabs() {
    let _ = window_event_listener(leptos::ev::storage, |event| {
        let Some(key) = event.key() else { return reload_all() };
        let Some((kind, id)) = save::document_of_key(&key) else { return };
        match Place::of(&kind, id) {
            Some(place) => place.slot().reload(),
            None => LISTING.with(ArcTrigger::notify),
        }
    });
}

fn open_document((kind, id): Key) -> Option<&'static slot::Slot> {
    Place::of(kind, id).map(Place::slot)
}
