//! The header's menu: what is wanted now and then, from any screen.

use leptos::prelude::*;

use crate::ui::components::{Button, Glyph, Icon};
use crate::ui::panels::sample::SampleButton;
use crate::ui::route::Screen;
use crate::ui::state::use_panels;

const MENU: Icon = Icon("M4 6.5h16M4 12h16M4 17.5h16");

#[component]
pub fn MenuButton() -> impl IntoView {
    let link = |screen: Screen, icon: Icon| {
        view! {
            <a class="button list-row" href=screen.address()>
                <Glyph icon />
                {screen.title()}
            </a>
        }
    };
    let menu = move || {
        view! {
            <div class="sheet-menu">
                {link(Screen::Help, Icon::HELP)} {link(Screen::Settings, Icon::SETTINGS)}
                <a class="button list-row" href=Screen::Receive.address()>
                    <Glyph icon=Icon::SCAN />
                    "Join a table"
                </a> <SampleButton class="list-row" />
            </div>
        }
    };
    let open = move || use_panels().open("Knavesack", menu);
    view! { <Button class="quiet" icon=MENU label="Help and settings" on_tap=open /> }
}
