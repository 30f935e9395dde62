//! What the browser has said about being offline, installing and updating, as signals.

use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::install::{self, Install};
use crate::browser::worker::{Newer, News, Offline, Worker};
use crate::ui::state::Feedback;

const GREETING: Duration = Duration::from_secs(5);
/// A host that hangs would otherwise never be given up on.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub struct Installation {
    pub offline: RwSignal<Offline>,
    pub way: RwSignal<Install>,
    /// True for a moment after the app was first stored.
    pub just_stored: RwSignal<bool>,
    /// The time-out of the check for a new version that is under way.
    checking: RwSignal<Option<TimeoutHandle>>,
    /// A newer build is stored and waiting.
    update: RwSignal<bool>,
    worker: StoredValue<Option<Rc<Worker>>, LocalStorage>,
    feedback: Feedback,
}

pub fn use_installation() -> Installation {
    expect_context()
}

impl Installation {
    pub fn new(feedback: Feedback) -> Self {
        Self {
            offline: RwSignal::new(Offline::Storing),
            way: RwSignal::new(Install::BrowserMenu),
            just_stored: RwSignal::new(false),
            checking: RwSignal::new(None),
            update: RwSignal::new(false),
            worker: StoredValue::new_local(None),
            feedback,
        }
    }

    /// Registers the service worker, which can wait until the first screen is up.
    pub(super) fn follow_browser(self) {
        self.way.set(install::way());
        install::watch(move |way| self.way.set(way));
        match Worker::start(Box::new(move |news| self.hear(news))) {
            Ok(worker) => self.worker.set_value(Some(worker)),
            Err(reason) => self.offline.set(reason),
        }
    }

    /// A pending command is not promised to outlast a change of build.
    pub fn offers_update(self) -> bool {
        self.update.get() && self.feedback.prompt.read().is_none()
    }

    pub fn is_checking(self) -> bool {
        self.checking.read().is_some()
    }

    pub fn prompt_to_install(self) {
        spawn_local(async move { self.way.set(install::prompt().await) });
    }

    /// Has the worker look for every file again.
    pub fn check_files(self) {
        self.worker.get_value().iter().for_each(Worker::refresh_soon);
    }

    pub fn check_for_update(self) {
        let Some(worker) = self.worker.get_value().filter(|_| self.checking.get_untracked().is_none()) else { return };
        let waited_on = worker.clone();
        let give_up = move || {
            self.checking.set(None);
            if waited_on.is_downloading() {
                self.feedback.tell("A new version is still downloading. Update appears once all of it is here.");
            } else {
                self.feedback.refuse("The site did not answer in time. Try again later.");
            }
        };
        let Ok(time_out) = set_timeout_with_handle(give_up, PATIENCE) else { return };
        self.checking.set(Some(time_out));
        spawn_local(async move {
            let newer = worker.refresh().await;
            if self.checking.get_untracked() != Some(time_out) {
                return;
            }
            time_out.clear();
            self.checking.set(None);
            match newer {
                Newer::Found => {}
                Newer::None => self.feedback.tell("This is the newest version."),
                Newer::Unreachable => {
                    self.feedback.refuse("Nothing could be downloaded. Try again when you are online.")
                }
            }
        });
    }

    pub fn take_update(self) {
        if self.feedback.unsaved().is_some() {
            return self
                .feedback
                .refuse("Some changes are not saved, and a restart would lose them. Free some space first.");
        }
        self.worker.get_value().iter().for_each(|worker| worker.switch());
    }

    fn hear(self, news: News) {
        match news {
            News::Offline(offline) => self.offline.set(offline),
            News::Update => self.update.set(true),
            News::FirstStored => {
                self.just_stored.set(true);
                set_timeout(move || self.just_stored.set(false), GREETING);
            }
        }
    }
}
