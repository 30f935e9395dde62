//! A roll on a table that belongs to no character.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::links::{Chain, link_key};
use super::user_table::joined;
use super::{Own, RandomTable, Row, UserTable, range_label};
use crate::dice::{Die, RolledDie};
use crate::play::{Field, Halt, Line, Referee, Refusal};

const LONGEST_HEADLINE: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableRoll {
    /// The id of a table of the user's, or of a built-in one, whose stand-in is then rolled.
    pub table: String,
    pub title: String,
    pub way: Way,
    /// The built-in tables that it may need, which this module cannot look up.
    built_in: Vec<RandomTable>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Way {
    WholeRow,
    Column {
        column: usize,
    },
    /// A new roll for every column.
    EachColumn,
    /// The number on the user's own dice, as typed.
    Given {
        number: String,
    },
    /// The row that the user's own dice gave, by its first number. Which of its numbers they showed is not known.
    Row {
        low: i32,
    },
}

impl TableRoll {
    pub const NUMBER: Field = Field::new("number", "Your roll");

    pub fn new(table_id: &str, way: Way, built_in: &[RandomTable], own: &Own) -> Self {
        let theirs = own.rolled_for(table_id).map(|(_, table)| table);
        let ours = built_in.iter().find(|table| table.id == table_id);
        let title = theirs.map(|table| &table.title).or(ours.map(|table| &table.title)).cloned().unwrap_or_default();
        let named: BTreeSet<String> = match theirs {
            Some(table) if !table.link_keys().is_empty() => own.0.iter().flat_map(|(_, own)| own.link_keys()).collect(),
            _ => BTreeSet::new(),
        };
        let needed = built_in.iter().filter(|table| table.id == table_id || named.contains(&link_key(&table.title)));
        Self { table: table_id.to_owned(), title, way, built_in: needed.cloned().collect() }
    }

    pub(super) fn is_by_chance(&self) -> bool {
        !matches!(self.way, Way::Given { .. } | Way::Row { .. })
    }

    pub(super) fn play(&self, referee: &mut Referee) -> Result<(), Halt> {
        let table = match self.built_in.iter().find(|ours| ours.id == self.table) {
            Some(ours) => Some(referee.table(ours.clone())),
            None => referee.own_tables().find(&self.table),
        };
        let table = table.ok_or_else(|| Refusal::new("That table is no longer on this phone."))?;
        match &self.way {
            Way::WholeRow => {
                let (roll, row) = table.roll(referee)?;
                self.announce(&table, row, roll.total()..=roll.total(), roll.shown(), referee)
            }
            Way::Given { number } => {
                let (total, row) = given(&table, number)?;
                self.announce(&table, row, total..=total, Vec::new(), referee)
            }
            Way::Row { low } => {
                let row =
                    table.row_for(*low).ok_or_else(|| Refusal::new(format!("{} has no such row.", table.title)))?;
                self.announce(&table, row, row.low..=row.high, Vec::new(), referee)
            }
            Way::Column { column } => self.roll_columns(&table, Some(*column), referee),
            Way::EachColumn => self.roll_columns(&table, None, referee),
        }
    }

    fn announce(
        &self,
        table: &RandomTable,
        row: &Row,
        rolled: RangeInclusive<i32>,
        dice: Vec<RolledDie>,
        referee: &mut Referee,
    ) -> Result<(), Halt> {
        let mut chain = Chain::new(&self.built_in);
        let (name, text) = (chain.roll(table, &row.name, referee)?, chain.roll(table, &row.text, referee)?);
        // A stand-in's rows are not found under the built-in table's id.
        let has_row_ids = UserTable::storage_id(&table.id).is_some() || self.built_in.contains(table);
        let rule = if has_row_ids { table.row_id(row) } else { table.id.clone() };
        let working = format!("{}: {} on {}", table.title, range_label(*rolled.start(), *rolled.end()), table.dice);
        let line = headed(table, name, text, referee);
        referee.lead_with(line.working(working).dice(dice).rule(rule));
        Ok(())
    }

    fn roll_columns(&self, table: &RandomTable, only: Option<usize>, referee: &mut Referee) -> Result<(), Halt> {
        let columns = referee.own_tables().columns(&table.id);
        let chosen = columns.iter().enumerate().filter(|(position, _)| only.is_none_or(|only| only == *position));
        let (mut chain, mut results) = (Chain::new(&self.built_in), Vec::new());
        for (_, column) in chosen {
            let (roll, row) = column.roll(referee)?;
            let working = format!("{} on {}", roll.total(), column.dice);
            referee.say(Line::step(&column.title).working(working).dice(roll.shown()));
            let text =
                if row.text.is_empty() { "Nothing".to_owned() } else { chain.roll(table, &row.text, referee)? };
            results.push((&column.title, text));
        }
        if results.is_empty() {
            return Err(Refusal::new(format!("{} has no such column.", table.title)).into());
        }
        let together = results.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join(" · ");
        let fits = together.chars().count() <= LONGEST_HEADLINE;
        if !fits {
            results.iter().for_each(|(heading, text)| referee.say(Line::plain(joined(heading, text))));
        }
        referee.lead_with(Line::result(if fits { &together } else { &table.title }).rule(&table.id));
        Ok(())
    }
}

/// A name or a short text is the headline. Anything longer is said under it, in ordinary type.
fn headed(table: &RandomTable, name: String, text: String, referee: &mut Referee) -> Line {
    if name.is_empty() && text.chars().count() <= LONGEST_HEADLINE {
        return Line::result(text);
    }
    if !text.is_empty() {
        referee.lead_with(Line::plain(text));
    }
    Line::result(if name.is_empty() { &table.title } else { &name })
}

/// The row for what the user's own dice show. Percentile dice show 100 as 00, and a d10 shows 10 as 0.
fn given<'a>(table: &'a RandomTable, number: &str) -> Result<(i32, &'a Row), Refusal> {
    let (least, most) = table.numbering().totals().into_inner();
    let wraps = table.dice.count == 1 && matches!(table.dice.die, Die::Sided(10 | 100 | 1000));
    let total =
        number.trim().replace('−', "-").parse().ok().map(|total| if total == 0 && wraps { most } else { total });
    total.and_then(|total| Some((total, table.row_for(total)?))).ok_or_else(|| {
        let digits = if table.numbering().reads_digits() { ", with a die for each digit" } else { "" };
        Refusal::of_field(TableRoll::NUMBER, format!("{} rolls from {least} to {most}{digits}.", table.dice))
    })
}
