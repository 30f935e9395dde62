//! Squares, and lines of sight between them.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

/// Counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Square {
    pub column: u8,
    pub row: u8,
}

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sight {
    Clear,
    /// One of the two is not on the grid.
    Unmapped,
    /// The line only grazes a corner.
    Unclear,
    Blocked,
}

impl Square {
    pub const ACROSS: u8 = 8;

    pub(super) fn is_on_grid(self) -> bool {
        self.column < Self::ACROSS && self.row < Self::ACROSS
    }

    /// How something filling `blocker` affects the line from this square's centre to `target`'s.
    pub fn sight_past(self, blocker: Self, target: Self) -> Sight {
        let offset =
            |to: Self| (i32::from(to.column) - i32::from(self.column), i32::from(to.row) - i32::from(self.row));
        let ((across, down), (x, y)) = (offset(target), offset(blocker));
        let between = |part: i32, whole: i32| (whole.min(0)..=whole.max(0)).contains(&part);
        if blocker == self || blocker == target || !between(x, across) || !between(y, down) {
            return Sight::Clear;
        }
        // The blocker's distance from the line against how far its corners reach, in one scale.
        match (2 * (across * y - down * x).abs()).cmp(&(across.abs() + down.abs())) {
            Ordering::Less => Sight::Blocked,
            Ordering::Equal => Sight::Unclear,
            Ordering::Greater => Sight::Clear,
        }
    }
}

/// Such as "C4".
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A'.saturating_add(self.column)), u16::from(self.row) + 1)
    }
}

impl Sight {
    pub fn name(self) -> &'static str {
        match self {
            Self::Clear => "in sight",
            Self::Unmapped => "sight unknown",
            Self::Unclear => "sight unclear",
            Self::Blocked => "out of sight",
        }
    }
}
