//! What the three margins mean, and the exact odds of each end.

use crate::fudge::chance::{THROWS, totals};
use crate::fudge::{Chance, Level, Prospect};

const BACKLASH_MISS: i32 = 3;

/// How a casting may end. A spell that works never costs Power.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Odds {
    /// Every roll succeeds.
    pub works: Chance,
    /// A roll misses by 3 or more, or noun, verb and Power all fail.
    pub power_lost: Chance,
}

/// The odds of a whole casting. With several nouns or verbs, pass the lowest of each.
pub fn odds(noun: Level, verb: Level, power: Level, difficulty: Level) -> Odds {
    let mut tally = Tally::default();
    for (noun, noun_ways) in margins(noun, 0, difficulty) {
        for (verb, verb_ways) in margins(verb, 0, difficulty) {
            for (power, ways) in margins(power, power_bonus(noun, verb), difficulty) {
                tally.count(&[noun, verb, power], noun_ways * verb_ways * ways);
            }
        }
    }
    tally.out_of(THROWS.pow(3))
}

pub fn preparation_odds(noun: Level, verb: Level, difficulty: Level) -> Odds {
    let mut tally = Tally::default();
    for (noun, noun_ways) in margins(noun, 0, difficulty) {
        for (verb, ways) in margins(verb, 0, difficulty) {
            tally.count(&[noun, verb], noun_ways * ways);
        }
    }
    tally.out_of(THROWS.pow(2))
}

pub fn release_odds(power: Level, bonus: u8, difficulty: Level) -> Odds {
    let mut tally = Tally::default();
    margins(power, bonus.into(), difficulty).for_each(|(power, ways)| tally.count(&[power], ways));
    tally.out_of(THROWS)
}

pub(super) fn power_bonus(noun_margin: i32, verb_margin: i32) -> i32 {
    noun_margin.min(verb_margin).max(0)
}

/// Why these margins cost a level of Power, if they do.
pub(super) fn backlash(margins: &[i32]) -> Option<&'static str> {
    if margins.iter().any(|margin| *margin <= -BACKLASH_MISS) {
        Some("A roll missed by 3 or more.")
    } else if margins.iter().filter(|margin| **margin < 0).count() == 3 {
        Some("All three rolls failed.")
    } else {
        None
    }
}

fn margins(level: Level, bonus: i32, difficulty: Level) -> impl Iterator<Item = (i32, u128)> {
    totals().map(move |(thrown, ways)| (level.value() + bonus + thrown - difficulty.value(), ways))
}

#[derive(Default)]
struct Tally {
    works: u128,
    power_lost: u128,
}

impl Tally {
    fn count(&mut self, margins: &[i32], ways: u128) {
        if margins.iter().all(|margin| *margin >= 0) {
            self.works += ways;
        } else if backlash(margins).is_some() {
            self.power_lost += ways;
        }
    }

    fn out_of(self, throws: u128) -> Odds {
        Odds { works: Chance::new(self.works, throws), power_lost: Chance::new(self.power_lost, throws) }
    }
}

impl From<Odds> for Prospect {
    fn from(odds: Odds) -> Self {
        Self { success: odds.works, harm_name: "Power lost", harm: odds.power_lost, nothing: None, disaster: None }
    }
}
