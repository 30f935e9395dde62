//! The address bar and the Back button.
//!
//! An open panel adds a marked entry with the same address, so that Back closes the panel
//! instead of leaving the screen.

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

pub fn is_at_panel_mark() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state.is_truthy())
}

pub fn push(address: &str, marked: bool) {
    if let Ok(history) = window().history() {
        let _ = history.push_state_with_url(&JsValue::from_bool(marked), "", Some(address));
    }
}

pub fn replace(address: &str, marked: bool) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::from_bool(marked), "", Some(address));
    }
}

pub fn back() {
    let _ = window().history().and_then(|history| history.back());
}

pub fn encode(text: &str) -> String {
    js_sys::encode_uri_component(text).into()
}

/// Text that is not well encoded is taken as it stands.
pub fn decode(text: &str) -> String {
    js_sys::decode_uri_component(text).map_or_else(|_| text.to_owned(), String::from)
}
