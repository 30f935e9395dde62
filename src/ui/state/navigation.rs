//! Moving between screens, and what Back does.

use leptos::prelude::*;

use super::entries::{Entry, Standing};
use super::visits::{Visit, Visits};
use super::{Documents, Feedback, Panels};
use crate::browser::history;
use crate::ui::route::{self, Screen};

#[derive(Clone, Copy)]
pub struct Navigation {
    visits: RwSignal<Visits>,
    standing: Standing,
    panels: Panels,
    feedback: Feedback,
    documents: Documents,
}

impl Navigation {
    pub(super) fn new(standing: Standing, panels: Panels, feedback: Feedback, documents: Documents) -> Self {
        documents.show(route::screen());
        Self {
            visits: RwSignal::new(Visits::new(route::screen(), route::has_query())),
            standing,
            panels,
            feedback,
            documents,
        }
    }

    /// A reactive reader runs again whenever an address is opened, even of the same screen.
    pub fn visit(self) -> Visit {
        self.visits.read().shown
    }

    pub fn screen(self) -> Screen {
        self.visit().screen
    }

    pub fn built(self) -> Vec<Visit> {
        self.visits.read().built.clone()
    }

    pub fn is_from_knave(self) -> bool {
        self.visits.read_untracked().from_knave
    }

    /// Opens an address, which closes every panel and the result.
    pub fn go(self, address: &str) {
        if history::depth() > 0 || history::address() == address {
            history::replace(address, 0);
        } else {
            history::push(address, 0);
        }
        self.open_address();
    }

    /// Keeps the address in step with what the screen shows, without opening it afresh.
    pub fn rewrite(self, address: &str) {
        history::replace(address, history::depth());
        self.visits.write_untracked().has_query = route::has_query();
        self.standing.catch_up();
    }

    pub(super) fn follow_history(self) {
        // An entry with no depth is one that a bookmark or the address bar has just made.
        history::claim();
        let _ = window_event_listener_untyped("popstate", move |_| self.arrive());
    }

    fn arrive(self) {
        let (before, now) = (self.standing.catch_up(), Entry::now());
        let same_address = before.address == now.address;
        let left_a_layer = before.depth == now.depth + 1 && history::is_ours();
        history::claim();
        if !left_a_layer {
            if !same_address {
                self.open_address();
            }
            return;
        }
        if !same_address {
            self.rewrite(&before.address);
        }
        if self.feedback.prompt.read_untracked().is_some() {
            // Rolls already made must not be lost to a slip, so the question stays.
            history::forward();
        } else if self.panels.depth() > 0 {
            self.panels.close();
        } else {
            history::back();
        }
    }

    fn open_address(self) {
        self.standing.catch_up();
        self.panels.close_all();
        self.feedback.dismiss();
        self.documents.show(route::screen());
        self.visits.write().open(route::screen(), route::has_query());
    }
}
