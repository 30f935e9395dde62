//! What the user keeps at hand, and rolls on a table that belong to no character.

use serde::{Deserialize, Serialize};

use super::TableRoll;
use crate::play::{Action, Document, Field, Halt, Referee, Refusal, check_text, ensure};

const MOST_PINNED: usize = 50;
const MOST_RECENT: usize = 8;
const LONGEST_ID: usize = 200;

/// Ids of entries, tables and rows. One that no longer exists is kept, and not shown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmarks {
    pub pinned: Vec<String>,
    /// The latest first.
    pub recent: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BookmarksCommand {
    Pin {
        id: String,
        pinned: bool,
    },
    Visit {
        id: String,
    },
    /// Makes room by dropping the pins of things that are gone, which could not be unpinned otherwise.
    PinInPlaceOf {
        id: String,
        gone: Vec<String>,
    },
    Roll {
        roll: TableRoll,
    },
}

impl Bookmarks {
    pub fn is_pinned(&self, id: &str) -> bool {
        self.pinned.iter().any(|pinned| pinned == id)
    }

    /// Pins or unpins. A deleted table keeps its pin, to come back with, until the room is needed.
    pub fn toggling(&self, id: &str, is_gone: &dyn Fn(&str) -> bool) -> BookmarksCommand {
        let (pinned, id) = (!self.is_pinned(id), id.to_owned());
        if pinned && self.pinned.len() >= MOST_PINNED {
            let gone = self.pinned.iter().filter(|other| is_gone(other)).cloned().collect();
            return BookmarksCommand::PinInPlaceOf { id, gone };
        }
        BookmarksCommand::Pin { id, pinned }
    }

    fn visit(&mut self, id: &str) {
        self.recent.retain(|other| other != id);
        self.recent.insert(0, id.to_owned());
        self.recent.truncate(MOST_RECENT);
    }
}

impl Document for Bookmarks {
    type Command = BookmarksCommand;
    const KIND: &'static str = "bookmarks";

    fn title(&self) -> String {
        "Pinned rules and tables".to_owned()
    }

    fn validate(&self) -> Result<(), Refusal> {
        ensure(self.pinned.len() <= MOST_PINNED, &format!("At most {MOST_PINNED} things can be pinned."))?;
        ensure(self.recent.len() <= MOST_RECENT, "The list of recent things is too long.")?;
        self.pinned
            .iter()
            .chain(&self.recent)
            .try_for_each(|id| check_text(Field::new("bookmark", "A bookmark"), id, 1..=LONGEST_ID))
    }

    fn keep_preferences(&mut self, present: &Self) {
        self.clone_from(present);
    }

    fn deserves_spare_copy(&self) -> bool {
        false
    }
}

impl Action<Bookmarks> for BookmarksCommand {
    fn run(&self, bookmarks: &mut Bookmarks, referee: &mut Referee) -> Result<(), Halt> {
        match self {
            Self::Pin { id, pinned } => {
                bookmarks.pinned.retain(|other| other != id);
                bookmarks.pinned.extend(pinned.then(|| id.clone()));
            }
            Self::Visit { id } => bookmarks.visit(id),
            Self::PinInPlaceOf { id, gone } => {
                bookmarks.pinned.retain(|other| other != id && !gone.contains(other));
                bookmarks.pinned.push(id.clone());
            }
            Self::Roll { roll } => {
                roll.play(None, referee)?;
                bookmarks.visit(&roll.table);
            }
        }
        Ok(())
    }

    fn describe(&self, _: &Bookmarks) -> String {
        match self {
            Self::Pin { pinned: true, .. } | Self::PinInPlaceOf { .. } => "pin".to_owned(),
            Self::Pin { pinned: false, .. } => "unpin".to_owned(),
            Self::Visit { .. } => "look something up".to_owned(),
            Self::Roll { roll } => format!("roll on {}", roll.title),
        }
    }

    fn can_repeat(&self) -> bool {
        matches!(self, Self::Roll { roll } if roll.is_by_chance())
    }
}

impl From<TableRoll> for BookmarksCommand {
    fn from(roll: TableRoll) -> Self {
        Self::Roll { roll }
    }
}
