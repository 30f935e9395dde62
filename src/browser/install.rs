//! Putting the app on the home screen.

use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Window;

use super::page::{listen, property};

/// Where public/start.js keeps the browser's `beforeinstallprompt` event.
const OFFER: &str = "installOffer";

/// How this browser installs the app.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Install {
    Done,
    /// The browser has offered its own dialog: see [`prompt`].
    Offered,
    /// An iPhone or iPad, which makes no offer.
    ShareSheet,
    BrowserMenu,
    /// A plain-HTTP address.
    Impossible,
}

pub fn way() -> Install {
    let Some(window) = web_sys::window() else { return Install::BrowserMenu };
    let standalone = window.match_media("(display-mode: standalone)").ok().flatten().is_some_and(|it| it.matches());
    if !window.is_secure_context() {
        Install::Impossible
    } else if standalone || property(&window.navigator(), "standalone").is_truthy() {
        Install::Done
    } else if property(&window, OFFER).is_object() {
        Install::Offered
    } else if is_ios(&window) {
        Install::ShareSheet
    } else {
        Install::BrowserMenu
    }
}

/// There a download can open a preview that has no way back, and removing the icon may remove the data.
pub fn is_installed_iphone() -> bool {
    way() == Install::Done && web_sys::window().is_some_and(|window| is_ios(&window))
}

/// Calls `changed` whenever the browser makes an offer or installs the app.
pub fn watch(changed: impl Fn(Install) + Copy + 'static) {
    let Some(window) = web_sys::window() else { return };
    listen(&window, "beforeinstallprompt", false, move |_| changed(way()));
    listen(&window, "appinstalled", false, move |_| changed(Install::Done));
}

/// Shows the browser's dialog, which uses up its offer, and answers how things stand afterwards.
pub async fn prompt() -> Install {
    let Some(window) = web_sys::window() else { return way() };
    let offer = property(&window, OFFER);
    let _ = Reflect::delete_property(&window, &OFFER.into());
    let shown = property(&offer, "prompt").dyn_into::<Function>().and_then(|prompt| prompt.call0(&offer));
    let Ok(shown) = shown else { return way() };
    match JsFuture::from(Promise::resolve(&shown)).await {
        Ok(choice) if property(&choice, "outcome") == "accepted" => Install::Done,
        _ => way(),
    }
}

fn is_ios(window: &Window) -> bool {
    let navigator = window.navigator();
    let agent = navigator.user_agent().unwrap_or_default();
    // An iPad calls itself a Mac, but no Mac has a touch screen.
    agent.contains("iPhone")
        || agent.contains("iPad")
        || (agent.contains("Macintosh") && navigator.max_touch_points() > 1)
}
