//! What happened, in words.

use serde::{Deserialize, Serialize};

use super::{GameTime, Id};
use crate::dice::RolledDie;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    /// A detail or a side effect, in ordinary type.
    #[default]
    Plain,
    /// A step on the way to the answer, such as a save, which is shown last with the working.
    Step,
    /// A result that is neither good nor bad.
    Result,
    Good,
    /// A failure, a harm or a loss, which a result never hides.
    Bad,
    /// So bad that it matters more than whatever was being done: a death, a fall, a catastrophe.
    Grave,
}

/// What sort of event a line tells of. All but `Time` go into the journal, so a marked line must make sense alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// Time passed, and no more.
    Time,
    Room,
    Fight,
    Death,
    Mishap,
    /// A doubt's box was ticked.
    Tick,
    Loot,
    Xp,
    Note,
    /// A recap was copied, so the next starts from here.
    Recap,
    /// Play was taken up after a break.
    Evening,
}

/// One of the few events that a result makes much of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    Natural20,
    Tick,
    Attuned,
    Level,
    Death,
}

/// What a result offers to do about one of its lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// Pass the time that this thing has yet to count down.
    WaitOut(Id),
    ShowKnave,
    /// Fight any foes that the line names.
    Fight,
}

/// One event of the explained log.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Line {
    pub text: String,
    pub tone: Tone,
    /// The sum or the reason behind it: "14 + STR 2 = 16, over 15: passed".
    #[serde(skip_serializing_if = "String::is_empty")]
    pub working: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dice: Vec<RolledDie>,
    /// The id of the entry, table or row that explains it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<Mark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moment: Option<Moment>,
    /// Nothing in it is dice to roll, though a square such as d4 looks so.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub verbatim: bool,
    /// An offer is of the moment, so no log keeps it.
    #[serde(skip)]
    pub next: Option<NextStep>,
    /// The game's time, on a line that lasts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<GameTime>,
}

impl Line {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { text: text.into(), tone, ..Self::default() }
    }

    pub fn plain(text: impl Into<String>) -> Self {
        Self::new(Tone::Plain, text)
    }

    pub fn step(text: impl Into<String>) -> Self {
        Self::new(Tone::Step, text)
    }

    pub fn result(text: impl Into<String>) -> Self {
        Self::new(Tone::Result, text)
    }

    pub fn good(text: impl Into<String>) -> Self {
        Self::new(Tone::Good, text)
    }

    pub fn bad(text: impl Into<String>) -> Self {
        Self::new(Tone::Bad, text)
    }

    pub fn grave(text: impl Into<String>) -> Self {
        Self::new(Tone::Grave, text)
    }

    pub fn working(self, working: impl Into<String>) -> Self {
        Self { working: working.into(), ..self }
    }

    pub fn dice(self, dice: Vec<RolledDie>) -> Self {
        Self { dice, ..self }
    }

    pub fn mark(self, mark: Mark) -> Self {
        Self { mark: Some(mark), ..self }
    }

    pub fn moment(self, moment: impl Into<Option<Moment>>) -> Self {
        Self { moment: moment.into(), ..self }
    }

    pub fn next(self, step: impl Into<Option<NextStep>>) -> Self {
        Self { next: step.into(), ..self }
    }

    pub fn verbatim(self) -> Self {
        Self { verbatim: true, ..self }
    }

    /// Whether the journal keeps it once the log has been trimmed.
    pub fn lasts(&self) -> bool {
        self.mark.is_some_and(|mark| mark != Mark::Time)
    }

    pub fn rule(self, id: impl Into<String>) -> Self {
        Self { rule: Some(id.into()), ..self }
    }
}

/// Everything that one action did: one entry of a log.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub lines: Vec<Line>,
}

impl Outcome {
    /// Names what was done, if the rule said nothing of it.
    pub fn or_done(self, what: &str) -> Self {
        if self.lines.is_empty() { Self { lines: vec![Line::plain(format!("Done: {what}."))] } } else { self }
    }

    /// The first that it offers, with the words of the lines that offer it.
    pub fn next_step(&self) -> Option<(NextStep, String)> {
        let step = self.lines.iter().find_map(|line| line.next)?;
        let offering = self.lines.iter().filter(|line| line.next == Some(step));
        Some((step, offering.map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ")))
    }

    /// The lines that last, without their working.
    pub fn lasting(&self) -> Self {
        let bare = |line: &Line| Line { mark: line.mark, at: line.at, ..Line::new(line.tone, line.text.clone()) };
        Self { lines: self.lines.iter().filter(|line| line.lasts()).map(bare).collect() }
    }

    /// Every line with its working, as a screen reader or a test reads it.
    pub fn text(&self) -> String {
        let worded = |line: &Line| match line.working.as_str() {
            "" => line.text.clone(),
            working => format!("{} ({working})", line.text),
        };
        self.lines.iter().map(worded).collect::<Vec<_>>().join("\n")
    }
}
