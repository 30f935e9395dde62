//! Running a command on an open document, as far as its answers take it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::history::{self, Other, Way};
use super::listing::StoredTables;
use super::open::AnyOpen;
use super::{Manner, Open, Prompt, Report, Store, StoreEvent};
use crate::play::{Action, Answer, Document, Finished, Outcome, Pending, Question, Refusal, Step, ensure};
use crate::save::{format::envelope, vault::Texts};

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

    fn ensure_idle(&self) -> Result<(), Refusal> {
        ensure(!self.is_waiting(), "Finish or cancel the action under way first.")
    }

    /// Puts the question of a command that was stored half done.
    pub(super) fn resume(&self, store: &Store) {
        let Some(mut pending) = self.to_resume.take() else { return };
        match self.run(store, &mut pending) {
            Step::Waiting(question, so_far) => self.ask(store, pending, question, so_far, Manner::Shown, Vec::new()),
            _ => store.emit(StoreEvent::Trouble(stale().reason)),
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
        let is_latest = |step: history::Step| !step.is_errand && step.texts.contains_key(&self.key().stored());
        store.next_step(Way::Back, self.key()).is_some_and(is_latest).then_some(()).ok_or_else(no_die)?;
        store.undo(self.key(), Manner::Quiet)?;
        self.advance(store, pending, manner, entered)
    }

    pub(super) fn wait(&self, store: &Store, waiting: Option<Waiting<D>>) {
        self.waiting.replace(waiting);
        store.emit(StoreEvent::History(self.key()));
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
                self.write(store, &self.state(), Some(&pending), &[])?;
                store.emit(StoreEvent::Report(None));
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
        self.write(store, &self.state(), None, &[]).map(drop)
    }

    fn commit(
        &self,
        store: &Store,
        pending: Pending<D::Command>,
        Finished { state, outcome, sealed, partings }: Finished<D>,
        manner: Manner,
    ) -> Result<(), Refusal> {
        let before = self.state();
        let (changed, said) = (state != *before, !outcome.lines.is_empty());
        let mut replaced = Texts::new();
        // A line alone is written too, so that another tab hears of it.
        if changed || said || self.is_waiting() {
            replaced = self.write(store, &state, None, &partings)?;
            self.wait(store, None);
        }
        let (key, mut activities) = (self.key().stored(), BTreeSet::from([self.activity()]));
        if changed {
            self.set_state(store, Arc::new(state));
            activities.insert(self.activity());
        }
        if manner == Manner::Silent {
            store.history().borrow_mut().note_preference(&key);
        } else if changed || said {
            // Undo leaves a blank a blank, rather than take away what is on screen.
            let blank = || serde_json::to_string(&*before).map(|json| envelope::text(1, store.now(), &json, None));
            replaced.entry(key.clone()).and_modify(|text| *text = text.take().or_else(|| blank().ok()));
            if said {
                store.vault.append_log(D::KIND, self.id(), &outcome);
                self.has_logged.set(true);
            }
            let (what, texts, logged_in) =
                (pending.command.describe(&before), Other::all(replaced), said.then_some(key));
            let (can_repeat, can_correct) = (pending.command.can_repeat(), !sealed && pending.has_physical_die());
            // A screen that shows its own results must not hide harm.
            let is_shown = manner == Manner::Shown || outcome.hurts();
            let shown = outcome.clone().or_done(&what);
            let report = Report::Played { key: self.key(), outcome: shown, can_undo: !sealed, can_repeat, can_correct };
            store.record(history::Step {
                what,
                activities: activities.clone(),
                texts,
                outcome,
                logged_in,
                ..Default::default()
            });
            self.last.replace(Some(Played { pending, manner }));
            store.emit(StoreEvent::Report(is_shown.then_some(report)));
        }
        if sealed {
            store.history().borrow_mut().forget(|step| !step.activities.is_disjoint(&activities));
            store.emit(StoreEvent::Steps);
        }
        Ok(())
    }
}

fn stale() -> Refusal {
    Refusal::new("An unfinished action no longer fitted, so it was dropped. Nothing else changed.")
}

fn no_die() -> Refusal {
    Refusal::new("There is no die to correct.")
}
