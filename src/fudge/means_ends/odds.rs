//! The exact odds of a casting.

use crate::fudge::skill::MOST_DECLARED;
use crate::fudge::{Chance, Level, Prospect};

pub(super) const DISASTROUS_MISS: i32 = 5;

/// How a casting may end, if the wizard goes on after every failed End and keeps the first success.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Odds {
    /// A Means and an End succeed.
    pub success: Chance,
    /// A Means succeeds and every End fails.
    pub mishap: Chance,
    /// The part of `mishap` in which every End fails by 5 or more.
    pub disaster: Chance,
    /// Every Means fails.
    pub nothing: Chance,
}

/// `None` unless there are from one to eight Means, and from one to eight Ends.
pub fn odds(means: &[Level], ends: &[Level], difficulty: Level) -> Option<Odds> {
    let allowed = 1..=MOST_DECLARED;
    if !allowed.contains(&means.len()) || !allowed.contains(&ends.len()) {
        return None;
    }
    let all_miss_by = |levels: &[Level], miss: i32| {
        let one_misses = |level: &Level| Chance::of_at_least(difficulty.value() - level.value() - miss + 1).opposite();
        levels.iter().map(one_misses).fold(Chance::CERTAIN, Chance::and)
    };
    let nothing = all_miss_by(means, 1);
    let (something, astray) = (nothing.opposite(), all_miss_by(ends, 1));
    Some(Odds {
        success: something.and(astray.opposite()),
        mishap: something.and(astray),
        disaster: something.and(all_miss_by(ends, DISASTROUS_MISS)),
        nothing,
    })
}

impl From<Odds> for Prospect {
    fn from(odds: Odds) -> Self {
        let (nothing, disaster) = (Some(odds.nothing), Some(odds.disaster));
        Self { success: odds.success, harm_name: "Mishap", harm: odds.mishap, nothing, disaster }
    }
}
