//! Leaving out of a frame what nobody is waiting for.

use leptos::prelude::*;

use crate::browser::page;

/// False until the next frame has been painted.
pub fn once_painted() -> RwSignal<bool> {
    let painted = RwSignal::new(false);
    page::after_next_paint(move || painted.try_set(true).map_or((), drop));
    painted
}

/// What starts below the fold. It is drawn after the first frame, which therefore comes sooner.
#[component]
pub fn BelowFold(children: ChildrenFn) -> impl IntoView {
    let due = once_painted();
    move || due.get().then(|| untrack(|| children()))
}
