//! Where a turn has got to, or how the game ended.

use serde::{Deserialize, Serialize};

use super::{Seat, Squares};

/// The phases that wait on chance pass within one command, so they are never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Placing,
    /// Between turns, while the phone changes hands.
    Start,
    Action,
    Discard,
    /// With the move points left.
    Move(u8),
    Over(Ending),
    #[serde(skip)]
    Deal,
    /// With the captives yet to roll.
    #[serde(skip)]
    Escape(Squares),
    /// With the number of cards yet to draw.
    #[serde(skip)]
    Draw(usize),
    #[serde(skip)]
    Roll,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub winner: Option<Seat>,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Conquest,
    Resignation,
    Agreement,
    /// No side could ever have won.
    Deadlock,
    Count,
    /// The winner took as many pawns as the game asks for.
    Goal,
}
