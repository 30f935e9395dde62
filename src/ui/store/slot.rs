//! One open document: its state, its pending command and its undo, kept in step with storage.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;

use super::erased::{AnyDocument, Found, Kind, State, Underway};
use super::feedback::{Shown, dismiss_result, refuse, set_prompt, show, tell, warn};
use super::{Key, LISTING, with_vault};
use crate::browser::page;
use crate::play::{Answer, Finished, Id, Line, Outcome, Question, RealTime, Refusal, Step};
use crate::save::SaveError;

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

struct UndoStep {
    before: State,
    /// The first line of what it did, if that was logged.
    logged: Option<String>,
}

struct Waiting {
    pending: Underway,
    question: Question,
    manner: Manner,
}

pub struct Slot {
    pub key: Key,
    kind: &'static Kind,
    state: RefCell<State>,
    pub keeping: Cell<Keeping>,
    pub changed_at: Cell<RealTime>,
    revision: Cell<u64>,
    waiting: RefCell<Option<Waiting>>,
    undo: RefCell<Vec<UndoStep>>,
    pub state_changed: ArcTrigger,
    /// Fires for the log, the undo stack and the pending command.
    pub history_changed: ArcTrigger,
}

impl Slot {
    pub fn blank(kind: &'static Kind, id: Id, state: State) -> Self {
        Self {
            key: (kind.name, id),
            kind,
            state: RefCell::new(state),
            keeping: Cell::new(Keeping::Blank),
            changed_at: Cell::new(RealTime(0)),
            revision: Cell::new(0),
            waiting: RefCell::new(None),
            undo: RefCell::default(),
            state_changed: ArcTrigger::new(),
            history_changed: ArcTrigger::new(),
        }
    }

    pub fn load(kind: &'static Kind, id: Id) -> Option<Self> {
        let stored = read(kind, id)?;
        let slot = Self::blank(kind, id, stored.state);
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
    pub fn advance(&self, pending: Underway, manner: Manner) -> Result<(), Refusal> {
        let state = self.current();
        let step = pending.borrow_mut().run(&*state);
        match step {
            Step::Done(finished) => self.commit(finished, manner),
            Step::Waiting(question, so_far) => {
                self.store(&*state, Some(&pending))?;
                dismiss_result();
                self.wait(Some((Waiting { pending, question, manner }, so_far)));
                Ok(())
            }
            Step::Refused(refusal) => self.call_off().and(Err(refusal)),
            Step::Stale => self.call_off().and(Err(stale())),
        }
    }

    pub fn commit(&self, finished: Finished<State>, manner: Manner) -> Result<(), Refusal> {
        let Finished { state, outcome, sealed } = finished;
        let before = self.current();
        let changed = !state.is_same(&*before);
        if changed || self.is_waiting() || (self.keeping.get() == Keeping::Blank && !outcome.lines.is_empty()) {
            self.store(&*state, None)?;
            self.wait(None);
        }
        if changed {
            self.set_state(state);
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
    pub fn store(&self, state: &dyn AnyDocument, pending: Option<&Underway>) -> Result<(), Refusal> {
        let now = page::now();
        let written =
            state.write(self.key.1, self.revision.get(), pending.map(|pending| pending.borrow()).as_deref(), now);
        let keeping = match written {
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

    pub fn delete(&self) {
        match with_vault(|vault| vault.delete(self.key.0, self.key.1, page::now())) {
            Ok(_) => {
                self.mark_deleted();
                tell(&format!("Deleted {}. It can be restored in Settings.", self.current().title()));
            }
            Err(error) => refuse(&error.to_string()),
        }
    }

    /// Forgets everything but the last state, which views that are about to go may still read.
    fn mark_deleted(&self) {
        self.revision.set(0);
        self.undo.take();
        self.wait(None);
        self.keep_as(Keeping::Deleted);
    }

    pub fn current(&self) -> State {
        self.state.borrow().clone()
    }

    pub fn set_state(&self, state: State) {
        self.state.replace(state);
        self.state_changed.notify();
    }

    fn resume(&self, revision: u64, changed_at: RealTime, pending: Option<Underway>) {
        self.revision.set(revision);
        self.changed_at.set(changed_at);
        self.keeping.set(Keeping::Stored);
        self.wait(pending.and_then(|pending| match pending.clone().borrow_mut().run(&*self.current()) {
            Step::Waiting(question, so_far) => Some((Waiting { pending, question, manner: Manner::Shown }, so_far)),
            _ => {
                warn(stale().into_reason());
                None
            }
        }));
    }

    fn wait(&self, waiting: Option<(Waiting, Outcome)>) {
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
        self.store(&*self.current(), None)
    }

    fn keep_as(&self, keeping: Keeping) {
        let existed = self.exists();
        self.keeping.set(keeping);
        if existed != self.exists() {
            LISTING.with(ArcTrigger::notify);
        }
    }

    pub fn exists(&self) -> bool {
        matches!(self.keeping.get(), Keeping::Stored | Keeping::Unstored)
    }

    pub fn reload(&self) {
        match read(self.kind, self.key.1) {
            Some(stored) => {
                let same_revision = stored.revision == self.revision.get() && self.exists();
                if same_revision && (self.keeping.get() == Keeping::Unstored || stored.state.is_same(&*self.current()))
                {
                    return;
                }
                self.undo.take();
                self.keep_as(Keeping::Stored);
                self.set_state(stored.state);
                self.resume(stored.revision, stored.changed, stored.pending);
            }
            None if self.revision.get() > 0 => self.mark_deleted(),
            None => {}
        }
    }

    /// Tries again to store what storage had no room for.
    pub fn store_again(&self) {
        if self.keeping.get() == Keeping::Unstored {
            let pending = self.waiting.borrow().as_ref().map(|waiting| waiting.pending.clone());
            self.store(&*self.current(), pending.as_ref()).ok();
        }
    }

    pub fn undo(&self, shown: bool) {
        let step = self.can_undo().then(|| self.undo.borrow_mut().pop()).flatten();
        let Some(UndoStep { before, logged }) = step else { return refuse("There is nothing to undo.") };
        if let Err(refusal) = self.store(&*before, None) {
            return refuse(&refusal.reason);
        }
        self.set_state(before);
        self.history_changed.notify();
        take_back(self.key, logged, shown, self.can_undo());
    }

    pub fn respond(&self, answer: Option<Answer>) {
        let waiting = self
            .waiting
            .borrow()
            .as_ref()
            .map(|waiting| (waiting.pending.clone(), waiting.question.clone(), waiting.manner));
        let result = match (waiting, answer) {
            (Some((pending, question, manner)), Some(answer)) if question.accepts(&answer) => {
                pending.borrow_mut().answer(&question, answer);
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

    pub fn unstored_state(&self) -> Option<(&'static str, Id, serde_json::Value)> {
        let state = (self.keeping.get() == Keeping::Unstored).then(|| self.current())?;
        // By way of text, which storage writes anyway: a second serializer would add to the download.
        let value = serde_json::from_str(&state.json()?).ok()?;
        Some((self.key.0, self.key.1, value))
    }
}

fn read(kind: &Kind, id: Id) -> Option<Found> {
    (kind.read)(id).map_err(|error| warn(error.to_string())).ok()?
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
        with_vault(|vault| vault.pop_log(key.0, key.1));
    }
    let line = Line::plain("Undone.").working(logged.unwrap_or_default());
    announce(
        Outcome { lines: vec![line] },
        more_to_undo.then_some(key),
        if shown { Manner::Shown } else { Manner::Quiet },
    );
}
