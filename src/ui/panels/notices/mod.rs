//! The one line that may show above every screen: an update, a warning of full storage, the reminder to back up, or
//! the offer to install.

mod installation;
mod installing;
mod reminder;

use leptos::prelude::*;

pub use installation::{Installation, use_installation};
pub use installing::WayToInstall;

use super::export::BackUpEverything;
use crate::browser::install::Install;
use crate::browser::page;
use crate::browser::worker::Offline;
use crate::save::{Settings, SettingsCommand};
use crate::ui::components::{Button, Glyph, Icon};
use crate::ui::route::Screen;
use crate::ui::state::{use_documents, use_navigation, use_panels};

#[derive(Clone, Copy, PartialEq)]
enum Due {
    Update,
    Room,
    Backup,
    Installing(Install),
}

#[component]
pub fn Notices() -> impl IntoView {
    let (installation, documents, panels) = (use_installation(), use_documents(), use_panels());
    installation.follow_browser();
    let (overdue, postponed) = (reminder::watch_backups(), RwSignal::new(false));
    let (crowded, told_of_room, navigation) = (reminder::watch_room(), RwSignal::new(false), use_navigation());
    let due = Memo::new(move |_| {
        let update = (installation.offers_update() && !postponed.get()).then_some(Due::Update);
        let declined = documents.remembered(Settings::INSTALL_NOTICE).is_some();
        let installing = (!declined).then(|| Due::Installing(installation.way.get()));
        let room = (crowded.get() && !told_of_room.get()).then_some(Due::Room);
        update.or(room).or(overdue.get().then_some(Due::Backup)).or(installing)
    });

    let offer = move |words, verb, on_tap: Callback<()>| {
        let decline = move || documents.remember(Settings::INSTALL_NOTICE, "dismissed");
        Some(view! { <Notice label="Installing" words verb on_tap decline="Not now" on_decline=decline /> }.into_any())
    };
    let explain = Callback::from(move || panels.open("Installing", WayToInstall));
    let install = Callback::from(move || installation.prompt_to_install());
    let notice = move || match due.get()? {
        Due::Update => Some(
            view! {
                <Notice
                    label="New version"
                    words="A new version is ready."
                    verb="Update"
                    on_tap=move || installation.take_update()
                    decline="Later"
                    on_decline=move || postponed.set(true)
                />
            }
            .into_any(),
        ),
        Due::Room => Some(
            view! {
                <Notice
                    label="Storage warning"
                    words="Storage is nearly full."
                    verb="See what is large"
                    on_tap=move || navigation.go(&Screen::Settings.address())
                    decline="Later"
                    on_decline=move || told_of_room.set(true)
                />
            }
            .into_any(),
        ),
        Due::Backup => {
            let later = move || {
                documents
                    .settings()
                    .play(SettingsCommand::PutOffReminder { until: Settings::next_reminder(page::now()) });
            };
            let back_up = move || panels.open("Back up everything", BackUpEverything);
            Some(
                view! {
                    <Notice
                        label="Backup reminder"
                        words="A backup is overdue."
                        verb="Back up"
                        on_tap=back_up
                        decline="Remind me later"
                        on_decline=later
                    />
                }
                .into_any(),
            )
        }
        Due::Installing(Install::Done | Install::BrowserMenu) => None,
        Due::Installing(Install::Offered) => offer("Keep it on your home screen.", "Install", install),
        Due::Installing(Install::ShareSheet) => {
            offer("Install first: Safari forgets sites after a week.", "How", explain)
        }
        Due::Installing(Install::Impossible) => offer("Plain http: no installing, and no offline.", "Why", explain),
    };
    let greets = move || installation.just_stored.get() && installation.offline.get() == Offline::Ready;
    view! {
        {notice}
        <span class="notice-live" aria-live="polite">
            <Show when=greets>
                <span class="notice-greeting">
                    <Glyph icon=Icon::CHECK />
                    "Ready offline"
                </span>
            </Show>
        </span>
    }
    .into_any()
}

#[component]
fn Notice(
    label: &'static str,
    words: &'static str,
    verb: &'static str,
    #[prop(into)] on_tap: Callback<()>,
    decline: &'static str,
    #[prop(into)] on_decline: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="notice" role="group" aria-label=label>
            <p>{words}</p>
            <Button class="quiet notice-step" on_tap>
                {verb}
            </Button>
            <Button class="quiet" icon=Icon::CLOSE label=decline on_tap=on_decline />
        </div>
    }
}
