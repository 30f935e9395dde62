//! The line of explanation that the first result of its kind brings.

use leptos::prelude::*;

use crate::browser::page;
use crate::knave::Lesson;
use crate::store::Report;
use crate::ui::state::{use_documents, use_feedback};

/// Those of the result that is up. They stay for as long as it does.
#[derive(Clone, Copy)]
pub struct Lessons(pub Memo<Vec<Lesson>>);

pub fn provide() {
    let (documents, feedback) = (use_documents(), use_feedback());
    let name = |lesson: &Lesson| format!("taught.{lesson}");
    let due = Memo::new(move |_| {
        let mut lessons = match &*feedback.report.read() {
            Some(Report::Played { outcome, .. }) => Lesson::all_in(outcome),
            _ => Vec::new(),
        };
        lessons.retain(|lesson| untrack(|| documents.remembered(&name(lesson))).is_none());
        lessons
    });
    Effect::new(move || {
        for name in due.get().iter().map(name) {
            page::after_next_paint(move || untrack(|| documents.remember(&name, "yes")));
        }
    });
    provide_context(Lessons(due));
}
