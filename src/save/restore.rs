//! Bringing things back from the bin.

use super::backup::belongs_to;
use super::import::{Contested, Imported};
use super::key::{Area, Key};
use super::kind::{CAMPAIGN, CHARACTER, DocumentKind};
use super::part::{PART_KINDS, PartKind};
use super::safe_storage::Entries;
use super::{Export, ExportedDocument, SaveError, Vault, envelope};
use crate::play::{Id, RealTime};

/// What came back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// The kind and id of each document that changed. A character follows their campaign.
    pub documents: Vec<(&'static str, Id)>,
    /// Where it is now, and whatever did not come back just as it was.
    pub notes: Vec<String>,
}

/// A thing in the bin, and the document that it was a part of.
struct Binned {
    key: String,
    thing: ExportedDocument,
    home: Option<Id>,
}

impl Vault {
    /// Brings one thing back. A document that has taken its place goes to the bin instead. A campaign brings the
    /// places and notes that went with it, and a character comes back as an imported one does.
    pub fn restore(&self, key: &str, now: RealTime) -> Result<Restored, SaveError> {
        let (binned, batch) = (self.binned(key)?, Key::parse(key).map(|parts| parts.number));
        let mut keys = vec![key.to_owned()];
        if binned.thing.kind == CAMPAIGN {
            let companions = self.bin_entries().into_iter().filter(|entry| Some(entry.batch) == batch);
            let is_its = |key: &String| self.binned(key).is_ok_and(|other| belongs_to(&other.thing, binned.thing.id));
            keys.extend(companions.map(|entry| entry.key).filter(is_its));
        }
        self.restore_all(&keys, now)
    }

    /// Brings several things back: the documents all or none, and then each part in turn.
    pub fn restore_all(&self, keys: &[String], now: RealTime) -> Result<Restored, SaveError> {
        let (mut documents, mut removals, mut parts) = (Vec::new(), Entries::new(), Vec::new());
        for key in keys {
            let binned = self.binned(key)?;
            match PART_KINDS.iter().find(|part| part.kind == binned.thing.kind) {
                Some(part) => parts.push((part, binned)),
                None => {
                    documents.push(binned.thing);
                    removals.push((binned.key, None));
                }
            }
        }
        let mut restored = Restored::default();
        restored.add(&self.take_in(self.arrivals(&documents, RealTime(0), now)?, removals, now)?);
        for (part, binned) in parts {
            if part.kind == CHARACTER {
                restored.add(&self.take_in_character(&binned.thing, Contested::StayPut, now)?);
            } else {
                restored.notes.push(self.restore_part(part, binned, now)?);
            }
        }
        Ok(restored)
    }

    /// A deleted character as a file would hold them, so that their return can be previewed.
    pub fn deleted_character(&self, key: &str) -> Option<Export> {
        let knave = self.binned(key).ok().filter(|binned| binned.thing.kind == CHARACTER)?.thing;
        Some(Export { exported: RealTime(0), documents: vec![knave] })
    }

    fn binned(&self, key: &str) -> Result<Binned, SaveError> {
        let parts = Key::parse(key).filter(|parts| parts.area == Area::Bin).ok_or(SaveError::Missing)?;
        let kind = DocumentKind::binned(parts.kind).ok_or(SaveError::Newer)?;
        let mut envelope = self.read_copy(kind.at(parts.id), key)?.ok_or(SaveError::Missing)?;
        // Version 1 left the log where it was.
        let log = envelope.log.take().unwrap_or_else(|| self.log(kind.name, parts.id));
        Ok(Binned { key: key.to_owned(), home: envelope.home, thing: envelope.into_document(kind, parts.id, log) })
    }

    fn restore_part(&self, part: &PartKind, binned: Binned, now: RealTime) -> Result<String, SaveError> {
        let kind = DocumentKind::named(part.home).ok_or(SaveError::Newer)?;
        let homeless = || {
            let title = binned.thing.title();
            SaveError::Refused(format!("The {} that had {title} is gone. Restore that first.", kind.label))
        };
        let address = kind.at(binned.home.ok_or_else(homeless)?);
        let home = self.load_to_replace(address)?.ok_or_else(homeless)?;
        let (state, words) = (part.put_back)(&binned.thing, &home.state, now)?;
        let text = envelope::text(home.revision + 1, now, &state.to_string(), None);
        self.storage.change_together(&vec![(binned.key, None), (address.key(Area::Doc), Some(text))])?;
        Ok(words)
    }
}

impl Restored {
    fn add(&mut self, imported: &Imported) {
        self.documents.extend(imported.documents());
        self.notes.extend(imported.adjustments.iter().cloned());
    }
}
