//! The address bar and the Back button.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// The address from its `#` on.
pub fn address() -> String {
    window().location().hash().unwrap_or_default()
}

/// The app's own address, with no screen or query.
pub fn home() -> String {
    let location = window().location();
    let path = location.pathname().unwrap_or_default();
    location.origin().unwrap_or_default() + path.trim_end_matches("index.html")
}

fn state() -> Option<f64> {
    window().history().and_then(|history| history.state()).ok()?.as_f64()
}

/// How many panels deep the present entry is.
pub fn depth() -> usize {
    state().map_or(0, |depth| depth as usize)
}

/// Whether the app has stood on the present entry before.
pub fn is_ours() -> bool {
    state().is_some()
}

pub fn claim() {
    if !is_ours() {
        let _ = window().history().and_then(|history| history.replace_state(&JsValue::from(0), ""));
    }
}

pub fn push(address: &str, depth: usize) {
    let _ = window().history().and_then(|history| history.push_state_with_url(&depth.into(), "", Some(address)));
}

pub fn replace(address: &str, depth: usize) {
    let _ = window().history().and_then(|history| history.replace_state_with_url(&depth.into(), "", Some(address)));
}

pub fn back() {
    let _ = window().history().and_then(|history| history.back());
}

pub fn forward() {
    let _ = window().history().and_then(|history| history.forward());
}

pub fn encode(text: &str) -> String {
    js_sys::encode_uri_component(text).into()
}

/// Text that is not well encoded is taken as it stands.
pub fn decode(text: &str) -> String {
    js_sys::decode_uri_component(text).map_or_else(|_| text.to_owned(), String::from)
}
