//! What is on this phone, and how much room it takes.

use super::key::{Area, DAMAGED, Key, PREFIX, UNDO};
use super::{Vault, document_of_key};
use crate::play::{Document, Id, RealTime};
use crate::save::Settings;
use crate::save::format::registry::KINDS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub kind: &'static str,
    pub id: Id,
    pub label: &'static str,
    pub title: String,
    /// The names of its characters.
    pub cast: Vec<String>,
    pub changed: RealTime,
    /// With its log and journal, in characters.
    pub size: usize,
}

/// Text that this version cannot read, kept as it was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DamagedText {
    pub key: String,
    /// Such as "Log of campaign data".
    pub title: String,
    pub text: String,
}

/// Space in use, in the UTF-16 units that browsers count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub documents: usize,
    pub logs: usize,
    /// With the undo steps: all that is given up when room is needed.
    pub spare_copies: usize,
    pub bin: usize,
    pub damaged: usize,
}

impl Usage {
    /// What every browser allows. Some allow twice as much.
    pub const ROOM: usize = 2_500_000;

    /// From here on the player is warned, while there is still room to act.
    const NEARLY_FULL: usize = Self::ROOM / 5 * 4;

    pub fn is_nearly_full(&self) -> bool {
        self.total() >= Self::NEARLY_FULL
    }

    pub fn total(&self) -> usize {
        self.documents + self.logs + self.spare_copies + self.bin + self.damaged
    }
}

impl Vault {
    /// Every document that can be opened, but for the settings.
    pub fn contents(&self) -> Vec<Listed> {
        let mut listed = Vec::new();
        for kind in KINDS.iter().filter(|kind| kind.name != Settings::KIND) {
            for id in self.ids(kind.name) {
                let Ok(Some(envelope)) = self.load(*kind, id) else { continue };
                let size = [Area::Doc, Area::Log, Area::Journal]
                    .iter()
                    .map(|area| self.size_of(&area.key(kind.name, id)))
                    .sum();
                let (cast, title, changed) = (envelope.summary.names(), envelope.summary.title, envelope.changed);
                listed.push(Listed { kind: kind.name, id, label: kind.label, title, cast, changed, size });
            }
        }
        listed
    }

    /// Whether there is any document but the settings. It parses nothing.
    pub fn holds_anything(&self) -> bool {
        self.disk.keys().iter().filter_map(|key| document_of_key(key)).any(|(kind, _)| kind != Settings::KIND)
    }

    pub fn usage(&self) -> Usage {
        let mut usage = Usage::default();
        for key in self.disk.keys() {
            *match Key::parse(&key).map(|parts| parts.area) {
                Some(Area::Log | Area::Journal) => &mut usage.logs,
                Some(Area::Spare) => &mut usage.spare_copies,
                None if key.starts_with(UNDO) => &mut usage.spare_copies,
                Some(Area::Bin) => &mut usage.bin,
                None if key.starts_with(DAMAGED) => &mut usage.damaged,
                _ => &mut usage.documents,
            } += self.size_of(&key);
        }
        usage
    }

    pub fn damaged_texts(&self) -> Vec<DamagedText> {
        let listed = |key: String| {
            let (_, found_under) = key.strip_prefix(DAMAGED)?.split_once(':')?;
            let title = match Key::parse(&format!("{PREFIX}{found_under}")) {
                Some(Key { area: Area::Doc, kind, .. }) => format!("Saved {kind} data"),
                Some(Key { area: Area::Spare, kind, .. }) => format!("Spare copy of {kind} data"),
                Some(Key { area: Area::Log, kind, .. }) => format!("Log of {kind} data"),
                Some(Key { area: Area::Bin, kind, .. }) => format!("Deleted {kind} data"),
                Some(Key { area: Area::Journal, kind, .. }) => format!("Journal of {kind} data"),
                None => "A draft, or a record of recent changes".to_owned(),
            };
            Some(DamagedText { text: self.disk.get(&key)?, key, title })
        };
        self.disk.keys().into_iter().filter_map(listed).collect()
    }

    pub(crate) fn size_of(&self, key: &str) -> usize {
        self.disk.get(key).map_or(0, |text| key.len() + text.encode_utf16().count())
    }
}
