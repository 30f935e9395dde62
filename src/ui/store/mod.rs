//! The open documents. Every change goes through a [`Doc`], which stores it at once.

mod doc;
mod feedback;
mod memory;
mod slot;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

pub use doc::Doc;
pub use feedback::*;
use leptos::prelude::*;
pub use memory::*;
use slot::OpenDocument;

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
    static OPEN: RefCell<BTreeMap<Key, Rc<dyn OpenDocument>>> = RefCell::default();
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
    for document in open_documents() {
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
    open_documents().iter().filter_map(|document| document.unstored_state()).collect()
}

/// Follows what other tabs store, so that this one never acts on an old state.
pub(super) fn follow_other_tabs() {
    let _ = window_event_listener(leptos::ev::storage, |event| {
        let Some(key) = event.key() else { return reload_all() };
        let Some((kind, id)) = save::document_of_key(&key) else { return };
        let changed = OPEN.with_borrow(|open| {
            open.iter().find(|(key, _)| **key == (&kind, id)).map(|(_, document)| document.clone())
        });
        match changed {
            Some(document) => document.reload(),
            None => LISTING.with(ArcTrigger::notify),
        }
    });
}

fn open_documents() -> Vec<Rc<dyn OpenDocument>> {
    OPEN.with_borrow(|open| open.values().cloned().collect())
}

fn open_document(key: Key) -> Option<Rc<dyn OpenDocument>> {
    OPEN.with_borrow(|open| open.get(&key).cloned())
}

/// The ids in storage, and those that only memory had room for.
fn ids_of(kind: &'static str) -> Vec<Id> {
    track_listing();
    let mut ids = with_vault(|vault| vault.ids(kind));
    let listed = OPEN.with_borrow(|open| -> Vec<Id> {
        open.iter().filter(|(key, document)| key.0 == kind && document.exists()).map(|(key, _)| key.1).collect()
    });
    ids.extend(listed);
    ids.sort_unstable();
    ids.dedup();
    ids
}
