//! A document as stored text, and the one way to read it: text, `Value`, migrate, deserialize.

use serde_json::Value;

use super::chronicle;
use super::json::{take, typed};
use super::kind::DocumentKind;
use super::summary::{Checking, Summary};
use crate::play::{Id, Line, Outcome, RealTime};

/// The version of the stored and exported formats. Raising it calls for each kind's [`Document::upgrade`].
pub const VERSION: u64 = 3;

/// Far beyond any real count, and far from overflow.
const LAST_REVISION: u64 = 1 << 52;

pub(crate) enum Unreadable {
    Newer,
    Damaged(String),
}

pub(crate) fn version_of(holder: &Value) -> Result<u64, Unreadable> {
    match holder["version"].as_u64() {
        Some(version @ 1..=VERSION) => Ok(version),
        Some(0) | None => Err(Unreadable::Damaged("it has no version".to_owned())),
        Some(_) => Err(Unreadable::Newer),
    }
}

/// Brings a state of the given kind from `version` up to [`VERSION`].
pub(crate) fn migrate(kind: &str, version: u64, state: &mut Value) {
    if let Some(kind) = DocumentKind::named(kind) {
        (version..VERSION).for_each(|from| (kind.upgrade)(from, state));
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Envelope {
    pub revision: u64,
    pub changed: RealTime,
    /// Migrated and valid.
    pub state: Value,
    pub summary: Summary,
    pub pending: Value,
    /// Only in the bin, like `home`.
    pub log: Option<Vec<Outcome>>,
    /// The document that it was a part of.
    pub home: Option<Id>,
    /// What an earlier version kept in the state, and belongs in the log.
    pub chronicle: Vec<Line>,
}

impl Envelope {
    pub(crate) fn read(kind: &str, text: &str, check: Checking) -> Result<Self, Unreadable> {
        let damaged = |cause: &str| Unreadable::Damaged(cause.to_owned());
        let mut whole: Value = serde_json::from_str(text).map_err(|_| damaged("it is cut short or garbled"))?;
        let version = version_of(&whole)?;
        let revision = whole["revision"].as_u64().filter(|revision| (1..LAST_REVISION).contains(revision));
        let revision = revision.ok_or_else(|| damaged("it has no revision"))?;
        let changed = RealTime(whole["changed"].as_u64().unwrap_or(0));
        let mut state = take(&mut whole, "state");
        let chronicle = chronicle::take(version, &mut state);
        migrate(kind, version, &mut state);
        let summary = check(&state).map_err(Unreadable::Damaged)?;
        let log = typed(&whole["log"]).map_err(|_| damaged("its log cannot be read"))?;
        let home = typed(&whole["home"]).map_err(|_| damaged("its home is no id"))?;
        Ok(Self { revision, changed, state, summary, pending: take(&mut whole, "pending"), log, home, chronicle })
    }

    /// The text of this state under another revision, with no pending command.
    pub(crate) fn text_at(&self, revision: u64) -> String {
        text(revision, self.changed, &self.state.to_string(), None)
    }
}

/// `state` and `pending` are JSON.
pub(crate) fn text(revision: u64, changed: RealTime, state: &str, pending: Option<&str>) -> String {
    let pending = pending.map(|run| format!(r#","pending":{{"revision":{revision},"run":{run}}}"#)).unwrap_or_default();
    format!(r#"{{"version":{VERSION},"revision":{revision},"changed":{},"state":{state}{pending}}}"#, changed.0)
}
