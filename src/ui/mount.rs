//! Puts a view into the page with a life of its own.

use std::any::Any;

use leptos::mount::mount_to;
use web_sys::HtmlElement;

use super::widgets::*;

thread_local! {
    static ROOT: Owner = Owner::new();
}

/// Dropping it removes the view and disposes of its signals.
pub struct Mounted {
    _handle: Box<dyn Any>,
}

/// Runs `work` so that what it creates outlives whichever view called it.
pub fn at_root<T>(work: impl FnOnce() -> T) -> T {
    ROOT.with(|root| root.with(|| untrack(work)))
}

pub fn mount(parent: HtmlElement, view: Box<dyn FnOnce() -> AnyView>) -> Mounted {
    Mounted { _handle: Box::new(at_root(|| mount_to(parent, || view().into_render()))) }
}
