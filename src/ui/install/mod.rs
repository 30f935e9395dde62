//! Getting the app onto the phone, and keeping it new.

mod status;

use status::status;

use super::kit::*;
use crate::browser::install::Install;
use crate::browser::worker::Offline;

const WAVED_OFF: &str = "install-notice";
const READY: &str = "Ready offline";
const PLAIN_HTTP: &str = "Phones install apps only from https addresses, and this one is plain http. \
    Everything works here for as long as the address can be reached, but not offline.";

/// What the shell shows above every screen: an update, or once, the way to install.
pub fn banner() -> AnyView {
    let status = status();
    let postponed = RwSignal::new(false);
    let notices = live(move || {
        if status.offers_update() && !postponed.get() {
            return notice("A new version is ready.", update_button(), "Later", move || postponed.set(true));
        }
        let (words, step) = match status.install.get() {
            Install::Done | Install::BrowserMenu => return nothing(),
            Install::Offered => ("Keep Knavesack on your home screen.", install_button()),
            Install::ShareSheet => ("Install first: Safari forgets sites after a week.", explain_button("How")),
            Install::Impossible => ("Plain http: no installing, and no offline.", explain_button("Why")),
        };
        match store::remembered(WAVED_OFF) {
            Some(_) => nothing(),
            None => notice(words, step, "Not now", || store::remember(WAVED_OFF, "dismissed")),
        }
    });
    let greeting = live(move || {
        let due = status.just_stored.get() && status.offline.get() == Offline::Ready;
        due.then(|| inline("install-greeting", views![Icon::CHECK, READY])).view()
    });
    group(views![notices, view! { <span class="install-live" aria-live="polite">{greeting}</span> }.into_any().view()])
}

/// The card in Settings.
pub fn section() -> AnyView {
    card("Offline and updates", views![live(offline_state), live(way_to_install), live(updates)])
}

fn notice(words: &str, step: AnyView, decline: &str, declined: impl Fn() + Send + Sync + 'static) -> AnyView {
    let close = button(decline.to_owned(), declined).icon(Icon::CLOSE).icon_only().quiet();
    block("install-notice", views![paragraph(words), step, close])
}

fn update_button() -> AnyView {
    button("Update", status::update).primary().view()
}

fn install_button() -> AnyView {
    button("Install", || status().prompt_to_install()).primary().icon(Icon::DOWNLOAD).view()
}

fn explain_button(label: &'static str) -> AnyView {
    button(label, || open_panel("Installing", way_to_install)).view()
}

fn offline_state() -> AnyView {
    let (icon, state, meaning) = match status().offline.get() {
        Offline::Ready => (Icon::CHECK, READY, "The whole app is on this device, and starts with no network."),
        Offline::Storing => (Icon::HOURGLASS, "Downloading", "Stay online for a moment."),
        Offline::Incomplete => {
            (Icon::WARNING, "Needs the network", "Part of the app could not be stored. It tries again when online.")
        }
        Offline::Insecure => (Icon::WARNING, "Needs the network", "This address is not secure."),
        Offline::Unsupported => {
            (Icon::WARNING, "Needs the network", "This browser stores no apps, which is usual in a private window.")
        }
    };
    block("install-state", views![icon, strong(state), hint(meaning)])
}

fn way_to_install() -> AnyView {
    match status().install.get() {
        Install::Done => hint("Installed on this device."),
        Install::Offered => install_button(),
        Install::ShareSheet => stack(views![
            list(views![
                paragraph("1. Tap the browser's Share button. It may be under ⋯."),
                paragraph("2. Scroll down, and tap Add to Home Screen."),
                paragraph("3. Open Knavesack from the home screen once while online."),
            ]),
            hint(
                "Safari clears a site after seven days without a visit, but not an installed app. The installed app \
                 starts empty: to bring your knaves along, export a backup here and import it there."
            ),
        ]),
        Install::BrowserMenu => hint("To install it, choose Install or Add to Home screen in the browser's menu."),
        Install::Impossible => paragraph(PLAIN_HTTP),
    }
}

fn updates() -> AnyView {
    let status = status();
    if matches!(status.offline.get(), Offline::Insecure | Offline::Unsupported) {
        nothing()
    } else if status.offers_update() {
        spread(views![hint("A new version is ready. Your data stays as it is."), update_button()])
    } else {
        let label = if status.checking.get() { "Checking…" } else { "Check for a new version" };
        button(label, move || status.check_for_update()).view()
    }
}
