//! The page's side of public/service-worker.js: whether the app works offline, and its updates.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{EventTarget, ServiceWorker, ServiceWorkerContainer, ServiceWorkerRegistration, ServiceWorkerState};

use super::page::{listen, property};

/// Whether the app would start with no network.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offline {
    Storing,
    /// The worker has just found every file in its cache.
    Ready,
    /// A download failed, or the browser has no room.
    Incomplete,
    /// A plain-HTTP address, where browsers run no worker.
    Insecure,
    /// No workers here, as in some private windows.
    Unsupported,
}

/// What the worker has to tell.
#[derive(Clone, Copy)]
pub enum News {
    Offline(Offline),
    /// The app was stored on this phone for the first time.
    FirstStored,
    /// A whole newer build is stored, and waits for [`Worker::switch`].
    Update,
}

/// What asking the host for a newer build came to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Newer {
    Found,
    None,
    Unreachable,
}

pub struct Worker {
    container: ServiceWorkerContainer,
    registration: RefCell<Option<ServiceWorkerRegistration>>,
    /// Whether a worker serves this page, so that a change of worker means a change of build.
    served: Cell<bool>,
    switching: Cell<bool>,
    tell: Box<dyn Fn(News)>,
}

impl Worker {
    /// Registers the service worker, and reports to `tell` for as long as the page lives.
    pub fn start(tell: Box<dyn Fn(News)>) -> Result<Rc<Self>, Offline> {
        let window = web_sys::window().ok_or(Offline::Unsupported)?;
        if !window.is_secure_context() {
            return Err(Offline::Insecure);
        }
        // Where there are no workers, the property is missing or throws.
        let container = property(&window.navigator(), "serviceWorker");
        if !container.is_object() {
            return Err(Offline::Unsupported);
        }
        let container: ServiceWorkerContainer = container.unchecked_into();
        let served = Cell::new(container.controller().is_some());
        let registration = RefCell::new(None);
        let worker = Rc::new(Self { container, registration, served, switching: Cell::new(false), tell });

        worker.on(&worker.container, "controllerchange", |worker, _| worker.changed());
        worker.on(&worker.container, "message", |worker, event| {
            match property(&event, "data").as_string().as_deref() {
                Some("complete") => (worker.tell)(News::Offline(Offline::Ready)),
                Some("incomplete") => (worker.tell)(News::Offline(Offline::Incomplete)),
                _ => {}
            }
        });
        // An installed app may go for weeks without a reload, which is when a browser would look by itself.
        worker.on(&window, "online", |worker, _| worker.refresh_soon());
        worker.on(&window, "visibilitychange", |worker, event| {
            if property(&property(&event, "target"), "hidden").is_falsy() {
                worker.refresh_soon();
            }
        });
        worker.refresh_soon();
        Ok(worker)
    }

    /// Checks the stored files, fetches any that are missing, and asks the host for a newer build.
    pub async fn refresh(self: &Rc<Self>) -> Newer {
        // Asked first, since registering waits for as long as a host leaves an earlier look hanging.
        let active = self.container.controller();
        active.iter().for_each(|active| post(active, "check"));
        let registered = JsFuture::from(self.container.register("service-worker.js")).await;
        // A blocker of service workers may answer with nothing rather than refuse.
        let Ok(registration) = registered.and_then(JsCast::dyn_into::<ServiceWorkerRegistration>) else {
            if active.is_none() {
                (self.tell)(News::Offline(Offline::Incomplete));
            }
            return Newer::Unreachable;
        };
        if self.registration.replace(Some(registration.clone())).as_ref() != Some(&registration) {
            self.on(&registration, "updatefound", |worker, _| worker.follow_install());
            self.follow_install();
        }
        self.take_stock();
        let Ok(asked) = registration.update() else { return Newer::Unreachable };
        let reached = JsFuture::from(asked).await.is_ok();
        match registration.installing().or(registration.waiting()) {
            Some(newer) if settles_installed(&newer).await => Newer::Found,
            None if reached => Newer::None,
            _ => Newer::Unreachable,
        }
    }

    pub fn is_downloading(&self) -> bool {
        self.registration.borrow().as_ref().is_some_and(|registration| registration.installing().is_some())
    }

    /// Goes over to the build that [`News::Update`] announced, and reloads.
    pub fn switch(&self) {
        self.switching.set(true);
        match self.registration.borrow().as_ref().and_then(ServiceWorkerRegistration::waiting) {
            Some(waiting) => post(&waiting, "take over"),
            // Another tab has already switched.
            None => reload(),
        }
    }

    fn changed(&self) {
        if self.switching.get() {
            return reload();
        }
        (self.tell)(if self.served.replace(true) { News::Update } else { News::FirstStored });
        self.take_stock();
    }

    pub fn refresh_soon(self: &Rc<Self>) {
        let worker = self.clone();
        spawn_local(async move {
            worker.refresh().await;
        });
    }

    fn follow_install(self: &Rc<Self>) {
        if let Some(installing) = self.registration.borrow().as_ref().and_then(ServiceWorkerRegistration::installing) {
            self.on(&installing, "statechange", |worker, _| worker.take_stock());
        }
    }

    fn take_stock(&self) {
        let Some(registration) = self.registration.borrow().clone() else { return };
        match (registration.active(), registration.waiting()) {
            (Some(active), waiting) => {
                post(&active, "check");
                // A page that no worker serves holds none back: the newer one takes over by itself.
                if waiting.is_some() && self.served.get() {
                    (self.tell)(News::Update);
                }
            }
            (None, waiting) => {
                let busy = waiting.or(registration.installing()).is_some_and(|it| !is_discarded(&it));
                (self.tell)(News::Offline(if busy { Offline::Storing } else { Offline::Incomplete }));
            }
        }
    }

    fn on(self: &Rc<Self>, target: &EventTarget, event: &str, react: fn(&Rc<Self>, JsValue)) {
        let worker = self.clone();
        listen(target, event, false, move |event| react(&worker, event.into()));
    }
}

/// Waits out a download, and answers whether it came whole.
async fn settles_installed(worker: &ServiceWorker) -> bool {
    if worker.state() == ServiceWorkerState::Installing {
        let changed = js_sys::Promise::new(&mut |done, _| {
            let _ = worker.add_event_listener_with_callback("statechange", &done);
        });
        let _ = JsFuture::from(changed).await;
    }
    !is_discarded(worker)
}

fn is_discarded(worker: &ServiceWorker) -> bool {
    worker.state() == ServiceWorkerState::Redundant
}

fn post(worker: &ServiceWorker, message: &str) {
    // It fails only for a worker that has just been replaced, and its successor gets asked in turn.
    let _ = worker.post_message(&message.into());
}

fn reload() {
    if let Some(window) = web_sys::window() {
        let _ = window.location().reload();
    }
}
