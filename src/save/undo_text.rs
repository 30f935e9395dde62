//! Where a document's undo steps are kept. They are a convenience: never exported, and the first thing given up.

use super::Vault;
use super::json::is_json;
use super::key::Area;
use crate::play::Id;

impl Vault {
    /// The JSON last given to [`Self::keep_history`], if there has been room for it since.
    pub fn history(&self, kind: &str, id: Id) -> Option<String> {
        let text = self.storage.get(&Area::Undo.key(kind, id))?;
        if !is_json(&text) {
            self.keep_history(kind, id, None);
            return None;
        }
        Some(text)
    }

    /// Replaces a document's history. If the new one does not fit, there is none.
    pub fn keep_history(&self, kind: &str, id: Id, history: Option<&str>) {
        let key = Area::Undo.key(kind, id);
        let old = self.storage.get(&key);
        // Even this may hold the last trace of somebody's notes, so damaged text is kept, though without an alarm.
        if old.as_ref().is_some_and(|old| !is_json(old) && self.storage.set_aside(&key, old).is_err()) {
            return;
        }
        if !history.is_some_and(|text| self.storage.set_if_room(&key, text)) && old.is_some() {
            self.storage.remove(&key);
        }
    }
}
