//! The store, as signals.

use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;

use super::Feedback;
use super::listeners::{Listeners, Topic};
use crate::browser::{page, storage};
use crate::dice::Luck;
use crate::knave::Campaign;
use crate::play::{Document, Id, RealTime};
use crate::save::kinds;
use crate::store::{Change, Contested, DeedEffect, DocKey, Errand, Manner, Store, StoreEvent, texts_overwritten};
use crate::ui::components::Drafts;
use crate::ui::route::Screen;

/// Long enough to fall between taps rather than on one.
const SETTLE_AFTER: Duration = Duration::from_millis(1200);

#[derive(Clone, Copy)]
pub struct Documents {
    store: StoredValue<Rc<Store>, LocalStorage>,
    listeners: StoredValue<Listeners>,
    /// The screen that reads through this handle.
    screen: Option<Screen>,
    overwritten: StoredValue<Vec<(RealTime, String)>>,
    settling: StoredValue<Option<TimeoutHandle>>,
    pub(super) feedback: Feedback,
}

/// Deleting, restoring and importing, and taking any deed back. Each shows its result, or why it was refused.
impl Documents {
    pub fn perform(self, errand: &Errand, items: Contested) -> bool {
        let result = self.change(|store| store.perform(errand, items));
        result.iter().for_each(|changes| self.open_arrivals(changes, errand));
        result.map_err(|error| self.feedback.refuse(error.to_string())).is_ok()
    }

    /// Makes what has come the next to be shown, unless it brought preferences, which say what was open. A knave who
    /// is restored to another campaign does not take the table away from this one.
    fn open_arrivals(self, changes: &[Change], errand: &Errand) {
        if changes.iter().any(|change| change.key.id == Id::SOLE || change.effect == DeedEffect::Delete) {
            return;
        }
        for first in changes.chunk_by(|one, other| one.key.kind == other.key.kind).filter_map(<[_]>::first) {
            if let Some(campaign) = first.joins.filter(|_| matches!(errand, Errand::Import(_))) {
                self.remember(Campaign::KIND, campaign);
            }
            if first.joins.is_some() || kinds().any(|kind| kind == first.key.kind) {
                self.remember(first.key.kind, first.key.id);
            }
        }
    }

    /// What Undo would take back in the activity that this document is part of.
    pub fn undoable(self, key: DocKey) -> Option<String> {
        self.track(Topic::Steps);
        self.feedback.prompt.track();
        self.read(|store| store.undoable(key))
    }

    pub fn redoable(self, key: DocKey) -> Option<String> {
        self.track(Topic::Steps);
        self.read(|store| store.redoable(key))
    }

    pub fn undo(self, key: DocKey, manner: Manner) {
        self.feedback.show_refusal(self.change(|store| store.undo(key, manner)));
    }
}

/// The store itself.
impl Documents {
    /// Looks at the store. Any trouble that this meets is shown.
    pub fn read<T>(self, work: impl FnOnce(&Store) -> T) -> T {
        let store = self.store.get_value();
        let result = work(&store);
        if store.has_events() || self.feedback.lacks_unsaved(&store.unsaved()) {
            // Not at once, since the caller may be a memo.
            queue_microtask(move || self.pass_on_events());
        }
        result
    }

    /// Works on the store, and then tells everyone what has changed.
    pub fn change<T>(self, work: impl FnOnce(&Store) -> T) -> T {
        let result = work(&self.store.get_value());
        self.pass_on_events();
        self.settle_soon();
        result
    }

    pub fn luck(self) -> Luck {
        self.read(Store::luck)
    }

    /// The time now. A reactive reader runs again every second, so ask only while a clock is running.
    pub fn real_time(self) -> RealTime {
        self.track(Topic::Second);
        page::now()
    }

    pub(super) fn new(feedback: Feedback) -> Self {
        let (storage, trouble) = storage::open_storage();
        trouble.into_iter().for_each(|trouble| feedback.storage_is_denied(trouble));
        let store = Store::new(storage, page::now, Luck::seeded(page::random_seed()));
        let documents = Self {
            store: StoredValue::new_local(Rc::new(store)),
            listeners: StoredValue::default(),
            screen: None,
            overwritten: StoredValue::default(),
            settling: StoredValue::new(None),
            feedback,
        };
        set_interval(move || documents.announce(Topic::Second), Duration::from_secs(1));
        page::on_leaving(move || documents.tend(Store::leave));
        let _ = window_event_listener(leptos::ev::storage, move |event| match event.key() {
            Some(key) => {
                documents.change(|store| store.follow(&key));
                let [old, new] = [event.old_value(), event.new_value()].map(Option::unwrap_or_default);
                let texts = texts_overwritten(&key, &old, &new).into_iter().map(|text| (page::now(), text));
                documents.overwritten.write_value().extend(texts);
            }
            None => documents.change(Store::reload),
        });
        documents
    }

    pub(super) fn drafts(self) -> Drafts {
        Drafts {
            read: Callback::new(move |form: String| self.read(|store| store.draft(&form))),
            write: Callback::new(move |(form, json): (String, _)| self.tend(|store| store.keep_draft(&form, json))),
            overwritten: self.overwritten,
        }
    }

    pub(super) fn for_screen(self, screen: Screen) -> Self {
        Self { screen: Some(screen), ..self }
    }

    /// Tells a screen that has come into view of all that it missed.
    pub(super) fn show(self, screen: Screen) {
        let missed = self.listeners.write_value().show(screen);
        missed.iter().for_each(Notify::notify);
    }

    pub(super) fn track(self, topic: Topic) {
        let trigger = self.listeners.write_value().trigger(self.screen, topic);
        trigger.track();
    }

    fn announce(self, topic: Topic) {
        let due = self.listeners.write_value().announce(topic);
        due.iter().for_each(Notify::notify);
    }

    fn pass_on_events(self) {
        let (store, feedback) = (self.store.get_value(), self.feedback);
        for event in store.take_events() {
            match event {
                StoreEvent::State(key) => self.announce(Topic::State(key)),
                StoreEvent::History(key) => self.announce(Topic::History(key)),
                StoreEvent::Listing => self.announce(Topic::Listing),
                StoreEvent::Steps => self.announce(Topic::Steps),
                StoreEvent::Report(None) => feedback.dismiss(),
                StoreEvent::Report(report) => feedback.report.set(report),
                StoreEvent::Trouble(trouble) => feedback.warn(trouble),
            }
        }
        feedback.set_unsaved(store.unsaved());
        let prompt = store.prompt();
        if *feedback.prompt.read_untracked() != prompt {
            feedback.prompt.set(prompt);
        }
    }

    fn settle_soon(self) {
        if let Some(earlier) = self.settling.get_value() {
            earlier.clear();
        }
        self.settling.set_value(set_timeout_with_handle(move || self.tend(Store::settle), SETTLE_AFTER).ok());
    }

    /// Work that leaves nothing to settle.
    fn tend(self, work: impl FnOnce(&Store)) {
        work(&self.store.get_value());
        self.pass_on_events();
    }
}
