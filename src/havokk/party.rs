//! One player's side of the table: Hero, Allies, foes, cards and the turn.

use std::iter::once;

use serde::{Deserialize, Serialize};

use super::{Boost, Card, CardKind, Category, Creature, Pile, Side, Square, Stats};
use crate::dice::Expression;
use crate::play::{Document, Halt, Id, Line, Referee, Refusal, ensure};

/// Characters beside the Hero.
pub const MOST_OTHERS: usize = 30;
const MOST_CARDS: usize = 200;

/// What the play group has agreed on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub friendly_fire: bool,
    pub allies_block_sight: bool,
    /// No line of sight and no areas.
    pub cards_only: bool,
    /// The source names no dice, so with none a Spirit check is typed.
    pub spirit_dice: Option<Expression>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// A card, and its targets or whoever is caught in its area.
    Play(Id, Vec<Id>),
    /// A quick casting's checks: its categories, and how many targets it has.
    Check(Vec<Category>, u8),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Party {
    pub hero: Creature,
    pub others: Vec<Creature>,
    pub cards: Vec<Card>,
    pub obstacles: Vec<Square>,
    pub table: Table,
    pub turn: u32,
    /// Whether Advantage's once-a-turn bonuses have been taken.
    pub extra_draw_used: bool,
    pub extra_discard_used: bool,
}

impl Default for Party {
    fn default() -> Self {
        Self::new("Quick casting")
    }
}

pub(super) fn all_distinct<T: PartialEq>(items: &[T]) -> bool {
    items.iter().enumerate().all(|(index, item)| !items[..index].contains(item))
}

impl Party {
    pub fn new(hero: &str) -> Self {
        Self {
            hero: Creature::new(hero, Side::Hero),
            others: Vec::new(),
            cards: Vec::new(),
            obstacles: Vec::new(),
            table: Table { friendly_fire: true, allies_block_sight: true, cards_only: false, spirit_dice: None },
            turn: 1,
            extra_draw_used: false,
            extra_discard_used: false,
        }
    }

    /// The Hero first.
    pub fn creatures(&self) -> impl Iterator<Item = &Creature> {
        once(&self.hero).chain(&self.others)
    }

    pub fn creature(&self, id: Id) -> Result<&Creature, Refusal> {
        self.creatures().find(|creature| creature.id == id).ok_or_else(|| gone("character"))
    }

    pub fn card(&self, id: Id) -> Result<&Card, Refusal> {
        self.cards.iter().find(|card| card.id == id).ok_or_else(|| gone("card"))
    }

    /// The stacked boosts of every Ritual in play.
    pub fn ritual_boost(&self, side: Side) -> Boost {
        let boost = |ritual: &Card| match side {
            Side::Hero => ritual.boost,
            Side::Ally => ritual.ally_boost,
            Side::Friend | Side::Foe => Boost::default(),
        };
        self.cards.iter().filter(|card| card.pile == Pile::InPlay).fold(Boost::default(), |sum, card| sum + boost(card))
    }

    pub fn stats(&self, creature: &Creature) -> Stats {
        creature.stats(self.ritual_boost(creature.side))
    }

    /// A name that nobody has yet, such as "Foe 2".
    pub fn free_name(&self, side: Side) -> String {
        let mut names = (1..=MOST_OTHERS + 2).map(|number| format!("{side} {number}"));
        names.find(|name| self.creatures().all(|creature| creature.name != *name)).unwrap_or_default()
    }

    pub fn add_creature(&mut self, creature: Creature, referee: &mut Referee) {
        self.others.push(Creature { id: referee.new_id(), ..creature });
    }

    pub fn replace_creature(&mut self, creature: Creature) -> Result<(), Refusal> {
        let id = creature.id;
        *self.creature_mut(id)? = creature;
        Ok(())
    }

    pub fn remove_creature(&mut self, id: Id) -> Result<(), Refusal> {
        ensure(id != self.hero.id, "The Hero cannot be removed.")?;
        self.others.retain(|other| other.id != id);
        self.cards.iter_mut().for_each(|card| card.last_targets.retain(|target| *target != id));
        Ok(())
    }

    pub fn fallen_foes(&self) -> Vec<Id> {
        let fallen = self.others.iter().filter(|other| other.side == Side::Foe && self.stats(other).hp_left == 0);
        fallen.map(|foe| foe.id).collect()
    }

    /// Heals or hurts, within the creature's HP. Returns what it has left.
    pub fn change_hp(&mut self, id: Id, change: i32) -> Result<i32, Refusal> {
        let stats = self.stats(self.creature(id)?);
        let left = stats.hp_left.saturating_add(change).clamp(0, stats.hp);
        self.creature_mut(id)?.damage = stats.hp - left;
        Ok(left)
    }

    pub fn add_card(&mut self, card: Card, referee: &mut Referee) {
        self.cards.push(Card { id: referee.new_id(), ..card });
    }

    /// A Ritual in play that becomes a Spell goes back to the hand.
    pub fn replace_card(&mut self, card: Card) -> Result<(), Refusal> {
        let (id, cannot_stay) = (card.id, card.kind == CardKind::Spell && card.pile == Pile::InPlay);
        *self.card_mut(id)? = Card { pile: if cannot_stay { Pile::Hand } else { card.pile }, ..card };
        Ok(())
    }

    pub fn remove_card(&mut self, id: Id) {
        self.cards.retain(|card| card.id != id);
    }

    pub fn move_card(&mut self, id: Id, pile: Pile, referee: &mut Referee) -> Result<(), Refusal> {
        let card = self.card_mut(id)?;
        card.pile = pile;
        let place = match pile {
            Pile::Hand => "returns to the hand",
            Pile::InPlay => "stays in play",
            Pile::Discard => "is discarded",
            Pile::Banished => "is banished",
        };
        referee.say(Line::plain(format!("{} {place}.", card.name)));
        Ok(())
    }

    pub fn end_ritual(&mut self, id: Id, referee: &mut Referee) -> Result<(), Refusal> {
        self.move_card(id, self.card(id)?.pile_after_use(), referee)
    }

    pub fn end_turn(&mut self, referee: &mut Referee) {
        referee.say(Line::result(format!("Turn {} ends.", self.turn)).rule("havokk.rule.turn"));
        for creature in self.creatures_mut().filter(|creature| !creature.turn_boost.is_none()) {
            let boost = std::mem::take(&mut creature.turn_boost);
            referee.say(Line::plain(format!("{}: {boost} wears off.", creature.name)));
        }
        (self.extra_draw_used, self.extra_discard_used) = (false, false);
        self.turn = self.turn.saturating_add(1);
    }

    pub(super) fn creatures_mut(&mut self) -> impl Iterator<Item = &mut Creature> {
        once(&mut self.hero).chain(&mut self.others)
    }

    pub(super) fn creature_mut(&mut self, id: Id) -> Result<&mut Creature, Refusal> {
        self.creatures_mut().find(|creature| creature.id == id).ok_or_else(|| gone("character"))
    }

    pub(super) fn card_mut(&mut self, id: Id) -> Result<&mut Card, Refusal> {
        self.cards.iter_mut().find(|card| card.id == id).ok_or_else(|| gone("card"))
    }
}

fn gone(what: &str) -> Refusal {
    Refusal::new(format!("That {what} is gone."))
}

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
        self.cards.iter().try_for_each(Card::validate)?;

        let creatures: Vec<Id> = self.creatures().map(|creature| creature.id).collect();
        let cards: Vec<Id> = self.cards.iter().map(|card| card.id).collect();
        ensure(all_distinct(&creatures) && all_distinct(&cards), "Two characters or cards have the same id.")?;
        let known = |targets: &[Id]| all_distinct(targets) && targets.iter().all(|id| creatures.contains(id));
        ensure(self.cards.iter().all(|card| known(&card.last_targets)), "A card names a target that is not there.")?;

        let standing = self.creatures().filter_map(|creature| creature.square);
        let squares: Vec<Square> = standing.chain(self.obstacles.iter().copied()).collect();
        ensure(squares.iter().all(|square| square.is_on_grid()), "Something is off the grid.")?;
        ensure(all_distinct(&squares), "Two things are on one square.")
    }
}

impl crate::play::Action<Party> for Command {
    fn run(&self, state: &mut Party, referee: &mut Referee) -> Result<(), Halt> {
        match self {
            Command::Play(card, targets) => state.play(*card, targets, referee),
            Command::Check(categories, targets) => state.check_quickly(categories, *targets, referee),
        }
    }

    fn describe(&self, _: &Party) -> String {
        "an action".to_owned()
    }
}
