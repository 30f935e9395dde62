//! Each document's log and journal: one line of JSON to an outcome, so that adding one parses nothing.
//!
//! The log is the working of recent actions. As it is trimmed, the lines that last move to the journal, which never is.

use serde_json::Value;

use super::key::Area;
use super::{IfFull, Texts, Vault};
use crate::play::{Id, Outcome};
use crate::save::ExportedDocument;
use crate::save::format::json::typed;
use crate::save::format::outcome_json;

const LOG_BYTES: usize = 32_000;
/// Well under that, so that the journal is seldom written.
const TRIMMED_BYTES: usize = 24_000;

impl Vault {
    /// The journal and then the log, oldest first.
    pub fn log(&self, kind: &str, id: Id) -> Vec<Outcome> {
        [Area::Journal, Area::Log].iter().flat_map(|area| self.outcomes(&area.key(kind, id))).collect()
    }

    pub fn append_log(&self, kind: &str, id: Id, outcome: &Outcome) {
        let key = Area::Log.key(kind, id);
        let text = self.whole_text(&key) + &line_of(outcome);
        self.disk.write(&Texts::from([(key, Some(text))]), IfFull::HoldInMemory).ok();
    }

    /// Takes back an outcome, if it is the latest.
    pub fn retract(&self, kind: &str, id: Id, outcome: &Outcome) {
        for (area, outcome) in [(Area::Log, outcome.clone()), (Area::Journal, outcome.lasting())] {
            let key = area.key(kind, id);
            let text = self.whole_text(&key);
            if let Some(earlier) = text.strip_suffix(&line_of(&outcome)) {
                self.disk.write(&Texts::from([(key, some_text(earlier.to_owned()))]), IfFull::HoldInMemory).ok();
            }
            if !text.is_empty() {
                return;
            }
        }
    }

    /// If the journal has no room, the log stays as long as it is.
    pub fn trim_log(&self, kind: &str, id: Id) {
        let [journal, log] = [Area::Journal, Area::Log].map(|area| area.key(kind, id));
        if self.disk.get(&log).is_some_and(|text| text.len() > LOG_BYTES) {
            let (filed, recent) = split(&self.outcomes(&log), TRIMMED_BYTES);
            let mut changes = Texts::from([(log, Some(recent))]);
            changes.extend(some_text(filed).map(|filed| (journal.clone(), Some(self.whole_text(&journal) + &filed))));
            self.disk.write(&changes, IfFull::Refuse).ok();
        }
    }

    pub(crate) fn with_log(&self, document: ExportedDocument) -> ExportedDocument {
        ExportedDocument { log: self.log(document.kind.name, document.id), ..document }
    }

    /// A whole log, as it is stored.
    pub(crate) fn log_texts(kind: &str, id: Id, outcomes: &[Outcome]) -> Texts {
        let (filed, recent) = split(outcomes, LOG_BYTES);
        [(Area::Journal, filed), (Area::Log, recent)].map(|(area, text)| (area.key(kind, id), some_text(text))).into()
    }

    /// Damaged text is set aside, and the lines that can be read go on.
    fn outcomes(&self, key: &str) -> Vec<Outcome> {
        let text = self.disk.get(key).unwrap_or_default();
        let read = |line| typed::<Outcome>(&serde_json::from_str::<Value>(line).ok()?).ok();
        let outcomes: Vec<Outcome> = text.lines().filter_map(read).collect();
        if outcomes.len() < text.lines().count() || !is_whole(&text) {
            self.disk.notify("Part of a log is damaged. The damaged text is in Settings.");
            self.disk.heal(key, &text, some_text(outcomes.iter().map(line_of).collect()));
        }
        outcomes
    }

    fn whole_text(&self, key: &str) -> String {
        let text = self.disk.get(key).unwrap_or_default();
        if is_whole(&text) { text } else { self.outcomes(key).iter().map(line_of).collect() }
    }
}

fn is_whole(text: &str) -> bool {
    text.is_empty() || text.ends_with("}\n")
}

fn some_text(text: String) -> Option<String> {
    Some(text).filter(|text| !text.is_empty())
}

fn line_of(outcome: &Outcome) -> String {
    outcome_json(outcome) + "\n"
}

/// What lasts of the older outcomes, and the latest that fit in `room`. The very last always does.
fn split(outcomes: &[Outcome], room: usize) -> (String, String) {
    let mut used = 0;
    let fits = |outcome: &&Outcome| {
        used += line_of(outcome).len();
        used <= room
    };
    let kept = outcomes.iter().rev().take_while(fits).count().max(1);
    let (older, recent) = outcomes.split_at(outcomes.len().saturating_sub(kept));
    let lasting = older.iter().map(Outcome::lasting).filter(|outcome| !outcome.lines.is_empty());
    (lasting.map(|outcome| line_of(&outcome)).collect(), recent.iter().map(line_of).collect())
}
