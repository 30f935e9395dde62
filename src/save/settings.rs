//! What a phone's owner has chosen.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::play::{Document, NoCommand, RealTime, Refusal, check_text, ensure};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    pub physical_dice: bool,
    /// When everything was last exported.
    pub last_backup: Option<RealTime>,
    /// The reminder to back up keeps quiet until then.
    pub backup_due: Option<RealTime>,
    /// What is open: the current campaign, character, game and magic system.
    pub remembered: BTreeMap<String, String>,
}

impl Document for Settings {
    type Command = NoCommand;

    const KIND: &'static str = "settings";

    fn title(&self) -> String {
        "Settings".to_owned()
    }

    fn validate(&self) -> Result<(), Refusal> {
        ensure(self.remembered.len() <= 200, "The settings remember more than 200 things.")?;
        self.remembered.iter().try_for_each(|(name, value)| {
            check_text("A setting's name", name, 1..=100)?;
            check_text("A setting", value, 0..=1000)
        })
    }

    fn deserves_spare_copy(&self) -> bool {
        false
    }
}
