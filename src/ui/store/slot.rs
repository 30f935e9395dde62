//! One open document: its state, its pending command and its undo, kept in step with storage.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::sync::Arc;

use leptos::prelude::*;

use super::feedback::{Shown, dismiss_result, refuse, set_prompt, show, warn};
use super::{Key, LISTING, with_luck, with_vault};
use crate::browser::page;
use crate::play::{Answer, Document, Finished, Id, Line, Outcome, Pending, Question, RealTime, Refusal, Step};
use crate::save::{SaveError, Stored};

const UNDO_DEPTH: usize = 30;

/// How much of a change the player is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    /// Logged, undoable, and raised as a result.
    Shown,
    /// Logged and undoable, for a screen that shows what happened in its own way.
    Quiet,
    /// Only stored.
    Silent,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Keeping {
    /// A default that nobody has changed, which is neither stored nor listed.
    Blank,
    Stored,
    /// Storage refused the last change, which lives on in memory.
    Unstored,
    Deleted,
}

/// What the store needs of a document whatever its type.
pub trait OpenDocument: Any {
    fn exists(&self) -> bool;
    fn is_blank(&self) -> bool;
    fn reload(&self);
    /// Tries again to store what storage had no room for.
    fn store_again(&self);
    fn undo(&self, shown: bool);
    fn respond(&self, answer: Option<Answer>);
    fn unstored_state(&self) -> Option<(&'static str, Id, serde_json::Value)>;
}

struct UndoStep<D> {
    before: Arc<D>,
    /// The first line of what it did, if that was logged.
    logged: Option<String>,
}

struct Waiting<D: Document> {
    pending: Pending<D::Command>,
    question: Question,
    manner: Manner,
}

pub struct Slot<D: Document> {
    key: Key,
    pub state: RefCell<Arc<D>>,
    pub keeping: Cell<Keeping>,
    pub changed_at: Cell<RealTime>,
    revision: Cell<u64>,
    waiting: RefCell<Option<Waiting<D>>>,
    undo: RefCell<Vec<UndoStep<D>>>,
    pub state_changed: ArcTrigger,
    /// Fires for the log, the undo stack and the pending command.
    pub history_changed: ArcTrigger,
}

impl<D: Document> Slot<D> {
    pub fn blank(id: Id, state: D) -> Self {
        Self {
            key: (D::KIND, id),
            state: RefCell::new(Arc::new(state)),
            keeping: Cell::new(Keeping::Blank),
            changed_at: Cell::new(RealTime(0)),
            revision: Cell::new(0),
            waiting: RefCell::new(None),
            undo: RefCell::default(),
            state_changed: ArcTrigger::new(),
            history_changed: ArcTrigger::new(),
        }
    }

    pub fn load(id: Id) -> Option<Self> {
        let stored = Self::read(id)?;
        let slot = Self::blank(id, stored.state);
        slot.resume(stored.revision, stored.changed, stored.pending);
        Some(slot)
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting.borrow().is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.is_waiting() && !self.undo.borrow().is_empty()
    }

    pub fn ensure_idle(&self) -> Result<(), Refusal> {
        crate::play::ensure(!self.is_waiting(), "Finish or cancel the action under way first.")
    }

    /// Runs a command as far as its answers take it.
    pub fn advance(&self, mut pending: Pending<D::Command>, manner: Manner) -> Result<(), Refusal> {
        let state = self.current();
        match with_luck(|luck| pending.run(&*state, luck)) {
            Step::Done(finished) => self.commit(finished, manner),
            Step::Waiting(question, so_far) => {
                self.store(&state, Some(&pending))?;
                dismiss_result();
                self.wait(Some((Waiting { pending, question, manner }, so_far)));
                Ok(())
            }
            Step::Refused(refusal) => self.call_off().and(Err(refusal)),
            Step::Stale => self.call_off().and(Err(stale())),
        }
    }

    pub fn commit(&self, finished: Finished<D>, manner: Manner) -> Result<(), Refusal> {
        let Finished { state, outcome, sealed } = finished;
        let before = self.current();
        let changed = state != *before;
        if changed || self.is_waiting() || (self.keeping.get() == Keeping::Blank && !outcome.lines.is_empty()) {
            self.store(&state, None)?;
            self.wait(None);
        }
        if changed {
            self.set_state(Arc::new(state));
        }
        if manner == Manner::Silent || !changed && outcome.lines.is_empty() {
            return Ok(());
        }
        let logged = append_to_log(self.key, &outcome);
        let mut undo = self.undo.borrow_mut();
        undo.push(UndoStep { before, logged });
        let forgotten = if sealed { undo.len() } else { undo.len().saturating_sub(UNDO_DEPTH) };
        undo.drain(..forgotten);
        self.history_changed.notify();
        announce(outcome, (!sealed).then_some(self.key), manner);
        Ok(())
    }

    /// Fails only if another tab got there first. Without room, play goes on in memory under an alert.
    pub fn store(&self, state: &D, pending: Option<&Pending<D::Command>>) -> Result<(), Refusal> {
        let now = page::now();
        let keeping = match with_vault(|vault| vault.write(self.key.1, self.revision.get(), state, pending, now)) {
            Ok(revision) => {
                self.revision.set(revision);
                Keeping::Stored
            }
            Err(conflict @ SaveError::Conflict) => {
                self.reload();
                return Err(Refusal::new(conflict.to_string()));
            }
            Err(error) => {
                warn(error.to_string());
                Keeping::Unstored
            }
        };
        self.changed_at.set(now);
        self.keep_as(keeping);
        Ok(())
    }

    /// Forgets everything but the last state, which views that are about to go may still read.
    pub fn mark_deleted(&self) {
        self.revision.set(0);
        self.undo.take();
        self.wait(None);
        self.keep_as(Keeping::Deleted);
    }

    pub fn current(&self) -> Arc<D> {
        self.state.borrow().clone()
    }

    pub fn set_state(&self, state: Arc<D>) {
        self.state.replace(state);
        self.state_changed.notify();
    }

    fn read(id: Id) -> Option<Stored<D>> {
        with_vault(|vault| vault.open::<D>(id)).map_err(|error| warn(error.to_string())).ok()?
    }

    fn resume(&self, revision: u64, changed_at: RealTime, pending: Option<Pending<D::Command>>) {
        self.revision.set(revision);
        self.changed_at.set(changed_at);
        self.keeping.set(Keeping::Stored);
        self.wait(pending.and_then(|mut pending| match with_luck(|luck| pending.run(&*self.current(), luck)) {
            Step::Waiting(question, so_far) => Some((Waiting { pending, question, manner: Manner::Shown }, so_far)),
            _ => {
                warn(stale().reason);
                None
            }
        }));
    }

    fn wait(&self, waiting: Option<(Waiting<D>, Outcome)>) {
        let (waiting, so_far) = waiting.unzip();
        set_prompt(self.key, waiting.as_ref().map(|waiting| waiting.question.clone()).zip(so_far));
        self.waiting.replace(waiting);
        self.history_changed.notify();
    }

    fn call_off(&self) -> Result<(), Refusal> {
        if !self.is_waiting() {
            return Ok(());
        }
        self.wait(None);
        self.store(&self.current(), None)
    }

    fn keep_as(&self, keeping: Keeping) {
        let existed = self.exists();
        self.keeping.set(keeping);
        if existed != self.exists() {
            LISTING.with(ArcTrigger::notify);
        }
    }
}

impl<D: Document> OpenDocument for Slot<D> {
    fn exists(&self) -> bool {
        matches!(self.keeping.get(), Keeping::Stored | Keeping::Unstored)
    }

    fn is_blank(&self) -> bool {
        self.keeping.get() == Keeping::Blank
    }

    fn reload(&self) {
        match Self::read(self.key.1) {
            Some(stored) => {
                let same_revision = stored.revision == self.revision.get() && self.exists();
                if same_revision && (self.keeping.get() == Keeping::Unstored || stored.state == *self.current()) {
                    return;
                }
                self.undo.take();
                self.keep_as(Keeping::Stored);
                self.set_state(Arc::new(stored.state));
                self.resume(stored.revision, stored.changed, stored.pending);
            }
            None if self.revision.get() > 0 => self.mark_deleted(),
            None => {}
        }
    }

    fn store_again(&self) {
        if self.keeping.get() == Keeping::Unstored {
            let pending = self.waiting.borrow().as_ref().map(|waiting| waiting.pending.clone());
            self.store(&self.current(), pending.as_ref()).ok();
        }
    }

    fn undo(&self, shown: bool) {
        let step = self.can_undo().then(|| self.undo.borrow_mut().pop()).flatten();
        let Some(UndoStep { before, logged }) = step else { return refuse("There is nothing to undo.") };
        if let Err(refusal) = self.store(&before, None) {
            return refuse(&refusal.reason);
        }
        self.set_state(before);
        self.history_changed.notify();
        take_back(self.key, logged, shown, self.can_undo());
    }

    fn respond(&self, answer: Option<Answer>) {
        let waiting = self
            .waiting
            .borrow()
            .as_ref()
            .map(|waiting| (waiting.pending.clone(), waiting.question.clone(), waiting.manner));
        let result = match (waiting, answer) {
            (Some((mut pending, question, manner)), Some(answer)) if question.accepts(&answer) => {
                pending.answer(&question, answer);
                self.advance(pending, manner)
            }
            // A second tap that lands after the question has moved on.
            (_, Some(_)) => Ok(()),
            (_, None) => self.call_off(),
        };
        if let Err(refusal) = result {
            refuse(&refusal.reason);
        }
    }

    fn unstored_state(&self) -> Option<(&'static str, Id, serde_json::Value)> {
        let state = (self.keeping.get() == Keeping::Unstored).then(|| self.current())?;
        // By way of text, which storage writes anyway: a second serializer would add to the download.
        let value = serde_json::from_str(&serde_json::to_string(&*state).ok()?).ok()?;
        Some((D::KIND, self.key.1, value))
    }
}

fn stale() -> Refusal {
    Refusal::new("An unfinished action no longer fitted, so it was dropped. Nothing else changed.")
}

fn append_to_log((kind, id): Key, outcome: &Outcome) -> Option<String> {
    let first = outcome.lines.first()?;
    with_vault(|vault| vault.append_log(kind, id, outcome)).map_err(|error| warn(error.to_string())).ok()?;
    Some(first.text.clone())
}

fn announce(mut outcome: Outcome, undo: Option<Key>, manner: Manner) {
    if manner == Manner::Quiet {
        return dismiss_result();
    }
    if outcome.lines.is_empty() {
        outcome.lines.push(Line::plain("Changed."));
    }
    show(Shown::Result(outcome, undo));
}

fn take_back(key: Key, logged: Option<String>, shown: bool, more_to_undo: bool) {
    if logged.is_some() {
        let _ = with_vault(|vault| vault.pop_log(key.0, key.1));
    }
    let line = Line::plain("Undone.").working(logged.unwrap_or_default());
    announce(
        Outcome { lines: vec![line] },
        more_to_undo.then_some(key),
        if shown { Manner::Shown } else { Manner::Quiet },
    );
}
