//! Storage made safe: finding room, setting damaged text aside, and changing several keys at once.

use std::cell::RefCell;

use serde_json::Value;

use super::key::{Area, DAMAGED, JOURNAL, Key, PREFIX};
use super::{SaveError, Storage};

/// Keys, each with its text or none.
pub(super) type Entries = Vec<(String, Option<String>)>;

pub(super) struct Shelf {
    storage: Box<dyn Storage>,
    /// A journal that storage has not let us roll back yet. Reads see the texts in it.
    unfinished: RefCell<Entries>,
    notices: RefCell<Vec<String>>,
}

impl Shelf {
    pub(super) fn new(storage: Box<dyn Storage>) -> Self {
        let shelf = Self { storage, unfinished: RefCell::default(), notices: RefCell::default() };
        let Some(text) = shelf.storage.get(JOURNAL) else { return shelf };
        if let Some(entries) = read_journal(&text) {
            shelf.notify("An import or a restore was interrupted, so everything is as it was before it.".to_owned());
            shelf.unfinished.replace(entries);
            shelf.roll_back().ok();
        } else {
            shelf.notify("The record of an interrupted import is damaged. Import that file again.".to_owned());
            if shelf.set_aside(JOURNAL, &text).is_ok() {
                shelf.storage.remove(JOURNAL);
            }
        }
        shelf
    }

    pub(super) fn get(&self, key: &str) -> Option<String> {
        match self.unfinished.borrow().iter().find(|(changed, _)| changed == key) {
            Some((_, before)) => before.clone(),
            None => self.storage.get(key),
        }
    }

    /// Our own keys, in order.
    pub(super) fn keys(&self) -> Vec<String> {
        let unfinished = self.unfinished.borrow();
        let stored = self.storage.keys().into_iter().filter(|key| unfinished.iter().all(|(changed, _)| changed != key));
        let rolled_back = unfinished.iter().filter(|(_, before)| before.is_some()).map(|(key, _)| key.clone());
        let mut keys: Vec<String> = Vec::new();
        for key in stored.chain(rolled_back).filter(|key| key.starts_with(PREFIX)) {
            keys.insert(keys.partition_point(|other| *other < key), key);
        }
        keys
    }

    /// Stores a text, giving up last good copies if that makes room.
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
        let before: Entries = changes.iter().map(|(key, _)| (key.clone(), self.storage.get(key))).collect();
        let journal: Value = before.iter().cloned().collect();
        let mut given_up = Vec::new();
        let result = self.set_making_room(JOURNAL, &journal.to_string(), &mut given_up).and_then(|()| {
            for (key, text) in changes {
                match text {
                    Some(text) => self.set_making_room(key, text, &mut given_up)?,
                    None => self.storage.remove(key),
                }
            }
            Ok(())
        });
        if result.is_ok() {
            self.storage.remove(JOURNAL);
        } else {
            self.unfinished.replace(before);
            self.put_back(&given_up);
        }
        result
    }

    /// Stores a text that is not worth giving up anything for.
    pub(super) fn set_if_room(&self, key: &str, text: &str) {
        self.roll_back().and_then(|()| self.storage.set(key, text)).ok();
    }

    pub(super) fn remove(&self, key: &str) {
        self.roll_back().ok();
        self.storage.remove(key);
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
        if self.storage.get(JOURNAL).is_some() {
            let stale: Vec<_> = entries.iter().filter(|(key, before)| self.storage.get(key) != *before).collect();
            // Clearing them all first leaves the room that the old texts had.
            stale.iter().for_each(|(key, _)| self.storage.remove(key));
            for (key, before) in stale {
                before.as_ref().map_or(Ok(()), |text| self.set_making_room(key, text, &mut Vec::new()))?;
            }
            self.storage.remove(JOURNAL);
        }
        self.unfinished.take();
        Ok(())
    }

    fn set_making_room(&self, key: &str, text: &str, given_up: &mut Vec<(String, String)>) -> Result<(), SaveError> {
        let mut result = self.storage.set(key, text);
        if result.is_ok() {
            return result;
        }
        for spare in self.storage.keys().into_iter().filter(|spare| self.is_needless_spare(spare)) {
            let copy = self.storage.get(&spare).unwrap_or_default();
            self.storage.remove(&spare);
            given_up.push((spare, copy));
            result = self.storage.set(key, text);
            if result.is_ok() {
                break;
            }
        }
        result
    }

    /// Rolls back, and brings back the last good copies that were given up in vain.
    fn put_back(&self, given_up: &[(String, String)]) {
        if self.roll_back().is_ok() {
            given_up.iter().for_each(|(key, text)| self.set_if_room(key, text));
        }
    }

    /// A last good copy is needed once its document is garbled, and is kept if garbled itself.
    pub(super) fn is_needless_spare(&self, key: &str) -> bool {
        let whole = |key: &str| self.storage.get(key).is_none_or(|text| serde_json::from_str::<Value>(&text).is_ok());
        Key::parse(key)
            .is_some_and(|spare| spare.area == Area::Spare && whole(key) && whole(&Area::Doc.key(spare.kind, spare.id)))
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
