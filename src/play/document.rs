//! Stored state, and running a command or an edit on it, all or nothing.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::referee::Cause;
use super::{Answer, Halt, Outcome, Question, RealTime, Referee, Refusal};
use crate::dice::Luck;

/// Something stored under one key: a campaign, a caster, a game, a table.
pub trait Document: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// An action that may roll or ask, and so must be storable while it waits. Any other change
    /// is a plain method run through [`edit`], which keeps serde's weight out of the download.
    type Command: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;

    /// Names the kind in storage keys and exports, so it can never change.
    const KIND: &'static str;

    /// What a list or an import preview calls this one.
    fn title(&self) -> String;

    /// Checks every bound and cross-reference that the rules count on. It runs on whatever is read
    /// and after every change, so nothing is stored that could not be opened again.
    fn validate(&self) -> Result<(), Refusal>;

    fn apply(&mut self, command: &Self::Command, referee: &mut Referee) -> Result<(), Halt>;

    /// Runs before every command and edit, to let real time pass.
    fn catch_up(&mut self, _referee: &mut Referee) {}

    /// Whether a last good copy is worth its room in storage.
    fn deserves_spare_copy(&self) -> bool {
        true
    }
}

/// The command of a document that is only ever edited.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NoCommand {}

/// A command under way, with every roll and answer so far, so that a reload rerolls nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pending<C> {
    pub command: C,
    started: RealTime,
    physical_dice: bool,
    answers: Vec<(String, Answer)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finished<D> {
    pub state: D,
    pub outcome: Outcome,
    /// Undo must not go back across this.
    pub sealed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step<D> {
    Done(Finished<D>),
    /// Needs an answer. The outcome is what has happened so far.
    Waiting(Question, Outcome),
    Refused(Refusal),
    /// The stored answers do not fit the state any more, so the command must be dropped.
    Stale,
}

impl<C> Pending<C> {
    pub fn new(command: C, started: RealTime, physical_dice: bool) -> Self {
        Self { command, started, physical_dice, answers: Vec::new() }
    }

    pub fn answer(&mut self, question: &Question, answer: Answer) {
        self.answers.push((question.text.clone(), answer));
    }

    /// Runs the command from its start on a copy of `state`, and remembers any new rolls.
    pub fn run<D: Document<Command = C>>(&mut self, state: &D, luck: &mut Luck) -> Step<D> {
        let mut state = state.clone();
        let mut referee = Referee::new(luck, self.started, self.physical_dice, self.answers.clone());
        state.catch_up(&mut referee);
        let result = state.apply(&self.command, &mut referee);
        if referee.lost_track() {
            return Step::Stale;
        }
        self.answers = std::mem::take(&mut referee.answers);
        match result.map_err(|halt| *halt.0) {
            Ok(()) => finish(state, referee).map_or_else(Step::Refused, Step::Done),
            Err(Cause::Ask(question)) => Step::Waiting(question, Outcome { lines: referee.lines }),
            Err(Cause::Refused(refusal)) => Step::Refused(refusal),
        }
    }
}

/// Makes a change that asks nothing, on a copy of `state`. Its error type keeps it from rolling.
pub fn edit<D: Document>(
    state: &D,
    luck: &mut Luck,
    now: RealTime,
    change: &dyn Fn(&mut D, &mut Referee) -> Result<(), Refusal>,
) -> Result<Finished<D>, Refusal> {
    let mut state = state.clone();
    let mut referee = Referee::new(luck, now, false, Vec::new());
    state.catch_up(&mut referee);
    change(&mut state, &mut referee)?;
    finish(state, referee)
}

fn finish<D: Document>(state: D, referee: Referee) -> Result<Finished<D>, Refusal> {
    state.validate()?;
    Ok(Finished { state, sealed: referee.sealed, outcome: Outcome { lines: referee.lines } })
}
