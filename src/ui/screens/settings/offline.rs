//! Whether the app starts with no network, and its updates.

use leptos::prelude::*;

use super::check::{CheckThisPhone, meaning};
use crate::browser::worker::Offline;
use crate::ui::components::{Button, Glyph, Icon, Section};
use crate::ui::panels::export::words::Named;
use crate::ui::panels::notices::{WayToInstall, use_installation};
use crate::ui::state::use_panels;

#[component]
pub fn OfflineAndUpdates() -> impl IntoView {
    let (installation, panels) = (use_installation(), use_panels());
    let offline = Memo::new(move |_| installation.offline.get());
    let state = move || {
        let (icon, title) = match offline.get() {
            Offline::Ready => (Icon::CHECK, "Ready offline"),
            Offline::Storing => (Icon::HOURGLASS, "Downloading"),
            Offline::Incomplete | Offline::Insecure | Offline::Unsupported => (Icon::WARNING, "Needs the network"),
        };
        view! {
            <div class="settings-state">
                <Glyph icon />
                <Named title detail=meaning(offline.get()) />
            </div>
        }
    };
    let updates = move || {
        if installation.offers_update() {
            return view! {
                <div class="spread">
                    <p class="hint">"A new version is ready. Your data stays as it is."</p>
                    <Button class="primary" on_tap=move || installation.take_update()>
                        "Update"
                    </Button>
                </div>
            }
            .into_any();
        }
        let words = move || if installation.is_checking() { "Checking…" } else { "Check for a new version" };
        view! { <Button on_tap=move || installation.check_for_update()>{words}</Button> }.into_any()
    };
    view! {
        <Section title="Offline and updates">
            {state} <WayToInstall />
            <Show when=move || !matches!(offline.get(), Offline::Insecure | Offline::Unsupported)>{updates}</Show>
            <Button on_tap=move || panels.open_tall("Check this phone", CheckThisPhone)>"Check this phone"</Button>
        </Section>
    }
    .into_any()
}
