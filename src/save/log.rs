//! Each document's log: one line of JSON to an outcome, so that adding one parses nothing.

use serde_json::Value;

use super::json::typed;
use super::key::Area;
use super::{SaveError, Vault};
use crate::play::{Id, Outcome};

/// The oldest outcomes are dropped to keep a log within this many bytes.
const LOG_BYTES: usize = 32_000;

impl Vault {
    /// Oldest first.
    pub fn log(&self, kind: &str, id: Id) -> Vec<Outcome> {
        let key = Area::Log.key(kind, id);
        let text = self.storage.get(&key).unwrap_or_default();
        let outcomes: Vec<Outcome> = text.lines().filter_map(read_outcome).collect();
        if outcomes.len() < text.lines().count() {
            self.salvage_log(&key, &text).ok();
        }
        outcomes
    }

    pub fn append_log(&self, kind: &str, id: Id, outcome: &Outcome) -> Result<(), SaveError> {
        let key = Area::Log.key(kind, id);
        self.storage.set(&key, &extended(&self.whole_log(&key)?, std::slice::from_ref(outcome)))
    }

    /// Takes back the latest outcome.
    pub fn pop_log(&self, kind: &str, id: Id) {
        let key = Area::Log.key(kind, id);
        let Ok(text) = self.whole_log(&key) else { return };
        match text.trim_end().rsplit_once('\n') {
            Some((earlier, _)) => {
                self.storage.set_if_room(&key, &format!("{earlier}\n"));
            }
            None => self.storage.remove(&key),
        }
    }

    pub(super) fn whole_log(&self, key: &str) -> Result<String, SaveError> {
        let text = self.storage.get(key).unwrap_or_default();
        if text.is_empty() || text.ends_with("}\n") { Ok(text) } else { self.salvage_log(key, &text) }
    }

    /// Sets a damaged log aside, and goes on with the lines that can be read.
    fn salvage_log(&self, key: &str, damaged: &str) -> Result<String, SaveError> {
        self.storage.notify("Part of a log is damaged. The damaged text is kept in Settings.".to_owned());
        self.storage.set_aside(key, damaged)?;
        let sound = damaged.lines().filter(|line| read_outcome(line).is_some());
        let text: String = sound.flat_map(|line| [line, "\n"]).collect();
        self.storage.set_if_room(key, &text);
        Ok(text)
    }
}

fn read_outcome(line: &str) -> Option<Outcome> {
    typed::<Outcome>(&serde_json::from_str::<Value>(line).ok()?).ok()
}

pub(super) fn outcome_json(outcome: &Outcome) -> String {
    // An outcome holds no map, so it always serializes.
    serde_json::to_string(outcome).unwrap_or_default()
}

/// A log with more outcomes, less as many of its oldest as the cap demands. The last always stays.
pub(super) fn extended(log: &str, outcomes: &[Outcome]) -> String {
    let text = outcomes.iter().fold(log.to_owned(), |text, outcome| text + &outcome_json(outcome) + "\n");
    let mut kept = text.as_str();
    while kept.len() > LOG_BYTES
        && let Some((_, later)) = kept.split_once('\n').filter(|(_, later)| !later.is_empty())
    {
        kept = later;
    }
    kept.to_owned()
}
