//! Deleted and replaced documents, kept so that they can be restored.

use super::character::document;
use super::key::{Area, Key};
use super::kind::{CHARACTER, DocumentKind};
use super::{ExportedDocument, SaveError, Vault, envelope};
use crate::play::{Id, RealTime};

/// The bin keeps this many of the latest of each kind, so that old games never push out a campaign.
pub const BIN_SIZE: usize = 25;
/// And only as many of a kind as fit in this many characters, so that it leaves room to play. The latest always stays.
const BIN_ROOM: usize = 400_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deleted {
    pub key: String,
    pub label: &'static str,
    pub title: String,
    /// The names of its characters.
    pub cast: Vec<String>,
    /// Unknown for what was rescued from damaged text.
    pub when: Option<RealTime>,
}

impl Vault {
    /// Moves a document to the bin. Its log waits where it is.
    pub fn delete(&self, kind: &str, id: Id, now: RealTime) -> Result<(), SaveError> {
        let key = Area::Doc.key(kind, id);
        let text = self.storage.get(&key).ok_or(SaveError::Missing)?;
        self.storage.set(&self.free_bin_key(kind, id, now), &text)?;
        self.storage.remove(&key);
        self.drop_spare(kind, id);
        self.keep_history(kind, id, None);
        self.trim_bin();
        Ok(())
    }

    /// Deletes a document for good, which needs no room.
    pub fn erase(&self, kind: &str, id: Id) {
        self.storage.remove(&Area::Doc.key(kind, id));
        self.drop_spare(kind, id);
        self.keep_history(kind, id, None);
        self.drop_orphaned_log(kind, id);
    }

    /// Latest first. What cannot be read is set aside with the other damaged texts.
    pub fn bin(&self) -> Vec<Deleted> {
        let listed = |key: String| {
            let parts = Key::parse(&key)?;
            let kind = DocumentKind::named(parts.kind)?;
            let envelope = self.read_copy(kind.at(parts.id), &key).ok()??;
            let when = (envelope.changed.0 > 0).then_some(RealTime(parts.number));
            Some(Deleted {
                key,
                label: kind.label,
                cast: envelope.summary.names(),
                title: envelope.summary.title,
                when,
            })
        };
        self.bin_keys().into_iter().filter_map(listed).collect()
    }

    /// Brings a document back, and gives its kind and id. One that has taken its place goes to the bin instead.
    /// A character comes back as an imported one does, and is given after their campaign.
    pub fn restore(&self, key: &str, now: RealTime) -> Result<Vec<(&'static str, Id)>, SaveError> {
        let parts = Key::parse(key).filter(|parts| parts.area == Area::Bin).ok_or(SaveError::Missing)?;
        let kind = DocumentKind::named(parts.kind).ok_or(SaveError::Newer)?;
        let address = kind.at(parts.id);
        let deleted = self.read_copy(address, key)?.ok_or(SaveError::Missing)?;
        if kind == CHARACTER {
            let knave = document(kind, parts.id, deleted.state, deleted.changed)?;
            return Ok(self.take_in_character(&knave, vec![(key.to_owned(), None)], now)?.documents());
        }
        let current = self.load_to_replace(address)?;
        let revision = current.as_ref().map_or(0, |current| current.revision).max(deleted.revision) + 1;
        let mut changes = vec![(key.to_owned(), None), (address.key(Area::Doc), Some(deleted.text_at(revision)))];
        if let Some(current) = current {
            changes.push((self.free_bin_key(address.kind, address.id, now), Some(current.text_at(current.revision))));
        }
        self.storage.change_together(&changes)?;
        self.refresh_spare(address, deleted.summary.deserves_spare_copy);
        Ok(vec![(kind.name, parts.id)])
    }

    /// Takes one document out of the bin for good.
    pub fn purge(&self, key: &str) {
        let Some(parts) = Key::parse(key).filter(|parts| parts.area == Area::Bin) else { return };
        self.storage.remove(key);
        self.drop_orphaned_log(parts.kind, parts.id);
    }

    /// A key later than any in the bin, even if the phone's clock has been set back.
    pub(super) fn free_bin_key(&self, kind: &str, id: Id, now: RealTime) -> String {
        let after_latest = self.bin_keys().first().map_or(0, |key| deleted_at(key).saturating_add(1));
        format!("{}:{}", Area::Bin.key(kind, id), now.0.max(after_latest))
    }

    /// The key and text under which a document that is not stored on its own would lie in the bin.
    pub(super) fn bin_entry(&self, document: &ExportedDocument, now: RealTime) -> (String, String) {
        (self.free_bin_key(document.kind.name, document.id, now), envelope::text(1, now, &document.json(), None))
    }

    pub(super) fn put_in_bin(&self, document: &ExportedDocument, now: RealTime) -> Result<(), SaveError> {
        if self.copy_in_bin(document).is_none() {
            let (key, text) = self.bin_entry(document, now);
            self.storage.set(&key, &text)?;
            self.trim_bin();
        }
        Ok(())
    }

    /// The key of the very same state, if the bin has it.
    pub(super) fn copy_in_bin(&self, document: &ExportedDocument) -> Option<String> {
        let address = document.kind.at(document.id);
        let is_same =
            |key: &String| matches!(self.read_copy(address, key), Ok(Some(copy)) if copy.state == document.state);
        self.bin_keys_of(address.kind, address.id).into_iter().find(is_same)
    }

    pub(super) fn trim_bin(&self) {
        let keys = self.bin_keys();
        let mut later: Vec<(&str, usize)> = Vec::new();
        for (key, parts) in keys.iter().filter_map(|key| Some((key, Key::parse(key)?))) {
            let size = self.size_of(key) + self.size_of(&Area::Log.key(parts.kind, parts.id));
            let of_its_kind = later.iter().filter(|(kind, _)| *kind == parts.kind);
            let (count, room) = of_its_kind.fold((0, size), |(count, room), (_, size)| (count + 1, room + size));
            if count >= BIN_SIZE || (count > 0 && room > BIN_ROOM) {
                self.purge(key);
            } else {
                later.push((parts.kind, size));
            }
        }
    }

    pub(super) fn drop_spare(&self, kind: &str, id: Id) {
        let key = Area::Spare.key(kind, id);
        if self.storage.is_expendable(&key) {
            self.storage.remove(&key);
        }
    }

    /// Latest first.
    fn bin_keys(&self) -> Vec<String> {
        let mut keys = self.storage.keys();
        keys.retain(|key| Key::parse(key).is_some_and(|parts| parts.area == Area::Bin));
        keys.sort_by_cached_key(|key| std::cmp::Reverse(deleted_at(key)));
        keys
    }

    pub(super) fn bin_keys_of(&self, kind: &str, id: Id) -> Vec<String> {
        let start = Area::Bin.key(kind, id);
        self.storage.keys().into_iter().filter(|key| key.starts_with(&start)).collect()
    }

    fn drop_orphaned_log(&self, kind: &str, id: Id) {
        if self.storage.get(&Area::Doc.key(kind, id)).is_none() && self.bin_keys_of(kind, id).is_empty() {
            self.storage.remove(&Area::Log.key(kind, id));
        }
    }
}

fn deleted_at(key: &str) -> u64 {
    Key::parse(key).map_or(0, |parts| parts.number)
}
