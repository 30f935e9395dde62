//! What a magician's abilities cost.

use std::fmt;

const LEVELS_PER_GIFT: u32 = 6;

/// A price in FUDGE's objective character creation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    pub gifts: u32,
    pub levels: u32,
}

impl Cost {
    pub fn in_levels(self) -> u32 {
        self.gifts * LEVELS_PER_GIFT + self.levels
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counted = |count: u32, unit: &str| format!("{count} {unit}{}", if count == 1 { "" } else { "s" });
        let (gifts, levels) = (counted(self.gifts, "gift"), counted(self.levels, "skill level"));
        match (self.gifts, self.levels) {
            (0, _) => f.write_str(&levels),
            (_, 0) => f.write_str(&gifts),
            _ => write!(f, "{gifts} and {levels}"),
        }
    }
}
