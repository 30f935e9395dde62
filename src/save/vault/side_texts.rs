//! What is stored beside the documents and never exported: the steps of Undo, and half-typed forms.

use super::key::{DRAFT, UNDO};
use super::{IfFull, Texts, Vault};
use crate::save::format::json::is_json;

/// Only a paste is longer than this, and it would take the room that its own import needs.
const LONGEST_DRAFT: usize = 500_000;

impl Vault {
    /// The JSON last given to [`Self::keep_history`], if there has been room for it since.
    pub fn history(&self) -> Option<String> {
        self.sound_json(UNDO)
    }

    /// Undo is a convenience: if it does not fit, there is none.
    pub fn keep_history(&self, history: Option<&str>) {
        let mut old: Vec<String> = self.disk.keys().into_iter().filter(|key| key.starts_with(UNDO)).collect();
        old.retain(|key| self.sound_json(key).is_some());
        self.disk.erase(&old);
        if let Some(text) = history {
            self.disk.set_if_room(UNDO, text);
        }
    }

    pub(crate) fn draft(&self, form: &str) -> Option<String> {
        self.sound_json(&format!("{DRAFT}{form}"))
    }

    pub(crate) fn keep_draft(&self, form: &str, json: Option<String>) {
        let json = json.filter(|json| json.len() <= LONGEST_DRAFT);
        if self.draft(form) != json {
            self.disk.write(&Texts::from([(format!("{DRAFT}{form}"), json)]), IfFull::HoldInMemory).ok();
        }
    }

    /// Even these may hold the last trace of somebody's notes, so damaged text is kept, though without an alarm.
    fn sound_json(&self, key: &str) -> Option<String> {
        let text = self.disk.get(key)?;
        if is_json(&text) {
            return Some(text);
        }
        self.disk.heal(key, &text, None);
        None
    }
}
