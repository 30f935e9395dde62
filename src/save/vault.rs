//! Opening and writing documents.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde_json::Value;

use super::envelope::{self, Check, Envelope, Summary, Unreadable};
use super::json::typed;
use super::key::{Area, JOURNAL};
use super::kind::DocumentKind;
use super::safe_storage::SafeStorage;
use super::{MemoryStorage, SaveError, Storage, document_of_key};
use crate::play::{Document, Id, Pending, RealTime};

/// A last good copy is refreshed once in this many writes, when its document is first opened, and
/// when a character comes or goes.
const WRITES_PER_SPARE: u64 = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Stored<D: Document> {
    pub revision: u64,
    pub changed: RealTime,
    pub state: D,
    pub pending: Option<Pending<D::Command>>,
}

/// Where a document is, and how to tell whether text is one.
#[derive(Clone, Copy)]
pub(super) struct Address<'a> {
    pub kind: &'a str,
    pub id: Id,
    pub check: Check,
}

impl Address<'_> {
    fn of<D: Document>(id: Id) -> Self {
        Self { kind: D::KIND, id, check: envelope::check::<D> }
    }

    pub(super) fn key(self, area: Area) -> String {
        area.key(self.kind, self.id)
    }

    pub(super) fn read(self, text: &str) -> Result<Envelope, Unreadable> {
        Envelope::read(self.kind, text, self.check)
    }
}

/// Everything that the app keeps on a phone.
pub struct Vault {
    pub(super) storage: SafeStorage,
    /// Each document's text as last seen, so that a write need not parse the old text.
    seen: RefCell<BTreeMap<String, (String, Gist)>>,
}

/// A document's revision and summary.
type Gist = (u64, Summary);

impl Vault {
    /// Rolls back any change to several documents that was left half done.
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage: SafeStorage::new(storage), seen: RefCell::default() }
    }

    pub fn ids(&self, kind: &str) -> Vec<Id> {
        let documents = self.storage.keys().into_iter().filter_map(|key| document_of_key(&key));
        documents.filter(|(found, _)| found == kind).map(|(_, id)| id).collect()
    }

    /// Damaged text is set aside, and the last good copy takes its place if there is one.
    pub fn open<D: Document>(&self, id: Id) -> Result<Option<Stored<D>>, SaveError> {
        let address = Address::of::<D>(id);
        let first_time = !self.seen.borrow().contains_key(&address.key(Area::Doc));
        let Some(envelope) = self.load(address)? else { return Ok(None) };
        let state = typed::<D>(&envelope.state)?;
        let pending = typed(&envelope.pending["run"]).ok();
        let pending = pending.filter(|_| envelope.pending["revision"] == envelope.revision);
        if pending.is_none() && !envelope.pending.is_null() {
            self.drop_pending(address, &envelope);
        }
        if first_time {
            self.refresh_spare(address, state.deserves_spare_copy());
        }
        Ok(Some(Stored { revision: envelope.revision, changed: envelope.changed, state, pending }))
    }

    /// Replaces the document at `expected_revision` (0 for a new one), and gives its new revision.
    pub fn write<D: Document>(
        &self,
        id: Id,
        expected_revision: u64,
        state: &D,
        pending: Option<&Pending<D::Command>>,
        now: RealTime,
    ) -> Result<u64, SaveError> {
        let json = serde_json::to_string(state)?;
        let pending = pending.map(serde_json::to_string).transpose()?;
        let revision = expected_revision.saturating_add(1);
        let text = envelope::text(revision, now, &json, pending.as_deref());
        self.replace(Address::of::<D>(id), text, (revision, Summary::of(state)), now).map(|()| revision)
    }

    /// Brings the last good copy of every document in use up to date, for when the page is left.
    pub fn refresh_spares(&self) {
        let in_use: Vec<_> = self.seen.borrow().keys().filter_map(|key| document_of_key(key)).collect();
        for address in in_use.iter().filter_map(|(kind, id)| Some(DocumentKind::named(kind)?.at(*id))) {
            let text = self
                .storage
                .get(&address.key(Area::Doc))
                .filter(|text| self.storage.get(&address.key(Area::Spare)).as_ref() != Some(text));
            if let Some(Ok(envelope)) = text.map(|text| address.read(&text)) {
                self.refresh_spare(address, envelope.summary.deserves_spare_copy);
            }
        }
    }

    /// A copy in memory, with the states that storage had no room for laid over it.
    pub fn snapshot(&self, unstored: &[(&str, Id, Value)], now: RealTime) -> Self {
        let stored = self.storage.keys().into_iter().filter_map(|key| self.storage.get(&key).map(|text| (key, text)));
        let laid_over = |(kind, id, state): &(&str, Id, Value)| {
            (Area::Doc.key(kind, *id), envelope::text(1, now, &state.to_string(), None))
        };
        let memory = MemoryStorage::default();
        for (key, text) in stored.chain(unstored.iter().map(laid_over)).filter(|(key, _)| key != JOURNAL) {
            memory.set(&key, &text).ok();
        }
        Self::new(Box::new(memory))
    }

    /// The trouble met since last asked, in sentences for the player.
    pub fn take_notices(&self) -> Vec<String> {
        self.storage.take_notices()
    }

    pub(super) fn load(&self, address: Address) -> Result<Option<Envelope>, SaveError> {
        let key = address.key(Area::Doc);
        let Some(text) = self.storage.get(&key) else { return Ok(None) };
        match address.read(&text) {
            Ok(envelope) => {
                self.seen.borrow_mut().insert(key, (text, (envelope.revision, envelope.summary.clone())));
                Ok(Some(envelope))
            }
            Err(Unreadable::Newer) => Err(SaveError::Newer),
            Err(Unreadable::Damaged(cause)) => self.recover(address, &text, &cause),
        }
    }

    /// Like [`Self::load`], but fails unless the key may then be written over.
    pub(super) fn load_to_replace(&self, address: Address) -> Result<Option<Envelope>, SaveError> {
        let envelope = self.load(address)?;
        let key = address.key(Area::Doc);
        if let Some(text) = self.storage.get(&key).filter(|text| self.gist_of(address, text).is_err()) {
            self.storage.set_aside(&key, &text)?;
        }
        Ok(envelope)
    }

    fn recover(&self, address: Address, damaged: &str, cause: &str) -> Result<Option<Envelope>, SaveError> {
        let key = address.key(Area::Doc);
        let spare = self.read_copy(address, &address.key(Area::Spare)).unwrap_or_default();
        let set_aside = self.storage.set_aside(&key, damaged);
        let rescued = self.rescue_characters(damaged, spare.as_ref().map(|spare| &spare.summary));
        let remedy = match (&spare, set_aside) {
            (Some(envelope), set_aside) => {
                if set_aside.is_ok() {
                    self.storage.set_if_room(&key, &envelope.text_at(envelope.revision));
                }
                "Its last good copy is in use, and may lack the latest changes."
            }
            (None, set_aside) => {
                set_aside?;
                self.storage.remove(&key);
                "Import a backup to bring it back."
            }
        };
        let (kind, cause) = (address.kind, cause.trim_end_matches('.'));
        self.storage.notify(format!(
            "Saved {kind} data is damaged ({cause}). {remedy} The damaged text is kept in Settings.{rescued}"
        ));
        Ok(spare.map(|envelope| Envelope { pending: Value::Null, ..envelope }))
    }

    fn replace(&self, address: Address, text: String, (revision, after): Gist, now: RealTime) -> Result<(), SaveError> {
        let key = address.key(Area::Doc);
        let found = self.storage.get(&key);
        let (found_revision, before) = match found.as_ref().map(|found| (found, self.gist_of(address, found))) {
            None => Gist::default(),
            Some((_, Ok(gist))) => gist,
            Some((_, Err(Unreadable::Newer))) => return Err(SaveError::Newer),
            // What is on screen is newer than any last good copy.
            Some((found, Err(Unreadable::Damaged(_)))) => {
                self.storage.set_aside(&key, found)?;
                (revision - 1, Summary::default())
            }
        };
        if found_revision + 1 != revision {
            return Err(SaveError::Conflict);
        }
        // First, so that a page killed on the way leaves a character in two places rather than in none.
        let keep_leavers = || self.keep_leavers(address, found.as_deref().unwrap_or_default(), [&before, &after], now);
        let kept = keep_leavers();
        self.storage.set(&key, &text)?;
        if kept.or_else(|_| keep_leavers()).is_err() {
            self.storage
                .notify("Storage is too full to keep what was just removed. Only Undo brings it back.".to_owned());
        }
        self.unbin_arrivals(address, &text, [&before, &after]);
        let (is_due, wanted) =
            (revision % WRITES_PER_SPARE == 1 || before.cast != after.cast, after.deserves_spare_copy);
        self.seen.borrow_mut().insert(key, (text, (revision, after)));
        if is_due {
            self.refresh_spare(address, wanted);
        }
        Ok(())
    }

    fn gist_of(&self, address: Address, text: &str) -> Result<Gist, Unreadable> {
        match self.seen.borrow().get(&address.key(Area::Doc)) {
            Some((seen, gist)) if seen == text => Ok(gist.clone()),
            _ => address.read(text).map(|envelope| (envelope.revision, envelope.summary)),
        }
    }

    fn drop_pending(&self, address: Address, envelope: &Envelope) {
        self.storage.notify("An action that was under way could not be resumed. Nothing else has changed.".to_owned());
        self.storage.set_if_room(&address.key(Area::Doc), &envelope.text_at(envelope.revision));
    }

    /// Reads a last good copy or a deleted document. Fails if its key must not be written over.
    pub(super) fn read_copy(&self, address: Address, key: &str) -> Result<Option<Envelope>, SaveError> {
        let Some(text) = self.storage.get(key) else { return Ok(None) };
        match address.read(&text) {
            Ok(envelope) => Ok(Some(envelope)),
            Err(Unreadable::Newer) => Err(SaveError::Newer),
            Err(Unreadable::Damaged(_)) => {
                self.storage.set_aside(key, &text)?;
                self.storage.remove(key);
                Ok(None)
            }
        }
    }

    pub(super) fn refresh_spare(&self, address: Address, wanted: bool) {
        let Some(text) = self.storage.get(&address.key(Area::Doc)) else { return };
        let key = address.key(Area::Spare);
        let up_to_date = self.storage.get(&key).as_ref() == wanted.then_some(&text);
        if up_to_date || self.gist_of(address, &text).is_err() || self.read_copy(address, &key).is_err() {
            return;
        }
        if wanted {
            self.storage.set_if_room(&key, &text);
        } else {
            self.storage.remove(&key);
        }
    }
}
