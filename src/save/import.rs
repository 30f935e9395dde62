//! Taking an export in: a preview, then all of it or none, and a way back.

use super::envelope::{self, Envelope};
use super::key::Area;
use super::kind::{CHARACTER, Kind};
use super::shelf::Entries;
use super::{Export, ExportedDocument, SaveError, Settings, Vault, log};
use crate::play::{Document, Id, RealTime};

/// What an import would do with one document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub label: String,
    pub title: String,
    pub effect: Effect,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Add,
    /// With the title of what is here, and whether that was changed later than the file's.
    Replace {
        title: String,
        is_newer: bool,
    },
    AlreadyHere,
}

/// A finished import, with what is needed to undo it.
#[derive(Clone, Debug)]
pub struct Imported(Vec<Written>);

#[derive(Clone, Debug)]
struct Written {
    kind: Kind,
    id: Id,
    state: serde_json::Value,
    before: Option<Envelope>,
    log_before: String,
    /// Where `before` is kept in case the player wants it after undo has gone.
    bin_key: Option<String>,
}

impl Imported {
    /// The kind and id of each document that was added or replaced.
    pub fn documents(&self) -> Vec<(&'static str, Id)> {
        self.0.iter().map(|written| (written.kind.name, written.id)).collect()
    }
}

impl Vault {
    pub fn preview(&self, export: &Export, now: RealTime) -> Result<Vec<Change>, SaveError> {
        let change = |document: &ExportedDocument| {
            if document.kind == CHARACTER {
                return self.with_character(document, now).map(|(_, change)| change);
            }
            let effect = match self.load(document.kind.slot(document.id))? {
                None => Effect::Add,
                Some(here) if here.state == document.state => Effect::AlreadyHere,
                Some(here) => Effect::Replace { title: here.summary.title, is_newer: here.changed > document.changed },
            };
            Ok(Change { label: document.kind.label.to_owned(), title: document.title().to_owned(), effect })
        };
        export.documents().iter().map(change).collect()
    }

    pub fn import(&self, export: &Export, now: RealTime) -> Result<Imported, SaveError> {
        match export.documents() {
            [character] if character.kind == CHARACTER => match self.with_character(character, now)? {
                (_, Change { effect: Effect::AlreadyHere, .. }) => Ok(Imported(Vec::new())),
                (campaign, _) => self.take_in(&[campaign], now),
            },
            documents => self.take_in(documents, now),
        }
    }

    /// Puts back what an import replaced. Anything played since goes to the bin, and is not lost.
    pub fn undo_import(&self, imported: &Imported, now: RealTime) -> Result<(), SaveError> {
        let mut changes = Entries::new();
        for written in &imported.0 {
            let slot = written.kind.slot(written.id);
            let current = self.load_to_replace(slot)?;
            let revision = current.as_ref().or(written.before.as_ref()).map_or(0, |latest| latest.revision) + 1;
            changes.extend(written.bin_key.clone().map(|key| (key, None)));
            changes.push((slot.key(Area::Doc), written.before.as_ref().map(|before| before.text_at(revision))));
            changes.push((slot.key(Area::Log), some_text(&written.log_before)));
            if let Some(played) = current.filter(|current| current.state != written.state && goes_to_bin(written.kind))
            {
                changes.push((self.free_bin_key(slot.kind, slot.id, now), Some(played.text_at(played.revision))));
            }
        }
        self.shelf.change_together(&changes)?;
        for Written { kind, id, before, .. } in &imported.0 {
            match before {
                Some(before) => self.refresh_spare(kind.slot(*id), before.summary.deserves_spare_copy),
                None => self.drop_spare(kind.name, *id),
            }
        }
        self.trim_bin();
        Ok(())
    }

    fn take_in(&self, documents: &[ExportedDocument], now: RealTime) -> Result<Imported, SaveError> {
        let (mut changes, mut all_written) = (Entries::new(), Vec::new());
        for document in documents {
            let ExportedDocument { kind, id, .. } = *document;
            let slot = kind.slot(id);
            let before = self.load_to_replace(slot)?;
            if before.as_ref().is_some_and(|before| before.state == document.state) {
                continue;
            }
            let revision = before.as_ref().map_or(0, |before| before.revision) + 1;
            let log_before = self.whole_log(&slot.key(Area::Log))?;
            let text = envelope::text(revision, document.changed, &document.json(), None);
            changes.push((slot.key(Area::Doc), Some(text)));
            changes.push((slot.key(Area::Log), some_text(&log::extended("", &document.log))));
            all_written.push(Written { kind, id, state: document.state.clone(), before, log_before, bin_key: None });
        }
        self.shelf.change_together(&changes).map_err(|_| SaveError::NoRoomForImport)?;
        for written in all_written.iter_mut().filter(|written| goes_to_bin(written.kind)) {
            let Some(before) = &written.before else { continue };
            let key = self.free_bin_key(written.kind.name, written.id, now);
            self.shelf.set_if_room(&key, &before.text_at(before.revision));
            written.bin_key = Some(key);
        }
        self.trim_bin();
        for document in documents {
            self.refresh_spare(document.kind.slot(document.id), document.summary.deserves_spare_copy);
        }
        Ok(Imported(all_written))
    }
}

fn goes_to_bin(kind: Kind) -> bool {
    kind.name != Settings::KIND
}

fn some_text(text: &str) -> Option<String> {
    (!text.is_empty()).then(|| text.to_owned())
}
