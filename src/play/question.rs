//! What a rule can ask of the people at the table.

use serde::{Deserialize, Serialize};

use crate::dice::Pool;

/// What a question is about: a key by which its answer is replayed, and words for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topic {
    pub(super) key: String,
    pub(super) text: String,
}

impl Topic {
    pub fn new(key: impl Into<String>, text: impl Into<String>) -> Self {
        Self { key: key.into(), text: text.into() }
    }

    pub(super) fn asking(self, asking: Asking) -> Question {
        Question { key: self.key, text: self.text, asking }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub key: String,
    pub text: String,
    pub asking: Asking,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Asking {
    /// The faces of physical dice, with the chance of success from 0 to 1 where there is one.
    Dice {
        pool: Pool,
        chance: Option<f64>,
    },
    Choice(Vec<Choice>),
    Number {
        least: i32,
        most: i32,
        suggested: i32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// Names the thing chosen, never its position, which may change before the answer comes.
    pub id: String,
    pub label: String,
    pub detail: String,
    /// It leaves all as it was, just as calling the command off would.
    pub is_way_out: bool,
}

impl Choice {
    pub fn new(id: impl ToString, label: impl Into<String>) -> Self {
        Self { id: id.to_string(), label: label.into(), detail: String::new(), is_way_out: false }
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Faces(Vec<i32>),
    Choice(String),
    Number(i32),
}

impl Answer {
    pub(super) const YES: &str = "yes";
    pub(super) const NO: &str = "no";
}

impl Question {
    pub fn has_way_out(&self) -> bool {
        matches!(&self.asking, Asking::Choice(choices) if choices.iter().any(|choice| choice.is_way_out))
    }

    pub fn accepts(&self, answer: &Answer) -> bool {
        match (&self.asking, answer) {
            (Asking::Dice { pool, .. }, Answer::Faces(faces)) => pool.could_show(faces),
            (Asking::Choice(choices), Answer::Choice(id)) => choices.iter().any(|choice| choice.id == *id),
            (Asking::Number { least, most, .. }, Answer::Number(number)) => (least..=most).contains(&number),
            _ => false,
        }
    }
}
