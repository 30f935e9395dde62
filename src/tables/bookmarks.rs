//! What the user keeps at hand, and rolls on a table that belong to no character.

use serde::{Deserialize, Serialize};

use super::{RandomTable, Row};
use crate::dice::RolledDie;
use crate::play::{Document, Halt, Line, Referee, Refusal, check_text, ensure};

const MOST_PINNED: usize = 50;
const MOST_RECENT: usize = 8;
const LONGEST_HEADLINE: usize = 60;

/// Ids of entries, tables and rows. One that no longer exists is kept, and not shown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmarks {
    pub pinned: Vec<String>,
    /// The latest first.
    pub recent: Vec<String>,
}

impl Bookmarks {
    pub fn is_pinned(&self, id: &str) -> bool {
        self.pinned.iter().any(|pinned| pinned == id)
    }

    pub fn set_pinned(&mut self, id: &str, pinned: bool) {
        self.pinned.retain(|other| other != id);
        self.pinned.extend(pinned.then(|| id.to_owned()));
    }

    pub fn visit(&mut self, id: &str) {
        self.recent.retain(|other| other != id);
        self.recent.insert(0, id.to_owned());
        self.recent.truncate(MOST_RECENT);
    }

    /// Drops the bookmarks of a deleted table and its rows, which could not be unpinned otherwise.
    pub fn forget_table(&mut self, table_id: &str) {
        self.pinned.retain(|id| !id.starts_with(table_id));
        self.recent.retain(|id| !id.starts_with(table_id));
    }

    /// Gives the row for the number on a physical die.
    pub fn look_up(&mut self, table: &RandomTable, total: i32, referee: &mut Referee) -> Result<(), Refusal> {
        let (least, most) = table.dice.totals().into_inner();
        let outside = || Refusal::of_field("Your roll", format!("{} rolls from {least} to {most}.", table.dice));
        announce(table, table.row_for(total).ok_or_else(outside)?, total, Vec::new(), referee);
        self.visit(&table.id);
        Ok(())
    }
}

/// A name or a short text is the headline. Anything longer goes under it, in ordinary type.
fn announce(table: &RandomTable, row: &Row, total: i32, dice: Vec<RolledDie>, referee: &mut Referee) {
    let (headline, text) = match row.name.as_str() {
        "" if row.text.len() <= LONGEST_HEADLINE => (row.text.as_str(), ""),
        "" => (table.title.as_str(), row.text.as_str()),
        name => (name, row.text.as_str()),
    };
    let working = format!("{}: {total} on {}", table.title, table.dice);
    referee.say(Line::result(headline).working(working).dice(dice).rule(table.row_id(row)));
    if !text.is_empty() {
        referee.say(Line::plain(text));
    }
}

impl Document for Bookmarks {
    /// Rolls on this table.
    type Command = RandomTable;
    const KIND: &'static str = "bookmarks";

    fn title(&self) -> String {
        "Pinned rules and tables".to_owned()
    }

    fn validate(&self) -> Result<(), Refusal> {
        ensure(self.pinned.len() <= MOST_PINNED, &format!("At most {MOST_PINNED} things can be pinned."))?;
        ensure(self.recent.len() <= MOST_RECENT, "The list of recent things is too long.")?;
        self.pinned.iter().chain(&self.recent).try_for_each(|id| check_text("A bookmark", id, 1..=200))
    }

    fn deserves_spare_copy(&self) -> bool {
        false
    }
}

impl crate::play::Action<Bookmarks> for RandomTable {
    fn run(&self, state: &mut Bookmarks, referee: &mut Referee) -> Result<(), Halt> {
        let (roll, row) = self.roll(referee)?;
        announce(self, row, roll.total(), roll.shown(), referee);
        state.visit(&self.id);
        Ok(())
    }

    fn describe(&self, _: &Bookmarks) -> String {
        "an action".to_owned()
    }
}
