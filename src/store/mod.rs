//! The open documents: their pending commands, undo and log, kept in step with storage.
//!
//! It is handed storage, a clock and luck, and knows neither Leptos nor the browser. What a screen must hear of, it
//! queues as an [`Event`].

mod event;
mod history;
mod listing;
mod open;
mod playing;
mod undoing;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

pub use event::{DocKey, Event, Manner, Prompt, Report};
pub use open::Open;
pub use playing::Reply;

use crate::dice::Luck;
use crate::play::{Id, RealTime, Refusal};
use crate::save::{self, Storage, Vault};
use open::AnyOpen;

/// No borrow is held while a rule runs, so the crash page can still export everything after a rule has panicked.
pub struct Store {
    vault: Vault,
    clock: Box<dyn Fn() -> RealTime>,
    luck: RefCell<Luck>,
    /// A document stays open for as long as the app runs.
    open: RefCell<BTreeMap<DocKey, Rc<dyn AnyOpen>>>,
    events: RefCell<Vec<Event>>,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>, clock: impl Fn() -> RealTime + 'static, luck: Luck) -> Self {
        Self {
            vault: Vault::new(storage),
            clock: Box::new(clock),
            luck: RefCell::new(luck),
            open: RefCell::default(),
            events: RefCell::default(),
        }
    }

    /// For backups and the bin. Call [`Self::reload`] after changing a document through it.
    pub fn vault(&self) -> &Vault {
        &self.vault
    }

    pub fn now(&self) -> RealTime {
        (self.clock)()
    }

    /// Luck of its own for whoever asks.
    pub fn luck(&self) -> Luck {
        Luck::seeded(self.luck.borrow_mut().bits())
    }

    /// All that has happened since this was last called.
    pub fn take_events(&self) -> Vec<Event> {
        self.gather_notices();
        self.events.take()
    }

    pub fn has_events(&self) -> bool {
        self.gather_notices();
        !self.events.borrow().is_empty()
    }

    /// The question to put now, if a command waits for one.
    pub fn prompt(&self) -> Option<Prompt> {
        self.all_open().iter().find_map(|document| document.prompt())
    }

    pub fn reply(&self, key: DocKey, reply: Reply) -> Result<(), Refusal> {
        self.known(key)?.reply(self, reply)
    }

    pub fn undo(&self, key: DocKey, manner: Manner) -> Result<(), Refusal> {
        self.known(key)?.undo(self, manner)
    }

    pub fn redo(&self, key: DocKey, manner: Manner) -> Result<(), Refusal> {
        self.known(key)?.redo(self, manner)
    }

    /// Plays the document's last command once more, with new rolls.
    pub fn again(&self, key: DocKey) -> Result<(), Refusal> {
        self.known(key)?.again(self)
    }

    /// Takes back the last command as far as its last physical die, and asks for that die again.
    pub fn correct_last_die(&self, key: DocKey) -> Result<(), Refusal> {
        self.known(key)?.correct_last_die(self)
    }

    /// Moves a document to the bin.
    pub fn delete(&self, key: DocKey) -> Result<(), Refusal> {
        self.known(key)?.delete(self)
    }

    /// Reads every open document again, after an import, a restore or the freeing of space.
    pub fn reload(&self) {
        for document in self.all_open() {
            document.reload(self);
            document.settle(self);
        }
        self.emit(Event::Listing);
    }

    /// Follows what another tab has stored under a key, so that this one never acts on an old state.
    pub fn follow(&self, storage_key: &str) {
        let Some((kind, id)) = save::document_of_key(storage_key) else { return };
        match self.all_open().into_iter().find(|document| (document.key().kind, document.key().id) == (&kind, id)) {
            Some(document) => document.reload(self),
            None => self.emit(Event::Listing),
        }
    }

    /// Does what no tap should wait for: stores undo, and tries again to store what there was no room for.
    pub fn settle(&self) {
        self.all_open().iter().for_each(|document| document.settle(self));
    }

    /// The titles of the documents whose latest changes live only in memory.
    pub fn unsaved(&self) -> Vec<String> {
        self.all_open().iter().filter(|document| document.is_unsaved()).map(|document| document.title()).collect()
    }

    /// A copy of storage in memory, with the unsaved changes laid over it, so that an export has them too.
    pub fn snapshot(&self) -> Vault {
        let unsaved = self.all_open().into_iter().filter(|document| document.is_unsaved());
        let states: Vec<(&str, Id, serde_json::Value)> =
            unsaved.filter_map(|document| Some((document.key().kind, document.key().id, document.json()?))).collect();
        self.vault.snapshot(&states, self.now())
    }

    fn gather_notices(&self) {
        self.events.borrow_mut().extend(self.vault.take_notices().into_iter().map(Event::Trouble));
    }

    fn emit(&self, event: Event) {
        self.events.borrow_mut().push(event);
    }

    fn all_open(&self) -> Vec<Rc<dyn AnyOpen>> {
        self.open.borrow().values().cloned().collect()
    }

    fn known(&self, key: DocKey) -> Result<Rc<dyn AnyOpen>, Refusal> {
        self.open.borrow().get(&key).cloned().ok_or_else(gone)
    }
}

fn gone() -> Refusal {
    Refusal::new(save::SaveError::Missing.to_string())
}
