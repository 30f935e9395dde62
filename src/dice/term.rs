//! The parts that an expression is made of.

use super::Pool;

/// How often one die may explode. The cap keeps totals bounded and odds exact.
pub(super) const MOST_EXPLOSIONS: i32 = 20;
/// No part of a roll may pass this, either way, so its arithmetic cannot overflow.
pub(super) const LARGEST_TOTAL: i64 = 1_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Term {
    pub least: i32,
    pub most: i32,
    pub shape: Shape,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Number(i32),
    Dice(Dice),
    Negative(Box<Term>),
    Bracket(Box<Term>),
    Pair(Box<Term>, Operator, Box<Term>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Plus,
    Minus,
    Times,
}

/// A pool with its modifiers. An exploded die is kept or dropped together with its extra rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Dice {
    pub pool: Pool,
    pub exploding: bool,
    pub kept: u16,
    pub keeps_highest: bool,
}

impl Operator {
    pub fn apply(self, left: i32, right: i32) -> i32 {
        match self {
            Self::Plus => left.saturating_add(right),
            Self::Minus => left.saturating_sub(right),
            Self::Times => left.saturating_mul(right),
        }
    }

    /// The lowest and highest result, given those of each side.
    pub fn bounds(self, left: (i32, i32), right: (i32, i32)) -> (i32, i32) {
        let corners = [(left.0, right.0), (left.0, right.1), (left.1, right.0), (left.1, right.1)];
        let results = corners.map(|(left, right)| self.apply(left, right));
        results.iter().fold((i32::MAX, i32::MIN), |(least, most), result| (least.min(*result), most.max(*result)))
    }
}

impl Term {
    /// Nothing, if a total could pass [`LARGEST_TOTAL`].
    pub fn new(shape: Shape) -> Option<Self> {
        let (least, most) = match &shape {
            Shape::Number(number) => (*number, *number),
            Shape::Dice(dice) => {
                let totals = dice.pool.die.times(dice.kept).totals();
                let rolls = if dice.exploding { MOST_EXPLOSIONS + 1 } else { 1 };
                (*totals.start(), totals.end().saturating_mul(rolls))
            }
            Shape::Negative(term) => (-term.most, -term.least),
            Shape::Bracket(term) => (term.least, term.most),
            Shape::Pair(left, operator, right) => operator.bounds((left.least, left.most), (right.least, right.most)),
        };
        (-LARGEST_TOTAL <= i64::from(least) && i64::from(most) <= LARGEST_TOTAL).then_some(Self { least, most, shape })
    }
}
