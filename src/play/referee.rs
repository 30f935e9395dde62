//! Hands a running rule its rolls and choices, and takes down what it says.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{
    Answer, Asking, Choice, Halt, Id, Line, Outcome, OwnTables, Question, RandomTable, RealTime, Refusal, Roll, Tone,
    Topic,
};
use crate::dice::{Luck, Pool};

/// What Deleted things must know of a knave or an item, and cannot see by comparing two states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    /// It is another phone's now, so no copy of it is kept or offered.
    GivenAway(Id),
    /// Another version has taken its place, so the old one is kept.
    Replaced(Id),
    /// All of it is now in another part, so to restore it would be to double it.
    Joined(Id),
}

pub struct Referee<'a> {
    luck: &'a mut Luck,
    tables: &'a dyn OwnTables,
    now: RealTime,
    physical_dice: bool,
    /// Each question's key with its answer, in the order asked.
    pub(super) answers: Vec<(String, Answer)>,
    replayed: usize,
    mismatched: bool,
    lines: Vec<Line>,
    /// What was last said of how each subject stands.
    standings: BTreeMap<Id, Line>,
    /// The one line on each subject that is summed up, and its sum.
    sums: BTreeMap<String, (Line, i32)>,
    asides: Vec<Line>,
    pub(super) is_rehearsal: bool,
    pub(super) sealed: bool,
    pub(super) partings: Vec<Parting>,
}

impl<'a> Referee<'a> {
    pub(super) fn new(
        luck: &'a mut Luck,
        tables: &'a dyn OwnTables,
        now: RealTime,
        physical_dice: bool,
        answers: Vec<(String, Answer)>,
    ) -> Self {
        Self {
            luck,
            tables,
            now,
            physical_dice,
            answers,
            replayed: 0,
            mismatched: false,
            lines: Vec::new(),
            standings: BTreeMap::new(),
            sums: BTreeMap::new(),
            asides: Vec::new(),
            is_rehearsal: false,
            sealed: false,
            partings: Vec::new(),
        }
    }

    /// When the command began. It is the same on every replay, unlike the wall clock.
    pub fn now(&self) -> RealTime {
        self.now
    }

    pub fn say(&mut self, line: Line) {
        self.lines.push(line);
    }

    /// Says how a subject now stands. What was last said so of it becomes a step.
    pub fn update(&mut self, subject: impl Into<Id>, line: Line) {
        let outdated = self.standings.insert(subject.into(), line.clone());
        if let Some(said) = self.lines.iter_mut().rfind(|said| Some(&**said) == outdated.as_ref()) {
            said.tone = Tone::Step;
        }
        self.say(line);
    }

    /// The same for what has no id, such as the clock, so that a week is told as briefly as a day.
    pub fn restate(&mut self, subject: &str, line: Line) {
        self.update(Id(subject.bytes().fold(0, |id: u64, byte| id.rotate_left(8) ^ u64::from(byte))), line);
    }

    /// Says once what happens again and again. `words` is given the sum of every `amount` so far.
    pub fn sum_up(&mut self, subject: &str, amount: i32, words: &dyn Fn(i32) -> Line) {
        let sum = self.retract(subject).saturating_add(amount);
        let line = words(sum);
        self.sums.insert(subject.to_owned(), (line.clone(), sum));
        self.say(line);
    }

    /// Takes back what was summed up of a subject, and returns its sum.
    pub fn retract(&mut self, subject: &str) -> i32 {
        let Some((line, sum)) = self.sums.remove(subject) else { return 0 };
        if let Some(place) = self.lines.iter().rposition(|said| *said == line) {
            self.lines.remove(place);
        }
        sum
    }

    /// Says the answer: the line that heads the result, whatever was said before it, unless something is graver.
    pub fn lead_with(&mut self, line: Line) {
        self.lines.insert(0, line);
    }

    /// All that has been said so far.
    pub fn said(&self) -> &[Line] {
        &self.lines
    }

    /// Whether rolls are asked of the player.
    pub fn has_physical_dice(&self) -> bool {
        self.physical_dice
    }

    /// Whether this is only a [preview](super::rehearse), whose dice mean nothing.
    pub fn is_rehearsal(&self) -> bool {
        self.is_rehearsal
    }

    pub fn own_tables(&self) -> &'a dyn OwnTables {
        self.tables
    }

    /// The user's stand-in for one of our tables, or else ours.
    pub fn table(&self, ours: RandomTable) -> RandomTable {
        self.tables.stand_in(&ours.id).map_or(ours, |own| own.table)
    }

    /// Stops undo from going back across this action, because it showed something hidden.
    pub fn seal(&mut self) {
        self.sealed = true;
    }

    pub fn part_with(&mut self, parting: Parting) {
        self.partings.push(parting);
    }

    /// Rolls the app's dice, or asks for physical ones. The topic reads like "Mishap of Wounding".
    pub fn roll(&mut self, pool: impl Into<Pool>, topic: Topic) -> Result<Roll, Halt> {
        self.throw(pool.into(), topic, None)
    }

    /// Like [`Self::roll`], showing the chance of success (0 to 1) to whoever holds the dice.
    pub fn roll_with_chance(&mut self, pool: impl Into<Pool>, topic: Topic, chance: f64) -> Result<Roll, Halt> {
        self.throw(pool.into(), topic, Some(chance))
    }

    /// Runs `rule` with the app's dice even if the player uses their own: for bulk rolls, such as
    /// a whole character, and for the computer's turn.
    pub fn with_app_dice<T>(&mut self, rule: impl FnOnce(&mut Self) -> T) -> T {
        let physical_dice = std::mem::replace(&mut self.physical_dice, false);
        let result = rule(self);
        self.physical_dice = physical_dice;
        result
    }

    /// A position among `count` things, by chance that no physical die stands for: a card, a name.
    pub fn draw(&mut self, count: usize) -> usize {
        let drawn = self.recorded_chance(format!("draw.{count}"), |luck| luck.index(count).to_string());
        drawn.parse().ok().filter(|index| *index < count.max(1)).unwrap_or_else(|| {
            self.mismatched = true;
            0
        })
    }

    /// Give it `.into()` for an id of one sort.
    pub fn new_id(&mut self) -> Id {
        let drawn = self.recorded_chance("id".to_owned(), |luck| Id(luck.bits()).to_string());
        drawn.parse().unwrap_or_else(|_| {
            self.mismatched = true;
            Id::SOLE
        })
    }

    /// Asks for one of `options` and returns the value beside it. A lone option is taken unasked.
    pub fn choose<T>(&mut self, topic: Topic, options: Vec<(T, Choice)>) -> Result<T, Halt> {
        let (mut values, choices): (Vec<T>, Vec<Choice>) = options.into_iter().unzip();
        Ok(values.swap_remove(self.choose_position(topic, choices)?))
    }

    /// A yes-or-no question, with the words for its two buttons.
    pub fn confirm(&mut self, topic: Topic, yes: &str, no: &str) -> Result<bool, Halt> {
        Ok(self.choose_position(topic, vec![Choice::new(Answer::YES, yes), Choice::new(Answer::NO, no)])? == 0)
    }

    /// Like [`Self::confirm`], for a command that does nothing at all after a no.
    pub fn make_sure(&mut self, topic: Topic, yes: &str, no: &str) -> Result<bool, Halt> {
        let way_out = Choice { is_way_out: true, ..Choice::new(Answer::NO, no) };
        Ok(self.choose_position(topic, vec![Choice::new(Answer::YES, yes), way_out])? == 0)
    }

    pub fn ask_number(&mut self, topic: Topic, allowed: RangeInclusive<i32>, suggested: i32) -> Result<i32, Halt> {
        let (least, most) = allowed.into_inner();
        let question = topic.asking(Asking::Number { least, most, suggested });
        match self.replay(&question) {
            Some(Answer::Number(number)) => Ok(number),
            _ => Err(Halt::ask(question)),
        }
    }

    /// Runs what comes before the command, whose lines must not head its result.
    pub(super) fn aside(&mut self, rule: impl FnOnce(&mut Self)) {
        rule(self);
        self.asides.append(&mut self.lines);
    }

    pub(super) fn into_outcome(mut self) -> Outcome {
        self.lines.append(&mut self.asides);
        Outcome { lines: self.lines }
    }

    /// Whether the rule asked something other than what the stored answers were given for.
    pub(super) fn lost_track(&self) -> bool {
        self.mismatched || self.replayed < self.answers.len()
    }

    fn choose_position(&mut self, topic: Topic, choices: Vec<Choice>) -> Result<usize, Halt> {
        match choices.len() {
            0 => return Err(Refusal::new(format!("{} There is nothing to choose from.", topic.text)).into()),
            1 => return Ok(0),
            _ if self.is_rehearsal => {
                self.say(Line::plain(format!("You will be asked: {} If “{}”:", topic.text, choices[0].label)));
                return Ok(0);
            }
            _ => {}
        }
        let question = topic.asking(Asking::Choice(choices.clone()));
        let position = match self.replay(&question) {
            Some(Answer::Choice(id)) => choices.iter().position(|choice| choice.id == id),
            _ => None,
        };
        position.ok_or_else(|| Halt::ask(question))
    }

    fn throw(&mut self, pool: Pool, topic: Topic, chance: Option<f64>) -> Result<Roll, Halt> {
        if self.is_rehearsal {
            self.say(Line::plain(format!("{}: roll {pool}.", topic.text)));
            // The lowest, so that every later roll that there could be is named too.
            return Ok(Roll { pool, faces: vec![*pool.die.faces().start(); pool.count.into()] });
        }
        let question = topic.asking(Asking::Dice { pool, chance });
        if let Some(Answer::Faces(faces)) = self.replay(&question) {
            return Ok(Roll { pool, faces });
        }
        if self.physical_dice && pool.count > 0 {
            return Err(Halt::ask(question));
        }
        let faces = self.luck.faces(pool);
        self.record(question.key, Answer::Faces(faces.clone()));
        Ok(Roll { pool, faces })
    }

    fn recorded_chance(&mut self, key: String, fresh: impl FnOnce(&mut Luck) -> String) -> String {
        if let Some(Answer::Choice(drawn)) = self.next_answer(&key) {
            return drawn;
        }
        let drawn = fresh(self.luck);
        self.record(key, Answer::Choice(drawn.clone()));
        drawn
    }

    fn replay(&mut self, question: &Question) -> Option<Answer> {
        let answer = self.next_answer(&question.key)?;
        self.mismatched |= !question.accepts(&answer);
        (!self.mismatched).then_some(answer)
    }

    fn next_answer(&mut self, key: &str) -> Option<Answer> {
        let (asked, answer) = self.answers.get(self.replayed)?;
        self.replayed += 1;
        self.mismatched |= asked != key;
        Some(answer.clone())
    }

    fn record(&mut self, key: String, answer: Answer) {
        self.answers.push((key, answer));
        self.replayed += 1;
    }
}
