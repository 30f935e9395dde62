//! The one door to what is stored: the open documents, and every change to them.
//!
//! It is handed storage, a clock and luck, and knows neither Leptos nor the browser. What a screen must hear of, it
//! queues as an [`StoreEvent`].

mod arrival;
mod bin;
mod deed;
mod errand;
mod event;
mod history;
mod joining;
mod listing;
mod merge;
mod open;
mod overwritten;
mod playing;
mod reading;
mod undoing;

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub use bin::{BIN_SIZE, Deletion, ITEMS_IN_BIN};
pub use deed::{Change, DeedEffect};
pub use errand::{Contested, Errand};
pub use event::{DocKey, Manner, Prompt, Report, StoreEvent};
pub use open::Open;
pub use overwritten::texts_overwritten;
pub use playing::Reply;
pub use reading::Secrets;

use crate::dice::Luck;
use crate::play::{RealTime, Refusal};
use crate::save::format::kind::DocumentKind;
use crate::save::vault::key::{Area, DRAFT, Key};
use crate::save::vault::{IfFull, Texts};
use crate::save::{DamagedText, SaveError, Storage, Vault};
use history::{History, Step};
use open::AnyOpen;

/// No borrow is held while a rule runs, so the crash page can still export everything after a rule has panicked.
pub struct Store {
    vault: Vault,
    clock: Box<dyn Fn() -> RealTime>,
    luck: RefCell<Luck>,
    /// A document stays open for as long as the app runs.
    open: RefCell<BTreeMap<DocKey, Rc<dyn AnyOpen>>>,
    history: OnceCell<RefCell<History>>,
    events: RefCell<Vec<StoreEvent>>,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>, clock: impl Fn() -> RealTime + 'static, luck: Luck) -> Self {
        Self {
            vault: Vault::new(storage),
            history: OnceCell::new(),
            clock: Box::new(clock),
            luck: RefCell::new(luck),
            open: RefCell::default(),
            events: RefCell::default(),
        }
    }

    pub fn now(&self) -> RealTime {
        (self.clock)()
    }

    /// Luck of its own for whoever asks.
    pub fn luck(&self) -> Luck {
        Luck::seeded(self.luck.borrow_mut().bits())
    }

    /// All that has happened since this was last called.
    pub fn take_events(&self) -> Vec<StoreEvent> {
        self.gather_notices();
        self.events.take()
    }

    pub fn has_events(&self) -> bool {
        self.gather_notices();
        !self.events.borrow().is_empty()
    }

    /// The question to put now, if a command waits for one.
    pub fn prompt(&self) -> Option<Prompt> {
        self.all_open().iter().find_map(|document| document.prompt())
    }

    pub fn reply(&self, key: DocKey, reply: Reply) -> Result<(), Refusal> {
        self.known(key)?.reply(self, reply)
    }

    /// Plays the document's last command once more, with new rolls.
    pub fn again(&self, key: DocKey) -> Result<(), Refusal> {
        self.known(key)?.again(self)
    }

    /// Takes back the last command as far as its last physical die, and asks for that die again.
    pub fn correct_last_die(&self, key: DocKey) -> Result<(), Refusal> {
        self.known(key)?.correct_last_die(self)
    }

    /// Deletes a document for good, with all that belongs to it. It needs no room, and has no Undo.
    pub fn erase(&self, key: DocKey) -> Result<(), SaveError> {
        let documents = self.vault.whole(self.kind_named(key.kind).ok_or(SaveError::Missing)?, key.id)?;
        let keys = documents
            .iter()
            .flat_map(|it| [Area::Doc, Area::Log, Area::Journal].map(|area| area.key(it.kind.name, it.id)));
        let activity = history::Activity::of(key, documents[0].summary.campaign);
        self.history().borrow_mut().forget(|step| step.activities.contains(&activity));
        self.erase_keys(&keys.collect::<Vec<_>>());
        Ok(())
    }

    pub fn discard(&self, damaged: &DamagedText) {
        self.erase_keys(std::slice::from_ref(&damaged.key));
    }

    /// What was typed in a form and not sent, as JSON.
    pub fn draft(&self, form: &str) -> Option<String> {
        self.vault.draft(form)
    }

    pub fn keep_draft(&self, form: &str, json: Option<String>) {
        self.vault.keep_draft(form, json);
    }

    /// Follows what is now stored under a key, so that this tab never acts on an old state.
    pub fn follow(&self, storage_key: &str) {
        self.history().borrow_mut().expect(storage_key, self.vault.text(storage_key).as_deref());
        let Some(parts) = Key::parse(storage_key).filter(|parts| parts.area != Area::Spare) else { return };
        match (&self.open_under(storage_key), parts.area) {
            (Some(document), Area::Doc) => document.reload(self),
            (_, Area::Doc | Area::Bin) => self.emit(StoreEvent::Listing),
            (open, _) => open.iter().for_each(|document| self.emit(StoreEvent::History(document.key()))),
        }
        self.emit(StoreEvent::Steps);
    }

    /// Reads every open document again.
    pub fn reload(&self) {
        self.all_open().iter().for_each(|document| self.follow(&document.key().stored()));
        self.emit(StoreEvent::Listing);
    }

    /// Does what no tap should wait for: trims logs, and tries again to store what there was no room for.
    pub fn settle(&self) {
        if self.vault.save_unsaved().is_err() {
            self.reload();
        }
        self.all_open().iter().for_each(|document| document.trim_log(self));
    }

    /// For when the page is hidden, which may be the last that it ever does.
    pub fn leave(&self) {
        self.settle();
        let spent = self.all_open().into_iter().filter(|document| !document.needs_log()).map(|it| it.key());
        self.vault.erase(&spent.map(|key| Area::Log.key(key.kind, key.id)).collect::<Vec<_>>());
        self.vault.refresh_spares();
        self.history().borrow_mut().keep(&self.vault);
    }

    /// The titles of what has changes that live only in memory.
    pub fn unsaved(&self) -> Vec<String> {
        let title = |key: &String| {
            let other = if key.starts_with(DRAFT) { "what you are typing" } else { "other data" };
            self.open_under(key).map_or_else(|| other.to_owned(), |document| document.title())
        };
        self.vault.unsaved().iter().map(title).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Read only when wanted, so that no launch waits for it. Ask before a write: it is checked against the texts.
    fn history(&self) -> &RefCell<History> {
        self.history.get_or_init(|| RefCell::new(History::read(&self.vault)))
    }

    /// Makes all of these changes or none, and gives what the keys had before.
    fn change(&self, texts: &Texts, if_full: IfFull) -> Result<Texts, SaveError> {
        let history = self.history();
        let before = self.vault.change(texts, if_full).inspect_err(|_| self.reload())?;
        history.borrow_mut().note_write(&before, texts);
        texts.keys().for_each(|key| self.follow(key));
        // Last, since the open documents have been parsed by now.
        self.vault.follow_with_spares(texts.keys());
        Ok(before)
    }

    fn record(&self, step: Step) {
        let has_binned = step.texts.keys().any(|key| Area::Bin.holds(key));
        self.history().borrow_mut().record(step);
        self.emit(StoreEvent::Steps);
        if has_binned {
            self.trim_bin();
        }
    }

    fn erase_keys(&self, keys: &[String]) {
        self.vault.erase(keys);
        keys.iter().for_each(|key| self.follow(key));
        self.emit(StoreEvent::Listing);
        self.settle();
    }

    fn kind_named(&self, name: &str) -> Option<DocumentKind> {
        let of_open = || self.all_open().into_iter().map(|document| document.kind()).find(|kind| kind.name == name);
        DocumentKind::named(name).or_else(of_open)
    }

    fn gather_notices(&self) {
        self.events.borrow_mut().extend(self.vault.take_notices().into_iter().map(StoreEvent::Trouble));
    }

    fn emit(&self, event: StoreEvent) {
        let mut events = self.events.borrow_mut();
        if events.last() != Some(&event) {
            events.push(event);
        }
    }

    fn all_open(&self) -> Vec<Rc<dyn AnyOpen>> {
        self.open.borrow().values().cloned().collect()
    }

    /// The open document that a storage key holds, or holds the log or a copy of.
    fn open_under(&self, storage_key: &str) -> Option<Rc<dyn AnyOpen>> {
        let parts = Key::parse(storage_key)?;
        self.all_open().into_iter().find(|it| (it.key().kind, it.key().id) == (parts.kind, parts.id))
    }

    fn known(&self, key: DocKey) -> Result<Rc<dyn AnyOpen>, Refusal> {
        self.open.borrow().get(&key).cloned().ok_or_else(gone)
    }
}

fn gone() -> Refusal {
    SaveError::Missing.into()
}
