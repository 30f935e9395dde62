//! The store, as signals.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;

use super::{Doc, Feedback};
use crate::browser::{page, storage};
use crate::dice::Luck;
use crate::play::{Document, Id, RealTime, Refusal};
use crate::save::{Settings, SettingsCommand};
use crate::store::{DocKey, Event, Store};

/// Long enough to fall between taps rather than on one.
const SETTLE_AFTER: Duration = Duration::from_millis(1200);

#[derive(Clone, Default)]
pub(super) struct Changes {
    pub state: ArcTrigger,
    /// Of its log, its undo and its pending command.
    pub history: ArcTrigger,
}

#[derive(Clone, Copy)]
pub struct Documents {
    store: StoredValue<Rc<Store>, LocalStorage>,
    changes: StoredValue<HashMap<DocKey, Changes>>,
    listing: Trigger,
    second: Trigger,
    settling: StoredValue<Option<TimeoutHandle>>,
    pub(super) feedback: Feedback,
}

/// Finding and making documents. A reactive reader runs again whenever one comes or goes.
impl Documents {
    pub fn open<D: Document>(self, id: Id) -> Option<Doc<D>> {
        self.listing.track();
        self.read(|store| store.open::<D>(id)).map(|_| Doc::fixed(self, id))
    }

    /// All of a kind but the sole one, last changed first. It parses each, so keep it for lists.
    pub fn all<D: Document>(self) -> Vec<Doc<D>> {
        self.listing.track();
        self.read(Store::all::<D>).iter().map(|document| Doc::fixed(self, document.id())).collect()
    }

    /// The one last made current, or failing that the last changed. Ask in a memo: it follows every setting.
    pub fn current<D: Document>(self) -> Option<Doc<D>> {
        self.track_current();
        self.read(Store::current::<D>).map(|document| Doc::fixed(self, document.id()))
    }

    /// A handle on whichever is current, or on a blank that is stored when first changed.
    pub fn following<D: Document + Default>(self) -> Doc<D> {
        let id = Memo::new(move |_| {
            self.track_current();
            self.read(Store::current_or_blank::<D>).id()
        });
        Doc::following(self, id)
    }

    /// The one that a phone has only one of. It is stored when first changed.
    pub fn sole<D: Document + Default>(self) -> Doc<D> {
        self.read(Store::sole::<D>);
        Doc::fixed(self, Id::SOLE)
    }

    pub fn create<D: Document>(self, state: D) -> Result<Doc<D>, Refusal> {
        self.change(|store| store.create(state)).map(|document| Doc::fixed(self, document.id()))
    }

    pub fn settings(self) -> Doc<Settings> {
        self.sole().silent()
    }

    /// What was last open under this name, such as a character. Ask in a memo: it follows every setting.
    pub fn remembered(self, name: &str) -> Option<String> {
        self.settings().get().remembered.get(name).cloned()
    }

    pub fn remember(self, name: &str, value: impl ToString) {
        self.settings().play(SettingsCommand::Remember { name: name.to_owned(), value: value.to_string() });
    }

    /// Runs the caller again whenever a document comes or goes.
    pub fn track_listing(self) {
        self.listing.track();
    }

    fn track_current(self) {
        self.listing.track();
        self.settings().get();
    }
}

/// The store itself.
impl Documents {
    /// Looks at the store or its vault. Any trouble that this meets is shown.
    pub fn read<T>(self, work: impl FnOnce(&Store) -> T) -> T {
        let store = self.store.get_value();
        let result = work(&store);
        if store.has_events() {
            // Not at once, since the caller may be a memo.
            queue_microtask(move || self.pass_on_events());
        }
        result
    }

    /// Works on the store or its vault, and then tells everyone what has changed.
    pub fn change<T>(self, work: impl FnOnce(&Store) -> T) -> T {
        let result = work(&self.store.get_value());
        self.pass_on_events();
        self.settle_soon();
        result
    }

    /// Reads every open document again, after an import, a restore or the freeing of space.
    pub fn reload(self) {
        self.change(Store::reload);
    }

    pub fn luck(self) -> Luck {
        self.read(Store::luck)
    }

    /// The time now. A reactive reader runs again every second, so ask only while a clock is running.
    pub fn real_time(self) -> RealTime {
        self.second.track();
        page::now()
    }

    pub(super) fn new(feedback: Feedback) -> Self {
        let (storage, trouble) = storage::open_storage();
        trouble.into_iter().for_each(|trouble| feedback.warn(trouble));
        let store = Store::new(storage, page::now, Luck::seeded(page::random_seed()));
        let documents = Self {
            store: StoredValue::new_local(Rc::new(store)),
            changes: StoredValue::default(),
            listing: Trigger::new(),
            second: Trigger::new(),
            settling: StoredValue::new(None),
            feedback,
        };
        set_interval(move || documents.second.notify(), Duration::from_secs(1));
        page::on_leaving(move || {
            documents.settle();
            documents.read(|store| store.vault().refresh_spares());
        });
        let _ = window_event_listener(leptos::ev::storage, move |event| match event.key() {
            Some(key) => documents.change(|store| store.follow(&key)),
            None => documents.reload(),
        });
        documents
    }

    pub(super) fn changes(self, key: DocKey) -> Changes {
        self.changes.write_value().entry(key).or_default().clone()
    }

    fn pass_on_events(self) {
        let (store, feedback) = (self.store.get_value(), self.feedback);
        for event in store.take_events() {
            match event {
                Event::State(key) => self.changes(key).state.notify(),
                Event::History(key) => self.changes(key).history.notify(),
                Event::Listing => self.listing.notify(),
                Event::Saving => feedback.set_unsaved(store.unsaved()),
                Event::Report(None) => feedback.dismiss(),
                Event::Report(report) => feedback.report.set(report),
                Event::Trouble(trouble) => feedback.warn(trouble),
            }
        }
        let prompt = store.prompt();
        if *feedback.prompt.read_untracked() != prompt {
            feedback.prompt.set(prompt);
        }
    }

    fn settle_soon(self) {
        if let Some(earlier) = self.settling.get_value() {
            earlier.clear();
        }
        self.settling.set_value(set_timeout_with_handle(move || self.settle(), SETTLE_AFTER).ok());
    }

    fn settle(self) {
        self.store.get_value().settle();
        self.pass_on_events();
    }
}
