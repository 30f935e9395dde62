//! The parts that an expression is made of.

use super::{Die, Pool};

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
    Lower,
    Higher,
}

/// A pool with its modifiers. An exploded die is kept or dropped together with its extra rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Dice {
    pub pool: Pool,
    pub exploding: bool,
    pub kept: u16,
    pub keeps_highest: bool,
    /// How many d6 are read as the digits of one die: 2 for a d66. Zero for an ordinary die.
    pub digits: u16,
    /// A die that shows less counts as this.
    pub floor: i32,
    /// A die that shows more counts as this.
    pub ceiling: i32,
}

impl Dice {
    pub fn plain(pool: Pool) -> Self {
        let (floor, ceiling) = pool.die.faces().into_inner();
        Self { pool, exploding: false, kept: pool.count, keeps_highest: true, digits: 0, floor, ceiling }
    }

    pub fn is_plain(self) -> bool {
        self == Self { keeps_highest: self.keeps_highest, ..Self::plain(self.pool) }
    }

    /// What one die can show, lowest first. All are equally likely.
    pub fn faces(self) -> Vec<i32> {
        let add_digit = |faces: Vec<i32>, _| {
            faces.into_iter().flat_map(|face| Die::D6.faces().map(move |digit| face * 10 + digit)).collect()
        };
        if self.digits == 0 { self.pool.die.faces().collect() } else { (0..self.digits).fold(vec![0], add_digit) }
    }

    pub fn counted(self, face: i32) -> i32 {
        face.max(self.floor).min(self.ceiling)
    }
}

impl Operator {
    pub fn apply(self, left: i32, right: i32) -> i32 {
        match self {
            Self::Plus => left.saturating_add(right),
            Self::Minus => left.saturating_sub(right),
            Self::Times => left.saturating_mul(right),
            Self::Lower => left.min(right),
            Self::Higher => left.max(right),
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
                let (kept, rolls) = (i32::from(dice.kept), if dice.exploding { MOST_EXPLOSIONS + 1 } else { 1 });
                (kept * dice.floor, (kept * dice.ceiling).saturating_mul(rolls))
            }
            Shape::Negative(term) => (-term.most, -term.least),
            Shape::Bracket(term) => (term.least, term.most),
            Shape::Pair(left, operator, right) => operator.bounds((left.least, left.most), (right.least, right.most)),
        };
        (-LARGEST_TOTAL <= i64::from(least) && i64::from(most) <= LARGEST_TOTAL).then_some(Self { least, most, shape })
    }

    pub fn pool_and_bonus(&self) -> Option<(Option<Pool>, i32)> {
        match &self.shape {
            _ if self.least == self.most && !matches!(self.shape, Shape::Dice(_)) => Some((None, self.least)),
            Shape::Dice(dice) => dice.is_plain().then_some((Some(dice.pool), 0)),
            Shape::Bracket(term) => term.pool_and_bonus(),
            Shape::Pair(left, operator @ (Operator::Plus | Operator::Minus), right) => {
                let ((first, bonus), (second, more)) = (left.pool_and_bonus()?, right.pool_and_bonus()?);
                let pool = match (first, second, operator) {
                    (pool, None, _) | (None, pool, Operator::Plus) => pool,
                    (Some(one), Some(other), Operator::Plus) if one.die == other.die => {
                        Some(one.die.times(one.count + other.count))
                    }
                    _ => return None,
                };
                Some((pool, operator.apply(bonus, more)))
            }
            _ => None,
        }
    }
}
