//! The five doubts and their boxes.

use serde::{Deserialize, Serialize};

use crate::play::Field;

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

    /// The house rules' field for its name.
    pub fn name_field(self) -> Field {
        Field::new(self.usual_name(), "").called(format!("Name of {}", self.usual_name()))
    }

    /// What a result calls the action, as in "Sneaking fails".
    pub fn deed(self) -> &'static str {
        ["The attack", "Persuading", "Sneaking", "The feat", "The spell"][self as usize]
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
    pub(crate) const BOXES: Field = Field::number("boxes", "Boxes", 0..=2);

    pub fn needs_save(self) -> bool {
        self.boxes < 2 && !self.faced_today
    }
}
