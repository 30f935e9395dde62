//! Reading an export, with every check.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::Value;

use super::envelope::{self, Envelope, Unreadable};
use super::json::{take, typed};
use super::kind::{CHARACTER, DocumentKind};
use super::summary::Summary;
use super::{ImportError, SaveError, chronicle, transit};
use crate::play::{Document, Id, Outcome, RealTime};
use crate::tables::decode_text;

const MOST_DOCUMENTS: usize = 2000;

/// A backup that has been read, brought up to this release's version and checked against the rules.
///
/// ```
/// use knavesack::save::{Export, ImportError};
///
/// let mail = r#"Here is my backup!
/// {"format":"knavesack","version":1,"exported":1798156800000,"documents":[
/// {"kind":"settings","id":"0000000000000000","changed":1798156000000,"state":{"theme":"dark"}}]}"#;
///
/// let export = Export::read(mail.as_bytes())?;
/// let settings = &export.documents()[0];
/// assert_eq!((settings.kind(), settings.title()), ("settings", "Settings"));
/// assert_eq!(settings.json(), r#"{"theme":"dark"}"#);
///
/// assert_eq!(Export::read(&mail.as_bytes()[..100]), Err(ImportError::CutShort));
/// # Ok::<(), ImportError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Export {
    pub(crate) exported: RealTime,
    pub(crate) documents: Vec<ExportedDocument>,
}

/// One campaign, character, caster, game or table of an [`Export`].
#[derive(Clone, Debug, PartialEq)]
pub struct ExportedDocument {
    pub(crate) kind: DocumentKind,
    pub(crate) id: Id,
    /// The one that it was stored under on this phone, or 0.
    pub(crate) revision: u64,
    pub(crate) changed: RealTime,
    pub(crate) state: Value,
    pub(crate) summary: Summary,
    pub(crate) log: Vec<Outcome>,
}

impl Export {
    /// The longest file that is read: 5 MB.
    pub const MAX_BYTES: usize = 5 * 1024 * 1024;

    /// Reads a file in UTF-8, in UTF-16 with a byte-order mark, or in an older encoding such as Windows-1252.
    /// Text around the export is ignored.
    ///
    /// # Errors
    /// If any part cannot be read or breaks a rule, the whole file is refused with the cause.
    pub fn read(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(ImportError::TooLarge);
        }
        Self::read_at_most(MOST_DOCUMENTS, bytes)
    }

    /// Like [`Self::read`], with no bound on the file's length or on its number of documents. A full phone can make
    /// a backup of about 16 MB, so the app reads with this.
    ///
    /// # Errors
    /// As for [`Self::read`], but never [`ImportError::TooLarge`].
    pub fn read_any_size(bytes: &[u8]) -> Result<Self, ImportError> {
        Self::read_at_most(usize::MAX, bytes)
    }

    fn read_at_most(most_documents: usize, bytes: &[u8]) -> Result<Self, ImportError> {
        let mut whole = transit::find(&transit::unmailed(decode_text(bytes)))?;
        let version = envelope::version_of(&whole).map_err(|unreadable| match unreadable {
            Unreadable::Newer => ImportError::Newer,
            Unreadable::Damaged(_) => inconsistent("It has no version."),
        })?;
        let entries = whole.get_mut("documents").and_then(Value::as_array_mut);
        let entries = entries.ok_or_else(|| inconsistent("It has no list of documents."))?;
        if entries.len() > most_documents {
            return Err(inconsistent(format!("It holds more than {most_documents} documents.")));
        }
        let (mut documents, mut seen) = (Vec::new(), BTreeSet::new());
        for (number, entry) in (1..).zip(entries) {
            let document = ExportedDocument::read(entry, number, version)?;
            if !seen.insert((document.kind.name, document.id)) {
                return Err(inconsistent(format!("“{}” is in it twice.", document.title())));
            }
            documents.push(document);
        }
        if documents.len() > 1 && documents.iter().any(|document| document.kind == CHARACTER) {
            return Err(inconsistent("A knave must be alone in its file."));
        }
        Ok(Self { exported: RealTime(whole["exported"].as_u64().unwrap_or(0)), documents })
    }

    /// When it was made, in milliseconds since 1970, or 0 if it does not say.
    pub fn exported_ms(&self) -> u64 {
        self.exported.0
    }

    /// Its documents, in the file's order.
    pub fn documents(&self) -> &[ExportedDocument] {
        &self.documents
    }
}

impl Envelope {
    pub(crate) fn into_document(self, kind: DocumentKind, id: Id, log: Vec<Outcome>) -> ExportedDocument {
        let Self { revision, changed, state, summary, chronicle, .. } = self;
        ExportedDocument { kind, id, revision, changed, state, summary, log: chronicle::join(chronicle, log) }
    }
}

impl ExportedDocument {
    /// One of the kinds listed in `docs/data.md`, such as `"campaign"`.
    pub fn kind(&self) -> &str {
        self.kind.name
    }

    /// Sixteen hexadecimal digits, the same on every phone.
    pub fn id(&self) -> String {
        self.id.to_string()
    }

    /// What the app's lists call it.
    pub fn title(&self) -> &str {
        &self.summary.title
    }

    /// Its state, as JSON.
    pub fn json(&self) -> String {
        self.state.to_string()
    }

    /// What happened in it, oldest first, one text to an action.
    pub fn log(&self) -> Vec<String> {
        self.log.iter().map(Outcome::text).collect()
    }

    pub(crate) fn checked(kind: DocumentKind, id: Id, state: Value, changed: RealTime) -> Result<Self, SaveError> {
        let summary = (kind.check)(&state).map_err(SaveError::Unreadable)?;
        Ok(Self { kind, id, revision: 0, changed, state, summary, log: Vec::new() })
    }

    pub(crate) fn of(kind: DocumentKind, id: Id, state: &impl Serialize, changed: RealTime) -> Result<Self, SaveError> {
        Self::checked(kind, id, serde_json::to_value(state)?, changed)
    }

    /// Changes its state as a `D`, and checks it again.
    pub(crate) fn change<D: Document, T>(&mut self, change: impl FnOnce(&mut D) -> T) -> Result<T, SaveError> {
        let mut state = typed::<D>(&self.state)?;
        let answer = change(&mut state);
        Self { state: self.state, summary: self.summary, .. } = Self::of(self.kind, self.id, &state, self.changed)?;
        Ok(answer)
    }

    fn read(entry: &mut Value, number: usize, version: u64) -> Result<Self, ImportError> {
        let kind = entry["kind"].as_str().ok_or_else(|| inconsistent(format!("Document {number} has no kind.")))?;
        let kind = DocumentKind::named(kind).ok_or_else(|| ImportError::UnknownKind(shortened(kind)))?;
        let fault = |cause: &str| {
            inconsistent(format!("Document {number} ({}): {}.", kind.label, shortened(cause).trim_end_matches('.')))
        };
        let id = entry["id"].as_str().unwrap_or_default().parse().map_err(fault)?;
        if kind.sole && id != Id::SOLE {
            return Err(fault("its id must be all zeros"));
        }
        let mut state = take(entry, "state");
        let chronicle = chronicle::take(version, &mut state);
        envelope::migrate(kind.name, version, &mut state);
        let summary = (kind.check)(&state).map_err(|cause| fault(&cause))?;
        let log = typed::<Option<_>>(&entry["log"]).map_err(|_| fault("its log cannot be read"))?.unwrap_or_default();
        Ok(Self {
            kind,
            id,
            revision: 0,
            changed: RealTime(entry["changed"].as_u64().unwrap_or(0)),
            state,
            summary,
            log: chronicle::join(chronicle, log),
        })
    }

    pub(crate) fn to_json(&self) -> String {
        let Self { id, changed: RealTime(changed), state, .. } = self;
        let log: Vec<String> = self.log.iter().map(outcome_json).collect();
        let (kind, log) = (self.kind.name, log.join(","));
        format!(r#"{{"kind":"{kind}","id":"{id}","changed":{changed},"state":{state},"log":[{log}]}}"#)
    }
}

pub(crate) fn outcome_json(outcome: &Outcome) -> String {
    // An outcome holds no map, so it always serializes.
    serde_json::to_string(outcome).unwrap_or_default()
}

fn inconsistent(cause: impl Into<String>) -> ImportError {
    ImportError::Inconsistent(cause.into())
}

/// A cause may quote the file, at any length.
fn shortened(text: &str) -> String {
    text.chars().take(200).collect()
}
