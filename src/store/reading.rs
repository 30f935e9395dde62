//! What can be read off the store: exports, and how its room is used.

use super::{DocKey, Store};
use crate::knave::Campaign;
use crate::save::format::registry::CAMPAIGN;
use crate::save::{Backup, DamagedText, Listed, SaveError, Usage};

/// Whether a copy for another phone has what only a referee should see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secrets {
    LeftOut,
    Included,
}

impl Store {
    /// Unsaved changes are in it too.
    pub fn export_all(&self) -> Backup {
        self.vault.export_all(self.now())
    }

    /// For when a rule has panicked, since it runs none.
    pub fn export_unchecked(&self) -> Backup {
        self.vault.export_unchecked(self.now())
    }

    /// One document under its own title, with its log and journal. A campaign takes its places and notes along.
    pub fn export(&self, key: DocKey) -> Result<Backup, SaveError> {
        let documents = self.vault.whole(self.kind_named(key.kind).ok_or(SaveError::Missing)?, key.id)?;
        Ok(Backup::of(documents[0].title(), &documents, self.now()))
    }

    /// A copy to show as a code. It has no log or journal, which would be most of the frames.
    pub fn export_to_show(&self, key: DocKey, secrets: Secrets) -> Result<Backup, SaveError> {
        let mut documents = self.vault.whole(self.kind_named(key.kind).ok_or(SaveError::Missing)?, key.id)?;
        documents.iter_mut().for_each(|document| document.log.clear());
        if documents[0].kind == CAMPAIGN && secrets == Secrets::LeftOut {
            documents.truncate(1);
            documents[0].change(Campaign::hide_secrets)?;
        }
        Ok(Backup::of(documents[0].title(), &documents, self.now()))
    }

    pub fn contents(&self) -> Vec<Listed> {
        self.vault.contents()
    }

    pub fn holds_anything(&self) -> bool {
        self.vault.holds_anything()
    }

    pub fn usage(&self) -> Usage {
        self.vault.usage()
    }

    pub fn damaged_texts(&self) -> Vec<DamagedText> {
        self.vault.damaged_texts()
    }

    pub fn backup_is_overdue(&self) -> bool {
        self.settings().backup_is_overdue(self.now(), || self.contents().iter().map(|listed| listed.changed).max())
    }
}
