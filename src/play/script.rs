//! Playing commands with no screen, for tests and benchmarks.

use super::{
    Answer, Asking, Document, Finished, Outcome, Pending, Question, RealTime, Referee, Refusal, StandIn, Step,
};
use crate::dice::Luck;

/// Why a scripted command did not finish. The state is as it was.
#[derive(Clone, Debug, PartialEq)]
pub enum Unfinished {
    Refused(Refusal),
    Unanswered(Question),
    Unfitting(Question, Answer),
    AnswersLeft(Vec<Answer>),
    Stale,
}

pub fn die(face: i32) -> Answer {
    Answer::Faces(vec![face])
}

pub fn dice(faces: &[i32]) -> Answer {
    Answer::Faces(faces.to_vec())
}

pub fn pick(id: impl ToString) -> Answer {
    Answer::Choice(id.to_string())
}

pub fn yes() -> Answer {
    pick(Answer::YES)
}

pub fn no() -> Answer {
    pick(Answer::NO)
}

/// A table at which commands are played straight through.
pub struct Script {
    pub luck: Luck,
    pub now: RealTime,
    pub own_tables: Vec<StandIn>,
}

impl Script {
    pub fn seeded(seed: u64) -> Self {
        Self { luck: Luck::seeded(seed), now: RealTime(0), own_tables: Vec::new() }
    }

    /// Plays with physical dice: `answers` must hold every roll and choice, in order, and no more.
    pub fn play<D: Document>(
        &mut self,
        state: &mut D,
        command: impl Into<D::Command>,
        answers: &[Answer],
    ) -> Result<Outcome, Unfinished> {
        let mut answers = answers.iter().cloned();
        let finished = self.run(state, Pending::new(command.into(), self.now, true), &mut |_, _| answers.next())?;
        let left: Vec<Answer> = answers.collect();
        if left.is_empty() { Ok(commit(state, finished)) } else { Err(Unfinished::AnswersLeft(left)) }
    }

    /// Plays with the app's dice, and makes every choice at random.
    pub fn play_at_random<D: Document>(
        &mut self,
        state: &mut D,
        command: impl Into<D::Command>,
    ) -> Result<Outcome, Unfinished> {
        let finished = self.run(state, Pending::new(command.into(), self.now, false), &mut random_answer)?;
        Ok(commit(state, finished))
    }

    /// Sets up a state by calling a rule directly.
    pub fn edit<D: Document>(
        &mut self,
        state: &mut D,
        change: impl Fn(&mut D, &mut Referee) -> Result<(), Refusal>,
    ) -> Result<Outcome, Refusal> {
        let finished = super::edit(state, &mut self.luck, self.now, &change)?;
        Ok(commit(state, finished))
    }

    fn run<D: Document>(
        &mut self,
        state: &D,
        mut pending: Pending<D::Command>,
        answer_to: &mut dyn FnMut(&Question, &mut Luck) -> Option<Answer>,
    ) -> Result<Finished<D>, Unfinished> {
        loop {
            match pending.run_with(state, &mut self.luck, &self.own_tables) {
                Step::Done(finished) => return Ok(finished),
                Step::Refused(refusal) => return Err(Unfinished::Refused(refusal)),
                Step::Stale => return Err(Unfinished::Stale),
                Step::Waiting(question, _) => match answer_to(&question, &mut self.luck) {
                    Some(answer) if question.accepts(&answer) => pending.answer(&question, answer),
                    Some(answer) => return Err(Unfinished::Unfitting(question, answer)),
                    None => return Err(Unfinished::Unanswered(question)),
                },
            }
        }
    }
}

fn commit<D>(state: &mut D, finished: Finished<D>) -> Outcome {
    *state = finished.state;
    finished.outcome
}

fn random_answer(question: &Question, luck: &mut Luck) -> Option<Answer> {
    match &question.asking {
        Asking::Dice { pool, .. } => Some(Answer::Faces(luck.faces(*pool))),
        Asking::Choice(choices) => choices.get(luck.index(choices.len())).map(|choice| pick(&choice.id)),
        Asking::Number { least, most, .. } => {
            let mut numbers = *least..=*most;
            numbers.nth(luck.index(numbers.size_hint().0)).map(Answer::Number)
        }
    }
}
