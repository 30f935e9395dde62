//! Taking an export in: a preview, then all of it or none, and a way back.

use super::character::Joining;
use super::envelope::{self, Envelope};
use super::key::Area;
use super::kind::{CHARACTER, DocumentKind};
use super::safe_storage::Entries;
use super::{Export, ExportedDocument, SaveError, Settings, Vault, log};
use crate::play::{Document, Id, RealTime};

/// What an import would do with one document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub label: String,
    pub title: String,
    /// The names of its characters.
    pub cast: Vec<String>,
    pub effect: Effect,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Add,
    Replace {
        /// Of what is here.
        title: String,
        /// What is here was changed later than the file's.
        is_newer: bool,
        /// The characters here that the file's copy lacks.
        losing: Vec<String>,
    },
    AlreadyHere,
}

/// A finished import, with what is needed to undo it.
#[derive(Clone, Debug, Default)]
pub struct Imported {
    written: Vec<Written>,
    character: Option<Id>,
    /// Where the replaced things are kept, in case the player wants them after undo has gone.
    bin_keys: Vec<String>,
}

#[derive(Clone, Debug)]
struct Written {
    kind: DocumentKind,
    id: Id,
    state: serde_json::Value,
    before: Option<Envelope>,
    log_before: String,
}

impl Imported {
    /// The kind and id of each document that was added or replaced. A character follows their campaign.
    pub fn documents(&self) -> Vec<(&'static str, Id)> {
        let written = self.written.iter().map(|written| (written.kind.name, written.id));
        written.chain(self.character.map(|who| (CHARACTER.name, who))).collect()
    }
}

impl Vault {
    pub fn preview(&self, export: &Export, now: RealTime) -> Result<Vec<Change>, SaveError> {
        let change = |document: &ExportedDocument| {
            if document.kind == CHARACTER {
                return self.joining(document, now).map(|joining| joining.change);
            }
            let effect = match self.load(document.kind.at(document.id))? {
                None => Effect::Add,
                Some(here) if here.state == document.state => Effect::AlreadyHere,
                Some(here) => Effect::Replace {
                    is_newer: here.changed > document.changed,
                    losing: here.summary.names_beyond(&document.summary),
                    title: here.summary.title,
                },
            };
            let (label, title) = (document.kind.label.to_owned(), document.title().to_owned());
            Ok(Change { label, title, cast: document.summary.names(), effect })
        };
        export.documents().iter().map(change).collect()
    }

    pub fn import(&self, export: &Export, now: RealTime) -> Result<Imported, SaveError> {
        if let [knave] = export.documents()
            && knave.kind == CHARACTER
        {
            return self.take_in_character(knave, Entries::new(), now);
        }
        let (mut imported, mut changes) = (Imported::default(), Entries::new());
        for document in export.documents() {
            let Some(written) = self.plan(document, &mut changes)? else { continue };
            if let Some(before) = written.before.as_ref().filter(|_| goes_to_bin(written.kind)) {
                let key = self.free_bin_key(written.kind.name, written.id, now);
                changes.push((key.clone(), Some(before.text_at(before.revision))));
                imported.bin_keys.push(key);
            }
            imported.written.push(written);
        }
        self.carry_out(&changes, export.documents()).map(|()| imported)
    }

    /// Puts back what an import replaced. Anything played since goes to the bin, and is not lost.
    pub fn undo_import(&self, imported: &Imported, now: RealTime) -> Result<(), SaveError> {
        let mut changes: Entries = imported.bin_keys.iter().map(|key| (key.clone(), None)).collect();
        for written in &imported.written {
            let address = written.kind.at(written.id);
            let current = self.load_to_replace(address)?;
            let revision = current.as_ref().or(written.before.as_ref()).map_or(0, |latest| latest.revision) + 1;
            changes.push((address.key(Area::Doc), written.before.as_ref().map(|before| before.text_at(revision))));
            changes.push((address.key(Area::Log), some_text(&written.log_before)));
            if let Some(played) = current.filter(|current| current.state != written.state && goes_to_bin(written.kind))
            {
                changes.push((self.free_bin_key(address.kind, address.id, now), Some(played.text_at(played.revision))));
            }
        }
        self.storage.change_together(&changes)?;
        for Written { kind, id, before, .. } in &imported.written {
            match before {
                Some(before) => self.refresh_spare(kind.at(*id), before.summary.deserves_spare_copy),
                None => self.drop_spare(kind.name, *id),
            }
        }
        self.trim_bin();
        Ok(())
    }

    /// `changes` are made along with it.
    pub(super) fn take_in_character(
        &self,
        knave: &ExportedDocument,
        mut changes: Entries,
        now: RealTime,
    ) -> Result<Imported, SaveError> {
        let Joining { campaign, replaced, change } = self.joining(knave, now)?;
        let mut imported = Imported::default();
        if change.effect != Effect::AlreadyHere {
            imported.written.extend(self.plan(&campaign, &mut changes)?);
            imported.character = Some(knave.id);
        }
        if let Some((key, text)) = replaced.map(|replaced| self.bin_entry(&replaced, now)) {
            changes.push((key.clone(), Some(text)));
            imported.bin_keys.push(key);
        }
        self.carry_out(&changes, &[campaign]).map(|()| imported)
    }

    /// Adds what storing a document takes to `changes`, unless it is here already.
    fn plan(&self, document: &ExportedDocument, changes: &mut Entries) -> Result<Option<Written>, SaveError> {
        let ExportedDocument { kind, id, .. } = *document;
        let address = kind.at(id);
        let before = self.load_to_replace(address)?;
        if before.as_ref().is_some_and(|before| before.state == document.state) {
            return Ok(None);
        }
        let revision = before.as_ref().map_or(0, |before| before.revision) + 1;
        let log_before = self.whole_log(&address.key(Area::Log))?;
        changes
            .push((address.key(Area::Doc), Some(envelope::text(revision, document.changed, &document.json(), None))));
        changes.push((address.key(Area::Log), some_text(&log::extended("", &document.log))));
        Ok(Some(Written { kind, id, state: document.state.clone(), before, log_before }))
    }

    fn carry_out(&self, changes: &Entries, documents: &[ExportedDocument]) -> Result<(), SaveError> {
        self.storage.change_together(changes).map_err(|_| SaveError::NoRoomForImport)?;
        self.trim_bin();
        for document in documents {
            self.refresh_spare(document.kind.at(document.id), document.summary.deserves_spare_copy);
        }
        Ok(())
    }
}

fn goes_to_bin(kind: DocumentKind) -> bool {
    kind.name != Settings::KIND
}

fn some_text(text: &str) -> Option<String> {
    (!text.is_empty()).then(|| text.to_owned())
}
