//! Several phones at one table, and what passes between them.

mod command;
mod parcel;

use serde::{Deserialize, Serialize};

pub use command::TableCommand;
pub use parcel::{Parcel, TableState};

use crate::knave::camp::Lodging;
use crate::knave::{Campaign, Character, Item, KnaveId};
use crate::play::{Referee, Refusal};

/// What a campaign keeps of the table that it sits at.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Table {}

impl Table {
    pub(crate) fn validate(&self) -> Result<(), Refusal> {
        Ok(())
    }
}

/// Where a knave lives, and what news they have taken.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Seat {}

impl Seat {
    pub(crate) fn validate(&self) -> Result<(), Refusal> {
        Ok(())
    }
}

/// What the referee can give a knave.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Award {
    Xp(i32),
    Copper(i32),
    Item(Box<Item>),
}

impl Character {
    /// Whether this is only a dated card of a knave whom another phone alone may change.
    pub fn lives_elsewhere(&self) -> bool {
        false
    }
}

impl Campaign {
    /// Makes an award into news, for a knave who lives elsewhere, and says so.
    pub(crate) fn send_award(&mut self, _who: KnaveId, _award: Award, _referee: &mut Referee) -> Result<(), Refusal> {
        Ok(())
    }

    /// Records that the party here has just slept.
    pub(crate) fn note_night(&mut self, _lodging: Lodging, _referee: &mut Referee) {}
}
