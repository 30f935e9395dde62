//! Modal dialogs, which cover the page and each other.
//!
//! `showModal` is not used: it makes the browser restyle the whole page at every opening and closing, which was a
//! quarter of such a tap. So a backdrop stops fingers, `aria-hidden` stops screen readers, and what lies beneath is
//! made `inert` only once a key is pressed.

use std::cell::RefCell;
use std::time::Duration;

use leptos::ev;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

use super::mount::{Mounted, mount};
use super::widgets::*;

pub struct Dialog {
    layer: HtmlElement,
    /// Gets the focus back.
    opener: Option<Element>,
    content: Mounted,
}

/// What Escape and a tap outside do. Without one, the dialog stays open.
type Dismiss = Option<fn()>;

thread_local! {
    /// The top one is last.
    static LAYERS: RefCell<Vec<(HtmlElement, Dismiss)>> = const { RefCell::new(Vec::new()) };
}

impl Dialog {
    pub fn open(label: String, dismiss: Dismiss, content: Box<dyn FnOnce() -> AnyView>) -> Option<Self> {
        let tapped = move |event: ev::MouseEvent| {
            if let Some(dismiss) = dismiss.filter(|_| event.target() == event.current_target()) {
                dismiss();
            }
        };
        let view = move || {
            view! {
                <div class="backdrop" on:click=tapped>
                    <dialog open class="panel" aria-modal="true" aria-label=label tabindex="-1">{content()}</dialog>
                </div>
            }
            .into_any()
            .view()
        };
        let opener = document().active_element();
        let layer: HtmlElement = document().create_element("div").ok()?.dyn_into().ok()?;
        document().body()?.append_child(&layer).ok()?;
        let content = mount(layer.clone(), Box::new(view));
        LAYERS.with_borrow_mut(|layers| layers.push((layer.clone(), dismiss)));
        focus(layer.query_selector("dialog").ok().flatten());
        mark_covered("aria-hidden");
        Some(Self { layer, opener, content })
    }

    pub fn close(self) {
        let was_on_top = top().is_some_and(|(layer, _)| layer == self.layer);
        LAYERS.with_borrow_mut(|layers| layers.retain(|(layer, _)| *layer != self.layer));
        self.layer.remove();
        if was_on_top {
            uncover();
            focus(self.opener);
        }
        // The handler that closed it may still read its signals.
        set_timeout(move || drop(self.content), Duration::ZERO);
    }
}

/// Keeps the keyboard within the top dialog, and lets Escape dismiss it.
pub fn follow_keys() {
    let _ = window_event_listener_untyped("keydown", |event| {
        let Some(((_, dismiss), key)) = top().zip(event.dyn_ref::<ev::KeyboardEvent>()) else { return };
        match dismiss {
            Some(dismiss) if key.key() == "Escape" && !key.is_composing() => dismiss(),
            _ => mark_covered("inert"),
        }
    });
}

fn top() -> Option<(HtmlElement, Dismiss)> {
    LAYERS.with_borrow(|layers| layers.last().cloned())
}

fn parts_of_page() -> impl Iterator<Item = Element> {
    std::iter::successors(document().body().and_then(|body| body.first_element_child()), Element::next_element_sibling)
}

fn mark_covered(attribute: &str) {
    let Some((top, _)) = top() else { return };
    for part in parts_of_page().filter(|part| *part != *top && !part.has_attribute(attribute)) {
        let _ = part.set_attribute(attribute, "true");
    }
}

/// Gives the top dialog back to the user, or the whole page if none is left.
fn uncover() {
    let top = top().map(|(layer, _)| Element::from(layer));
    for part in parts_of_page().filter(|part| top.as_ref().is_none_or(|top| top == part)) {
        let _ = part.remove_attribute("aria-hidden").and(part.remove_attribute("inert"));
    }
}

fn focus(element: Option<Element>) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Some(element) = element.as_ref().and_then(JsCast::dyn_ref::<HtmlElement>) {
        let _ = element.focus_with_options(&options);
    }
}
