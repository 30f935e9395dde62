//! What the phone remembers between visits, and the passing of real time.

use std::cell::RefCell;
use std::time::Duration;

use leptos::prelude::*;

use super::Doc;
use crate::browser::page;
use crate::play::RealTime;
use crate::save::Settings;
use crate::ui::mount::at_root;
use crate::ui::widgets::Memo;

type Remembered = Memo<Option<String>>;

thread_local! {
    /// One memo to a name, so that remembering one thing does not redraw what shows another.
    static REMEMBERED: RefCell<Vec<(&'static str, Remembered)>> = RefCell::default();
    static SECOND: ArcTrigger = {
        let second = ArcTrigger::new();
        let ticking = second.clone();
        set_interval(move || ticking.notify(), Duration::from_secs(1));
        second
    };
}

pub fn settings() -> Doc<Settings> {
    Doc::sole().silent()
}

/// What was last open under this name: a character, a game, a magic system.
pub fn remembered(name: &'static str) -> Option<String> {
    let known = REMEMBERED.with_borrow(|memos| memos.iter().find(|(known, _)| *known == name).map(|(_, memo)| *memo));
    let memo = known.unwrap_or_else(|| {
        let memo = at_root(|| Memo::new(move |_| settings().get().remembered.get(name).cloned()));
        REMEMBERED.with_borrow_mut(|memos| memos.push((name, memo)));
        memo
    });
    memo.get()
}

pub fn remember(name: &'static str, value: &str) {
    settings().edit(|settings, _| {
        settings.remembered.insert(name.to_owned(), value.to_owned());
        Ok(())
    });
}

/// The time now. Whoever asks is run again every second, so ask only while a clock is running.
pub fn real_time() -> RealTime {
    SECOND.with(ArcTrigger::track);
    page::now()
}
