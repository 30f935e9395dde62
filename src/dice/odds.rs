//! The exact chance of every total.

use std::collections::BTreeMap;

use super::Expression;
use super::term::{Dice, MOST_EXPLOSIONS, Operator, Shape, Term};

/// The arithmetic allowed for one expression, which keeps a phone's screen responsive.
const MOST_STEPS: u64 = 6_000_000;
/// The widest spread of totals that is tallied in an array.
const WIDEST_TALLY: i64 = 500_000;
/// What it costs to add a total to a map, where the spread is too wide for an array.
const STEPS_PER_INSERT: usize = 40;

/// Totals in rising order, each with its chance.
type Chances = Vec<(i32, f64)>;

/// The chance of every total of an [`Expression`]: calculated, never sampled, and exact but for
/// floating-point rounding. Chances run from 0 to 1.
///
/// ```
/// use knavesack::dice::Expression;
///
/// let odds = "4d6kh3".parse::<Expression>()?.odds()?;
/// assert!((odds.mean() - 15869.0 / 1296.0).abs() < 1e-12);
/// assert!((odds.at_least(18) - 21.0 / 1296.0).abs() < 1e-12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub(super) chances: Chances,
    /// The roll's own ends, whose chances may be too small to list.
    least: i32,
    most: i32,
}

/// The odds were given up on at once, because they would take too long. The roll itself is fine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The exact odds of this roll would take too long to work out.")]
#[non_exhaustive]
pub struct TooMuchWork;

impl Expression {
    /// Works out the chance of every total, in a bounded amount of time.
    pub fn odds(&self) -> Result<Odds, TooMuchWork> {
        Ok(Odds { chances: Budget(MOST_STEPS).term(&self.term)?, least: self.min(), most: self.max() })
    }
}

impl Odds {
    /// Every total with its chance, lowest first. Chances too small for an `f64` are left out.
    pub fn totals(&self) -> impl Iterator<Item = (i32, f64)> + '_ {
        self.chances.iter().copied()
    }

    /// The average total.
    pub fn mean(&self) -> f64 {
        self.totals().map(|(total, chance)| f64::from(total) * chance).sum()
    }

    /// The chance of this very total.
    pub fn exactly(&self, total: i32) -> f64 {
        self.totals().find(|(other, _)| *other == total).map_or(0.0, |(_, chance)| chance)
    }

    /// The chance of this total or a higher one. It is 1 only if that is certain, and 0 only if it cannot happen.
    pub fn at_least(&self, total: i32) -> f64 {
        if total <= self.least {
            return 1.0;
        }
        if total > self.most {
            return 0.0;
        }
        let chance: f64 = self.totals().filter(|(other, _)| *other >= total).map(|(_, chance)| chance).sum();
        chance.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
    }
}

/// Steps left. Each stage pays before it starts, so a hopeless one costs nothing.
struct Budget(u64);

impl Budget {
    fn spend(&mut self, factors: &[usize]) -> Result<(), TooMuchWork> {
        let steps = factors.iter().fold(1, |steps: u64, factor| steps.saturating_mul(*factor as u64));
        self.0 = self.0.checked_sub(steps).ok_or(TooMuchWork)?;
        Ok(())
    }

    fn term(&mut self, term: &Term) -> Result<Chances, TooMuchWork> {
        match &term.shape {
            Shape::Number(number) => Ok(vec![(*number, 1.0)]),
            Shape::Dice(dice) if dice.kept < dice.pool.count => self.kept_sum(*dice),
            Shape::Dice(dice) if !dice.is_plain() => {
                let die = one_die(*dice);
                (1..dice.pool.count).try_fold(die.clone(), |sum, _| self.pair(&sum, Operator::Plus, &die))
            }
            Shape::Dice(dice) => self.plain_sum(*dice),
            Shape::Bracket(inner) => self.term(inner),
            Shape::Negative(inner) => {
                let inner = self.term(inner)?;
                self.pair(&vec![(0, 1.0)], Operator::Minus, &inner)
            }
            Shape::Pair(left, operator, right) => {
                let (left, right) = (self.term(left)?, self.term(right)?);
                self.pair(&left, *operator, &right)
            }
        }
    }

    fn pair(&mut self, left: &Chances, operator: Operator, right: &Chances) -> Result<Chances, TooMuchWork> {
        let ends = |side: &Chances| (side.first().map_or(0, |end| end.0), side.last().map_or(0, |end| end.0));
        let (least, most) = operator.bounds(ends(left), ends(right));
        let spread = i64::from(most) - i64::from(least) + 1;
        let results = left.iter().flat_map(|(a, p)| right.iter().map(move |(b, q)| (operator.apply(*a, *b), p * q)));
        if spread <= WIDEST_TALLY {
            self.spend(&[left.len(), right.len()])?;
            self.spend(&[spread as usize])?;
            let mut tally = vec![0.0; spread as usize];
            results.for_each(|(total, chance)| tally[(total - least) as usize] += chance);
            return Ok(listed(least, tally));
        }
        self.spend(&[left.len(), right.len(), STEPS_PER_INSERT])?;
        let mut tally = BTreeMap::new();
        for (total, chance) in results.filter(|(_, chance)| *chance > 0.0) {
            *tally.entry(total).or_insert(0.0) += chance;
        }
        Ok(tally.into_iter().collect())
    }

    /// Adds one die at a time with a sliding window. The curve is symmetric, so only its rising
    /// half is worked out, where the window's subtraction loses no precision.
    fn plain_sum(&mut self, dice: Dice) -> Result<Chances, TooMuchWork> {
        let (count, sides) = (usize::from(dice.pool.count), dice.pool.die.faces().count());
        self.spend(&[count.div_ceil(2), count, sides])?;
        let mut tally = vec![1.0];
        for _ in 0..count {
            let mut next = vec![0.0; tally.len() + sides - 1];
            let (last, mut window) = (next.len() - 1, 0.0);
            for at in 0..=last / 2 {
                window += tally.get(at).unwrap_or(&0.0);
                window -= at.checked_sub(sides).map_or(0.0, |left_behind| tally[left_behind]);
                next[at] = window / sides as f64;
                next[last - at] = next[at];
            }
            tally = next;
        }
        Ok(listed(*dice.pool.totals().start(), tally))
    }

    /// Goes through the values from the kept end, asking how many of the dice not yet placed show
    /// each. `open[n]` tallies the sums of the ways in which `n` dice, fewer than are kept, are placed.
    fn kept_sum(&mut self, dice: Dice) -> Result<Chances, TooMuchWork> {
        let (count, kept) = (usize::from(dice.pool.count), usize::from(dice.kept));
        let mut values = one_die(dice);
        let lowest = dice.floor;
        let reach = values.last().map_or(0, |(highest, _)| (highest - lowest) as usize);
        // The sum, over every number placed, of its tally's length times the counts that may follow.
        let per_value = (0..kept as u64).map(|placed| (placed * reach as u64 + 1) * (kept as u64 - placed + 1));
        self.spend(&[values.len(), usize::try_from(per_value.sum::<u64>()).unwrap_or(usize::MAX)])?;
        self.spend(&[values.len(), kept, count])?;
        if !dice.keeps_highest {
            values.reverse();
        }
        let mut mass = 0.0;
        for (_, chance) in &mut values {
            mass += *chance;
            *chance /= mass;
        }

        let mut open: Vec<Vec<f64>> = (0..kept).map(|placed| vec![0.0; placed * reach + 1]).collect();
        open[0][0] = 1.0;
        let mut closed = vec![0.0; kept * reach + 1];
        for (value, share) in values.into_iter().rev() {
            let step = (value - lowest) as usize;
            for placed in (0..kept).rev() {
                let (showing, wanted) = (binomial(count - placed, share), kept - placed);
                let sums = open[placed].clone();
                open[placed].iter_mut().for_each(|chance| *chance *= showing[0]);
                for more in 1..wanted {
                    add_scaled(&mut open[placed + more][more * step..], &sums, showing[more]);
                }
                add_scaled(&mut closed[wanted * step..], &sums, showing[wanted..].iter().sum());
            }
        }
        Ok(listed(lowest * i32::from(dice.kept), closed))
    }
}

fn add_scaled(tally: &mut [f64], chances: &[f64], scale: f64) {
    tally.iter_mut().zip(chances).for_each(|(sum, chance)| *sum += chance * scale);
}

/// The chance of each number of successes. It starts from the likelier end, which cannot underflow.
fn binomial(trials: usize, share: f64) -> Vec<f64> {
    if share > 0.5 {
        return binomial(trials, (1.0 - share).max(0.0)).into_iter().rev().collect();
    }
    let mut chances = vec![0.0; trials + 1];
    chances[0] = (1.0 - share).powi(trials as i32);
    for hits in 1..=trials {
        chances[hits] = chances[hits - 1] * (trials - hits + 1) as f64 / hits as f64 * share / (1.0 - share);
    }
    chances
}

/// One die of the pool, with its explosions.
fn one_die(dice: Dice) -> Chances {
    let (faces, top) = (dice.faces(), *dice.pool.die.faces().end());
    let rounds = if dice.exploding { MOST_EXPLOSIONS } else { 0 };
    let (mut chances, mut chance) = (Chances::new(), 1.0);
    for round in 0..=rounds {
        chance /= faces.len() as f64;
        for face in faces.iter().filter(|face| **face < top || round == rounds) {
            let value = round * top + dice.counted(*face);
            match chances.last_mut() {
                Some((last, sum)) if *last == value => *sum += chance,
                _ => chances.push((value, chance)),
            }
        }
    }
    chances
}

fn listed(least: i32, tally: Vec<f64>) -> Chances {
    (least..).zip(tally).filter(|(_, chance)| *chance > 0.0).collect()
}
