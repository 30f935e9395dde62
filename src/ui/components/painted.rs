//! Leaving out of a frame what nobody is waiting for.

use leptos::prelude::*;

use crate::browser::page;

/// False until the next frame has been painted.
pub fn once_painted() -> RwSignal<bool> {
    let painted = RwSignal::new(false);
    page::after_next_paint(move || painted.try_set(true).map_or((), drop));
    painted
}
