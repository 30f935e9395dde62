//! One unopposed roll, told with its working.

use super::ladder::degree;
use super::{Chance, Level};
use crate::dice::Die;
use crate::play::{Halt, Line, Referee};

pub(super) struct Attempt<'a> {
    /// What is rolled, for the player: "Means: Song".
    pub what: &'a str,
    pub level: Level,
    pub bonus: i32,
    pub difficulty: Level,
}

impl Attempt<'_> {
    /// Returns the margin: zero or more is a success.
    pub fn roll(&self, referee: &mut Referee) -> Result<i32, Halt> {
        let Self { what, level, bonus, difficulty } = *self;
        let start = level.value() + bonus;
        let skill = if bonus == 0 { level.to_string() } else { format!("{level} + {bonus} bonus") };
        let chance = Chance::of_at_least(difficulty.value() - start).probability();
        let purpose = format!("{what} ({skill}) against {difficulty}");
        let roll = referee.roll_with_chance(Die::Fudge.times(4), &purpose, chance)?;

        let (thrown, result) = (roll.total(), start + roll.total());
        let margin = result - difficulty.value();
        let sign = if thrown < 0 { '−' } else { '+' };
        let working = format!("{skill} {sign} {} = {}, against {difficulty}", thrown.abs(), degree(result));
        let line = Line::plain(format!("{what} {}.", verdict(margin)));
        referee.say(line.working(working).dice(roll.shown()).rule("fudge.rule.rolling"));
        Ok(margin)
    }
}

pub(super) fn verdict(margin: i32) -> String {
    match margin {
        0 => "just succeeded".to_owned(),
        1.. => format!("succeeded by {margin}"),
        _ => format!("failed by {}", -margin),
    }
}
