//! How deleted and replaced things lie in the bin. All that one deed put there shares the number of its deletion.

use std::cmp::Reverse;

use serde_json::json;

use super::key::{Area, Key};
use super::{Texts, Vault};
use crate::play::{Id, Parting, RealTime};
use crate::save::ExportedDocument;
use crate::save::format::envelope::{Envelope, VERSION};
use crate::save::format::kind::DocumentKind;
use crate::save::format::part_kind::PART_KINDS;
use crate::save::format::summary::Summary;

/// What a key of the bin says.
pub(crate) struct BinEntry {
    pub key: String,
    pub kind: DocumentKind,
    pub id: Id,
    pub deletion: u64,
}

impl Vault {
    /// The latest deletion first, and within each a whole before its parts.
    pub(crate) fn bin_entries(&self) -> Vec<BinEntry> {
        let entry = |key: String| {
            let Key { kind, id, number, .. } = Key::parse(&key).filter(|parts| parts.area == Area::Bin)?;
            let (rank, kind) = DocumentKind::binned().enumerate().find(|(_, known)| known.name == kind)?;
            Some(((Reverse(number), rank, key.clone()), BinEntry { kind, id, deletion: number, key }))
        };
        let in_order: std::collections::BTreeMap<_, _> = self.disk.keys().into_iter().filter_map(entry).collect();
        in_order.into_values().collect()
    }

    /// Later than any in the bin, even if the phone's clock has been set back.
    pub(crate) fn next_deletion(&self, now: RealTime) -> u64 {
        self.bin_entries().first().map_or(0, |latest| latest.deletion.saturating_add(1)).max(now.0)
    }

    /// The changes to the bin that go with a change to one document, whose text was `old_text`.
    pub(super) fn follow_parts(
        &self,
        kind: DocumentKind,
        id: Id,
        old_text: &str,
        [before, after]: [&Summary; 2],
        partings: &[Parting],
        now: RealTime,
    ) -> Texts {
        let mut staying = after.clone();
        staying.parts.retain(|(_, part)| !partings.contains(&Parting::Replaced(*part)));
        let leavers = leavers(kind.name, old_text, before, &staying);
        if leavers.is_empty() && partings.is_empty() {
            return Texts::new();
        }
        let (deletion, is_given) = (self.next_deletion(now), |id| partings.contains(&Parting::GivenAway(id)));
        let is_lost = |id| !is_given(id) && !partings.contains(&Parting::Joined(id));
        let kept = leavers.iter().filter(|leaver| is_lost(leaver.id)).map(|leaver| leaver.in_bin(deletion, Some(id)));
        let given = self.bin_entries().into_iter().filter(|entry| is_given(entry.id));
        kept.chain(given.map(|entry| (entry.key, None))).collect()
    }
}

impl ExportedDocument {
    /// The key and text under which it would lie in the bin. `home` is the document that it was a part of.
    pub(crate) fn in_bin(&self, deletion: u64, home: Option<Id>) -> (String, Option<String>) {
        let Self { kind, id, revision, changed, state, log, .. } = self;
        let whole = json!({
            "version": VERSION, "revision": revision.max(&1), "changed": changed.0,
            "state": state, "log": log, "home": home,
        });
        (format!("{}:{deletion}", Area::Bin.key(kind.name, *id)), Some(whole.to_string()))
    }
}

/// The parts that have left a document of this kind, whose text was `old_text`.
fn leavers(kind: &str, old_text: &str, before: &Summary, after: &Summary) -> Vec<ExportedDocument> {
    let gone = &before.parts - &after.parts;
    let old = (!gone.is_empty()).then(|| Envelope::read(kind, old_text, &|_| Ok(Summary::default())).ok());
    let Some(Envelope { state, changed, .. }) = old.flatten() else { return Vec::new() };
    let kinds = PART_KINDS.iter().filter(|part| gone.iter().any(|(kind, _)| *kind == part.kind.name));
    let found = kinds.flat_map(|part| {
        let states = (part.beyond)(&state, after).unwrap_or_default().into_iter();
        states.filter_map(move |(id, state)| ExportedDocument::checked(part.kind, id, state, changed).ok())
    });
    found.collect()
}
