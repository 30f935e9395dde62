//! Exact chances on 4dF.

use std::ops::RangeInclusive;

/// How many of the 81 throws of 4dF give each total, from −4 to +4.
const WAYS: [u8; 9] = [1, 4, 10, 16, 19, 16, 10, 4, 1];
pub(super) const THROWS: u128 = 81;
pub(super) const TOTALS: RangeInclusive<i32> = -4..=4;

/// A count of equally likely throws. It is not reduced: each roll multiplies the whole by 81.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    ways: u128,
    out_of: u128,
}

impl Chance {
    pub(super) const CERTAIN: Self = Self::new(1, 1);

    pub(super) const fn new(ways: u128, out_of: u128) -> Self {
        Self { ways, out_of }
    }

    /// That 4dF shows `total` or more.
    pub(super) fn of_at_least(total: i32) -> Self {
        Self::new(totals().filter(|(thrown, _)| *thrown >= total).map(|(_, ways)| ways).sum(), THROWS)
    }

    /// The throws in which it happens.
    pub fn ways(self) -> u128 {
        self.ways
    }

    /// All the throws that there are.
    pub fn out_of(self) -> u128 {
        self.out_of
    }

    /// From 0 to 1.
    pub fn probability(self) -> f64 {
        self.ways as f64 / self.out_of as f64
    }

    pub(super) fn opposite(self) -> Self {
        Self::new(self.out_of - self.ways, self.out_of)
    }

    /// Both of two independent events. The callers' limits on rolls keep this within range.
    pub(super) fn and(self, other: Self) -> Self {
        Self::new(self.ways * other.ways, self.out_of * other.out_of)
    }
}

/// Each total of 4dF with its number of throws.
pub(super) fn totals() -> impl Iterator<Item = (i32, u128)> {
    TOTALS.zip(WAYS.map(u128::from))
}
