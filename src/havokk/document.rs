//! A party as a stored document: its limits and its upgrade.

use super::fields::{MOST_OTHERS, all_distinct};
use super::{CardId, Command, Creature, CreatureId, HavokkCard, Party, Side, Square};
use crate::play::{Document, Refusal, ensure};

const MOST_CARDS: usize = 200;

impl Document for Party {
    type Command = Command;
    const KIND: &'static str = "havokk";

    fn title(&self) -> String {
        self.hero.name.clone()
    }

    fn validate(&self) -> Result<(), Refusal> {
        ensure(self.others.len() <= MOST_OTHERS, "There can be at most 30 characters beside the Hero.")?;
        ensure(self.cards.len() <= MOST_CARDS, "A Hero can have at most 200 cards.")?;
        let one_hero = self.hero.side == Side::Hero && self.others.iter().all(|other| other.side != Side::Hero);
        ensure(one_hero, "There must be exactly one Hero.")?;
        self.creatures().try_for_each(Creature::validate)?;
        self.cards.iter().try_for_each(HavokkCard::validate)?;

        let creatures: Vec<CreatureId> = self.creatures().map(|creature| creature.id).collect();
        let cards: Vec<CardId> = self.cards.iter().map(|card| card.id).collect();
        ensure(all_distinct(&creatures) && all_distinct(&cards), "Two characters or cards have the same id.")?;
        let known = |targets: &[CreatureId]| all_distinct(targets) && targets.iter().all(|id| creatures.contains(id));
        ensure(self.cards.iter().all(|card| known(&card.last_targets)), "A card names a target that is not there.")?;

        let standing = self.creatures().filter_map(|creature| creature.square);
        let squares: Vec<Square> = standing.chain(self.obstacles.iter().copied()).collect();
        ensure(squares.iter().all(|square| square.is_on_grid()), "Something is off the grid.")?;
        ensure(all_distinct(&squares), "Two things are on one square.")
    }

    fn upgrade(version: u64, state: &mut serde_json::Value) {
        if version == 1 {
            super::upgrade::from_format_1(state);
        }
    }
}
