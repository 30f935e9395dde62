//! Deleted and replaced things, kept with their logs so that they can be restored.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::envelope::VERSION;
use super::key::{Area, Key};
use super::kind::DocumentKind;
use super::{ExportedDocument, SaveError, Vault};
use crate::play::{Id, RealTime};

/// The bin keeps the latest deletions of each kind, so that old games never push out a campaign. All that one
/// action deleted or replaced counts as one, and stays or goes together.
pub const BIN_SIZE: usize = 25;
/// Items also leave by being used up or sold, so it keeps more of those.
pub const ITEMS_IN_BIN: usize = 100;
/// And only as many of a kind as fit in this many characters, so that it leaves room to play. The latest always stays.
const BIN_ROOM: usize = 400_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deleted {
    pub key: String,
    /// The same for all that one action deleted or replaced.
    pub batch: u64,
    pub label: &'static str,
    pub title: String,
    /// The names of its characters.
    pub cast: Vec<String>,
    /// Unknown for what was rescued from damaged text.
    pub when: Option<RealTime>,
}

/// What a key of the bin says.
pub(super) struct BinEntry {
    pub key: String,
    pub kind: String,
    pub id: Id,
    pub batch: u64,
}

impl Vault {
    /// Moves a document to the bin. A campaign takes its places and notes along.
    pub fn delete(&self, kind: &str, id: Id, now: RealTime) -> Result<(), SaveError> {
        self.delete_all(kind, &[id], now)
    }

    /// Moves all of these documents to the bin, or none.
    pub fn delete_all(&self, kind: &str, ids: &[Id], now: RealTime) -> Result<(), SaveError> {
        let (doomed, batch) = (self.with_belongings(kind, ids), self.next_batch(now));
        let copy = |(kind, id): &(&str, Id)| {
            let text = self.storage.get(&Area::Doc.key(kind, *id)).ok_or(SaveError::Missing)?;
            let mut whole: Value = serde_json::from_str(&text)?;
            whole.as_object_mut().ok_or(SaveError::Missing)?.insert("log".to_owned(), json!(self.log(kind, *id)));
            self.storage.set(&bin_key(kind, *id, batch), &whole.to_string())
        };
        // Every copy is made before anything goes, so a page killed on the way loses nothing, with no journal.
        if let Err(error) = doomed.iter().try_for_each(copy) {
            doomed.iter().for_each(|(kind, id)| self.storage.remove(&bin_key(kind, *id, batch)));
            return Err(error);
        }
        doomed.iter().for_each(|(kind, id)| self.remove_document(kind, *id));
        self.trim_bin(doomed.iter().map(|(kind, _)| *kind));
        Ok(())
    }

    /// Deletes a document for good, which needs no room.
    pub fn erase(&self, kind: &str, id: Id) {
        self.with_belongings(kind, &[id]).iter().for_each(|(kind, id)| self.remove_document(kind, *id));
    }

    /// Latest first. What cannot be read is set aside with the other damaged texts.
    pub fn bin(&self) -> Vec<Deleted> {
        let listed = |BinEntry { key, kind, id, batch }| {
            let kind = DocumentKind::binned(&kind)?;
            let envelope = self.read_copy(kind.at(id), &key).ok()??;
            let when = (envelope.changed.0 > 0).then_some(RealTime(batch));
            let (cast, title) = (envelope.summary.names(), envelope.summary.title);
            Some(Deleted { key, batch, label: kind.label, title, cast, when })
        };
        self.bin_entries().into_iter().filter_map(listed).collect()
    }

    /// Takes one thing out of the bin for good.
    pub fn purge(&self, key: &str) {
        let Some(Key { area: Area::Bin, kind, id, .. }) = Key::parse(key) else { return };
        self.storage.remove(key);
        // Version 1 left a deleted document's log where it was.
        let log = Area::Log.key(kind, id);
        if self.storage.get(&log).is_some()
            && self.storage.get(&Area::Doc.key(kind, id)).is_none()
            && !self.bin_entries().iter().any(|entry| (entry.kind.as_str(), entry.id) == (kind, id))
        {
            self.storage.remove(&log);
        }
    }

    /// Later than any in the bin, even if the phone's clock has been set back.
    pub(super) fn next_batch(&self, now: RealTime) -> u64 {
        self.bin_entries().first().map_or(0, |latest| latest.batch.saturating_add(1)).max(now.0)
    }

    /// Keeps things that have no key of their own, unless the bin has them already. `home` is where they were.
    pub(super) fn put_in_bin(
        &self,
        things: &[ExportedDocument],
        home: Option<Id>,
        now: RealTime,
    ) -> Result<(), SaveError> {
        let batch = self.next_batch(now);
        for thing in things.iter().filter(|thing| self.copy_in_bin(thing, home).is_none()) {
            let (key, text) = thing.in_bin(batch, home);
            self.storage.set(&key, &text)?;
        }
        self.trim_bin(things.iter().map(|thing| thing.kind.name));
        Ok(())
    }

    /// The key of the very same state from no other home, if the bin has it.
    pub(super) fn copy_in_bin(&self, thing: &ExportedDocument, home: Option<Id>) -> Option<String> {
        let start = Area::Bin.key(thing.kind.name, thing.id);
        let is_same = |key: &String| {
            let copy = self.read_copy(thing.kind.at(thing.id), key);
            matches!(copy, Ok(Some(copy)) if home.zip(copy.home).is_none_or(|(one, other)| one == other)
                && (thing.kind.same)(&copy.state, &thing.state))
        };
        self.storage.keys().into_iter().filter(|key| key.starts_with(&start)).find(is_same)
    }

    pub(super) fn trim_bin<'a>(&self, kinds: impl Iterator<Item = &'a str>) {
        let entries = self.bin_entries();
        for kind in kinds.collect::<BTreeSet<_>>() {
            let most = if kind == "item" { ITEMS_IN_BIN } else { BIN_SIZE };
            let of_kind: Vec<&BinEntry> = entries.iter().filter(|entry| entry.kind == kind).collect();
            let (mut kept, mut room) = (0, 0);
            for batch in of_kind.chunk_by(|one, other| one.batch == other.batch) {
                let size: usize = batch.iter().map(|entry| self.size_of(&entry.key)).sum();
                if kept >= most || (kept > 0 && room + size > BIN_ROOM) {
                    batch.iter().for_each(|entry| self.purge(&entry.key));
                } else {
                    (kept, room) = (kept + 1, room + size);
                }
            }
        }
    }

    /// Latest first.
    pub(super) fn bin_entries(&self) -> Vec<BinEntry> {
        let entry = |key: String| {
            let Key { kind, id, number, .. } = Key::parse(&key).filter(|parts| parts.area == Area::Bin)?;
            Some(BinEntry { kind: kind.to_owned(), id, batch: number, key })
        };
        let mut entries: Vec<BinEntry> = self.storage.keys().into_iter().filter_map(entry).collect();
        entries.sort_by_key(|entry| Reverse(entry.batch));
        entries
    }

    /// Drops what was kept for the sake of a document that has gone.
    pub(super) fn drop_copies(&self, kind: &str, id: Id) {
        let spare = Area::Spare.key(kind, id);
        if self.storage.is_expendable(&spare) {
            self.storage.remove(&spare);
        }
        self.keep_history(kind, id, None);
    }

    fn remove_document(&self, kind: &str, id: Id) {
        self.storage.remove(&Area::Doc.key(kind, id));
        self.storage.remove(&Area::Log.key(kind, id));
        self.drop_copies(kind, id);
    }
}

impl ExportedDocument {
    /// The key and text under which it would lie in the bin.
    pub(super) fn in_bin(&self, batch: u64, home: Option<Id>) -> (String, String) {
        let Self { kind, id, revision, changed, state, log, .. } = self;
        let whole = json!({
            "version": VERSION, "revision": revision.max(&1), "changed": changed.0, "state": state, "log": log, "home": home,
        });
        (bin_key(kind.name, *id, batch), whole.to_string())
    }
}

fn bin_key(kind: &str, id: Id, batch: u64) -> String {
    format!("{}:{batch}", Area::Bin.key(kind, id))
}
