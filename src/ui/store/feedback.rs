//! What the store has to tell or ask the player. The shell draws it.

use leptos::prelude::*;

use super::{Key, open_document};
use crate::play::{Answer, Line, Outcome, Question};

#[derive(Clone)]
pub enum Shown {
    /// What an action did, and the document whose undo would take it back.
    Result(Outcome, Option<Key>),
    Refusal(String),
}

/// A question that a pending command waits on.
#[derive(Clone, PartialEq)]
pub struct Prompt {
    pub(super) key: Key,
    pub question: Question,
    pub so_far: Outcome,
}

thread_local! {
    static SHOWN: ArcRwSignal<Option<Shown>> = ArcRwSignal::new(None);
    static PROMPTS: ArcRwSignal<Vec<Prompt>> = ArcRwSignal::new(Vec::new());
    static WARNINGS: ArcRwSignal<Vec<String>> = ArcRwSignal::new(Vec::new());
}

pub fn shown() -> Option<Shown> {
    SHOWN.with(ArcRwSignal::get)
}

pub(super) fn show(shown: Shown) {
    SHOWN.with(|signal| signal.set(Some(shown)));
}

/// Raises a short message that no document's undo applies to: "Copied."
pub fn tell(text: &str) {
    show(Shown::Result(Outcome { lines: vec![Line::plain(text)] }, None));
}

/// Says why something cannot be done.
pub fn refuse(reason: &str) {
    show(Shown::Refusal(reason.to_owned()));
}

pub fn dismiss_result() {
    SHOWN.with(|signal| signal.maybe_update(|shown| shown.take().is_some()));
}

pub fn undo(key: Key) {
    if let Some(document) = open_document(key) {
        document.undo(true);
    }
}

/// Trouble with storage, which stays on show until dismissed.
pub fn warnings() -> Vec<String> {
    WARNINGS.with(ArcRwSignal::get)
}

pub fn warn(trouble: String) {
    WARNINGS.with(|signal| {
        if !signal.read_untracked().contains(&trouble) {
            signal.write().push(trouble);
        }
    });
}

pub fn dismiss_warnings() {
    WARNINGS.with(|signal| signal.set(Vec::new()));
}

/// The question to put now, if any command is pending.
pub fn prompt() -> Option<Prompt> {
    PROMPTS.with(|signal| signal.read().first().cloned())
}

/// Gives the answer to the pending command of a document, or with `None` calls the command off.
pub fn respond(answer: Option<Answer>) {
    if let Some(document) = untrack(prompt).and_then(|prompt| open_document(prompt.key)) {
        document.respond(answer);
    }
}

pub(super) fn set_prompt(key: Key, asked: Option<(Question, Outcome)>) {
    PROMPTS.with(|signal| {
        signal.maybe_update(|prompts| {
            let waited = prompts.iter().position(|prompt| prompt.key == key).map(|position| prompts.remove(position));
            let changed = waited.is_some() || asked.is_some();
            if let Some((question, so_far)) = asked {
                prompts.insert(0, Prompt { key, question, so_far });
            }
            changed
        });
    });
}
