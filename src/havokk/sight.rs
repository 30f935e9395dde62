//! The grid, and lines of sight across it.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Creature, CreatureId, Party};
use crate::play::{Line, Referee, Refusal, ensure};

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

impl Party {
    /// The Hero's line of sight to `target`. Whoever is down blocks nothing.
    pub fn sight_to(&self, target: &Creature) -> Sight {
        if target.id == self.hero.id {
            return Sight::Clear;
        }
        let (Some(from), Some(to)) = (self.hero.square, target.square) else { return Sight::Unmapped };
        let blocks = |other: &&Creature| {
            self.stats(other).hp_left > 0 && (self.table.allies_block_sight || !other.side.is_friendly())
        };
        let standing = self.others.iter().filter(blocks).filter_map(|other| other.square);
        let blockers = self.obstacles.iter().copied().chain(standing);
        blockers.map(|blocker| from.sight_past(blocker, to)).max().unwrap_or(Sight::Clear)
    }

    pub fn standing_on(&self, square: Square) -> Option<&Creature> {
        self.creatures().find(|creature| creature.square == Some(square))
    }

    /// Moves a creature to `square`, or takes it off the grid if it is there already.
    pub(super) fn place(&mut self, id: CreatureId, square: Square, referee: &mut Referee) -> Result<(), Refusal> {
        let leaving = self.creature(id)?.square == Some(square);
        if !leaving {
            self.check_nobody_on(square)?;
            ensure(!self.obstacles.contains(&square), "An obstacle is in the way.")?;
        }
        let creature = self.creature_mut(id)?;
        creature.square = (!leaving).then_some(square);
        let verb = if leaving { "leaves" } else { "stands on" };
        referee.say(Line::plain(format!("{} {verb} {square}.", creature.name)).verbatim());
        Ok(())
    }

    pub(super) fn toggle_obstacle(&mut self, square: Square, referee: &mut Referee) -> Result<(), Refusal> {
        self.check_nobody_on(square)?;
        let placing = !self.obstacles.contains(&square);
        self.obstacles.retain(|obstacle| *obstacle != square);
        self.obstacles.extend(placing.then_some(square));
        referee.say(Line::plain(format!("{square} is {}.", if placing { "an obstacle" } else { "open" })).verbatim());
        Ok(())
    }

    pub(super) fn clear_grid(&mut self, referee: &mut Referee) {
        referee.say(Line::result("The grid is cleared."));
        self.obstacles.clear();
        self.creatures_mut().for_each(|creature| creature.square = None);
    }

    fn check_nobody_on(&self, square: Square) -> Result<(), Refusal> {
        self.standing_on(square).map_or(Ok(()), |other| Err(Refusal::new(format!("{} is on {square}.", other.name))))
    }
}
