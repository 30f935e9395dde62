//! One open document, and keeping it in step with storage.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::sync::Arc;

use super::history::Activity;
use super::playing::{Played, Waiting};
use super::{DocKey, Prompt, Reply, Store, StoreEvent};
use crate::play::{Document, Id, Outcome, Parting, Pending, RealTime, Refusal};
use crate::save::Stored;
use crate::save::format::kind::DocumentKind;
use crate::save::format::registry::campaign_of;
use crate::save::vault::{Texts, Written};

#[derive(Clone, Copy, PartialEq)]
enum Keeping {
    /// A default that nobody has changed, which is neither stored nor listed.
    Blank,
    Stored,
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
    /// Its log has grown since it was last trimmed.
    pub(super) has_logged: Cell<bool>,
}

impl<D: Document> Open<D> {
    pub fn id(&self) -> Id {
        self.id
    }

    pub fn state(&self) -> Arc<D> {
        self.state.borrow().clone()
    }

    /// Its journal and then its log, oldest first.
    pub fn log(&self, store: &Store) -> Vec<Outcome> {
        store.vault.log(D::KIND, self.id)
    }

    pub fn exists(&self) -> bool {
        self.keeping.get() == Keeping::Stored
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
            has_logged: Cell::new(false),
        }
    }

    pub(super) fn load(store: &Store, id: Id) -> Option<Self> {
        let Stored { revision, changed, state, pending } = Self::read(store, id)?;
        let document = Self::blank(id, state);
        document.keeping.set(Keeping::Stored);
        document.take_up(revision, changed, pending);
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
        store.emit(StoreEvent::State(self.key()));
    }

    /// Gives what it replaced. It fails only if the document is gone or another tab got there first: without room,
    /// play goes on in memory.
    pub(super) fn write(
        &self,
        store: &Store,
        state: &D,
        pending: Option<&Pending<D::Command>>,
        partings: &[Parting],
    ) -> Result<Texts, Refusal> {
        if self.keeping.get() == Keeping::Deleted {
            return Err(super::gone());
        }
        let (revision, now) = (self.revision.get().saturating_add(1), store.now());
        let history = store.history();
        let Written { before, after } =
            store.vault.write(self.id, revision, state, pending, partings, now).inspect_err(|_| store.reload())?;
        history.borrow_mut().note_write(&before, &after);
        self.take_up(revision, now, None);
        self.keep_as(store, Keeping::Stored);
        Ok(before)
    }

    fn read(store: &Store, id: Id) -> Option<Stored<D>> {
        store.vault.open(id).map_err(|error| store.emit(StoreEvent::Trouble(error.to_string()))).ok()?
    }

    fn take_up(&self, revision: u64, changed: RealTime, pending: Option<Pending<D::Command>>) {
        self.revision.set(revision);
        self.changed_at.set(changed);
        self.to_resume.set(pending);
    }

    fn keep_as(&self, store: &Store, keeping: Keeping) {
        if self.keeping.replace(keeping) != keeping {
            store.emit(StoreEvent::Listing);
        }
    }
}

/// What can be done with an open document without knowing its kind.
pub(super) trait AnyOpen: Any {
    fn key(&self) -> DocKey;
    fn kind(&self) -> DocumentKind;
    fn activity(&self) -> Activity;
    fn title(&self) -> String;
    fn needs_log(&self) -> bool;
    fn prompt(&self) -> Option<Prompt>;
    fn reply(&self, store: &Store, reply: Reply) -> Result<(), Refusal>;
    fn again(&self, store: &Store) -> Result<(), Refusal>;
    fn correct_last_die(&self, store: &Store) -> Result<(), Refusal>;
    fn reload(&self, store: &Store);
    fn trim_log(&self, store: &Store);
}

impl<D: Document> AnyOpen for Open<D> {
    fn key(&self) -> DocKey {
        DocKey::of::<D>(self.id)
    }

    fn kind(&self) -> DocumentKind {
        DocumentKind::of::<D>("")
    }

    fn activity(&self) -> Activity {
        Activity::of(self.key(), campaign_of(&*self.state()))
    }

    fn title(&self) -> String {
        self.state().title()
    }

    fn needs_log(&self) -> bool {
        self.state().needs_log()
    }

    fn prompt(&self) -> Option<Prompt> {
        self.waiting.borrow().as_ref().map(|waiting| waiting.prompt.clone())
    }

    fn reply(&self, store: &Store, reply: Reply) -> Result<(), Refusal> {
        self.take_reply(store, reply)
    }

    fn again(&self, store: &Store) -> Result<(), Refusal> {
        self.repeat(store)
    }

    fn correct_last_die(&self, store: &Store) -> Result<(), Refusal> {
        self.reopen_last_roll(store)
    }

    /// One that has gone keeps its last state, which views that are about to go may still read.
    fn reload(&self, store: &Store) {
        let stored = Self::read(store, self.id);
        let is_same = |stored: &Stored<D>| stored.revision == self.revision.get() && stored.state == *self.state();
        if stored.as_ref().map_or(!self.exists(), is_same) {
            return;
        }
        self.last.take();
        self.wait(store, None);
        let Some(Stored { revision, changed, state, pending }) = stored else {
            self.revision.set(0);
            return self.keep_as(store, Keeping::Deleted);
        };
        self.keep_as(store, Keeping::Stored);
        self.set_state(store, Arc::new(state));
        self.take_up(revision, changed, pending);
        self.resume(store);
    }

    fn trim_log(&self, store: &Store) {
        if self.has_logged.take() {
            store.vault.trim_log(D::KIND, self.id);
        }
    }
}
