//! Addresses, and moving between them. They live after the `#`, so they work offline and under any sub-path.

use std::cell::RefCell;

use leptos::prelude::*;

use super::panel;
use crate::browser::{history, page};

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(ascii_case_insensitive)]
pub enum Screen {
    Sheet,
    Fight,
    Party,
    Tables,
    Dice,
    Magic,
    Board,
    Settings,
}

impl Screen {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn address(self) -> String {
        format!("#/{}", self.name().to_ascii_lowercase())
    }
}

/// The history entry that the app last stood on.
#[derive(Default)]
struct Place {
    address: String,
    at_panel_mark: bool,
}

thread_local! {
    static PLACE: RefCell<Place> = RefCell::default();
    static VISITED: ArcTrigger = ArcTrigger::new();
}

/// The screen that the address names. Whoever asks is run again on every visit, even to the same screen.
pub fn screen() -> Screen {
    VISITED.with(ArcTrigger::track);
    segment(0).and_then(|name| name.parse().ok()).unwrap_or(Screen::Sheet)
}

/// A part of the path: in `#/magic/havokk`, part 1 is `havokk`.
pub fn segment(position: usize) -> Option<String> {
    let address = history::address();
    let path = address.trim_start_matches('#').split('?').next()?;
    path.split('/').filter(|part| !part.is_empty()).nth(position).map(history::decode)
}

/// A value after the `?`. A plus sign stays one, as in `roll=2d6+1`.
pub fn query(name: &str) -> Option<String> {
    let address = history::address();
    let mut pairs = address.split_once('?')?.1.split('&').filter_map(|pair| pair.split_once('='));
    pairs.find(|(key, _)| *key == name).map(|(_, value)| history::decode(value))
}

/// An address with a query, leaving out empty values.
pub fn with_query(path: &str, pairs: &[(&str, &str)]) -> String {
    let mut address = path.to_owned();
    for (name, value) in pairs.iter().filter(|(_, value)| !value.is_empty()) {
        let joint = if address.len() == path.len() { '?' } else { '&' };
        address += &format!("{joint}{name}={}", history::encode(value));
    }
    address
}

/// Opens an address afresh, closing any panel.
pub fn go(address: &str) {
    if history::is_at_panel_mark() || history::address() == address {
        history::replace(address, false);
    } else {
        history::push(address, false);
    }
    visit();
}

/// Keeps the address in step with what the screen shows, without opening it afresh.
pub fn rewrite(address: &str) {
    history::replace(address, history::is_at_panel_mark());
    note_place();
}

/// Makes the next Back close a panel.
pub(super) fn mark_panel() {
    if !history::is_at_panel_mark() {
        let address = history::address();
        history::push(if address.is_empty() { "#/sheet" } else { &address }, true);
        note_place();
    }
}

pub(super) fn follow_history() {
    note_place();
    page::after_next_paint(Box::new(|| {
        if history::address().is_empty() {
            rewrite(&Screen::Sheet.address());
        }
    }));
    let _ = window_event_listener_untyped("popstate", |_| {
        let before = note_place();
        if before.address != history::address() {
            visit();
        } else if before.at_panel_mark && !history::is_at_panel_mark() && !panel::close_for_back() {
            // The mark outlived its panel, so this Back was meant for the screen.
            history::back();
        }
    });
}

fn visit() {
    note_place();
    panel::close_panels();
    VISITED.with(ArcTrigger::notify);
}

fn note_place() -> Place {
    PLACE.replace(Place { address: history::address(), at_panel_mark: history::is_at_panel_mark() })
}
