//! Drawing rows without repeats.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;

use super::{RandomTable, Row};
use crate::dice::RolledDie;
use crate::play::{Halt, Line, Referee, Refusal, ensure};

const MOST_REMEMBERED: usize = 10_000;

/// The tables that are drawn from without repeats, by id, each with the rows that have come up.
/// A row is known by its words, so that it stays drawn when an edit gives it another number.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawn(BTreeMap<String, BTreeSet<u32>>);

/// A row, and how it was come by.
pub struct Drawing<'t> {
    pub row: &'t Row,
    /// "7 on 2d6, +2 = 9"
    pub working: String,
    pub dice: Vec<RolledDie>,
}

impl<'t> Drawing<'t> {
    pub(super) fn rolled(table: &'t RandomTable, modifier: i32, referee: &mut Referee) -> Result<Self, Halt> {
        let (roll, _) = table.roll(referee)?;
        Ok(Self { dice: roll.shown(), ..Self::at(table, roll.total(), modifier)? })
    }

    pub(super) fn at(table: &'t RandomTable, rolled: i32, modifier: i32) -> Result<Self, Refusal> {
        let total = table.numbering().modified(rolled, modifier);
        let sum = if modifier == 0 { String::new() } else { format!(", {modifier:+} = {total}") };
        let working = format!("{rolled} on {}{sum}", table.dice).replace('-', "−");
        Ok(Self { row: table.row_nearest(total)?, working, dice: Vec::new() })
    }
}

impl Drawn {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether the table with this id is drawn from without repeats.
    pub fn remembers(&self, table: &str) -> bool {
        self.0.contains_key(table)
    }

    pub fn has(&self, table: &RandomTable, row: &Row) -> bool {
        self.0.get(&table.id).is_some_and(|drawn| drawn.contains(&fingerprint(row)))
    }

    /// Every row can come up again, once.
    pub fn put_back(&mut self, table: &str) {
        self.0.insert(table.to_owned(), BTreeSet::new());
    }

    pub fn forget(&mut self, table: &str) {
        self.0.remove(table);
    }

    pub fn draw<'t>(&mut self, table: &'t RandomTable, referee: &mut Referee) -> Result<Drawing<'t>, Halt> {
        self.draw_at(table, 0, referee)
    }

    /// The dice are rolled once. For a repeat the app picks a row that is left, since the last of a hundred could
    /// take hundreds of rolls.
    pub(super) fn draw_at<'t>(
        &mut self,
        table: &'t RandomTable,
        modifier: i32,
        referee: &mut Referee,
    ) -> Result<Drawing<'t>, Halt> {
        let numbering = table.numbering();
        let (least, most) = numbering.totals().into_inner();
        let (least, most) = (numbering.modified(least, modifier), numbering.modified(most, modifier));
        let lows = table.row_nearest(least)?.low..=table.row_nearest(most)?.low;
        let in_reach = || table.rows.iter().filter(|row| lows.contains(&row.low));

        let drawn = self.0.entry(table.id.clone()).or_default();
        if in_reach().all(|row| drawn.contains(&fingerprint(row))) {
            for row in in_reach() {
                drawn.remove(&fingerprint(row));
            }
            referee.say(Line::plain(format!("Nothing was left to draw from {}, so it starts again.", table.title)));
        }
        let mut drawing = Drawing::rolled(table, modifier, referee)?;
        if drawn.contains(&fingerprint(drawing.row)) {
            let numbers = |row: &Row| (row.high.min(most) - row.low.max(least) + 1).max(1) as usize;
            let left = in_reach().filter(|row| !drawn.contains(&fingerprint(row)));
            let chances: Vec<&Row> = left.flat_map(|row| std::iter::repeat_n(row, numbers(row))).collect();
            drawing.row = chances.get(referee.draw(chances.len())).copied().unwrap_or(drawing.row);
            drawing.working += ", drawn before, so one of those left";
        }
        self.note(table, drawing.row);
        Ok(drawing)
    }

    pub(super) fn note(&mut self, table: &RandomTable, row: &Row) {
        self.0.entry(table.id.clone()).or_default().insert(fingerprint(row));
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        let remembered: usize = self.0.values().map(|rows| rows.len().max(1)).sum();
        let reason = format!("A campaign remembers at most {MOST_REMEMBERED} drawn rows. Put some back.");
        ensure(remembered <= MOST_REMEMBERED, &reason)
    }
}

/// It is stored, so it can never change.
fn fingerprint(row: &Row) -> u32 {
    SipHasher13::new().hash(format!("{}\n{}", row.name, row.text).as_bytes()) as u32
}
