//! Running a command, all or nothing.

use serde::{Deserialize, Serialize};

use super::halt::Cause;
use super::{Action, Answer, Document, Halt, Outcome, OwnTables, Parting, Question, RealTime, Referee, Refusal};
use crate::dice::Luck;

/// A command under way, with every roll and answer so far, so that a reload rerolls nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pending<C> {
    pub command: C,
    started: RealTime,
    physical_dice: bool,
    answers: Vec<(String, Answer)>,
    /// The positions among the answers of the rolls that a player made.
    #[serde(default)]
    by_hand: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finished<D> {
    pub state: D,
    pub outcome: Outcome,
    /// Undo must not go back across this.
    pub sealed: bool,
    pub partings: Vec<Parting>,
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
        Self { command, started, physical_dice, answers: Vec::new(), by_hand: Vec::new() }
    }

    pub fn answer(&mut self, question: &Question, answer: Answer) {
        if matches!(answer, Answer::Faces(_)) {
            self.by_hand.push(self.answers.len());
        }
        self.answers.push((question.key.clone(), answer));
    }

    pub fn answered(&self) -> usize {
        self.answers.len()
    }

    pub fn has_physical_die(&self) -> bool {
        !self.by_hand.is_empty()
    }

    /// Forgets the last physical roll and all that followed, and gives that roll's faces but the last.
    pub fn take_back_die(&mut self) -> Option<Vec<i32>> {
        let position = self.by_hand.pop()?;
        let (_, Answer::Faces(faces)) = self.answers.get(position)? else { return None };
        let standing = faces.split_last()?.1.to_vec();
        self.answers.truncate(position);
        Some(standing)
    }

    /// Runs the command from its start on a copy of `state`, and remembers any new rolls.
    pub fn run_with<D: Document<Command = C>>(&mut self, state: &D, luck: &mut Luck, tables: &dyn OwnTables) -> Step<D>
    where
        C: Action<D>,
    {
        let mut state = state.clone();
        let mut referee = Referee::new(luck, tables, self.started, self.physical_dice, self.answers.clone());
        referee.aside(|referee| state.catch_up(referee));
        let offered = self.command.check(&state).map_err(Halt::from);
        let result = offered.and_then(|()| self.command.run(&mut state, &mut referee));
        if referee.lost_track() {
            return Step::Stale;
        }
        self.answers = std::mem::take(&mut referee.answers);
        match result.map_err(|halt| *halt.0) {
            Ok(()) => finish(state, referee).map_or_else(Step::Refused, Step::Done),
            Err(Cause::Ask(question)) => Step::Waiting(question, referee.into_outcome()),
            Err(Cause::Refused(refusal)) => Step::Refused(refusal),
        }
    }
}

/// For tests and imports, never screens: makes a change that asks nothing, on a copy of `state`.
pub fn edit<D: Document>(
    state: &D,
    luck: &mut Luck,
    now: RealTime,
    change: &dyn Fn(&mut D, &mut Referee) -> Result<(), Refusal>,
) -> Result<Finished<D>, Refusal> {
    let mut state = state.clone();
    let no_tables = Vec::new();
    let mut referee = Referee::new(luck, &no_tables, now, false, Vec::new());
    referee.aside(|referee| state.catch_up(referee));
    change(&mut state, &mut referee)?;
    finish(state, referee)
}

fn finish<D: Document>(state: D, mut referee: Referee) -> Result<Finished<D>, Refusal> {
    let (sealed, partings) = (referee.sealed, std::mem::take(&mut referee.partings));
    let mut outcome = referee.into_outcome();
    outcome.lines.iter_mut().filter(|line| line.lasts()).for_each(|line| line.at = state.game_time());
    state.validate()?;
    Ok(Finished { state, outcome, sealed, partings })
}
