//! What the browser has said about being offline, installing and updating, as signals.

use std::cell::OnceCell;
use std::rc::Rc;
use std::time::Duration;

use wasm_bindgen_futures::spawn_local;

use crate::browser::install::{self, Install};
use crate::browser::worker::{Newer, News, Offline, Worker};
use crate::ui::kit::*;
use crate::ui::mount::at_root;

const GREETING: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub struct Status {
    pub offline: RwSignal<Offline>,
    pub install: RwSignal<Install>,
    /// A newer build is stored and waiting.
    pub update: RwSignal<bool>,
    /// True for a moment after the app was first stored.
    pub just_stored: RwSignal<bool>,
    pub checking: RwSignal<bool>,
}

thread_local! {
    static STATUS: Status = at_root(Status::follow);
    static WORKER: OnceCell<Rc<Worker>> = const { OnceCell::new() };
}

/// The first call registers the service worker.
pub fn status() -> Status {
    STATUS.with(|status| *status)
}

fn worker() -> Option<Rc<Worker>> {
    WORKER.with(|worker| worker.get().cloned())
}

impl Status {
    fn follow() -> Self {
        let status = Self {
            offline: RwSignal::new(Offline::Storing),
            install: RwSignal::new(install::way()),
            update: RwSignal::new(false),
            just_stored: RwSignal::new(false),
            checking: RwSignal::new(false),
        };
        install::watch(move |way| status.install.set(way));
        match Worker::start(Box::new(move |news| status.hear(news))) {
            Ok(worker) => WORKER.with(|cell| drop(cell.set(worker))),
            Err(reason) => status.offline.set(reason),
        }
        status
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

    /// A pending command is not promised to outlast a change of build.
    pub fn offers_update(self) -> bool {
        self.update.get() && store::prompt().is_none()
    }

    pub fn prompt_to_install(self) {
        spawn_local(async move { self.install.set(install::prompt().await) });
    }

    pub fn check_for_update(self) {
        let Some(worker) = worker() else { return };
        self.checking.set(true);
        spawn_local(async move {
            let newer = worker.refresh().await;
            self.checking.set(false);
            match newer {
                Newer::Found => {}
                Newer::None => store::tell("This is the newest version."),
                Newer::Unreachable => store::refuse("Nothing could be downloaded. Try again when you are online."),
            }
        });
    }
}

pub fn update() {
    if !store::unstored_states().is_empty() {
        return store::refuse("Some changes are not stored, and a restart would lose them. Export a backup first.");
    }
    if let Some(worker) = worker() {
        worker.switch();
    }
}
