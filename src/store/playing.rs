//! Running a command on an open document, as far as its answers take it.

use std::sync::Arc;

use super::history::Deed;
use super::listing::StoredTables;
use super::open::AnyOpen;
use super::{Event, Manner, Open, Prompt, Report, Store};
use crate::play::{Action, Answer, Document, Finished, Outcome, Pending, Question, Refusal, Step, ensure};

/// What a player can say to a question.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// To the question with this [`Prompt::number`].
    Answer(usize, Answer),
    /// Go back to the last physical die.
    Correct,
    CallOff,
}

pub(super) struct Waiting<D: Document> {
    pub pending: Pending<D::Command>,
    pub prompt: Prompt,
    manner: Manner,
}

/// The command that made the present state.
pub(super) struct Played<D: Document> {
    pending: Pending<D::Command>,
    manner: Manner,
}

impl<D: Document> Open<D> {
    /// Succeeds as soon as the command is done or has put its first question.
    pub fn play(&self, store: &Store, command: D::Command, manner: Manner) -> Result<(), Refusal> {
        self.ensure_idle()?;
        self.advance(store, Pending::new(command, store.now(), store.settings().physical_dice), manner, Vec::new())
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting.borrow().is_some()
    }

    pub(super) fn ensure_idle(&self) -> Result<(), Refusal> {
        ensure(!self.is_waiting(), "Finish or cancel the action under way first.")
    }

    /// Puts the question of a command that was stored half done.
    pub(super) fn resume(&self, store: &Store) {
        let Some(mut pending) = self.to_resume.take() else { return };
        match self.run(store, &mut pending) {
            Step::Waiting(question, so_far) => self.ask(store, pending, question, so_far, Manner::Shown, Vec::new()),
            _ => store.emit(Event::Trouble(stale().reason)),
        }
    }

    pub(super) fn take_reply(&self, store: &Store, reply: Reply) -> Result<(), Refusal> {
        let waiting = self.waiting.borrow().as_ref().map(|it| (it.pending.clone(), it.prompt.clone(), it.manner));
        let Some((mut pending, prompt, manner)) = waiting else { return Ok(()) };
        match reply {
            Reply::Answer(number, answer) if number == prompt.number && prompt.question.accepts(&answer) => {
                pending.answer(&prompt.question, answer);
                self.advance(store, pending, manner, Vec::new())
            }
            // A second tap that lands after the question has moved on.
            Reply::Answer(..) => Ok(()),
            Reply::Correct => {
                let entered = pending.take_back_die().ok_or_else(no_die)?;
                self.advance(store, pending, manner, entered)
            }
            Reply::CallOff => self.call_off(store),
        }
    }

    pub(super) fn repeat(&self, store: &Store) -> Result<(), Refusal> {
        let last = self.last.borrow().as_ref().map(|last| (last.pending.command.clone(), last.manner));
        let repeatable = last.filter(|(command, _)| command.can_repeat());
        let (command, manner) = repeatable.ok_or_else(|| Refusal::new("There is nothing to do again."))?;
        self.play(store, command, manner)
    }

    pub(super) fn reopen_last_roll(&self, store: &Store) -> Result<(), Refusal> {
        let last = self.last.borrow().as_ref().map(|last| (last.pending.clone(), last.manner));
        let (mut pending, manner) = last.ok_or_else(no_die)?;
        let entered = pending.take_back_die().ok_or_else(no_die)?;
        self.take_back(store, Manner::Quiet)?;
        self.advance(store, pending, manner, entered)
    }

    pub(super) fn wait(&self, store: &Store, waiting: Option<Waiting<D>>) {
        self.waiting.replace(waiting);
        store.emit(Event::History(self.key()));
    }

    fn run(&self, store: &Store, pending: &mut Pending<D::Command>) -> Step<D> {
        pending.run_with(&*self.state(), &mut store.luck(), &StoredTables::of(store))
    }

    fn advance(
        &self,
        store: &Store,
        mut pending: Pending<D::Command>,
        manner: Manner,
        entered: Vec<i32>,
    ) -> Result<(), Refusal> {
        match self.run(store, &mut pending) {
            Step::Done(finished) => self.commit(store, pending, finished, manner),
            Step::Waiting(question, so_far) => {
                self.write(store, &self.state(), Some(&pending))?;
                store.emit(Event::Report(None));
                self.ask(store, pending, question, so_far, manner, entered);
                Ok(())
            }
            Step::Refused(refusal) => self.call_off(store).and(Err(refusal)),
            Step::Stale => self.call_off(store).and(Err(stale())),
        }
    }

    fn ask(
        &self,
        store: &Store,
        pending: Pending<D::Command>,
        question: Question,
        so_far: Outcome,
        manner: Manner,
        entered: Vec<i32>,
    ) {
        let (number, can_correct) = (pending.answered(), pending.has_physical_die());
        let prompt = Prompt { key: self.key(), number, question, so_far, entered, can_correct };
        self.wait(store, Some(Waiting { pending, prompt, manner }));
    }

    fn call_off(&self, store: &Store) -> Result<(), Refusal> {
        if !self.is_waiting() {
            return Ok(());
        }
        self.wait(store, None);
        self.write(store, &self.state(), None)
    }

    fn commit(
        &self,
        store: &Store,
        pending: Pending<D::Command>,
        Finished { state, outcome, sealed, .. }: Finished<D>,
        manner: Manner,
    ) -> Result<(), Refusal> {
        let before = self.state();
        let (changed, said) = (state != *before, !outcome.lines.is_empty());
        // A line alone is written too, since the revision is what ties the stored undo to the log.
        if changed || said || self.is_waiting() {
            self.write(store, &state, None)?;
            self.wait(store, None);
        }
        if !changed && !said {
            return Ok(());
        }
        if changed {
            self.set_state(store, Arc::new(state));
        }
        if manner == Manner::Silent {
            self.history.borrow_mut().pass_over(&before, sealed);
            return Ok(());
        }
        let deed = Deed { what: pending.command.describe(&before), logged: self.append_to_log(store, &outcome) };
        let outcome = outcome.or_done(&deed.what);
        self.history.borrow_mut().record(before, deed, sealed);
        let report = Report::Played {
            key: self.key(),
            outcome,
            can_undo: !sealed,
            can_repeat: pending.command.can_repeat(),
            can_correct: !sealed && pending.has_physical_die(),
        };
        self.last.replace(Some(Played { pending, manner }));
        store.emit(Event::Report((manner == Manner::Shown).then_some(report)));
        Ok(())
    }

    /// Says whether the log took it.
    pub(super) fn append_to_log(&self, store: &Store, outcome: &Outcome) -> bool {
        if outcome.lines.is_empty() {
            return false;
        }
        let logged = store.vault.append_log(D::KIND, self.id(), outcome).is_ok();
        if !logged && !self.is_unsaved() {
            store.emit(Event::Trouble("Storage was too full to add an action to the log.".to_owned()));
        }
        logged
    }
}

fn stale() -> Refusal {
    Refusal::new("An unfinished action no longer fitted, so it was dropped. Nothing else changed.")
}

fn no_die() -> Refusal {
    Refusal::new("There is no die to correct.")
}
