//! A roll on a table that belongs to no character.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::chain::Chain;
use super::links::link_key;
use super::user_table::joined;
use super::{Drawing, Drawn, Own, RandomTable, UserTable, range_label};
use crate::dice::Die;
use crate::play::{Field, Halt, Line, NextStep, Referee, Refusal, Tone};

const LONGEST_HEADLINE: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableRoll {
    /// The id of a table of the user's, or of a built-in one, whose stand-in is then rolled.
    pub table: String,
    pub title: String,
    pub way: Way,
    /// Added to the dice, or to a number that is given. A row that is given is taken as it is.
    pub modifier: i32,
    /// How many results are wanted, if they are by chance.
    pub times: i32,
    /// The id of the table whose rows are rolled: the stand-in's own, if there is one.
    rows_under: String,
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
    pub const MODIFIER: Field = Field::number("modifier", "Modifier", -100..=100);
    pub const TIMES: Field = Field::number("times", "Times", 1..=20);

    pub fn new(table_id: &str, way: Way, built_in: &[RandomTable], own: &Own) -> Self {
        // A stand-in goes by the built-in id however it was reached, so that what was drawn from it is kept once.
        let replaced = UserTable::storage_id(table_id).and_then(|id| own.replaced_by(id));
        let table_id = replaced.filter(|id| built_in.iter().any(|ours| ours.id == *id)).unwrap_or(table_id);
        let (stored, theirs) = own.rolled_for(table_id).map(|(id, table)| (*id, table)).unzip();
        let rows_under = stored.map_or_else(|| table_id.to_owned(), UserTable::table_id);
        let ours = built_in.iter().find(|table| table.id == table_id);
        let title = theirs.map(|table| &table.title).or(ours.map(|table| &table.title)).cloned().unwrap_or_default();
        let named: BTreeSet<String> = match theirs {
            Some(table) if !table.link_keys().is_empty() => own.0.iter().flat_map(|(_, own)| own.link_keys()).collect(),
            _ => BTreeSet::new(),
        };
        let needed = built_in.iter().filter(|table| table.id == table_id || named.contains(&link_key(&table.title)));
        Self {
            table: table_id.to_owned(),
            title,
            way,
            modifier: 0,
            times: 1,
            rows_under,
            built_in: needed.cloned().collect(),
        }
    }

    pub(crate) fn is_by_chance(&self) -> bool {
        !matches!(self.way, Way::Given { .. } | Way::Row { .. })
    }

    /// With `drawn`, no row comes up that has before.
    pub(crate) fn play(&self, mut drawn: Option<&mut Drawn>, referee: &mut Referee) -> Result<(), Halt> {
        Self::MODIFIER.check(self.modifier)?;
        Self::TIMES.check(self.times)?;
        let table = match self.built_in.iter().find(|ours| ours.id == self.table) {
            Some(ours) => Some(referee.table(ours.clone())),
            None => referee.own_tables().find(&self.table),
        };
        let table = table.ok_or_else(|| Refusal::new("That table is no longer on this phone."))?;
        let mut results = Vec::new();
        for _ in 0..if self.is_by_chance() { self.times } else { 1 } {
            results.push(self.once(&table, drawn.as_deref_mut(), referee)?);
        }
        let lines = match <[Told; 1]>::try_from(results) {
            Ok([only]) => only.alone(&table),
            Err(several) => together(&table, several),
        };
        for line in lines.into_iter().rev() {
            // A step only repeats a part of the headline.
            let offer = (line.tone != Tone::Step).then_some(NextStep::Fight);
            referee.lead_with(line.next(offer));
        }
        Ok(())
    }

    fn once(&self, table: &RandomTable, drawn: Option<&mut Drawn>, referee: &mut Referee) -> Result<Told, Halt> {
        let given = match &self.way {
            Way::WholeRow => return self.tell(table, self.by_chance(table, drawn, referee)?, referee),
            Way::Column { column } => return self.roll_columns(table, Some(*column), drawn, referee),
            Way::EachColumn => return self.roll_columns(table, None, drawn, referee),
            Way::Given { number } => Drawing::at(table, given(table, number)?, self.modifier)?,
            Way::Row { low } => {
                let row =
                    table.row_for(*low).ok_or_else(|| Refusal::new(format!("{} has no such row.", table.title)))?;
                Drawing { row, working: format!("{} on {}", range_label(row.low, row.high), table.dice), dice: vec![] }
            }
        };
        if let Some(drawn) = drawn {
            if drawn.has(table, given.row) {
                referee.say(Line::plain("This has been drawn before."));
            }
            drawn.note(table, given.row);
        }
        self.tell(table, given, referee)
    }

    fn by_chance<'t>(
        &self,
        table: &'t RandomTable,
        drawn: Option<&mut Drawn>,
        referee: &mut Referee,
    ) -> Result<Drawing<'t>, Halt> {
        match drawn {
            Some(drawn) => drawn.draw_at(table, self.modifier, referee),
            None => Drawing::rolled(table, self.modifier, referee),
        }
    }

    fn tell(&self, table: &RandomTable, drawing: Drawing, referee: &mut Referee) -> Result<Told, Halt> {
        let (mut chain, Drawing { row, working, dice }) = (Chain::new(&self.built_in), drawing);
        let (name, text) = (chain.roll(table, &row.name, referee)?, chain.roll(table, &row.text, referee)?);
        // A stand-in's rows are not found under the built-in table's id.
        let rule = table.row_id(row).replacen(&table.id, &self.rows_under, 1);
        let line = Line::default().working(format!("{}: {working}", table.title)).dice(dice).rule(rule);
        let (head, rest) = if name.is_empty() && fits(&text) { (text, String::new()) } else { (name, text) };
        Ok(Told { head, rest: Vec::from_iter(Some(rest).filter(|rest| !rest.is_empty())), line })
    }

    fn roll_columns(
        &self,
        table: &RandomTable,
        only: Option<usize>,
        mut drawn: Option<&mut Drawn>,
        referee: &mut Referee,
    ) -> Result<Told, Halt> {
        let mut columns = referee.own_tables().columns(&table.id);
        // What is drawn from a stand-in's columns is put back with its rows.
        columns.iter_mut().for_each(|column| column.id.clone_from(&table.id));
        let chosen = columns.iter().enumerate().filter(|(position, _)| only.is_none_or(|only| only == *position));
        let (mut chain, mut results) = (Chain::new(&self.built_in), Vec::new());
        for (_, column) in chosen {
            let Drawing { row, working, dice } = self.by_chance(column, drawn.as_deref_mut(), referee)?;
            referee.say(Line::step(&column.title).working(working).dice(dice));
            let text =
                if row.text.is_empty() { "Nothing".to_owned() } else { chain.roll(table, &row.text, referee)? };
            results.push((&column.title, text));
        }
        if results.is_empty() {
            return Err(Refusal::new(format!("{} has no such column.", table.title)).into());
        }
        let head = results.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join(" · ");
        let apart = results.iter().map(|(heading, text)| joined(heading, text));
        let (head, rest) = if fits(&head) { (head, Vec::new()) } else { (String::new(), apart.collect()) };
        Ok(Told { head, rest, line: Line::default().rule(&table.id) })
    }
}

/// One result.
struct Told {
    /// A name or a short text, if it has one.
    head: String,
    /// Anything longer, for ordinary type.
    rest: Vec<String>,
    /// With its working and its rule, and no words yet.
    line: Line,
}

impl Told {
    fn alone(self, table: &RandomTable) -> Vec<Line> {
        let text = if self.head.is_empty() { table.title.clone() } else { self.head };
        let headline = Line { text, tone: Tone::Result, ..self.line };
        std::iter::once(headline).chain(self.rest.into_iter().map(Line::plain)).collect()
    }
}

/// Short results share the headline. Otherwise each has a line.
fn together(table: &RandomTable, results: Vec<Told>) -> Vec<Line> {
    let heads = results.iter().map(|told| told.head.as_str()).collect::<Vec<_>>().join(" · ");
    let are_short = fits(&heads) && results.iter().all(|told| told.rest.is_empty());
    let headline = if are_short { heads } else { format!("{}, {} times", table.title, results.len()) };
    let tone = if are_short { Tone::Step } else { Tone::Plain };
    let each = |told: Told| Line { text: joined(&told.head, &told.rest.join(" · ")), tone, ..told.line };
    std::iter::once(Line::result(headline).rule(&table.id)).chain(results.into_iter().map(each)).collect()
}

fn fits(headline: &str) -> bool {
    headline.chars().count() <= LONGEST_HEADLINE
}

/// What the user's own dice show. Percentile dice show 100 as 00, and a d10 shows 10 as 0.
fn given(table: &RandomTable, number: &str) -> Result<i32, Refusal> {
    let (least, most) = table.numbering().totals().into_inner();
    let wraps = table.dice.count == 1 && matches!(table.dice.die, Die::Sided(10 | 100 | 1000));
    let total =
        number.trim().replace('−', "-").parse().ok().map(|total| if total == 0 && wraps { most } else { total });
    total.filter(|total| table.row_for(*total).is_some()).ok_or_else(|| {
        let digits = if table.numbering().reads_digits() { ", with a die for each digit" } else { "" };
        Refusal::of_field(TableRoll::NUMBER, format!("{} rolls from {least} to {most}{digits}.", table.dice))
    })
}
