//! The Settings screen: preferences, backups, imports and what is stored.

mod backup;
mod credits;
mod import;
mod reminder;
mod stored;

pub use backup::{copy_text, offer_character, offer_export, offer_file};
pub use import::preview as preview_import;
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
