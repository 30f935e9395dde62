//! The page itself: its clock, its randomness, its title and its theme.

use std::time::Duration;

use leptos::prelude::{document, request_animation_frame, set_timeout, window};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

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

/// Forces `"light"` or `"dark"`, or follows the system.
pub fn set_theme(theme: Option<&str>) {
    let Some(root) = document().document_element() else { return };
    let _ = match theme {
        Some(theme) => root.set_attribute("data-theme", theme),
        None => root.remove_attribute("data-theme"),
    };
}

pub fn show_top_of(title: &str) {
    document().set_title(title);
    // Scrolling needs a layout, and the next frame makes one anyway.
    request_animation_frame(|| first("main").into_iter().for_each(|main| main.set_scroll_top(0)));
}

/// Keeps work that nobody is waiting for out of the next frame.
pub fn after_next_paint(work: Box<dyn FnOnce()>) {
    request_animation_frame(move || set_timeout(work, Duration::ZERO));
}

/// Moves the focus to the first element that matches, which also scrolls it into view.
pub fn focus(selector: &str) {
    if let Some(element) = first(selector) {
        let _ = element.focus();
    }
}

/// Scrolls the first element that matches just far enough within its box to be seen whole.
pub fn reveal(selector: &str) {
    let Some(element) = first(selector) else { return };
    if let Some(holder) = element.offset_parent() {
        let below = element.offset_top() + element.offset_height() - holder.client_height();
        holder.set_scroll_top(below.min(element.offset_top()));
    }
}

fn first(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}
