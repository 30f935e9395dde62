//! Codes that pass from phone to phone with no network, as a QR picture or as copied text.

mod accept;
mod table;

use leptos::prelude::*;

pub use accept::{Arrival, open_import, receive_text};
pub use table::{TableButtons, show_my_knave, show_the_table};

use crate::browser::history;
use crate::ui::components::{Button, Glyph, Icon, Section};
use crate::ui::controls::code_picture::QrPicture;
use crate::ui::controls::copying::copy_text;
use crate::ui::route::Screen;
use crate::ui::state::use_panels;

/// Its part of Settings.
#[component]
pub fn PhoneToPhone() -> impl IntoView {
    view! {
        <Section title="Phone to phone">
            <p class="hint">"No network is needed. To give a knave, an item or coins, open them on the Sheet."</p>
            <a class="button" href=Screen::Receive.address()>
                <Glyph icon=Icon::SCAN />
                "Receive from another phone"
            </a>
            <Button icon=Icon::CODE on_tap=show_address>
                "Show this app’s address"
            </Button>
        </Section>
    }
    .into_any()
}

fn show_address() {
    use_panels().open("Get Knavesack", || {
        let address = history::home();
        view! {
            <div class="stack">
                <QrPicture text=address.clone() />
                <p class="code-caption">{address}</p>
                <p class="hint">
                    "Friends scan this with their phone’s own camera and install the app. That one step needs a \
                     network."
                </p>
                <Button icon=Icon::COPY on_tap=|| copy_text(history::home(), "Copied.")>
                    "Copy the address"
                </Button>
            </div>
        }
    });
}
