//! What the app has to tell or ask the player. The shell draws it.

use leptos::prelude::*;

use crate::play::Refusal;
use crate::store::{Prompt, Report};

#[derive(Clone, Copy)]
pub struct Feedback {
    /// The result that rises from the bottom.
    pub report: RwSignal<Option<Report>>,
    pub prompt: RwSignal<Option<Prompt>>,
    /// Trouble with storage, which stays on show until dismissed.
    troubles: RwSignal<Vec<String>>,
    /// The titles of the documents whose latest changes live only in memory.
    unsaved: RwSignal<Vec<String>>,
    unsaved_dismissed: RwSignal<bool>,
}

impl Feedback {
    pub(super) fn new() -> Self {
        Self {
            report: RwSignal::new(None),
            prompt: RwSignal::new(None),
            troubles: RwSignal::default(),
            unsaved: RwSignal::default(),
            unsaved_dismissed: RwSignal::new(false),
        }
    }

    /// Raises a short message that no undo applies to: "Copied."
    pub fn tell(self, text: impl Into<String>) {
        self.report.set(Some(Report::Told(text.into())));
    }

    /// Says why something cannot be done.
    pub fn refuse(self, reason: impl Into<String>) {
        self.report.set(Some(Report::Refused(reason.into())));
    }

    pub fn show_refusal(self, result: Result<(), Refusal>) {
        if let Err(refusal) = result {
            self.refuse(refusal.reason);
        }
    }

    pub fn dismiss(self) {
        self.report.maybe_update(|report| report.take().is_some());
    }

    pub fn warn(self, trouble: String) {
        if !self.troubles.read_untracked().contains(&trouble) {
            self.troubles.write().push(trouble);
        }
    }

    /// What storage had no room for, in a sentence that is true for as long as it is there.
    pub fn unsaved(self) -> Option<String> {
        let titles = Some(self.unsaved.get()).filter(|titles| !titles.is_empty())?.join(", ");
        Some(format!(
            "Storage is full, so the latest changes are not saved: {titles}. They last until the app closes. \
             Save a backup and free some space in Settings."
        ))
    }

    pub fn alerts(self) -> Vec<String> {
        self.unsaved().filter(|_| !self.unsaved_dismissed.get()).into_iter().chain(self.troubles.get()).collect()
    }

    pub fn dismiss_alerts(self) {
        self.troubles.set(Vec::new());
        self.unsaved_dismissed.set(true);
    }

    pub(super) fn set_unsaved(self, titles: Vec<String>) {
        self.unsaved.set(titles);
        self.unsaved_dismissed.set(false);
    }
}
