//! What surrounds every screen: the header, the alert, the result and the bottom bar.

mod outcome;
mod prompt;

pub use outcome::{log_view, open_log, result_area};

use super::kit::*;
use super::mount::{Mounted, at_root, mount};
use super::route::Screen;
use super::{board, dice, fight, magic, party, settings, sheet, tables};
use crate::browser::page;
use crate::save::Theme;

const TABS: [(Screen, Icon); 5] = [
    (Screen::Sheet, Icon::SHEET),
    (Screen::Tables, Icon::BOOK),
    (Screen::Dice, Icon::DIE),
    (Screen::Magic, Icon::SPARK),
    (Screen::Board, Icon::TOWER),
];

/// Starts the app in the page.
pub fn start() {
    super::crash::show_on_panic();
    let Some(body) = document().body() else { return };
    route::follow_history();
    super::dialog::follow_keys();
    store::follow_other_tabs();
    std::mem::forget(mount(body, Box::new(frame)));
    at_root(|| {
        std::mem::forget(RenderEffect::new(|_| apply_theme()));
        std::mem::forget(RenderEffect::new(show_screen));
        std::mem::forget(RenderEffect::new(prompt::show_when_asked));
    });
    if let Some(splash) = page::element("splash") {
        splash.remove();
    }
}

fn frame() -> AnyView {
    let header = views![
        inline("brand", views![Icon::SACK, span("brand-name", "Knavesack")]),
        sheet::clock_button(),
        live(|| {
            let content = views![Icon::SETTINGS, span("unseen", "Settings")];
            anchor("button quiet icon-only", Screen::Settings.address(), route::screen() == Screen::Settings, content)
        }),
    ];
    let notices = deferred(|| untrack(|| group(views![super::install::banner(), settings::backup_reminder()])));
    view! {
        <header class="masthead">{unboxed(header)}</header>
        <main>
            <div class="trouble">{live(storage_alert)}</div>
            <div class="notices">{notices}</div>
            <div id="screen"></div>
        </main>
        <footer class="dock">{result_area(0)} <nav class="tabs" aria-label="Screens">{live(tabs)}</nav></footer>
    }
    .into_any()
    .view()
}

fn tabs() -> AnyView {
    let open = match route::screen() {
        Screen::Fight | Screen::Party => Screen::Sheet,
        screen => screen,
    };
    let tab =
        |(screen, icon): (Screen, Icon)| anchor("tab", screen.address(), screen == open, views![icon, screen.name()]);
    group(TABS.into_iter().map(tab).collect())
}

fn storage_alert() -> AnyView {
    let warnings = store::warnings();
    if warnings.is_empty() {
        return nothing();
    }
    let dismiss = button("Dismiss warning", store::dismiss_warnings).icon(Icon::CLOSE).icon_only().quiet();
    let words = stack(warnings.into_iter().map(paragraph).collect());
    Block::new("alert", views![Icon::WARNING, words, dismiss]).role("alert").view()
}

fn apply_theme() {
    page::set_theme(match store::settings().get().theme {
        Theme::System => None,
        Theme::Light => Some("light"),
        Theme::Dark => Some("dark"),
    });
}

/// Each visit builds its screen afresh, so that nothing typed or opened on the last one lingers.
fn show_screen(last: Option<Option<Mounted>>) -> Option<Mounted> {
    let screen = route::screen();
    drop(last);
    store::dismiss_result();
    page::show_top_of(&format!("{} · Knavesack", screen.name()));
    let draw = match screen {
        Screen::Sheet => sheet::screen,
        Screen::Fight => fight::screen,
        Screen::Party => party::screen,
        Screen::Tables => tables::screen,
        Screen::Dice => dice::screen,
        Screen::Magic => magic::screen,
        Screen::Board => board::screen,
        Screen::Settings => settings::screen,
    };
    Some(mount(page::element("screen")?, Box::new(draw)))
}
