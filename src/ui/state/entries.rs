//! The app's entries in the browser's history.
//!
//! Each panel or question has a history entry of its own, with the screen's address and its depth. An entry is pushed
//! only as one opens, never in `popstate`: after that, Chrome's Back would skip all of ours and close the app. One
//! that its button closed leaves its entry behind, for the next to use or for Back to pass over.

use leptos::prelude::*;

use crate::browser::history;
use crate::ui::route::Screen;

#[derive(Clone)]
pub(super) struct Entry {
    pub address: String,
    pub depth: usize,
}

impl Entry {
    pub fn now() -> Self {
        Self { address: history::address(), depth: history::depth() }
    }
}

/// The entry that the app last stood on.
#[derive(Clone, Copy)]
pub(super) struct Standing(StoredValue<Entry>);

impl Standing {
    pub fn new() -> Self {
        Self(StoredValue::new(Entry::now()))
    }

    /// Notes the present entry, and gives the one before.
    pub fn catch_up(self) -> Entry {
        std::mem::replace(&mut self.0.write_value(), Entry::now())
    }

    /// Makes sure that there is an entry for Back to use up, for each of so many panels and questions.
    pub fn guard_back(self, layers: usize) {
        let address = Some(history::address()).filter(|address| !address.is_empty());
        let address = address.unwrap_or_else(|| Screen::Sheet.address());
        (history::depth()..layers).for_each(|depth| history::push(&address, depth + 1));
        self.catch_up();
    }
}
