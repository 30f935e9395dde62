//! The Settings screen: preferences, backups, imports and what is stored.

mod backup;
mod credits;
mod import;
mod reminder;
mod stored;

pub use backup::{copy_text, offer_character, offer_export, offer_file};
pub use import::{file_button, preview as preview_import};
pub use reminder::backup_reminder;

use super::kit::*;
use super::{handover, install};
use crate::browser::page;
use crate::play::RealTime;
use crate::save::{Settings, Theme};

pub fn screen() -> AnyView {
    page(
        "Settings",
        views![columns(
            views![live(preferences), backup::section(), import::section(), handover::section()],
            views![install::section(), stored::section(), credits::section()],
        )],
    )
}

fn preferences() -> AnyView {
    let settings = store::settings().get();
    let themes = [(Theme::System, "System"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
    let themes = themes.map(|(theme, name)| (theme, name.to_owned())).to_vec();
    card(
        "At the table",
        views![
            segmented("Theme", themes, &settings.theme, |theme| change(&|settings| settings.theme = theme)),
            switch("Physical dice", settings.physical_dice, |on| change(&|settings| settings.physical_dice = on)),
            hint("With physical dice, you roll and tap the faces, and the app does the sums."),
        ],
    )
}

fn change(change: &dyn Fn(&mut Settings)) {
    store::settings().edit(|settings, _| {
        change(settings);
        Ok(())
    });
}

fn ago(then: RealTime) -> String {
    match page::now().0.saturating_sub(then.0) / 60_000 {
        0 => "just now".to_owned(),
        minutes @ ..60 => format!("{minutes} min ago"),
        minutes @ ..2880 => format!("{} h ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}

/// A name over a line of detail, as each row of this screen's lists begins.
fn named(title: impl Into<String>, detail: impl Into<String>) -> AnyView {
    block("settings-named", views![strong(title), hint(detail)])
}

/// "Campaign with Ada, Bram and 3 more", since most campaigns keep the name that they started with.
fn with_cast(label: &str, cast: &[String]) -> String {
    if cast.is_empty() { label.to_owned() } else { format!("{label} with {}", some_names(cast)) }
}

fn some_names(names: &[String]) -> String {
    const NAMES_SHOWN: usize = 4;
    match names.split_at_checked(NAMES_SHOWN) {
        Some((shown, others @ [_, ..])) => format!("{} and {} more", shown.join(", "), others.len()),
        _ => names.join(", "),
    }
}

/// Reads storage again, and makes what has come into it the next to be shown.
fn show_next(arrivals: &[(&'static str, Id)]) {
    store::reload_all();
    for (kind, id) in arrivals.iter().filter(|(_, id)| *id != Id::SOLE) {
        store::remember(kind, &id.to_string());
    }
}
