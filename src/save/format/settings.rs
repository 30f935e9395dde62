//! What a phone's owner has chosen.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::play::{Action, Document, Field, Halt, RealTime, Referee, Refusal, Span, check_text, ensure};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// A tab of the bottom bar.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display, strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Tab {
    Sheet,
    Referee,
    Tables,
    Dice,
    Magic,
    Board,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    pub physical_dice: bool,
    pub hidden_tabs: BTreeSet<Tab>,
    /// When everything was last exported.
    pub last_backup: Option<RealTime>,
    /// The reminder to back up keeps quiet until then.
    pub backup_due: Option<RealTime>,
    /// What is open: the current campaign, character, game and magic system.
    pub remembered: BTreeMap<String, String>,
}

const REMINDER_MS: u64 = 14 * Span::DAY.0 as u64 * 1000;
/// A phone's clock may be corrected by this much without the reminder taking its date for a wrong one.
const SLACK_MS: u64 = Span::DAY.0 as u64 * 1000;

impl Settings {
    /// The name under which it is remembered that the offer to install was declined.
    pub const INSTALL_NOTICE: &'static str = "install-notice";
    /// Likewise, that the browser has been asked to keep our storage.
    pub const PERSISTENCE_ASKED: &'static str = "persistence-asked";
    /// Likewise, the screen at which the next launch opens.
    pub const LAST_SCREEN: &'static str = "screen";
    const PHONES_OWN: [&'static str; 5] =
        [Self::LAST_SCREEN, Self::INSTALL_NOTICE, Self::PERSISTENCE_ASKED, "camera", "camera-zoom"];

    pub fn next_reminder(after: RealTime) -> RealTime {
        RealTime(after.0.saturating_add(REMINDER_MS))
    }

    /// Whether the time for a backup has come, and something has changed since the last. Dates that were noted
    /// while the phone's clock ran ahead count for nothing.
    pub(crate) fn backup_is_overdue(&self, now: RealTime, last_change: impl Fn() -> Option<RealTime>) -> bool {
        let latest_true = RealTime(now.0.saturating_add(SLACK_MS));
        self.backup_due.is_some_and(|due| due <= now || due > Self::next_reminder(latest_true))
            && last_change() > self.last_backup.filter(|last| *last <= latest_true)
    }
}

impl Document for Settings {
    type Command = SettingsCommand;

    const KIND: &'static str = "settings";

    fn title(&self) -> String {
        "Settings".to_owned()
    }

    fn validate(&self) -> Result<(), Refusal> {
        ensure(self.hidden_tabs.len() < <Tab as strum::VariantArray>::VARIANTS.len(), "At least one tab must stay.")?;
        ensure(self.remembered.len() <= 200, "The settings remember more than 200 things.")?;
        self.remembered.iter().try_for_each(|(name, value)| {
            check_text(Field::new("name", "A setting's name"), name, 1..=100)?;
            check_text(Field::new("value", "A setting"), value, 0..=1000)
        })
    }

    /// What is true of the phone rather than of the games on it, which neither an import nor its Undo changes.
    fn keep_preferences(&mut self, present: &Self) {
        (self.last_backup, self.backup_due) = (present.last_backup, present.backup_due);
        self.remembered.retain(|name, _| !Self::PHONES_OWN.contains(&name.as_str()));
        let own = present.remembered.iter().filter(|(name, _)| Self::PHONES_OWN.contains(&name.as_str()));
        self.remembered.extend(own.map(|(name, value)| (name.clone(), value.clone())));
    }

    fn deserves_spare_copy(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SettingsCommand {
    SetTheme { theme: Theme },
    UsePhysicalDice { on: bool },
    ShowTab { tab: Tab, shown: bool },
    NoteBackup { at: RealTime },
    PutOffReminder { until: RealTime },
    Remember { name: String, value: String },
}

impl Action<Settings> for SettingsCommand {
    fn run(&self, settings: &mut Settings, _: &mut Referee) -> Result<(), Halt> {
        match self {
            Self::SetTheme { theme } => settings.theme = *theme,
            Self::UsePhysicalDice { on } => settings.physical_dice = *on,
            Self::ShowTab { tab, shown: true } => settings.hidden_tabs.retain(|hidden| hidden != tab),
            Self::ShowTab { tab, shown: false } => settings.hidden_tabs.extend([*tab]),
            Self::NoteBackup { at } => {
                (settings.last_backup, settings.backup_due) = (Some(*at), Some(Settings::next_reminder(*at)));
            }
            Self::PutOffReminder { until } => settings.backup_due = Some(*until),
            Self::Remember { name, value } => settings.remembered.extend([(name.clone(), value.clone())]),
        }
        Ok(())
    }

    fn describe(&self, _: &Settings) -> String {
        "change a setting".to_owned()
    }
}
