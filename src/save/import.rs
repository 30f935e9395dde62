//! Taking an export in: a preview, then all of it or none, and a way back.

use super::arrival::{Arrival, Change, Effect};
use super::envelope::{self, Envelope};
use super::key::Area;
use super::kind::{CHARACTER, DocumentKind};
use super::safe_storage::Entries;
use super::{Export, ExportedDocument, SaveError, Vault, log};
use crate::play::{Document, Id, RealTime};

/// What becomes of the items that an arriving character has, and that are somewhere else in the campaign by now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contested {
    StayPut,
    GoBack,
}

/// A finished import, with what is needed to undo it.
#[derive(Clone, Debug, Default)]
pub struct Imported {
    written: Vec<Written>,
    pub(super) character: Option<Id>,
    /// Each key of the bin that was changed, with its text before.
    bin_before: Entries,
    /// What did not come in just as it was.
    pub(super) adjustments: Vec<String>,
}

#[derive(Clone, Debug)]
struct Written {
    document: ExportedDocument,
    before: Option<ExportedDocument>,
}

impl Imported {
    /// The kind and id of each document that was added or replaced. A character follows their campaign.
    pub fn documents(&self) -> Vec<(&'static str, Id)> {
        let written = self.written.iter().map(|Written { document, .. }| (document.kind.name, document.id));
        written.chain(self.character.map(|who| (CHARACTER.name, who))).collect()
    }
}

impl Vault {
    /// What importing would do with each document. It changes nothing.
    pub fn preview(&self, export: &Export, now: RealTime) -> Result<Vec<Change>, SaveError> {
        if let Some(knave) = export.character() {
            return Ok(vec![self.joining(knave, Contested::StayPut, now)?.change]);
        }
        Ok(self.arrivals(&export.documents, export.exported, now)?.into_iter().map(|arrival| arrival.change).collect())
    }

    /// Imports without taking an item from anyone.
    pub fn import(&self, export: &Export, now: RealTime) -> Result<Imported, SaveError> {
        self.import_with(export, Contested::StayPut, now)
    }

    pub fn import_with(&self, export: &Export, items: Contested, now: RealTime) -> Result<Imported, SaveError> {
        let imported = match export.character() {
            Some(knave) => self.take_in_character(knave, items, now)?,
            None => self.take_in(self.arrivals(&export.documents, export.exported, now)?, Entries::new(), now)?,
        };
        self.trim_bin(imported.documents().into_iter().map(|(kind, _)| kind));
        Ok(imported)
    }

    /// Stores all of these documents, or none.
    pub fn add_all<D: Document>(&self, documents: &[(Id, D)], now: RealTime) -> Result<Imported, SaveError> {
        let kind = DocumentKind::named(D::KIND).ok_or(SaveError::Missing)?;
        let documents = documents.iter().map(|(id, state)| ExportedDocument::of(kind, *id, state, now));
        self.import(&Export { exported: RealTime(0), documents: documents.collect::<Result<_, _>>()? }, now)
    }

    /// Puts back what an import replaced. Anything played since goes to the bin, and is not lost.
    pub fn undo_import(&self, imported: &Imported, now: RealTime) -> Result<(), SaveError> {
        let (mut changes, batch) = (imported.bin_before.clone(), self.next_batch(now));
        for Written { document, before } in &imported.written {
            let address = document.kind.at(document.id);
            let current = self.load_to_replace(address)?;
            match before {
                Some(before) => self.plan_storing(before, current.as_ref(), &mut changes)?,
                None => changes.extend([Area::Doc, Area::Log].map(|area| (address.key(area), None))),
            }
            let played = current.filter(|current| !(document.kind.same)(&current.state, &document.state));
            if let Some(played) = played.filter(|_| !document.is_settings()) {
                let (key, text) = self.with_log(document.kind, document.id, played).in_bin(batch, None);
                changes.push((key, Some(text)));
            }
        }
        self.storage.change_together(&changes)?;
        for Written { document, before } in &imported.written {
            self.drop_copies(document.kind.name, document.id);
            before.iter().for_each(|before| self.refresh_spare_of(before));
        }
        self.trim_bin(imported.documents().into_iter().map(|(kind, _)| kind));
        Ok(())
    }

    /// Stores what arrives, together with `changes` to the bin.
    pub(super) fn take_in(
        &self,
        arrivals: Vec<Arrival>,
        mut changes: Entries,
        now: RealTime,
    ) -> Result<Imported, SaveError> {
        let (mut imported, batch) = (Imported::default(), self.next_batch(now));
        for Arrival { document, change } in arrivals {
            if change.effect == Effect::AlreadyHere {
                continue;
            }
            let here = self.load_to_replace(document.kind.at(document.id))?;
            self.plan_storing(&document, here.as_ref(), &mut changes)?;
            let before = here.map(|here| self.with_log(document.kind, document.id, here));
            if let (Some(replaced), Effect::Replace { .. }) = (&before, &change.effect) {
                let (key, text) = replaced.in_bin(batch, None);
                changes.push((key, Some(text)));
            }
            imported.adjustments.extend(change.adjustments);
            imported.written.push(Written { document, before });
        }
        let in_bin = changes.iter().map(|(key, _)| key).filter(|key| Area::Bin.holds(key));
        imported.bin_before = in_bin.map(|key| (key.clone(), self.storage.get(key))).collect();
        self.storage.change_together(&changes).map_err(|_| SaveError::NoRoomForImport)?;
        for Written { document, .. } in &imported.written {
            self.keep_history(document.kind.name, document.id, None);
            self.refresh_spare_of(document);
        }
        Ok(imported)
    }

    /// Adds what it takes to store a document and its log to `changes`.
    fn plan_storing(
        &self,
        document: &ExportedDocument,
        here: Option<&Envelope>,
        changes: &mut Entries,
    ) -> Result<(), SaveError> {
        let address = document.kind.at(document.id);
        // Past any that a stale tab may hold.
        let revision = here.map_or(0, |here| here.revision).max(document.revision) + 1;
        changes
            .push((address.key(Area::Doc), Some(envelope::text(revision, document.changed, &document.json(), None))));
        let log = log::extended("", &document.log);
        if log != self.whole_log(&address.key(Area::Log))? {
            changes.push((address.key(Area::Log), (!log.is_empty()).then_some(log)));
        }
        Ok(())
    }

    fn refresh_spare_of(&self, document: &ExportedDocument) {
        self.refresh_spare(document.kind.at(document.id), document.summary.deserves_spare_copy);
    }
}
