//! One unopposed roll, told with its working.

use super::ladder::degree;
use super::{Chance, Level};
use crate::dice::Die;
use crate::play::{Halt, Line, Referee, Topic};

/// A skill or a source of Power, at the level that is rolled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rated {
    pub name: String,
    pub level: Level,
}

impl Rated {
    pub fn new(name: &str, level: Level) -> Self {
        Self { name: name.to_owned(), level }
    }
}

pub(super) struct Attempt<'a> {
    /// Names the roll among those of one casting.
    pub key: &'a str,
    pub rated: &'a Rated,
    pub bonus: i32,
    pub difficulty: Level,
}

impl Attempt<'_> {
    /// Returns the margin: zero or more is a success.
    pub fn roll(&self, referee: &mut Referee) -> Result<i32, Halt> {
        let Self { key, rated: &Rated { name: ref what, level }, bonus, difficulty } = *self;
        let start = level.value() + bonus;
        let skill = if bonus == 0 { level.to_string() } else { format!("{level} + {bonus} bonus") };
        let chance = Chance::of_at_least(difficulty.value() - start).probability();
        let topic = Topic::new(key, format!("{what} ({skill}) against {difficulty}"));
        let roll = referee.roll_with_chance(Die::Fudge.times(4), topic, chance)?;

        let (thrown, result) = (roll.total(), start + roll.total());
        let margin = result - difficulty.value();
        let sign = if thrown < 0 { '−' } else { '+' };
        let working = format!("{skill} {sign} {} = {}, against {difficulty}", thrown.abs(), degree(result));
        let line = Line::step(format!("{what} {}.", verdict(margin)));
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
