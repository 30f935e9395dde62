//! Last good copies, and falling back on them when a document is damaged.

use serde::Deserialize;
use serde_json::Value;

use super::key::Area;
use super::{IfFull, Texts, Vault, document_of_key, fingerprint};
use crate::play::{Id, RealTime};
use crate::save::format::envelope::{self, Envelope, Unreadable};
use crate::save::format::kind::{CHARACTER, DocumentKind};
use crate::save::{ExportedDocument, SaveError};

impl Vault {
    /// Brings the last good copy of every document in use up to date, for when the page is left.
    pub fn refresh_spares(&self) {
        let in_use: Vec<String> = self.seen.borrow().keys().cloned().collect();
        self.follow_with_spares(in_use.iter());
    }

    pub(crate) fn follow_with_spares<'a>(&self, keys: impl Iterator<Item = &'a String>) {
        let documents = keys.filter_map(|key| document_of_key(key));
        for (kind, id) in documents.filter_map(|(kind, id)| Some((DocumentKind::named(&kind)?, id))) {
            self.refresh_spare(kind, id);
        }
    }

    pub(super) fn refresh_spare(&self, kind: DocumentKind, id: Id) {
        let [key, spare] = [Area::Doc, Area::Spare].map(|area| area.key(kind.name, id));
        let text = self.disk.get(&key);
        let Ok(gist) = text.as_ref().map(|text| self.gist_of(kind, &key, text)).transpose() else { return };
        let wanted = text.filter(|_| gist.is_some_and(|(_, summary)| summary.deserves_spare_copy));
        let kept = self.disk.get(&spare);
        let is_sound = || self.sound_spares.borrow().get(&spare) == Some(&fingerprint(kept.as_deref()));
        if kept != wanted {
            if !is_sound() && self.read_copy(kind, &spare).is_err() {
                return;
            }
            match &wanted {
                Some(text) => _ = self.disk.set_if_room(&spare, text),
                None if self.disk.is_expendable(&spare) => self.disk.erase(std::slice::from_ref(&spare)),
                None => {}
            }
        }
        self.sound_spares.borrow_mut().extend(wanted.map(|text| (spare, fingerprint(Some(&text)))));
    }

    /// Reads a last good copy or a deleted thing. Fails if its key must not be written over.
    pub(crate) fn read_copy(&self, kind: DocumentKind, key: &str) -> Result<Option<Envelope>, SaveError> {
        let Some(text) = self.disk.get(key) else { return Ok(None) };
        match Envelope::read(kind.name, &text, &kind.check) {
            Ok(envelope) => Ok(Some(envelope)),
            Err(Unreadable::Newer) => Err(SaveError::Newer),
            Err(Unreadable::Damaged(_)) => {
                self.disk.heal(key, &text, None);
                Ok(None)
            }
        }
    }

    /// Sets the text aside, takes up the last good copy, and bins the characters who are whole in the one and
    /// missing from the other.
    pub(super) fn recover(&self, kind: DocumentKind, id: Id, damaged: &str, cause: &str) -> Result<(), SaveError> {
        let [key, spare_key] = [Area::Doc, Area::Spare].map(|area| area.key(kind.name, id));
        let spare = self.read_copy(kind, &spare_key).unwrap_or_default();
        let mut rescued = characters_in(damaged);
        rescued.retain(|knave| spare.as_ref().is_none_or(|spare| spare.summary.name_of(knave.id).is_none()));
        let deletion = self.next_deletion(RealTime(0));
        let mut changes: Texts = rescued.iter().map(|knave| knave.in_bin(deletion, Some(id))).collect();
        changes.extend([self.disk.aside(&key, damaged), (key, spare.as_ref().and_then(|_| self.disk.get(&spare_key)))]);
        self.disk.write(&changes, IfFull::HoldInMemory)?;

        let remedy = match spare {
            Some(_) => "Its last good copy is in use, and may lack the latest changes.",
            None => "Import a backup to bring it back.",
        };
        let rescued = match rescued.iter().map(|knave| knave.title()).collect::<Vec<_>>().join(", ").as_str() {
            "" => String::new(),
            names => format!(" {names} could still be read, and can be restored there, under Deleted things."),
        };
        let (name, cause) = (kind.name, cause.trim_end_matches('.'));
        self.disk.notify(&format!(
            "Saved {name} data is damaged ({cause}). {remedy} The damaged text is in Settings.{rescued}"
        ));
        Ok(())
    }
}

/// Every character that stands whole in `text`, whatever has become of the rest of it.
fn characters_in(text: &str) -> Vec<ExportedDocument> {
    let character_at = |(start, _): (usize, &str)| {
        let mut state = Value::deserialize(&mut serde_json::Deserializer::from_str(&text[start..])).ok()?;
        let id = state["id"].as_str()?.parse().ok()?;
        // Damaged text may have lost its version, so the first version is tried if the present one fails.
        ExportedDocument::checked(CHARACTER, id, state.clone(), RealTime(0)).ok().or_else(|| {
            envelope::migrate(CHARACTER.name, 1, &mut state);
            ExportedDocument::checked(CHARACTER, id, state, RealTime(0)).ok()
        })
    };
    text.match_indices('{').filter_map(character_at).collect()
}
