//! Rolling dice notation through a referee.

use super::{Halt, Referee, Topic};
use crate::dice::{Expression, Rolled};

/// Nobody wants to tap in more faces than this, so the app rolls larger pools itself.
const MOST_PHYSICAL_DICE: u16 = 20;

impl Referee<'_> {
    /// Rolls the app's dice, or asks for physical ones a pool at a time. A plain number asks nothing.
    pub fn roll_expression(&mut self, expression: &Expression, topic: Topic) -> Result<Rolled, Halt> {
        expression.roll_by(&mut |pool| {
            let roll = match pool.count > MOST_PHYSICAL_DICE {
                true => self.with_app_dice(|referee| referee.roll(pool, topic.clone())),
                false => self.roll(pool, topic.clone()),
            };
            Ok(roll?.faces)
        })
    }
}
