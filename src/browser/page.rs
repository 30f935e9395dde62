//! The page itself: its clock, its randomness, its title, its theme and its focus.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, EventTarget, FocusOptions, HtmlElement};

use crate::play::RealTime;

pub fn now() -> RealTime {
    RealTime(js_sys::Date::now() as u64)
}

pub fn random_seed() -> u64 {
    let mut bytes = [0; 8];
    match window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)) {
        Ok(_) => u64::from_le_bytes(bytes),
        Err(_) => js_sys::Math::random().to_bits() ^ now().0,
    }
}

pub fn element(id: &str) -> Option<HtmlElement> {
    document().get_element_by_id(id)?.dyn_into().ok()
}

/// Forces `"light"` or `"dark"`, or follows the system. The browser's own bars follow too.
pub fn set_theme(theme: Option<&str>) {
    let Some(root) = document().document_element() else { return };
    let _ = match theme {
        Some(theme) => root.set_attribute("data-theme", theme),
        None => root.remove_attribute("data-theme"),
    };
    let Ok(colours) = document().query_selector_all("meta[name=theme-color]") else { return };
    for (position, scheme) in (0..).zip(["light", "dark"]) {
        let media = match theme {
            None => &format!("(prefers-color-scheme: {scheme})"),
            Some(theme) if theme == scheme => "all",
            Some(_) => "not all",
        };
        if let Some(colour) = colours.item(position).and_then(|colour| colour.dyn_into::<HtmlElement>().ok()) {
            let _ = colour.set_attribute("media", media);
        }
    }
}

/// Keeps `--keyboard` at the height that an on-screen keyboard covers. Only an iPhone's covers any: others resize the
/// page.
pub fn follow_keyboard() {
    let Some((viewport, body)) = window().visual_viewport().zip(document().body()) else { return };
    for event in ["resize", "scroll"] {
        let (seen, body) = (viewport.clone(), body.clone());
        listen(&viewport, event, false, move |_| {
            let whole = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or(0.0);
            let zoomed = seen.scale() > 1.01;
            let (above, covered) =
                if zoomed { (0.0, 0.0) } else { (seen.offset_top(), whole - seen.height() - seen.offset_top()) };
            let _ = body.style().set_property("--keyboard", &format!("{}px", covered.max(0.0).round()));
            let _ = body.style().set_property("--scrolled-off", &format!("{}px", above.round()));
        });
    }
}

/// Listens for as long as the page lives.
pub fn listen(target: &EventTarget, event: &str, capture: bool, handle: impl Fn(Event) + 'static) {
    let handle = Closure::<dyn Fn(Event)>::new(handle).into_js_value();
    let _ = target.add_event_listener_with_callback_and_bool(event, handle.unchecked_ref(), capture);
}

/// Runs `work` whenever the page is hidden or left, which may be the last that it ever does.
pub fn on_leaving(work: impl Fn() + Copy + 'static) {
    listen(&window(), "pagehide", false, move |_| work());
    listen(&document(), "visibilitychange", false, move |_| {
        if document().hidden() {
            work();
        }
    });
}

/// Keeps work that nobody is waiting for out of the next frame.
pub fn after_next_paint(work: impl FnOnce() + 'static) {
    request_animation_frame(move || set_timeout(work, Duration::ZERO));
}

/// Waits a frame, and then until what a closed dialog covered can take the focus again.
pub fn once_uncovered(work: impl FnOnce() + 'static) {
    request_animation_frame(move || match first("[inert]:not([aria-hidden], [aria-hidden] *)") {
        Some(_) => once_uncovered(work),
        None => work(),
    });
}

/// Moves the focus to the first element that matches, which also scrolls it into view.
pub fn focus(selector: &str) {
    if let Some(element) = first(selector) {
        let _ = element.focus();
    }
}

/// Brings a form's refusal into view.
pub fn reveal_fault() {
    match first("[aria-invalid]:not([aria-hidden] *)") {
        Some(field) => drop(field.focus()),
        None => {
            first("form > .alert:not([aria-hidden] *)").into_iter().for_each(|it| it.scroll_into_view_with_bool(false))
        }
    }
}

pub fn focus_unless_within(element: &HtmlElement) {
    if !element.contains(document().active_element().as_deref()) {
        focus_in_place(element);
    }
}

/// Whatever had the focus, to be given it back.
pub struct Focused(send_wrapper::SendWrapper<Option<HtmlElement>>);

impl Focused {
    pub fn now() -> Self {
        Self(send_wrapper::SendWrapper::new(document().active_element().and_then(|element| element.dyn_into().ok())))
    }

    /// Gives way to whatever has taken the focus by then.
    pub fn restore(self) {
        once_uncovered(move || {
            let lost = document().active_element().is_none_or(|focused| focused.tag_name() == "BODY");
            self.0.take().filter(|_| lost).iter().for_each(focus_in_place);
        });
    }
}

fn focus_in_place(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}

fn first(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

/// A property that not every browser has; undefined where it is missing or forbidden.
pub(super) fn property(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or_default()
}
