//! The exported format: writing it, and reading it with every check.

use serde_json::Value;

use super::envelope::{self, Summary, Unreadable, VERSION};
use super::json::typed;
use super::kind::{CHARACTER, DocumentKind, KINDS};
use super::transit::{self, FORMAT};
use super::{ImportError, SaveError, Vault, document_of_key, encoding, log};
use crate::play::{Id, Outcome, RealTime, slug};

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
    exported: RealTime,
    documents: Vec<ExportedDocument>,
}

/// One campaign, character, caster, game or table of an [`Export`].
#[derive(Clone, Debug, PartialEq)]
pub struct ExportedDocument {
    pub(super) kind: DocumentKind,
    pub(super) id: Id,
    pub(super) changed: RealTime,
    pub(super) state: Value,
    pub(super) summary: Summary,
    pub(super) log: Vec<Outcome>,
}

impl Export {
    /// The longest file that is read: 5 MB.
    pub const MAX_BYTES: usize = 5 * 1024 * 1024;

    /// Reads a file in UTF-8, UTF-16 or Windows-1252. Text around the export is ignored.
    ///
    /// # Errors
    /// If any part cannot be read or breaks a rule, the whole file is refused with the cause.
    pub fn read(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(ImportError::TooLarge);
        }
        let mut whole = transit::find(&transit::unmailed(encoding::decode(bytes)))?;
        let version = envelope::version_of(&whole).map_err(|unreadable| match unreadable {
            Unreadable::Newer => ImportError::Newer,
            Unreadable::Damaged(_) => inconsistent("It has no version."),
        })?;
        let entries = whole.get_mut("documents").and_then(Value::as_array_mut);
        let entries = entries.ok_or_else(|| inconsistent("It has no list of documents."))?;
        if entries.len() > MOST_DOCUMENTS {
            return Err(inconsistent("It holds more than 2000 documents."));
        }
        let mut documents: Vec<ExportedDocument> = Vec::new();
        for (number, entry) in (1..).zip(entries) {
            let document = ExportedDocument::read(entry, number, version)?;
            if documents.iter().any(|earlier| (earlier.kind, earlier.id) == (document.kind, document.id)) {
                return Err(inconsistent(format!("“{}” is in it twice.", document.title())));
            }
            documents.push(document);
        }
        if documents.len() > 1 && documents.iter().any(|document| document.kind == CHARACTER) {
            return Err(inconsistent("A character must be alone in its file."));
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
        let mut state = envelope::take(entry, "state");
        envelope::migrate(kind.name, version, &mut state);
        let summary = (kind.check)(&state).map_err(|cause| fault(&cause))?;
        let log = typed::<Option<_>>(&entry["log"]).map_err(|_| fault("its log cannot be read"))?.unwrap_or_default();
        Ok(Self { kind, id, changed: RealTime(entry["changed"].as_u64().unwrap_or(0)), state, summary, log })
    }

    fn to_json(&self) -> String {
        let Self { id, changed: RealTime(changed), state, .. } = self;
        let log: Vec<String> = self.log.iter().map(log::outcome_json).collect();
        let (kind, log) = (self.kind.name, log.join(","));
        format!(r#"{{"kind":"{kind}","id":"{id}","changed":{changed},"state":{state},"log":[{log}]}}"#)
    }
}

fn inconsistent(cause: impl Into<String>) -> ImportError {
    ImportError::Inconsistent(cause.into())
}

/// A cause may quote the file, at any length.
fn shortened(text: &str) -> String {
    text.chars().take(200).collect()
}

/// An export ready to be saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    pub title: String,
    pub text: String,
    /// What the player must know before counting on it.
    pub warnings: Vec<String>,
}

impl Backup {
    pub(super) fn of(title: &str, documents: &[ExportedDocument], now: RealTime) -> Self {
        let documents: Vec<String> = documents.iter().map(ExportedDocument::to_json).collect();
        let (exported, list) = (now.0, documents.join(","));
        let json = format!(r#"{{"format":"{FORMAT}","version":{VERSION},"exported":{exported},"documents":[{list}]}}"#);
        let text = transit::fold(&json);
        let too_large = text.len() > Export::MAX_BYTES || documents.len() > MOST_DOCUMENTS;
        let warning =
            too_large.then(|| "This is too large to import in one piece. Export things one by one.".to_owned());
        Self { title: title.to_owned(), text, warnings: warning.into_iter().collect() }
    }

    /// Such as `knavesack-our-campaign-2026-12-25.txt`. Every share sheet takes a `.txt`.
    pub fn file_name(&self, date: &str) -> String {
        format!("{}.txt", slug(&format!("knavesack {} {date}", self.title)))
    }
}

impl Vault {
    /// Every document that can be opened. One that cannot never holds up the others.
    pub fn export_all(&self, now: RealTime) -> Backup {
        self.export_kinds(KINDS, now)
    }

    /// Like [`Self::export_all`], but runs none of the rules, for when one of them has panicked.
    pub fn export_unchecked(&self, now: RealTime) -> Backup {
        let trusting = |kind: &DocumentKind| DocumentKind { check: |_| Ok(Summary::default()), ..*kind };
        self.export_kinds(&KINDS.iter().map(trusting).collect::<Vec<_>>(), now)
    }

    fn export_kinds(&self, kinds: &[DocumentKind], now: RealTime) -> Backup {
        let (mut documents, mut left_out) = (Vec::new(), Vec::new());
        for kind in kinds {
            for id in self.ids(kind.name) {
                match self.exported(*kind, id) {
                    Ok(document) => documents.push(document),
                    Err(SaveError::Newer) => {
                        left_out.push(format!("{} left out: it is from a newer version.", kind.label))
                    }
                    Err(_) => left_out.push(format!("{} left out: it is damaged.", kind.label)),
                }
            }
        }
        if self
            .storage
            .keys()
            .iter()
            .filter_map(|key| document_of_key(key))
            .any(|(kind, _)| DocumentKind::named(&kind).is_none())
        {
            left_out.push("Something is left out: it is from a newer version.".to_owned());
        }
        let mut backup = Backup::of("Backup", &documents, now);
        backup.warnings.append(&mut left_out);
        backup
    }

    pub fn export(&self, kind: &str, id: Id, now: RealTime) -> Result<Backup, SaveError> {
        let document = self.exported(DocumentKind::named(kind).ok_or(SaveError::Missing)?, id)?;
        Ok(Backup::of(document.title(), std::slice::from_ref(&document), now))
    }

    fn exported(&self, kind: DocumentKind, id: Id) -> Result<ExportedDocument, SaveError> {
        let envelope::Envelope { changed, state, summary, .. } = self.load(kind.at(id))?.ok_or(SaveError::Missing)?;
        Ok(ExportedDocument { kind, id, changed, state, summary, log: self.log(kind.name, id) })
    }
}
