//! Deleted things. All that one deed deleted or replaced is one deletion, which comes back or is dropped as one.

use super::deed::{Change, Deed, DeedEffect};
use super::{Contested, Store};
use crate::play::{Id, RealTime};
use crate::save::format::kind::{CHARACTER, DocumentKind};
use crate::save::format::part::ITEM;
use crate::save::format::part_kind::{PART_KINDS, PartKind};
use crate::save::format::registry::CAMPAIGN;
use crate::save::vault::{BinEntry, key::Area};
use crate::save::{ExportedDocument, SaveError};

/// The bin keeps the latest deletions of each kind, so that old games never push out a campaign.
pub const BIN_SIZE: usize = 25;
/// Items also leave by being used up or sold, so it keeps more of those.
pub const ITEMS_IN_BIN: usize = 100;
/// And only as many of a kind as fit in this many characters, so that it leaves room to play. The latest always stays.
const BIN_ROOM: usize = 400_000;

/// It goes by the name and kind of the chief thing in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deletion {
    pub number: u64,
    pub label: &'static str,
    pub title: String,
    /// The names of its characters.
    pub cast: Vec<String>,
    /// The titles of what went with it.
    pub others: Vec<String>,
    /// Unknown for what was rescued from damaged text.
    pub when: Option<RealTime>,
}

impl Store {
    /// Latest first. What cannot be read is set aside with the other damaged texts.
    pub fn bin(&self) -> Vec<Deletion> {
        let listed = |entries: &[BinEntry]| {
            let read = |entry: &BinEntry| Some((entry.kind.label, self.vault.read_copy(entry.kind, &entry.key).ok()??));
            let mut things = entries.iter().filter_map(read);
            let ((label, chief), number) = (things.next()?, entries[0].deletion);
            let (others, when) =
                (things.map(|(_, it)| it.summary.title).collect(), (chief.changed.0 > 0).then_some(RealTime(number)));
            Some(Deletion { number, label, cast: chief.summary.names(), title: chief.summary.title, others, when })
        };
        deletions(&self.vault.bin_entries()).filter_map(listed).collect()
    }

    /// Takes everything out of the bin for good.
    pub fn empty_bin(&self) {
        self.purge(&self.vault.bin_entries().iter().collect::<Vec<_>>());
    }

    /// Makes room for the latest deletion among those of its kind.
    pub(super) fn trim_bin(&self) {
        let (entries, mut room) = (self.vault.bin_entries(), 0);
        let Some(kind) = entries.first().map(|latest| latest.kind) else { return };
        let most = if kind.name == ITEM { ITEMS_IN_BIN } else { BIN_SIZE };
        let stays = |(later, deletion): &(usize, &[BinEntry])| {
            room += deletion.iter().map(|entry| self.vault.size_of(&entry.key)).sum::<usize>();
            *later == 0 || (*later < most && room <= BIN_ROOM)
        };
        let of_kind = deletions(&entries).filter(|deletion| deletion[0].kind == kind);
        self.purge(&of_kind.enumerate().skip_while(stays).flat_map(|(_, deletion)| deletion).collect::<Vec<_>>());
    }

    fn purge(&self, entries: &[&BinEntry]) {
        let mut keys: Vec<String> = entries.iter().map(|entry| entry.key.clone()).collect();
        // Version 1 left a deleted document's log where it was.
        let gone = entries.iter().filter(|entry| self.vault.text(&Area::Doc.key(entry.kind.name, entry.id)).is_none());
        keys.extend(gone.map(|entry| Area::Log.key(entry.kind.name, entry.id)));
        if !keys.is_empty() {
            self.erase_keys(&keys);
        }
    }
}

fn deletions(entries: &[BinEntry]) -> impl Iterator<Item = &[BinEntry]> {
    entries.chunk_by(|one, other| one.deletion == other.deletion)
}

impl Deed<'_> {
    /// Documents come back as imported ones do, and then each part to its own home.
    pub(super) fn restore(&mut self, number: u64, items: Contested) -> Result<(), SaveError> {
        let (mut documents, mut parts) = (Vec::new(), Vec::new());
        for BinEntry { key, kind, id, .. } in self.vault.bin_entries().into_iter().filter(|it| it.deletion == number) {
            let mut envelope = self.vault.read_copy(kind, &key)?.ok_or(SaveError::Missing)?;
            // Version 1 left the log where it was.
            let (log, home) = (envelope.log.take().unwrap_or_else(|| self.vault.log(kind.name, id)), envelope.home);
            let thing = envelope.into_document(kind, id, log);
            match PART_KINDS.iter().find(|part| part.kind == kind) {
                Some(part) => parts.push((part, thing, home)),
                None => documents.push(thing),
            }
            self.take_from_bin(key);
        }
        if documents.is_empty() && parts.is_empty() {
            return Err(SaveError::Missing);
        }
        self.take_in(&documents, RealTime(0), items)?;
        for document in &documents {
            self.ensure_home_is_not_deleted(document, CAMPAIGN, document.summary.campaign)?;
        }
        for (part, thing, home) in parts {
            let kind = DocumentKind::named(part.home).ok_or(SaveError::Newer)?;
            self.ensure_home_is_not_deleted(&thing, kind, home)?;
            match part.kind == CHARACTER {
                true => self.take_in_knave(&thing, home, items)?,
                false => self.restore_part(part, &thing, kind, home)?,
            }
        }
        Ok(())
    }

    fn ensure_home_is_not_deleted(
        &self,
        thing: &ExportedDocument,
        kind: DocumentKind,
        home: Option<Id>,
    ) -> Result<(), SaveError> {
        let Some(home) = home else { return Ok(()) };
        let is_binned = || self.vault.bin_entries().iter().any(|entry| (entry.kind, entry.id) == (kind, home));
        if self.document(kind, home)?.is_none() && is_binned() {
            return Err(SaveError::Refused(format!(
                "The {} that had {} is deleted. Restore that first.",
                kind.label,
                thing.title()
            )));
        }
        Ok(())
    }

    fn restore_part(
        &mut self,
        part: &PartKind,
        thing: &ExportedDocument,
        kind: DocumentKind,
        home: Option<Id>,
    ) -> Result<(), SaveError> {
        let gone =
            || SaveError::Refused(format!("The {} that had {} is no longer on this phone.", kind.label, thing.title()));
        let home = self.document(kind, home.ok_or_else(gone)?)?.ok_or_else(gone)?;
        // An item may have come back with its owner, to any campaign.
        let is_about =
            part.kind.name == ITEM && self.all_of(kind).iter().any(|it| it.summary.parts.contains(&(ITEM, thing.id)));
        let Some((state, words)) =
            (part.put_back)(thing.id, &thing.state, &home.state, self.now)?.filter(|_| !is_about)
        else {
            self.notes.push(format!("{} is here already.", thing.title()));
            self.changes.push(Change::of(thing, DeedEffect::AlreadyHere));
            return Ok(());
        };
        self.notes.push(words);
        self.changes.push(Change::of(thing, DeedEffect::Add));
        self.amend(ExportedDocument::checked(kind, home.id, state, self.now)?)
    }
}
