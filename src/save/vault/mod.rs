//! Everything that the app keeps on a phone, as texts under keys. Only the store opens it.

mod bin;
mod disk;
mod exporting;
pub(crate) mod key;
mod log;
mod recovery;
mod room;
mod side_texts;
mod storage;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use siphasher::sip::SipHasher13;

pub(crate) use bin::BinEntry;
pub(crate) use disk::{IfFull, Texts};
pub use key::document_of_key;
pub use room::{DamagedText, Listed, Usage};
pub use storage::{MemoryStorage, Storage};

use super::format::envelope::{self, Envelope, Unreadable};
use super::format::json::typed;
use super::format::kind::DocumentKind;
use super::format::registry::{CAMPAIGN, KINDS, valid};
use super::format::summary::{Checking, Summary};
use super::format::{ExportedDocument, SaveError, chronicle};
use crate::play::{Document, Id, Parting, Pending, RealTime};
use disk::Disk;
use key::Area;

/// A last good copy is refreshed once in this many writes, when its document is first opened, and
/// when a character comes or goes.
const WRITES_PER_SPARE: u64 = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Stored<D: Document> {
    pub revision: u64,
    pub changed: RealTime,
    pub state: D,
    pub pending: Option<Pending<D::Command>>,
}

/// The texts of the keys that one write changed.
#[derive(Clone, Debug, PartialEq)]
pub struct Written {
    pub before: BTreeMap<String, Option<String>>,
    pub after: BTreeMap<String, Option<String>>,
}

pub struct Vault {
    disk: Disk,
    /// Each document's text as last seen, so that a write need not parse the old text.
    seen: RefCell<BTreeMap<String, (String, Gist)>>,
    /// The fingerprint of each last good copy that is known to be sound, so that it is replaced without being parsed.
    sound_spares: RefCell<BTreeMap<String, u64>>,
}

/// A document's revision and summary.
type Gist = (u64, Summary);

impl Vault {
    /// Finishes or takes back any change to several keys that was left half done.
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { disk: Disk::new(storage), seen: RefCell::default(), sound_spares: RefCell::default() }
    }

    pub fn ids(&self, kind: &str) -> Vec<Id> {
        let documents = self.disk.keys().into_iter().filter_map(|key| document_of_key(&key));
        documents.filter(|(found, _)| found == kind).map(|(_, id)| id).collect()
    }

    /// Damaged text is set aside, and the last good copy takes its place if there is one.
    pub fn open<D: Document>(&self, id: Id) -> Result<Option<Stored<D>>, SaveError> {
        let (kind, key) = (DocumentKind::of::<D>(""), Area::Doc.key(D::KIND, id));
        let first_time = !self.seen.borrow().contains_key(&key);
        let read = Cell::new(None);
        let check = |state: &_| {
            let state = valid::<D>(state)?;
            let summary = Summary::of(&state);
            read.set(Some(state));
            Ok(summary)
        };
        let Some((envelope, state)) = self.load_with(kind, id, &check)?.zip(read.take()) else { return Ok(None) };
        let pending = envelope.pending.get("run").and_then(|run| typed(run).ok());
        let pending = pending.filter(|_| envelope.pending["revision"] == envelope.revision);
        if pending.is_none() && !envelope.pending.is_null() {
            self.disk.notify("An action that was under way could not be resumed. Nothing else has changed.");
            self.disk.set_if_room(&key, &envelope.text_at(envelope.revision));
        }
        if first_time {
            self.refresh_spare(kind, id);
        }
        Ok(Some(Stored { revision: envelope.revision, changed: envelope.changed, state, pending }))
    }

    /// Stores a document over the revision before this one, together with the parts that have left it. Without room,
    /// it is held in memory.
    pub fn write<D: Document>(
        &self,
        id: Id,
        revision: u64,
        state: &D,
        pending: Option<&Pending<D::Command>>,
        partings: &[Parting],
        now: RealTime,
    ) -> Result<Written, SaveError> {
        let pending = pending.map(serde_json::to_string).transpose()?;
        let text = envelope::text(revision, now, &serde_json::to_string(state)?, pending.as_deref());
        self.replace(DocumentKind::of::<D>(""), id, text, (revision, Summary::of(state)), partings, now)
    }

    /// The trouble met since last asked, in sentences for the player.
    pub fn take_notices(&self) -> Vec<String> {
        self.disk.take_notices()
    }

    /// The keys whose latest texts live only in memory.
    pub fn unsaved(&self) -> Vec<String> {
        self.disk.unsaved_keys()
    }

    pub(crate) fn save_unsaved(&self) -> Result<(), SaveError> {
        self.disk.save_unsaved()
    }

    pub(crate) fn text(&self, key: &str) -> Option<String> {
        self.disk.get(key)
    }

    /// The revision of a document, if it can be read.
    pub(crate) fn revision(&self, kind: DocumentKind, key: &str) -> Option<u64> {
        self.gist_of(kind, key, &self.disk.get(key)?).ok().map(|(revision, _)| revision)
    }

    /// Makes all of these changes or none, and gives what the keys had before. [`Self::follow_with_spares`] comes next.
    pub(crate) fn change(&self, changes: &Texts, if_full: IfFull) -> Result<Texts, SaveError> {
        let before = changes.keys().map(|key| (key.clone(), self.disk.get(key))).collect();
        self.disk.write(changes, if_full)?;
        Ok(before)
    }

    /// Removes keys for good, which needs no room.
    pub(crate) fn erase(&self, keys: &[String]) {
        self.disk.erase(keys);
        self.follow_with_spares(keys.iter());
    }

    /// A stored document, without its log.
    pub(crate) fn document(&self, kind: DocumentKind, id: Id) -> Result<Option<ExportedDocument>, SaveError> {
        Ok(self.load(kind, id)?.map(|envelope| envelope.into_document(kind, id, Vec::new())))
    }

    /// Every one of a kind that can be opened.
    pub(crate) fn all_of(&self, kind: DocumentKind) -> impl Iterator<Item = ExportedDocument> {
        self.ids(kind.name).into_iter().filter_map(move |id| self.document(kind, id).ok()?)
    }

    /// A document and then, if it is a campaign, those that belong to it. Each has its log.
    pub(crate) fn whole(&self, kind: DocumentKind, id: Id) -> Result<Vec<ExportedDocument>, SaveError> {
        let document = self.document(kind, id)?.ok_or(SaveError::Missing)?;
        let kinds = KINDS.iter().filter(|other| other.of_campaign && kind == CAMPAIGN);
        let theirs = kinds.flat_map(|kind| self.all_of(*kind)).filter(|other| other.summary.campaign == Some(id));
        Ok([document].into_iter().chain(theirs).map(|document| self.with_log(document)).collect())
    }

    fn load(&self, kind: DocumentKind, id: Id) -> Result<Option<Envelope>, SaveError> {
        self.load_with(kind, id, &kind.check)
    }

    fn load_with(&self, kind: DocumentKind, id: Id, check: Checking) -> Result<Option<Envelope>, SaveError> {
        let key = Area::Doc.key(kind.name, id);
        let Some(mut text) = self.disk.get(&key) else { return Ok(None) };
        let mut envelope = match Envelope::read(kind.name, &text, check) {
            Ok(envelope) => envelope,
            Err(Unreadable::Newer) => return Err(SaveError::Newer),
            Err(Unreadable::Damaged(cause)) => {
                self.recover(kind, id, &text, &cause)?;
                return self.load_with(kind, id, check);
            }
        };
        if !envelope.chronicle.is_empty() {
            let log = chronicle::join(std::mem::take(&mut envelope.chronicle), self.log(kind.name, id));
            let mut upgraded = Self::log_texts(kind.name, id, &log);
            text = envelope.text_at(envelope.revision);
            upgraded.insert(key.clone(), Some(text.clone()));
            self.disk.write(&upgraded, IfFull::HoldInMemory)?;
        }
        self.seen.borrow_mut().insert(key, (text, (envelope.revision, envelope.summary.clone())));
        Ok(Some(envelope))
    }

    fn replace(
        &self,
        kind: DocumentKind,
        id: Id,
        text: String,
        (revision, after): Gist,
        partings: &[Parting],
        now: RealTime,
    ) -> Result<Written, SaveError> {
        let key = Area::Doc.key(kind.name, id);
        let mut found = self.disk.get(&key);
        let (found_revision, before) = match found.as_ref().map(|found| self.gist_of(kind, &key, found)) {
            None => Gist::default(),
            Some(Ok(gist)) => gist,
            Some(Err(Unreadable::Newer)) => return Err(SaveError::Newer),
            // What is on screen is newer than any last good copy.
            Some(Err(Unreadable::Damaged(_))) => {
                self.disk.heal(&key, &found.take().unwrap_or_default(), Some(text.clone()));
                (revision - 1, Summary::default())
            }
        };
        if found_revision + 1 != revision {
            return Err(SaveError::Conflict);
        }
        let old_text = found.as_deref().unwrap_or_default();
        let mut changes = self.follow_parts(kind, id, old_text, [&before, &after], partings, now);
        let mut replaced: Texts = changes.keys().map(|key| (key.clone(), self.disk.get(key))).collect();
        replaced.insert(key.clone(), found);
        changes.insert(key.clone(), Some(text.clone()));
        self.disk.write(&changes, IfFull::HoldInMemory)?;
        let is_due = revision % WRITES_PER_SPARE == 1 || before.cast != after.cast;
        self.seen.borrow_mut().insert(key, (text, (revision, after)));
        if is_due {
            self.refresh_spare(kind, id);
        }
        Ok(Written { before: replaced, after: changes })
    }

    fn gist_of(&self, kind: DocumentKind, key: &str, text: &str) -> Result<Gist, Unreadable> {
        let known = self.seen.borrow().get(key).filter(|(seen, _)| seen == text).map(|(_, gist)| gist.clone());
        known.map_or_else(|| Envelope::read(kind.name, text, &kind.check).map(|it| (it.revision, it.summary)), Ok)
    }
}

/// Tells one text from another. It is stored, and std's hasher may change with Rust.
pub(crate) fn fingerprint(text: Option<&str>) -> u64 {
    SipHasher13::new().hash(text.unwrap_or_default().as_bytes())
}
