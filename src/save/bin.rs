//! Deleted and replaced documents, kept so that they can be restored.

use std::cmp::Reverse;

use super::key::{Area, Key};
use super::kind::Kind;
use super::{SaveError, Vault};
use crate::play::{Id, RealTime};

/// The bin keeps this many of the latest documents.
pub const BIN_SIZE: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deleted {
    pub key: String,
    pub label: &'static str,
    pub title: String,
    pub when: RealTime,
}

impl Vault {
    /// Moves a document to the bin. Its log waits where it is.
    pub fn delete(&self, kind: &str, id: Id, now: RealTime) -> Result<(), SaveError> {
        let key = Area::Doc.key(kind, id);
        let text = self.shelf.get(&key).ok_or(SaveError::Missing)?;
        self.shelf.set(&self.free_bin_key(kind, id, now), &text)?;
        self.shelf.remove(&key);
        self.drop_spare(kind, id);
        self.trim_bin();
        Ok(())
    }

    /// Deletes a document for good, which needs no room.
    pub fn erase(&self, kind: &str, id: Id) {
        self.shelf.remove(&Area::Doc.key(kind, id));
        self.drop_spare(kind, id);
        self.drop_orphaned_log(kind, id);
    }

    /// Latest first. What cannot be read is set aside with the other damaged texts.
    pub fn bin(&self) -> Vec<Deleted> {
        let listed = |key: String| {
            let parts = Key::parse(&key)?;
            let (kind, when) = (Kind::named(parts.kind)?, RealTime(parts.number));
            let envelope = self.read_copy(kind.slot(parts.id), &key).ok()??;
            Some(Deleted { key, label: kind.label, title: envelope.summary.title, when })
        };
        self.bin_keys().into_iter().filter_map(listed).collect()
    }

    /// Brings a document back. One that has taken its place goes to the bin instead.
    pub fn restore(&self, key: &str, now: RealTime) -> Result<(), SaveError> {
        let parts = Key::parse(key).filter(|parts| parts.area == Area::Bin).ok_or(SaveError::Missing)?;
        let slot = Kind::named(parts.kind).ok_or(SaveError::Newer)?.slot(parts.id);
        let deleted = self.read_copy(slot, key)?.ok_or(SaveError::Missing)?;
        let current = self.load_to_replace(slot)?;
        let revision = current.as_ref().map_or(0, |current| current.revision).max(deleted.revision) + 1;
        let mut changes = vec![(key.to_owned(), None), (slot.key(Area::Doc), Some(deleted.text_at(revision)))];
        if let Some(current) = current {
            changes.push((self.free_bin_key(slot.kind, slot.id, now), Some(current.text_at(current.revision))));
        }
        self.shelf.change_together(&changes)?;
        self.refresh_spare(slot, deleted.summary.deserves_spare_copy);
        Ok(())
    }

    /// Takes one document out of the bin for good.
    pub fn purge(&self, key: &str) {
        let Some(parts) = Key::parse(key).filter(|parts| parts.area == Area::Bin) else { return };
        self.shelf.remove(key);
        self.drop_orphaned_log(parts.kind, parts.id);
    }

    /// A key later than any in the bin, even if the phone's clock has been set back.
    pub(super) fn free_bin_key(&self, kind: &str, id: Id, now: RealTime) -> String {
        let after_latest = self.bin_keys().first().map_or(0, |key| deleted_at(key).saturating_add(1));
        format!("{}:{}", Area::Bin.key(kind, id), now.0.max(after_latest))
    }

    pub(super) fn trim_bin(&self) {
        self.bin_keys().iter().skip(BIN_SIZE).for_each(|key| self.purge(key));
    }

    pub(super) fn drop_spare(&self, kind: &str, id: Id) {
        let key = Area::Spare.key(kind, id);
        if self.shelf.is_needless_spare(&key) {
            self.shelf.remove(&key);
        }
    }

    fn bin_keys(&self) -> Vec<String> {
        let mut keys = self.shelf.keys();
        keys.retain(|key| Key::parse(key).is_some_and(|parts| parts.area == Area::Bin));
        keys.sort_unstable_by_key(|key| Reverse(deleted_at(key)));
        keys
    }

    fn drop_orphaned_log(&self, kind: &str, id: Id) {
        let in_bin = Area::Bin.key(kind, id);
        let has_owner = self.shelf.get(&Area::Doc.key(kind, id)).is_some()
            || self.shelf.keys().iter().any(|key| key.starts_with(&in_bin));
        if !has_owner {
            self.shelf.remove(&Area::Log.key(kind, id));
        }
    }
}

fn deleted_at(key: &str) -> u64 {
    Key::parse(key).map_or(0, |parts| parts.number)
}
