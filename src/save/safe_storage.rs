//! Storage made safe: finding room, setting damaged text aside, and changing several keys at once.

use std::cell::RefCell;

use serde_json::Value;

use super::json::is_json;
use super::key::{Area, DAMAGED, JOURNAL, Key, PREFIX};
use super::{SaveError, Storage};

/// Keys, each with its text or none.
pub(super) type Entries = Vec<(String, Option<String>)>;

type Texts = Vec<(String, String)>;

pub(super) struct SafeStorage {
    raw: Box<dyn Storage>,
    /// A journal that storage has not let us roll back yet. Reads see the texts in it.
    unfinished: RefCell<Entries>,
    notices: RefCell<Vec<String>>,
}

impl SafeStorage {
    pub(super) fn new(raw: Box<dyn Storage>) -> Self {
        let safe = Self { raw, unfinished: RefCell::default(), notices: RefCell::default() };
        let Some(text) = safe.raw.get(JOURNAL) else { return safe };
        if let Some(entries) = read_journal(&text) {
            safe.notify("An import or a restore was interrupted, so everything is as it was before it.".to_owned());
            safe.unfinished.replace(entries);
            safe.roll_back().ok();
        } else {
            safe.notify("The record of an interrupted import is damaged. Import that file again.".to_owned());
            if safe.set_aside(JOURNAL, &text).is_ok() {
                safe.raw.remove(JOURNAL);
            }
        }
        safe
    }

    pub(super) fn get(&self, key: &str) -> Option<String> {
        match self.unfinished.borrow().iter().find(|(changed, _)| changed == key) {
            Some((_, before)) => before.clone(),
            None => self.raw.get(key),
        }
    }

    /// Our own keys, in order.
    pub(super) fn keys(&self) -> Vec<String> {
        let unfinished = self.unfinished.borrow();
        let stored = self.raw.keys().into_iter().filter(|key| unfinished.iter().all(|(changed, _)| changed != key));
        let rolled_back = unfinished.iter().filter(|(_, before)| before.is_some()).map(|(key, _)| key.clone());
        let mut keys: Vec<String> = stored.chain(rolled_back).filter(|key| key.starts_with(PREFIX)).collect();
        keys.sort_unstable();
        keys
    }

    /// Stores a text, giving up undo steps and then last good copies if that makes room.
    pub(super) fn set(&self, key: &str, text: &str) -> Result<(), SaveError> {
        self.roll_back()?;
        let mut given_up = Vec::new();
        self.set_making_room(key, text, &mut given_up).inspect_err(|_| self.put_back(&given_up))
    }

    /// Makes every change or none, even if the page is closed on the way.
    pub(super) fn change_together(&self, changes: &Entries) -> Result<(), SaveError> {
        self.roll_back()?;
        if changes.is_empty() {
            return Ok(());
        }
        let before: Entries = changes.iter().map(|(key, _)| (key.clone(), self.raw.get(key))).collect();
        let journal: Value = before.iter().cloned().collect();
        let mut given_up = Vec::new();
        let result = self.set_making_room(JOURNAL, &journal.to_string(), &mut given_up).and_then(|()| {
            for (key, text) in changes {
                match text {
                    Some(text) => self.set_making_room(key, text, &mut given_up)?,
                    None => self.raw.remove(key),
                }
            }
            Ok(())
        });
        if result.is_ok() {
            self.raw.remove(JOURNAL);
        } else {
            self.unfinished.replace(before);
            self.put_back(&given_up);
        }
        result
    }

    /// Stores a text that is worth no more than undo steps, and says whether it fitted.
    pub(super) fn set_if_room(&self, key: &str, text: &str) -> bool {
        let lesser: &[Area] = if Area::Undo.holds(key) { &[] } else { &[Area::Undo] };
        let mut given_up = Vec::new();
        let result = self.roll_back().and_then(|()| self.set_giving_up(lesser, key, text, &mut given_up));
        result.inspect_err(|_| self.put_back(&given_up)).is_ok()
    }

    pub(super) fn remove(&self, key: &str) {
        self.roll_back().ok();
        self.raw.remove(key);
    }

    /// Keeps a copy of damaged text, after which its key may be used again.
    pub(super) fn set_aside(&self, key: &str, text: &str) -> Result<(), SaveError> {
        let found_under = key.strip_prefix(PREFIX).unwrap_or(key);
        let mut number = 1_u32;
        loop {
            let aside = format!("{DAMAGED}{number}:{found_under}");
            match self.get(&aside) {
                None => return self.set(&aside, text).map_err(|_| SaveError::NoRoomForDamaged),
                Some(kept) if kept == text => return Ok(()),
                Some(_) => number += 1,
            }
        }
    }

    pub(super) fn notify(&self, notice: String) {
        let mut notices = self.notices.borrow_mut();
        if !notices.contains(&notice) {
            notices.push(notice);
        }
    }

    pub(super) fn take_notices(&self) -> Vec<String> {
        self.notices.take()
    }

    fn roll_back(&self) -> Result<(), SaveError> {
        let entries = self.unfinished.borrow().clone();
        if entries.is_empty() {
            return Ok(());
        }
        // With the journal gone, another tab has rolled back, and may have moved on since.
        if self.raw.get(JOURNAL).is_some() {
            let stale: Vec<_> = entries.iter().filter(|(key, before)| self.raw.get(key) != *before).collect();
            // Clearing them all first leaves the room that the old texts had.
            stale.iter().for_each(|(key, _)| self.raw.remove(key));
            for (key, before) in stale {
                before.as_ref().map_or(Ok(()), |text| self.set_making_room(key, text, &mut Vec::new()))?;
            }
            self.raw.remove(JOURNAL);
        }
        self.unfinished.take();
        Ok(())
    }

    fn set_making_room(&self, key: &str, text: &str, given_up: &mut Texts) -> Result<(), SaveError> {
        self.set_giving_up(&[Area::Undo, Area::Spare], key, text, given_up)
    }

    /// Gives up the texts of `areas`, in that order, until this one fits.
    fn set_giving_up(&self, areas: &[Area], key: &str, text: &str, given_up: &mut Texts) -> Result<(), SaveError> {
        let mut result = self.raw.set(key, text);
        if result.is_ok() {
            return result;
        }
        let keys = self.raw.keys();
        let in_order = areas.iter().flat_map(|area| keys.iter().filter(|key| area.holds(key)));
        for lesser in in_order.filter(|lesser| self.is_expendable(lesser)) {
            given_up.push((lesser.clone(), self.raw.get(lesser).unwrap_or_default()));
            self.raw.remove(lesser);
            result = self.raw.set(key, text);
            if result.is_ok() {
                break;
            }
        }
        result
    }

    /// Rolls back, and brings back what was given up in vain.
    fn put_back(&self, given_up: &Texts) {
        if self.roll_back().is_ok() {
            for (key, text) in given_up.iter().rev() {
                self.raw.set(key, text).ok();
            }
        }
    }

    /// A last good copy is needed once its document is garbled. Whatever is garbled itself is kept.
    pub(super) fn is_expendable(&self, key: &str) -> bool {
        let whole = |key: &str| self.raw.get(key).is_none_or(|text| is_json(&text));
        Key::parse(key).is_some_and(|parts| match parts.area {
            Area::Undo => whole(key),
            Area::Spare => whole(key) && whole(&Area::Doc.key(parts.kind, parts.id)),
            Area::Doc | Area::Log | Area::Bin => false,
        })
    }
}

fn read_journal(text: &str) -> Option<Entries> {
    let journal: Value = serde_json::from_str(text).ok()?;
    let entry = |(key, before): (&String, &Value)| {
        let sound = key.starts_with(PREFIX) && key != JOURNAL && (before.is_string() || before.is_null());
        sound.then(|| (key.clone(), before.as_str().map(str::to_owned)))
    };
    journal.as_object().filter(|entries| !entries.is_empty())?.iter().map(entry).collect()
}
