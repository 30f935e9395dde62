//! A referee's free note: a person, a thread, a rumour.

use serde::{Deserialize, Serialize};

use crate::play::{Action, Document, Field, Halt, Id, Referee, Refusal, check_text};

/// A document of its own, so that typing in it rewrites nothing else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CampaignNote {
    pub campaign: Id,
    pub title: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NoteCommand {
    Edit { title: Option<String>, text: Option<String> },
    MoveTo { campaign: Id },
}

impl CampaignNote {
    pub const TITLE: Field = Field::new("title", "Title");
    pub const TEXT: Field = Field::new("text", "Text");
}

impl Document for CampaignNote {
    type Command = NoteCommand;

    const KIND: &'static str = "note";

    fn title(&self) -> String {
        self.title.clone()
    }

    fn validate(&self) -> Result<(), Refusal> {
        check_text(Self::TITLE, &self.title, 1..=80)?;
        check_text(Self::TEXT, &self.text, 0..=20_000)
    }
}

impl Action<CampaignNote> for NoteCommand {
    fn run(&self, note: &mut CampaignNote, _: &mut Referee) -> Result<(), Halt> {
        match self {
            Self::Edit { title, text } => {
                note.title = title.as_deref().unwrap_or(&note.title).trim().to_owned();
                note.text = text.as_ref().unwrap_or(&note.text).clone();
            }
            Self::MoveTo { campaign } => note.campaign = *campaign,
        }
        Ok(())
    }

    fn describe(&self, note: &CampaignNote) -> String {
        match self {
            Self::Edit { .. } => format!("edit {}", note.title),
            Self::MoveTo { .. } => format!("move {}", note.title),
        }
    }
}
