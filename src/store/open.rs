//! One open document, and keeping it in step with storage.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::sync::Arc;

use super::history::History;
use super::playing::{Played, Waiting};
use super::{DocKey, Event, Manner, Prompt, Reply, Report, Store};
use crate::play::{Document, Id, Outcome, Pending, RealTime, Refusal};
use crate::save::{SaveError, Stored};

#[derive(Clone, Copy, PartialEq)]
enum Keeping {
    /// A default that nobody has changed, which is neither stored nor listed.
    Blank,
    Stored,
    /// Storage refused the last change, which lives on in memory.
    Unsaved,
    Deleted,
}

pub struct Open<D: Document> {
    id: Id,
    state: RefCell<Arc<D>>,
    keeping: Cell<Keeping>,
    changed_at: Cell<RealTime>,
    revision: Cell<u64>,
    /// A stored command that has not been run again yet.
    pub(super) to_resume: Cell<Option<Pending<D::Command>>>,
    pub(super) waiting: RefCell<Option<Waiting<D>>>,
    pub(super) last: RefCell<Option<Played<D>>>,
    pub(super) history: RefCell<History<D>>,
    /// The revision that the stored undo belongs to.
    history_kept_at: Cell<u64>,
}

impl<D: Document> Open<D> {
    pub fn id(&self) -> Id {
        self.id
    }

    pub fn state(&self) -> Arc<D> {
        self.state.borrow().clone()
    }

    /// Oldest first.
    pub fn log(&self, store: &Store) -> Vec<Outcome> {
        store.vault.log(D::KIND, self.id)
    }

    pub fn exists(&self) -> bool {
        matches!(self.keeping.get(), Keeping::Stored | Keeping::Unsaved)
    }

    pub(super) fn is_blank(&self) -> bool {
        self.keeping.get() == Keeping::Blank
    }

    pub(super) fn changed_at(&self) -> RealTime {
        self.changed_at.get()
    }

    pub(super) fn blank(id: Id, state: D) -> Self {
        Self {
            id,
            state: RefCell::new(Arc::new(state)),
            keeping: Cell::new(Keeping::Blank),
            changed_at: Cell::new(RealTime(0)),
            revision: Cell::new(0),
            to_resume: Cell::new(None),
            waiting: RefCell::new(None),
            last: RefCell::new(None),
            history: RefCell::default(),
            history_kept_at: Cell::new(0),
        }
    }

    pub(super) fn load(store: &Store, id: Id) -> Option<Self> {
        let Stored { revision, changed, state, pending } = Self::read(store, id)?;
        let document = Self::blank(id, state);
        document.keeping.set(Keeping::Stored);
        document.take_up(store, revision, changed, pending);
        Some(document)
    }

    /// Makes a deleted document a blank again.
    pub(super) fn revive_as(&self, store: &Store, blank: fn() -> D) {
        if self.keeping.get() == Keeping::Deleted {
            self.keeping.set(Keeping::Blank);
            self.set_state(store, Arc::new(blank()));
        }
    }

    pub(super) fn set_state(&self, store: &Store, state: Arc<D>) {
        self.state.replace(state);
        store.emit(Event::State(self.key()));
    }

    /// Fails only if it is gone or another tab got there first. Without room, play goes on in memory.
    pub(super) fn write(&self, store: &Store, state: &D, pending: Option<&Pending<D::Command>>) -> Result<(), Refusal> {
        if self.keeping.get() == Keeping::Deleted {
            return Err(super::gone());
        }
        let now = store.now();
        let keeping = match store.vault.write(self.id, self.revision.get(), state, pending, now) {
            Ok(revision) => {
                self.revision.set(revision);
                Keeping::Stored
            }
            Err(conflict @ SaveError::Conflict) => {
                self.reload(store);
                return Err(Refusal::new(conflict.to_string()));
            }
            Err(SaveError::Full) => Keeping::Unsaved,
            Err(error) => {
                if !self.is_unsaved() {
                    store.emit(Event::Trouble(error.to_string()));
                }
                Keeping::Unsaved
            }
        };
        self.changed_at.set(now);
        self.keep_as(store, keeping);
        Ok(())
    }

    fn read(store: &Store, id: Id) -> Option<Stored<D>> {
        store.vault.open(id).map_err(|error| store.emit(Event::Trouble(error.to_string()))).ok()?
    }

    fn take_up(&self, store: &Store, revision: u64, changed: RealTime, pending: Option<Pending<D::Command>>) {
        self.revision.set(revision);
        self.changed_at.set(changed);
        self.to_resume.set(pending);
        let kept = store.vault.history(D::KIND, self.id);
        self.history.replace(kept.and_then(|text| History::read(&text, revision)).unwrap_or_default());
        self.history_kept_at.set(revision);
    }

    fn keep_as(&self, store: &Store, keeping: Keeping) {
        let (existed, was_unsaved) = (self.exists(), self.is_unsaved());
        self.keeping.set(keeping);
        if existed != self.exists() {
            store.emit(Event::Listing);
        }
        if was_unsaved != self.is_unsaved() {
            store.emit(Event::Saving);
        }
    }

    /// Forgets everything but the last state, which views that are about to go may still read.
    fn mark_deleted(&self, store: &Store) {
        self.revision.set(0);
        self.history.take();
        self.last.take();
        self.wait(store, None);
        self.keep_as(store, Keeping::Deleted);
    }
}

/// What can be done with an open document without knowing its kind.
pub(super) trait AnyOpen: Any {
    fn key(&self) -> DocKey;
    fn title(&self) -> String;
    fn json(&self) -> Option<serde_json::Value>;
    fn is_unsaved(&self) -> bool;
    fn prompt(&self) -> Option<Prompt>;
    fn reply(&self, store: &Store, reply: Reply) -> Result<(), Refusal>;
    fn undo(&self, store: &Store, manner: Manner) -> Result<(), Refusal>;
    fn redo(&self, store: &Store, manner: Manner) -> Result<(), Refusal>;
    fn again(&self, store: &Store) -> Result<(), Refusal>;
    fn correct_last_die(&self, store: &Store) -> Result<(), Refusal>;
    fn delete(&self, store: &Store) -> Result<(), Refusal>;
    fn reload(&self, store: &Store);
    fn settle(&self, store: &Store);
}

impl<D: Document> AnyOpen for Open<D> {
    fn key(&self) -> DocKey {
        DocKey::of::<D>(self.id)
    }

    fn title(&self) -> String {
        self.state().title()
    }

    fn json(&self) -> Option<serde_json::Value> {
        serde_json::to_value(&*self.state()).ok()
    }

    fn is_unsaved(&self) -> bool {
        self.keeping.get() == Keeping::Unsaved
    }

    fn prompt(&self) -> Option<Prompt> {
        self.waiting.borrow().as_ref().map(|waiting| waiting.prompt.clone())
    }

    fn reply(&self, store: &Store, reply: Reply) -> Result<(), Refusal> {
        self.take_reply(store, reply)
    }

    fn undo(&self, store: &Store, manner: Manner) -> Result<(), Refusal> {
        self.take_back(store, manner)
    }

    fn redo(&self, store: &Store, manner: Manner) -> Result<(), Refusal> {
        self.bring_back(store, manner)
    }

    fn again(&self, store: &Store) -> Result<(), Refusal> {
        self.repeat(store)
    }

    fn correct_last_die(&self, store: &Store) -> Result<(), Refusal> {
        self.reopen_last_roll(store)
    }

    fn delete(&self, store: &Store) -> Result<(), Refusal> {
        let title = self.title();
        let never_stored = self.revision.get() == 0;
        let words = if never_stored {
            format!("Deleted {title}.")
        } else {
            store.vault.delete(D::KIND, self.id, store.now()).map_err(|error| Refusal::new(error.to_string()))?;
            format!("Deleted {title}. It can be restored in Settings.")
        };
        self.mark_deleted(store);
        store.emit(Event::Report(Some(Report::Told(words))));
        Ok(())
    }

    fn reload(&self, store: &Store) {
        match Self::read(store, self.id) {
            Some(Stored { revision, changed, state, pending }) => {
                let same_revision = revision == self.revision.get() && self.exists();
                if same_revision && (self.is_unsaved() || state == *self.state()) {
                    return;
                }
                if self.is_unsaved() {
                    let lost = format!("{} was changed elsewhere, so its unsaved changes here are gone.", self.title());
                    store.emit(Event::Trouble(lost));
                }
                self.keep_as(store, Keeping::Stored);
                self.wait(store, None);
                self.set_state(store, Arc::new(state));
                self.last.take();
                self.take_up(store, revision, changed, pending);
                self.resume(store);
            }
            None if self.revision.get() > 0 => self.mark_deleted(store),
            None => {}
        }
    }

    fn settle(&self, store: &Store) {
        if self.is_unsaved() {
            let pending = self.waiting.borrow().as_ref().map(|waiting| waiting.pending.clone());
            if let Err(refusal) = self.write(store, &self.state(), pending.as_ref()) {
                store.emit(Event::Trouble(refusal.reason));
            }
        }
        let revision = self.revision.get();
        if self.keeping.get() == Keeping::Stored && self.history_kept_at.replace(revision) != revision {
            let text = self.history.borrow_mut().write(&self.state(), revision);
            store.vault.keep_history(D::KIND, self.id, text.as_deref());
        }
    }
}
