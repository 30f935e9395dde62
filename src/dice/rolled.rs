//! Rolling an expression.

use std::convert::Infallible;

use super::term::{Dice, MOST_EXPLOSIONS, Operator, Shape, Term};
use super::{Die, Expression, Luck, Pool, RolledDie};

/// Past this many dice, the working gives a pool's sum instead of every face.
const MOST_FACES_SPELLED_OUT: usize = 10;

/// An expression as it fell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rolled {
    pub total: i32,
    pub dice: Vec<RolledDie>,
    /// "2d6+1: 3 + 4 + 1 = 8"
    pub working: String,
}

type Throw<'a, E> = &'a mut dyn FnMut(Pool) -> Result<Vec<i32>, E>;

impl Expression {
    /// Rolls it and gives the total. A seed gives the same total within one release of this crate.
    ///
    /// ```
    /// let damage: knavesack::dice::Expression = "2d6+1".parse()?;
    /// assert!((3..=13).contains(&damage.roll(7)));
    /// # Ok::<(), knavesack::dice::NotationError>(())
    /// ```
    pub fn roll(&self, seed: u64) -> i32 {
        let mut luck = Luck::seeded(seed);
        let Ok(rolled) = self.roll_by::<Infallible>(&mut |pool| Ok(luck.faces(pool)));
        rolled.total
    }

    /// Rolls it with the faces that `throw` gives for each pool, and for each round of explosions.
    #[doc(hidden)]
    pub fn roll_by<E>(&self, throw: Throw<E>) -> Result<Rolled, E> {
        let mut dice = Vec::new();
        let (total, sum) = roll_term(&self.term, false, &mut dice, throw)?;
        let working =
            if sum == signed(total) { format!("{self}: {sum}") } else { format!("{self}: {sum} = {}", signed(total)) };
        Ok(Rolled { total, dice, working })
    }
}

fn signed(number: i32) -> String {
    number.to_string().replace('-', "−")
}

/// The total, and the sum that led to it. A `tight` place needs brackets around several faces.
fn roll_term<E>(term: &Term, tight: bool, shown: &mut Vec<RolledDie>, throw: Throw<E>) -> Result<(i32, String), E> {
    Ok(match &term.shape {
        Shape::Number(number) => (*number, number.to_string()),
        Shape::Dice(dice) => {
            let faces = roll_dice(*dice, shown, throw)?;
            let total = faces.iter().fold(0, |sum: i32, face| sum.saturating_add(*face));
            let sum = match faces.len() > MOST_FACES_SPELLED_OUT {
                true => signed(total),
                false => faces.iter().map(|face| signed(*face)).collect::<Vec<_>>().join(" + ").replace("+ −", "− "),
            };
            (total, if tight && sum.contains([' ', '−']) { format!("({sum})") } else { sum })
        }
        Shape::Negative(inner) => {
            let (total, sum) = roll_term(inner, true, shown, throw)?;
            (total.saturating_neg(), format!("−{sum}"))
        }
        Shape::Bracket(inner) => {
            let (total, sum) = roll_term(inner, false, shown, throw)?;
            (total, format!("({sum})"))
        }
        Shape::Pair(left, operator, right) => {
            let (left, left_sum) = roll_term(left, *operator == Operator::Times, shown, throw)?;
            let tight = matches!(operator, Operator::Minus | Operator::Times);
            let (right, right_sum) = roll_term(right, tight, shown, throw)?;
            let sum = match operator {
                Operator::Plus => format!("{left_sum} + {right_sum}").replace("+ −", "− "),
                Operator::Minus => format!("{left_sum} − {right_sum}"),
                Operator::Times => format!("{left_sum} × {right_sum}"),
                Operator::Lower => format!("min({left_sum}, {right_sum})"),
                Operator::Higher => format!("max({left_sum}, {right_sum})"),
            };
            (operator.apply(left, right), sum)
        }
    })
}

/// The faces that count.
fn roll_dice<E>(dice: Dice, shown: &mut Vec<RolledDie>, throw: Throw<E>) -> Result<Vec<i32>, E> {
    let die = dice.pool.die;
    let mut chains: Vec<Vec<i32>> =
        throw_dice(dice, dice.pool.count, throw)?.into_iter().map(|face| vec![face]).collect();
    for _ in 0..if dice.exploding { MOST_EXPLOSIONS } else { 0 } {
        let exploded: Vec<_> = chains.iter_mut().filter(|chain| chain.last() == Some(die.faces().end())).collect();
        if exploded.is_empty() {
            break;
        }
        for (face, chain) in throw_dice(dice, exploded.len() as u16, throw)?.into_iter().zip(exploded) {
            chain.push(face);
        }
    }

    let direction = if dice.keeps_highest { -1 } else { 1 };
    let mut best_first: Vec<usize> = (0..chains.len()).collect();
    best_first.sort_by_key(|position| direction * chains[*position].iter().sum::<i32>());
    let left_out = best_first.get(usize::from(dice.kept)..).unwrap_or_default();
    let mut counted = Vec::new();
    for (position, chain) in chains.iter().enumerate() {
        let dropped = left_out.contains(&position);
        shown.extend(chain.iter().map(|face| RolledDie { dropped, ..die.showing(*face) }));
        if !dropped {
            counted.extend(chain.iter().map(|face| dice.counted(*face)));
        }
    }
    Ok(counted)
}

/// The d6 of a d66 are thrown apart, tens first, so that it is plain which is which.
fn throw_dice<E>(dice: Dice, count: u16, throw: Throw<E>) -> Result<Vec<i32>, E> {
    if dice.digits == 0 {
        return throw(dice.pool.die.times(count));
    }
    let mut faces = vec![0; usize::from(count)];
    for _ in 0..dice.digits {
        faces.iter_mut().zip(throw(Die::D6.times(count))?).for_each(|(face, digit)| *face = *face * 10 + digit);
    }
    Ok(faces)
}
