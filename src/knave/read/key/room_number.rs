//! What a room is known by on the map, and which numbers follow or lie beside it.

use std::fmt;

use super::Bearing;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoomNumber {
    /// The C of "C4".
    pub(super) series: String,
    /// Counts letters from A, where rooms have no digits.
    pub(super) is_letter: bool,
    pub(super) number: u32,
    /// The 7 of "11.07", and the 5 of "3-5".
    pub(super) second: Option<u32>,
    /// What comes before that: a dot, the comma of a hex, or else a dash.
    pub(super) joint: char,
    /// The b of "12b".
    pub(super) suffix: Option<char>,
    /// It is a place on a grid, so it has no next.
    pub(super) is_hex: bool,
}

impl RoomNumber {
    /// The six hexes around one, on the usual map: columns first, with the even ones half a hex lower.
    pub fn neighbours(&self) -> Vec<(Self, Bearing)> {
        let (column, row) = self.second.map_or((self.number / 100, self.number % 100), |row| (self.number, row));
        let upper = if column % 2 == 0 { 0 } else { -1 };
        let around = [
            (0, -1, "n"),
            (1, upper, "ne"),
            (1, upper + 1, "se"),
            (0, 1, "s"),
            (-1, upper + 1, "sw"),
            (-1, upper, "nw"),
        ];
        let hex = |(right, down, bearing): (i32, i32, &str)| {
            let (column, row) = (column.checked_add_signed(right)?, row.checked_add_signed(down)?);
            let number = if self.second.is_some() { column } else { column * 100 + row };
            Some((Self { number, second: self.second.and(Some(row)), ..self.clone() }, Bearing::named(bearing)?))
        };
        around.into_iter().filter(|_| self.is_hex).filter_map(hex).collect()
    }

    /// Whether it is a hex's column and row, which no list to roll on counts by.
    pub(super) fn is_a_coordinate(&self) -> bool {
        self.is_hex && self.second.is_some()
    }

    /// Whether a numbering can begin with it: 0, 1, or a level's 101.
    pub(super) fn is_a_first(&self) -> bool {
        self.number % 100 <= 1 && self.number != 100 && !self.is_hex
    }

    pub(super) fn follows(&self, before: &Self) -> bool {
        let is_next = self.number == before.number + 1
            || self.number > before.number && before.second.is_some_and(|last| self.number == last + 1);
        if self.series != before.series {
            return self.is_letter == before.is_letter && (is_next || self.number == 1 && self.series > before.series);
        }
        let is_a_new_level = self.number > 100 && before.number > 100 && self.is_a_first();
        self.is_after(before)
            && (is_next || self.number == before.number || self.is_hex && before.is_hex || is_a_new_level)
    }

    pub(super) fn is_after(&self, before: &Self) -> bool {
        (self.is_letter, &self.series) == (before.is_letter, &before.series)
            && (self.number, self.second, self.suffix) > (before.number, before.second, before.suffix)
    }

    /// Another plain number of its series.
    pub(super) fn with(&self, number: u32) -> Self {
        Self { number, second: None, joint: '-', suffix: None, ..self.clone() }
    }
}

impl fmt::Display for RoomNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.is_letter, self.is_hex, self.second) {
            (true, ..) => write!(f, "{}", char::from(b'A' + self.number as u8 - 1)),
            (_, true, None) => write!(f, "{}{:04}", self.series, self.number),
            (_, true, Some(second)) if self.joint != ',' => write!(f, "{}{:02}.{second:02}", self.series, self.number),
            (_, _, Some(second)) => {
                write!(f, "{}{}{}{second}", self.series, self.number, self.joint)
            }
            (_, _, None) => write!(f, "{}{}", self.series, self.number),
        }?;
        self.suffix.map_or(Ok(()), |suffix| write!(f, "{suffix}"))
    }
}
