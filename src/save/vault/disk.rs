//! Storage made safe: changing several keys at once, finding room, and holding in memory what there is none for.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::Storage;
use super::key::{Area, DAMAGED, Key, PREFIX, UNDO, UNFINISHED};
use crate::save::SaveError;
use crate::save::format::json::is_json;

/// Keys, each with its text or none.
pub(crate) type Texts = BTreeMap<String, Option<String>>;

type GivenUp = Vec<(String, String)>;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum IfFull {
    Refuse,
    /// The change is read back as if it were stored, and is tried again later.
    HoldInMemory,
}

/// Changes that storage had no room for, and that must be stored together.
struct Unsaved {
    texts: Texts,
    /// What storage had under those keys.
    found: Texts,
}

pub(super) struct Disk {
    raw: Box<dyn Storage>,
    /// The record of an interrupted change, if storage has not let us act on it yet. Reads see the texts in it.
    unfinished: RefCell<Texts>,
    unsaved: RefCell<Vec<Unsaved>>,
    notices: RefCell<Vec<String>>,
}

impl Disk {
    pub(super) fn new(raw: Box<dyn Storage>) -> Self {
        let disk =
            Self { raw, unfinished: RefCell::default(), unsaved: RefCell::default(), notices: RefCell::default() };
        let Some(text) = disk.raw.get(UNFINISHED) else { return disk };
        if let Some(texts) = read_record(&text) {
            disk.notify("The last change was interrupted, so it has been finished or taken back as a whole.");
            disk.unfinished.replace(texts);
            disk.finish().ok();
        } else {
            disk.notify("The record of an interrupted change is damaged. Check your latest import or deletion.");
            let (aside, _) = disk.aside(UNFINISHED, &text);
            if disk.set_making_room(&aside, &text, &mut Vec::new()).is_ok() {
                disk.raw.remove(UNFINISHED);
            }
        }
        disk
    }

    pub(super) fn get(&self, key: &str) -> Option<String> {
        let held = self.unsaved.borrow().iter().find_map(|unsaved| unsaved.texts.get(key).cloned());
        held.unwrap_or_else(|| self.stored(key))
    }

    /// Our own keys.
    pub(super) fn keys(&self) -> BTreeSet<String> {
        let mut keys: BTreeSet<String> = self.raw.keys().into_iter().filter(|key| key.starts_with(PREFIX)).collect();
        let (unfinished, unsaved) = (self.unfinished.borrow(), self.unsaved.borrow());
        for (key, text) in unfinished.iter().chain(unsaved.iter().flat_map(|unsaved| &unsaved.texts)) {
            if text.is_some() {
                keys.insert(key.clone())
            } else {
                keys.remove(key)
            };
        }
        keys
    }

    /// Makes every change or none, even if the page is closed on the way. Undo and then last good copies are given
    /// up if that makes room.
    pub(super) fn write(&self, changes: &Texts, if_full: IfFull) -> Result<(), SaveError> {
        let overlaps = |unsaved: &Unsaved| unsaved.texts.keys().any(|key| changes.contains_key(key));
        let is_overtaken = |unsaved: &Unsaved| unsaved.found.iter().any(|(key, text)| self.stored(key) != *text);
        if self.unsaved.borrow_mut().extract_if(.., |it| overlaps(it) && is_overtaken(it)).count() > 0 {
            self.notify("Another tab changed something that was unsaved here, so those changes are gone.");
            return Err(SaveError::Conflict);
        }
        let mut texts: Texts =
            self.unsaved.borrow().iter().filter(|it| overlaps(it)).flat_map(|it| it.texts.clone()).collect();
        texts.extend(changes.clone());
        let result = self.change_together(&texts);
        if result.is_err() && if_full == IfFull::Refuse {
            return result;
        }
        self.unsaved.borrow_mut().retain(|unsaved| !overlaps(unsaved));
        if result.is_err() {
            let found = texts.keys().map(|key| (key.clone(), self.stored(key))).collect();
            self.unsaved.borrow_mut().push(Unsaved { texts, found });
        }
        Ok(())
    }

    /// Removes keys, which needs no room.
    pub(super) fn erase(&self, keys: &[String]) {
        for unsaved in self.unsaved.borrow_mut().iter_mut() {
            unsaved.texts.retain(|key, _| !keys.contains(key));
            unsaved.found.retain(|key, _| !keys.contains(key));
        }
        self.unsaved.borrow_mut().retain(|unsaved| !unsaved.texts.is_empty());
        self.finish().ok();
        if self.change_together(&keys.iter().map(|key| (key.clone(), None)).collect()).is_err() {
            keys.iter().for_each(|key| self.raw.remove(key));
        }
    }

    /// Tries again to store what there was no room for. Fails if another tab has overtaken any of it.
    pub(super) fn save_unsaved(&self) -> Result<(), SaveError> {
        let all: Vec<Texts> = self.unsaved.borrow().iter().map(|unsaved| unsaved.texts.clone()).collect();
        let results: Vec<_> = all.iter().map(|texts| self.write(texts, IfFull::HoldInMemory)).collect();
        results.into_iter().collect()
    }

    pub(super) fn unsaved_keys(&self) -> Vec<String> {
        self.unsaved.borrow().iter().flat_map(|unsaved| unsaved.texts.keys().cloned()).collect()
    }

    /// Stores a text that is worth no more than Undo, and says whether it fitted.
    pub(super) fn set_if_room(&self, key: &str, text: &str) -> bool {
        let (mut given_up, lesser) = (Vec::new(), |other: &str| other.starts_with(UNDO) && key != UNDO);
        let mut set = || self.finish().and_then(|()| self.set_giving_up(&[&lesser], key, text, &mut given_up));
        !self.unsaved_keys().iter().any(|unsaved| unsaved == key)
            && set().inspect_err(|_| self.put_back(&given_up)).is_ok()
    }

    /// Where to keep damaged text. Written with whatever takes its place, it is never lost.
    pub(super) fn aside(&self, key: &str, text: &str) -> (String, Option<String>) {
        let found_under = key.strip_prefix(PREFIX).unwrap_or(key);
        let mut places = (1..u32::MAX).map(|number| format!("{DAMAGED}{number}:{found_under}"));
        let free = places.find(|place| self.get(place).is_none_or(|kept| kept == text));
        (free.unwrap_or_default(), Some(text.to_owned()))
    }

    /// Sets damaged text aside, and puts `sound` in its place.
    pub(super) fn heal(&self, key: &str, damaged: &str, sound: Option<String>) {
        self.write(&Texts::from([self.aside(key, damaged), (key.to_owned(), sound)]), IfFull::HoldInMemory).ok();
    }

    pub(super) fn notify(&self, notice: &str) {
        let mut notices = self.notices.borrow_mut();
        if !notices.iter().any(|given| given == notice) {
            notices.push(notice.to_owned());
        }
    }

    pub(super) fn take_notices(&self) -> Vec<String> {
        self.notices.take()
    }

    fn stored(&self, key: &str) -> Option<String> {
        self.unfinished.borrow().get(key).cloned().unwrap_or_else(|| self.raw.get(key))
    }

    /// Texts are set under a record of the old ones, and then keys are removed under a record of which they are.
    /// So a deletion needs room for one copy, not two.
    fn change_together(&self, changes: &Texts) -> Result<(), SaveError> {
        self.finish()?;
        let (set, removed): (Texts, Texts) = changes.clone().into_iter().partition(|(_, text)| text.is_some());
        let is_lone = changes.len() <= 1;
        let before: Texts = set.keys().filter(|_| !is_lone).map(|key| (key.clone(), self.raw.get(key))).collect();
        let record =
            |texts: &Texts| (!is_lone && !texts.is_empty()).then(|| Value::from_iter(texts.clone()).to_string());
        let (first, last) = (record(&before), record(&removed));
        let sets = set.iter().map(|(key, text)| (key.as_str(), text));
        let writes = [(UNFINISHED, &first)].into_iter().chain(sets).chain([(UNFINISHED, &last)]);
        let mut given_up = Vec::new();
        for (key, text) in writes.filter_map(|(key, text)| Some((key, text.as_ref()?))) {
            if let Err(error) = self.set_making_room(key, text, &mut given_up) {
                self.unfinished.replace(before);
                self.put_back(&given_up);
                return Err(error);
            }
        }
        removed.keys().map(String::as_str).chain((!is_lone).then_some(UNFINISHED)).for_each(|key| self.raw.remove(key));
        Ok(())
    }

    /// Does what the record of an interrupted change says.
    fn finish(&self) -> Result<(), SaveError> {
        let texts = self.unfinished.borrow().clone();
        // With the record gone, another tab has done so, and may have moved on since.
        if !texts.is_empty() && self.raw.get(UNFINISHED).is_some() {
            let stale: Vec<_> = texts.iter().filter(|(key, text)| self.raw.get(key) != **text).collect();
            // Clearing them all first leaves the room that the old texts had.
            stale.iter().for_each(|(key, _)| self.raw.remove(key));
            for (key, text) in stale {
                text.as_ref().map_or(Ok(()), |text| self.set_making_room(key, text, &mut Vec::new()))?;
            }
            self.raw.remove(UNFINISHED);
        }
        self.unfinished.take();
        Ok(())
    }

    fn set_making_room(&self, key: &str, text: &str, given_up: &mut GivenUp) -> Result<(), SaveError> {
        self.set_giving_up(&[&|key| key.starts_with(UNDO), &|key| Area::Spare.holds(key)], key, text, given_up)
    }

    /// Gives up the texts of each sort in turn, until this one fits.
    fn set_giving_up(
        &self,
        sorts: &[&dyn Fn(&str) -> bool],
        key: &str,
        text: &str,
        given_up: &mut GivenUp,
    ) -> Result<(), SaveError> {
        let mut result = self.raw.set(key, text);
        if result.is_ok() {
            return result;
        }
        let keys = self.raw.keys();
        let in_order = sorts.iter().flat_map(|is_of_sort| keys.iter().filter(|key| is_of_sort(key)));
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

    /// Takes back a failed change, and brings back what was given up in vain.
    fn put_back(&self, given_up: &GivenUp) {
        if self.finish().is_ok() {
            for (key, text) in given_up.iter().rev() {
                self.raw.set(key, text).ok();
            }
        }
    }

    /// A last good copy is needed once its document is garbled. Whatever is garbled itself is kept.
    pub(super) fn is_expendable(&self, key: &str) -> bool {
        let whole = |key: &str| self.raw.get(key).is_none_or(|text| is_json(&text));
        whole(key) && Key::parse(key).is_none_or(|parts| whole(&Area::Doc.key(parts.kind, parts.id)))
    }
}

fn read_record(text: &str) -> Option<Texts> {
    let record: Value = serde_json::from_str(text).ok()?;
    let entry = |(key, text): (&String, &Value)| {
        let sound = key.starts_with(PREFIX) && key != UNFINISHED && (text.is_string() || text.is_null());
        sound.then(|| (key.clone(), text.as_str().map(str::to_owned)))
    };
    record.as_object().filter(|entries| !entries.is_empty())?.iter().map(entry).collect()
}
