//! The page that is left when the app panics. It clears nothing.
//!
//! No Rust code can be trusted to run afterwards, so its two ways on are plain links.

use leptos::prelude::document;
use wasm_bindgen::JsValue;
use web_sys::Element;

use super::store;
use crate::browser::{files, page};

pub fn show_on_panic() {
    std::panic::set_hook(Box::new(|panic| {
        let cause = panic.to_string();
        leptos::logging::error!("{cause}");
        show(&cause).ok();
    }));
}

fn show(cause: &str) -> Result<(), JsValue> {
    let body = document().body().ok_or(JsValue::NULL)?;
    body.set_text_content(None);
    let main = add(&body, "main", "crash stack", "")?;
    add(&main, "h1", "", "Knavesack has stopped")?;
    let words = "This is a fault in the app. Nothing has been cleared: everything up to your last action is stored.";
    add(&main, "p", "", words)?.set_attribute("role", "alert")?;
    let ways_on = add(&main, "div", "actions", "")?;
    // The start page, since the address in use may be what caused this.
    add(&ways_on, "a", "button primary", "Reload")?.set_attribute("href", "./")?;
    add(&main, "p", "hint", cause)?;

    // Last, so that the page is up even if this panics too.
    let now = page::now();
    let backup = store::with_vault(|vault| vault.snapshot(&store::unstored_states(), now)).export_unchecked(now);
    let export = files::download_link(&backup.file_name(&files::today()), &backup.text)?;
    export.set_class_name("button");
    export.set_text_content(Some("Export everything"));
    ways_on.append_child(&export).map(drop)
}

fn add(parent: &Element, tag: &str, class: &str, text: &str) -> Result<Element, JsValue> {
    let element = document().create_element(tag)?;
    element.set_class_name(class);
    element.set_text_content(Some(text));
    parent.append_child(&element)?;
    Ok(element)
}
