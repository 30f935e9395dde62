//! What surrounds every screen: the header, the alert, the result, the bottom bar and the panels.

mod bars;
mod layers;
mod lessons;
mod making_room;
mod menu;
mod question;
mod result;
mod screens;
mod trouble;
mod undo;

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;

use super::components::{BelowFold, inert_while};
use super::panels::{
    clock,
    notices::{Installation, Notices},
};
use super::state::{provide_state, use_documents, use_feedback, use_navigation, use_panels, use_settings};
use crate::browser::{page, tap_guard};
use crate::save::Theme;
use bars::{Header, RefereeParts, Tabs};
use layers::Layers;
use result::ResultArea;
use screens::Screens;
use trouble::Trouble;

/// Starts the app in the page.
pub fn start() {
    mount_to_body(App);
    if let Some(splash) = page::element("splash") {
        splash.remove();
    }
}

#[component]
fn App() -> impl IntoView {
    provide_state();
    provide_context(Installation::new(use_feedback()));
    super::crash::show_on_panic(use_documents());
    tap_guard::install();
    page::follow_keyboard();
    lessons::provide();
    follow_links();
    follow_theme();
    clock::follow_real_time();

    let (panels, feedback) = (use_panels(), use_feedback());
    let covered = Memo::new(move |_| panels.top().is_some() || feedback.prompt.read().is_some());
    // Not on the whole app, or each kept screen would be styled anew at its return.
    let inert = inert_while(covered.into());
    view! {
        // Safari shows a control as pressed only under a listener for touches.
        <div class="app" aria-hidden=move || covered.get().then_some("true") on:touchstart=|_| ()>
            <div class="app-top" inert=inert>
                <Header />
                <RefereeParts />
                <Trouble shown=move || !covered.get() />
                <div class="notices">
                    <BelowFold>
                        <Notices />
                    </BelowFold>
                </div>
            </div>
            <Screens inert />
            <footer class="dock" inert=inert>
                <ResultArea shown=move || !covered.get() />
                <Tabs />
            </footer>
        </div>
        <Layers covered />
    }
}

/// Opens any link to an address of the app's afresh, even the one in use.
fn follow_links() {
    let navigation = use_navigation();
    let _ = window_event_listener(ev::click, move |click| {
        let touched = click.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
        let link = touched.and_then(|touched| touched.closest("a[href^='#/']").ok()?);
        let address = link.and_then(|link| link.get_attribute("href"));
        if let Some(address) = address.filter(|_| !(click.ctrl_key() || click.meta_key() || click.default_prevented()))
        {
            click.prevent_default();
            navigation.go(&address);
        }
    });
}

fn follow_theme() {
    let theme = use_settings().part(|settings| settings.theme);
    Effect::new(move || {
        page::set_theme(match theme.get() {
            Theme::System => None,
            Theme::Light => Some("light"),
            Theme::Dark => Some("dark"),
        });
    });
}
