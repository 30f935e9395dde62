//! A document as stored text, and the one way to read it: text, `Value`, migrate, deserialize.

use std::any::Any;

use serde_json::Value;

use super::ExportedDocument;
use super::character::cast_of;
use super::chronicle;
use super::json::typed;
use super::kind::{CHARACTER, DocumentKind};
use super::part::{self, PartIds};
use crate::knave::delve::{CampaignNote, KeyedPlace};
use crate::play::{Document, Id, Line, Outcome, RealTime};

/// The version of the stored and exported formats. Raising it calls for each kind's [`Document::upgrade`].
pub const VERSION: u64 = 3;

/// Far beyond any real count, and far from overflow.
const LAST_REVISION: u64 = 1 << 52;

pub(crate) enum Unreadable {
    Newer,
    Damaged(String),
}

/// What is known of a valid state without knowing its type.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Summary {
    pub title: String,
    pub deserves_spare_copy: bool,
    /// The id and name of each character in it, living or not.
    pub cast: Vec<(Id, String)>,
    pub parts: PartIds,
    /// The campaign that it is exported, deleted and restored with.
    pub campaign: Option<Id>,
}

impl Summary {
    pub(crate) fn of<D: Document>(state: &D) -> Self {
        Self {
            title: state.title(),
            deserves_spare_copy: state.deserves_spare_copy(),
            cast: cast_of(state),
            parts: part::ids_in(state),
            campaign: campaign_of(state),
        }
    }

    pub(crate) fn name_of(&self, who: Id) -> Option<&String> {
        self.cast.iter().find(|(id, _)| *id == who).map(|(_, name)| name)
    }

    /// Not merely a card of one who lives on another phone.
    pub(crate) fn has_sheet_of(&self, who: Id) -> bool {
        self.parts.contains(&(CHARACTER.name, who))
    }

    /// The names of those in this who are not in `other`.
    pub(crate) fn names_beyond(&self, other: &Self) -> Vec<String> {
        self.cast.iter().filter(|(id, _)| other.name_of(*id).is_none()).map(|(_, name)| name.clone()).collect()
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.names_beyond(&Self::default())
    }
}

pub(crate) fn campaign_of(state: &dyn Any) -> Option<Id> {
    let of_place = state.downcast_ref::<KeyedPlace>().map(|place| place.campaign);
    of_place.or(state.downcast_ref::<CampaignNote>().map(|note| note.campaign))
}

/// Deserializes and validates a state of one kind.
pub(crate) type Check = fn(&Value) -> Result<Summary, String>;
/// The same, but it may keep what it has read.
pub(crate) type Checking<'a> = &'a dyn Fn(&Value) -> Result<Summary, String>;

pub(crate) fn check<D: Document>(state: &Value) -> Result<Summary, String> {
    valid::<D>(state).map(|state| Summary::of(&state))
}

pub(crate) fn valid<D: Document>(state: &Value) -> Result<D, String> {
    let state = typed::<D>(state).map_err(|error| error.to_string())?;
    state.validate().map_err(|refusal| refusal.into_reason())?;
    Ok(state)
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

/// Takes a field out of what may not be an object at all.
pub(crate) fn take(holder: &mut Value, field: &str) -> Value {
    holder.get_mut(field).map(Value::take).unwrap_or_default()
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

    pub(crate) fn into_document(self, kind: DocumentKind, id: Id, log: Vec<Outcome>) -> ExportedDocument {
        let Self { revision, changed, state, summary, chronicle, .. } = self;
        ExportedDocument { kind, id, revision, changed, state, summary, log: chronicle::join(chronicle, log) }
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
