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
    /// Why nothing at all is stored.
    denial: StoredValue<Option<String>>,
}

impl Feedback {
    pub(super) fn new() -> Self {
        Self {
            report: RwSignal::new(None),
            prompt: RwSignal::new(None),
            troubles: RwSignal::default(),
            unsaved: RwSignal::default(),
            denial: StoredValue::default(),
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

    /// What lives only in memory, in a sentence that is shown for as long as it is true.
    pub fn unsaved(self) -> Option<String> {
        let titles = Some(self.unsaved.get()).filter(|titles| !titles.is_empty()).map(|titles| titles.join(", "));
        let full = titles.map(|titles| format!("Storage is full, so this is not saved: {titles}."));
        self.denial.get_value().or(full)
    }

    pub fn is_full(self) -> bool {
        !self.unsaved.read().is_empty()
    }

    pub fn troubles(self) -> Vec<String> {
        self.troubles.get()
    }

    pub fn dismiss_troubles(self) {
        self.troubles.set(Vec::new());
    }

    pub(super) fn storage_is_denied(self, words: String) {
        self.denial.set_value(Some(words));
    }

    pub(super) fn lacks_unsaved(self, titles: &[String]) -> bool {
        *self.unsaved.read_untracked() != titles
    }

    pub(super) fn set_unsaved(self, titles: Vec<String>) {
        if self.lacks_unsaved(&titles) {
            self.unsaved.set(titles);
        }
    }
}
