//! Who and what stands on the grid, and whom the Hero can see.

use super::{Creature, CreatureId, Party, Sight, Square};
use crate::play::{Line, Referee, Refusal, ensure};

impl Party {
    /// The Hero's line of sight to `target`. Whoever is down blocks nothing.
    pub fn sight_to(&self, target: &Creature) -> Sight {
        if target.id == self.hero.id {
            return Sight::Clear;
        }
        let (Some(from), Some(to)) = (self.hero.square, target.square) else { return Sight::Unmapped };
        let blocks = |other: &&Creature| {
            self.stats(other).hp_left > 0 && (self.table.allies_block_sight || !other.side.is_friendly())
        };
        let standing = self.others.iter().filter(blocks).filter_map(|other| other.square);
        let blockers = self.obstacles.iter().copied().chain(standing);
        blockers.map(|blocker| from.sight_past(blocker, to)).max().unwrap_or(Sight::Clear)
    }

    pub fn standing_on(&self, square: Square) -> Option<&Creature> {
        self.creatures().find(|creature| creature.square == Some(square))
    }

    /// Moves a creature to `square`, or takes it off the grid if it is there already.
    pub(super) fn place(&mut self, id: CreatureId, square: Square, referee: &mut Referee) -> Result<(), Refusal> {
        let leaving = self.creature(id)?.square == Some(square);
        if !leaving {
            self.check_nobody_on(square)?;
            ensure(!self.obstacles.contains(&square), "An obstacle is in the way.")?;
        }
        let creature = self.creature_mut(id)?;
        creature.square = (!leaving).then_some(square);
        let verb = if leaving { "leaves" } else { "stands on" };
        referee.say(Line::plain(format!("{} {verb} {square}.", creature.name)).verbatim());
        Ok(())
    }

    pub(super) fn toggle_obstacle(&mut self, square: Square, referee: &mut Referee) -> Result<(), Refusal> {
        self.check_nobody_on(square)?;
        let placing = !self.obstacles.contains(&square);
        self.obstacles.retain(|obstacle| *obstacle != square);
        self.obstacles.extend(placing.then_some(square));
        referee.say(Line::plain(format!("{square} is {}.", if placing { "an obstacle" } else { "open" })).verbatim());
        Ok(())
    }

    pub(super) fn clear_grid(&mut self, referee: &mut Referee) {
        referee.say(Line::result("The grid is cleared."));
        self.obstacles.clear();
        self.creatures_mut().for_each(|creature| creature.square = None);
    }

    fn check_nobody_on(&self, square: Square) -> Result<(), Refusal> {
        self.standing_on(square).map_or(Ok(()), |other| Err(Refusal::new(format!("{} is on {square}.", other.name))))
    }
}
