//! The plain form that every format gives, before anything is checked.

use std::fmt;

use super::range::Range;
use crate::dice::{Die, Expression, MOST_SIDES, Pool};
use crate::play::{Refusal, fold};
use crate::tables::spell_list::{is_school_heading, school_called, school_heading};
use crate::tables::user_table::is_name_heading;

pub(super) const MOST_TABLES: usize = 500;
const OF_SPELLS: [&str; 5] = ["mancy", "cantrip", "grimoire", "incantation", "sorcery"];
const OF_MISHAPS: [&str; 5] = ["mishap", "catastroph", "failure", "fumble", "backfire"];

/// What a format finds in a file.
#[derive(Default)]
pub(super) struct Contents {
    pub title: Option<String>,
    pub drafts: Vec<Draft>,
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Draft {
    pub title: Option<String>,
    /// It has only the title of its file.
    pub untitled: bool,
    /// The heading or folder that it is under, which tells apart tables of one title.
    pub group: Option<String>,
    /// What other tables in its file call it.
    pub anchor: Option<String>,
    /// The dice that the file names.
    pub dice: Option<Pool>,
    /// The rolls named above it that are more than dice, such as d8+d12.
    pub formulas: Vec<Expression>,
    /// Where the rows do not fit the dice, the dice give way, with a note.
    pub rows_outrank_dice: bool,
    /// A number that no row has is rolled again, where otherwise it is a fault.
    pub gaps_roll_again: bool,
    /// Of every column but the numbers.
    pub headings: Vec<String>,
    pub rows: Vec<DraftRow>,
    /// The rows had no numbers, and are counted from 1.
    pub unnumbered: bool,
    pub unweighted: Option<Box<Draft>>,
    pub doubtful: bool,
    pub notes: Vec<String>,
    /// Lines that are in no row, each with its place.
    pub left_out: Vec<String>,
    pub fault: Option<Refusal>,
}

#[derive(Clone, Debug)]
pub(super) struct DraftRow {
    pub place: Place,
    pub range: Range,
    pub cells: Vec<String>,
}

/// Where in its file a row is, for messages: a line of a text, or an entry of a format that has no lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Line(usize),
    Entry(usize),
}

impl Place {
    pub fn number(self) -> usize {
        let (Self::Line(number) | Self::Entry(number)) = self;
        number
    }

    pub fn down(self, lines: usize) -> Self {
        match self {
            Self::Line(number) => Self::Line(number + lines),
            Self::Entry(number) => Self::Entry(number + lines),
        }
    }

    pub fn in_sentence(self) -> String {
        self.to_string().to_lowercase()
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(number) => write!(f, "Line {number}"),
            Self::Entry(number) => write!(f, "Entry {number}"),
        }
    }
}

impl Draft {
    pub fn refuse(&mut self, reason: String) {
        self.fault.get_or_insert_with(|| Refusal::new(reason));
    }

    /// Whether its title or a column's heading says that its rows are spells. Over a list that is not meant for
    /// rolling, so may a school of magic, or the heading above its own.
    pub fn names_spells(&self) -> bool {
        let is_list = self.unnumbered && self.dice.is_none();
        let names = self.headings.iter().chain(&self.title).chain(self.group.iter().filter(|_| is_list));
        let names: Vec<String> = names.map(|name| fold(name)).collect();
        let has = |word: &str| names.iter().any(|name| name.contains(word));
        let is_of_mishaps = |title: &String| OF_MISHAPS.iter().any(|word| fold(title).contains(word));
        let names_spells = has("spell") || (is_list && OF_SPELLS.into_iter().any(has)) || self.names_schools();
        names_spells && !self.title.iter().any(is_of_mishaps)
    }

    /// Whether schools head it, head some of its rows, or fill a column beside its names.
    fn names_schools(&self) -> bool {
        let is_headed =
            self.dice.is_none() && self.title.iter().chain(&self.group).any(|it| school_called(it).is_some());
        let headings = self.rows.iter().filter(|row| school_heading(&row.cells).is_some()).count();
        let has_column = self.headings.iter().any(|heading| is_school_heading(heading))
            && self.headings.iter().any(|heading| is_name_heading(heading))
            && self.rows.iter().flat_map(|row| &row.cells).any(|cell| school_called(cell).is_some());
        is_headed || has_column || (self.unnumbered && (1..=self.rows.len() / 2).contains(&headings))
    }

    pub fn one_to_a_face(&mut self, rows: impl IntoIterator<Item = (Place, Vec<String>)>) {
        let row = |(face, (place, cells))| DraftRow { place, range: Range::of(face), cells };
        self.rows = (1..).zip(rows).map(row).collect();
        self.unnumbered = true;
    }

    /// Gives each row as many faces of one die as its weight. Fractions are scaled up to whole faces.
    pub fn by_weight(&mut self, rows: Vec<(Place, f64, Vec<String>)>) {
        let is_whole_at =
            |scale: &f64| rows.iter().all(|(_, weight, _)| (weight * scale - (weight * scale).round()).abs() < 1e-6);
        let Some(scale) = [1.0, 10.0, 100.0, 1000.0, 10_000.0].into_iter().find(is_whole_at) else {
            return self.refuse("A weight can have at most four decimal places.".to_owned());
        };
        let faces: Vec<u64> = rows.iter().map(|(_, weight, _)| (weight * scale).round() as u64).collect();
        let sum = faces.iter().fold(0, |sum: u64, faces| sum.saturating_add(*faces));
        let shrinks = scale > 1.0 || sum > u64::from(MOST_SIDES);
        let divisor = if shrinks { faces.iter().fold(0, |all, one| common_divisor(all, *one)).max(1) } else { 1 };
        let Some(sides) = u16::try_from(sum / divisor).ok().filter(|sides| *sides <= MOST_SIDES && sum < u64::MAX)
        else {
            return self.refuse(format!("The weights need a die of more than {MOST_SIDES} sides. Make them smaller."));
        };
        let mut high = 0;
        for ((place, _, cells), faces) in rows.into_iter().zip(faces) {
            if faces == 0 {
                self.notes.push(format!("{place} has a weight of 0, so it is left out: {}.", quoted(&cells.join(" "))));
                continue;
            }
            let low = high + 1;
            high += (faces / divisor) as i32;
            self.rows.push(DraftRow { place, range: Range::between(low, high), cells });
        }
        if usize::from(sides) > self.rows.len() {
            self.notes.push(format!("The rows have weights, so each has its share of a {}.", Die::Sided(sides)));
        }
    }

    /// Whether `next` is the rest of this table, as after a page break.
    fn goes_on_in(&self, next: &Self) -> bool {
        let (Some(last), Some(first)) = (self.rows.last(), next.rows.first()) else { return false };
        let is_d66 = first.range.low == 11 && next.rows.last().is_some_and(|row| row.range.high == 66);
        let same_dice = next.dice.is_none() || next.dice == self.dice;
        let is_numbered = !self.unnumbered && next.fault.is_none() && first.range.low != 1;
        is_numbered && same_dice && !is_d66 && first.range.follows(last.range)
    }
}

fn common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

pub(super) fn joined_up(drafts: Vec<Draft>) -> Vec<Draft> {
    let mut joined: Vec<Draft> = Vec::new();
    for next in drafts {
        match joined.last_mut().filter(|last| last.goes_on_in(&next)) {
            Some(last) => {
                last.rows.extend(next.rows);
                last.notes.extend(next.notes);
                last.left_out.extend(next.left_out);
            }
            None => joined.push(next),
        }
    }
    joined
}

/// The start of a text in quotation marks, for a message.
pub(super) fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("“{start}{}”", if start.len() < text.len() { "…" } else { "" })
}
