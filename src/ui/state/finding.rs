//! Finding and making documents.

use leptos::prelude::*;

use super::listeners::Topic;
use super::{Doc, Documents};
use crate::play::{Document, Id, Refusal};
use crate::save::{Settings, SettingsCommand};
use crate::store::Store;

/// A reactive reader runs again whenever one comes or goes.
impl Documents {
    pub fn open<D: Document>(self, id: Id) -> Option<Doc<D>> {
        self.track(Topic::Listing);
        self.read(|store| store.open::<D>(id)).map(|_| Doc::fixed(self, id))
    }

    /// All of a kind but the sole one, last changed first. It parses each, so keep it for lists.
    pub fn all<D: Document>(self) -> Vec<Doc<D>> {
        self.track(Topic::Listing);
        self.read(Store::all::<D>).iter().map(|document| Doc::fixed(self, document.id())).collect()
    }

    /// The one last made current, or failing that the last changed. Ask in a memo: it follows every setting.
    pub fn current<D: Document>(self) -> Option<Doc<D>> {
        self.track_current();
        self.read(Store::current::<D>).map(|document| Doc::fixed(self, document.id()))
    }

    /// A handle on whichever is current, or on a blank that is stored when first changed.
    pub fn following<D: Document + Default>(self) -> Doc<D> {
        let id = Memo::new(move |_| {
            self.track_current();
            self.read(Store::current_or_blank::<D>).id()
        });
        Doc::following(self, id)
    }

    /// The one that a phone has only one of. It is stored when first changed.
    pub fn sole<D: Document + Default>(self) -> Doc<D> {
        self.read(Store::sole::<D>);
        Doc::fixed(self, Id::SOLE)
    }

    pub fn create<D: Document>(self, state: D) -> Result<Doc<D>, Refusal> {
        self.change(|store| store.create(state)).map(|document| Doc::fixed(self, document.id()))
    }

    pub fn settings(self) -> Doc<Settings> {
        self.sole().silent()
    }

    /// What was last open under this name, such as a character. Ask in a memo: it follows every setting.
    pub fn remembered(self, name: &str) -> Option<String> {
        self.settings().get().remembered.get(name).cloned()
    }

    pub fn remember(self, name: &str, value: impl ToString) {
        self.settings().play(SettingsCommand::Remember { name: name.to_owned(), value: value.to_string() });
    }

    /// Runs the caller again whenever a document comes or goes.
    pub fn track_listing(self) {
        self.track(Topic::Listing);
    }

    fn track_current(self) {
        self.track(Topic::Listing);
        self.settings().get();
    }
}
