//! The five doubts and their boxes.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Doubt {
    Wounding,
    Parleying,
    Slinking,
    Daring,
    Casting,
}

impl Doubt {
    pub const ALL: [Self; 5] = [Self::Wounding, Self::Parleying, Self::Slinking, Self::Daring, Self::Casting];

    /// What it is called unless the house rules rename it.
    pub fn usual_name(self) -> &'static str {
        ["Wounding", "Parleying", "Slinking", "Daring", "Casting"][self as usize]
    }

    /// The kind of action that raises it.
    pub fn raised_by(self) -> &'static str {
        [
            "Attacking someone",
            "Persuading, bluffing or bargaining",
            "Sneaking, stealing or trespassing",
            "A risky feat of the body",
            "Casting a spell",
        ][self as usize]
    }

    /// The most boxes that a character of this level may have ticked.
    pub fn cap(level: i32) -> i32 {
        match level {
            ..=4 => 4,
            5..=7 => 6,
            8..=9 => 7,
            10.. => 8,
        }
    }
}

/// How a character stands with one doubt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Confidence {
    pub boxes: i32,
    pub faced_today: bool,
    /// The advantage for a first pass comes only once.
    pub adrenaline_spent: bool,
}

impl Confidence {
    pub fn needs_save(self) -> bool {
        self.boxes < 2 && !self.faced_today
    }
}
