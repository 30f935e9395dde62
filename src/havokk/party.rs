//! One player's side of the table: Hero, Allies, foes, cards and the turn.

use std::iter::once;

use serde::{Deserialize, Serialize};

use super::{Boost, CardId, Creature, CreatureId, HavokkCard, Pile, Side, Square, Stats, TableChanges, TableRules};
use crate::play::{Id, Line, Referee, Refusal};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Party {
    pub hero: Creature,
    pub others: Vec<Creature>,
    pub cards: Vec<HavokkCard>,
    pub obstacles: Vec<Square>,
    pub table: TableRules,
    pub turn: u32,
    /// Whether Advantage's once-a-turn bonuses have been taken.
    pub extra_draw_used: bool,
    pub extra_discard_used: bool,
    /// The last quick roll, for the quick casting to show.
    #[serde(default)]
    pub last_checks: Option<RolledChecks>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RolledChecks {
    /// Tells this roll from an earlier one with the same totals.
    pub id: Id,
    pub check: i32,
    pub against: Vec<i32>,
}

impl Default for Party {
    fn default() -> Self {
        Self::new("Quick casting")
    }
}

impl Party {
    pub fn new(hero: &str) -> Self {
        Self {
            hero: Creature::new(hero, Side::Hero),
            others: Vec::new(),
            cards: Vec::new(),
            obstacles: Vec::new(),
            table: TableRules {
                friendly_fire: true,
                height_matters: false,
                allies_block_sight: true,
                cards_only: false,
                spirit_dice: None,
            },
            turn: 1,
            extra_draw_used: false,
            extra_discard_used: false,
            last_checks: None,
        }
    }

    /// The Hero first.
    pub fn creatures(&self) -> impl Iterator<Item = &Creature> {
        once(&self.hero).chain(&self.others)
    }

    /// One side, and then the other.
    pub fn by_side(&self, foes_first: bool) -> impl Iterator<Item = &Creature> {
        let of_side = move |foes| self.creatures().filter(move |creature| creature.side.is_friendly() != foes);
        of_side(foes_first).chain(of_side(!foes_first))
    }

    pub fn creature(&self, id: CreatureId) -> Result<&Creature, Refusal> {
        self.creatures().find(|creature| creature.id == id).ok_or_else(|| gone("character"))
    }

    pub fn card(&self, id: CardId) -> Result<&HavokkCard, Refusal> {
        self.cards.iter().find(|card| card.id == id).ok_or_else(|| gone("card"))
    }

    /// The stacked boosts of every Ritual in play.
    pub fn ritual_boost(&self, side: Side) -> Boost {
        let boost = |ritual: &HavokkCard| match side {
            Side::Hero => ritual.boost,
            Side::Ally => ritual.ally_boost,
            Side::Friend | Side::Foe => Boost::default(),
        };
        self.cards.iter().filter(|card| card.pile == Pile::InPlay).fold(Boost::default(), |sum, card| sum + boost(card))
    }

    pub fn stats(&self, creature: &Creature) -> Stats {
        creature.stats(self.ritual_boost(creature.side))
    }

    pub(super) fn change_table(&mut self, changes: &TableChanges, referee: &mut Referee) {
        changes.apply_to(&mut self.table);
        let switches = [
            ("Friendly fire", changes.friendly_fire),
            ("Allies block sight", changes.allies_block_sight),
            ("Height matters", changes.height_matters),
            ("Cards only", changes.cards_only),
        ];
        for (name, on) in switches.into_iter().filter_map(|(name, on)| Some((name, on?))) {
            referee.say(Line::result(format!("{name}: {}.", if on { "on" } else { "off" })));
        }
        match &changes.spirit_dice {
            Some(Some(dice)) => referee.say(Line::result(format!("Spirit checks roll {dice}."))),
            Some(None) => referee.say(Line::result("Spirit checks are typed.")),
            None => {}
        }
    }

    pub(super) fn creatures_mut(&mut self) -> impl Iterator<Item = &mut Creature> {
        once(&mut self.hero).chain(&mut self.others)
    }

    pub(super) fn creature_mut(&mut self, id: CreatureId) -> Result<&mut Creature, Refusal> {
        self.creatures_mut().find(|creature| creature.id == id).ok_or_else(|| gone("character"))
    }

    pub(super) fn card_mut(&mut self, id: CardId) -> Result<&mut HavokkCard, Refusal> {
        self.cards.iter_mut().find(|card| card.id == id).ok_or_else(|| gone("card"))
    }
}

fn gone(what: &str) -> Refusal {
    Refusal::new(format!("That {what} is gone."))
}
