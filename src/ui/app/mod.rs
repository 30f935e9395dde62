//! What surrounds every screen: the header, the alert, the result, the bottom bar and the panels.

mod bars;
mod layers;
mod lessons;
mod making_room;
mod menu;
mod question;
mod result;
mod trouble;
mod undo;

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;

use super::components::{BelowFold, inert_while};
use super::panels::{
    clock,
    notices::{Installation, Notices},
};
use super::route::Screen;
use super::screens::{
    board::BoardScreen, delve::DelveScreen, dice::DiceScreen, fight::FightScreen, help::HelpScreen, magic::MagicScreen,
    party::PartyScreen, receive::ReceiveScreen, settings::SettingsScreen, sheet::SheetScreen, tables::TablesScreen,
};
use super::state::{provide_state, use_documents, use_feedback, use_navigation, use_panels, use_settings};
use crate::browser::{page, tap_guard};
use crate::save::Theme;
use bars::{Header, RefereeParts, Tabs};
use layers::Layers;
use result::ResultArea;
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

    let (navigation, panels, feedback) = (use_navigation(), use_panels(), use_feedback());
    let covered = Memo::new(move |_| panels.top().is_some() || feedback.prompt.read().is_some());
    view! {
        // Safari shows a control as pressed only under a listener for touches.
        <div
            class="app"
            inert=inert_while(covered.into())
            aria-hidden=move || covered.get().then_some("true")
            on:touchstart=|_| ()
        >
            <Header />
            <RefereeParts />
            <Trouble shown=move || !covered.get() />
            <div class="notices">
                <BelowFold>
                    <Notices />
                </BelowFold>
            </div>
            // Keyed, so that a visit starts with new elements, at the top, and with nothing typed in them.
            <For each=move || [navigation.visit()] key=|visit| visit.number let:visit>
                <Main screen=visit.screen />
            </For>
            <footer class="dock">
                <ResultArea shown=move || !covered.get() />
                <Tabs />
            </footer>
        </div>
        <Layers />
    }
}

#[component]
fn Main(screen: Screen) -> impl IntoView {
    document().set_title(&format!("{} · Knavesack", screen.title()));
    let content = match screen {
        Screen::Sheet => view! { <SheetScreen /> }.into_any(),
        Screen::Delve => view! { <DelveScreen /> }.into_any(),
        Screen::Fight => view! { <FightScreen /> }.into_any(),
        Screen::Party => view! { <PartyScreen /> }.into_any(),
        Screen::Receive => view! { <ReceiveScreen /> }.into_any(),
        Screen::Tables => view! { <TablesScreen /> }.into_any(),
        Screen::Dice => view! { <DiceScreen /> }.into_any(),
        Screen::Magic => view! { <MagicScreen /> }.into_any(),
        Screen::Board => view! { <BoardScreen /> }.into_any(),
        Screen::Settings => view! { <SettingsScreen /> }.into_any(),
        Screen::Help => view! { <HelpScreen /> }.into_any(),
    };
    view! {
        <main class=format!("screen-{screen}").to_lowercase()>
            <h1 class:unseen={screen != Screen::Help}>{screen.title()}</h1>
            {content}
        </main>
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
