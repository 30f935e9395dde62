//! A caster: a spell book, Power, crystals, prepared spells and a game clock.

use serde::{Deserialize, Serialize};

use super::{Crystal, CrystalId, Power, Prepared, PreparedId, TableLink, capacity, preparation_odds, release_odds};
use crate::fudge::{Cost, Level, Magician, Prospect, Rated, Recipe, SkillKind, SpellBook};
use crate::play::{GameTime, Refusal, Span, ensure};

pub(super) const KINDS: [SkillKind; 2] = [SkillKind::Noun, SkillKind::Verb];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caster {
    pub name: String,
    pub book: SpellBook,
    /// `None` is Non-Existent: only crystals can drive this caster's spells.
    pub power: Option<Power>,
    pub crystals: Vec<Crystal>,
    /// The crystal chosen to drive spells, in place of the caster's own Power.
    #[serde(default)]
    pub chosen_crystal: Option<CrystalId>,
    pub prepared: Vec<Prepared>,
    /// By the caster's own clock, which only runs forwards.
    pub now: GameTime,
    /// Set while the caster follows the table's clock.
    #[serde(default)]
    pub table: Option<TableLink>,
    pub recharge_period: Span,
    /// The variant in which Terrible in a word costs a gift, not a skill level.
    pub words_cost_a_gift: bool,
}

impl Default for Caster {
    fn default() -> Self {
        Self::new("Quick casting")
    }
}

impl Caster {
    pub fn new(name: &str) -> Self {
        Self {
            name: name.trim().to_owned(),
            book: SpellBook::default(),
            power: Some(Power::full(Level::FAIR, GameTime::default())),
            crystals: Vec::new(),
            chosen_crystal: None,
            prepared: Vec::new(),
            now: GameTime::default(),
            table: None,
            recharge_period: Span::DAY,
            words_cost_a_gift: false,
        }
    }

    /// A caster of our own, ready to cast.
    pub fn example() -> Self {
        let words = [
            (SkillKind::Noun, "Light", Level::GREAT),
            (SkillKind::Noun, "Fire", Level::GOOD),
            (SkillKind::Noun, "Sound", Level::FAIR),
            (SkillKind::Verb, "Create", Level::GOOD),
            (SkillKind::Verb, "Move", Level::GOOD),
            (SkillKind::Verb, "Destroy", Level::FAIR),
        ];
        let spells: [(&str, &[&str], Level, Span); 3] = [
            ("Lantern in the hand", &["Light", "Create"], Level::MEDIOCRE, Span::ROUND),
            ("Herd the flames", &["Fire", "Move"], Level::FAIR, Span::MINUTE),
            ("Dark and quiet", &["Light", "Sound", "Destroy"], Level::FAIR, Span::TURN),
        ];
        let power = Power::full(Level::GOOD, GameTime::default());
        Self {
            book: SpellBook::written(&words, &spells),
            crystals: vec![Crystal { id: CrystalId(1), name: "Amber bead".to_owned(), power }],
            ..Self::new("Odo Wick")
        }
    }

    pub fn cost(&self) -> Cost {
        let power = Cost { gifts: self.power.map_or(0, |power| power.level.rank()), levels: 0 };
        let words = self.book.levels().map(|level| self.cost_of(level));
        words.fold(power, |sum, word| Cost { gifts: sum.gifts + word.gifts, levels: sum.levels + word.levels })
    }

    pub fn capacity(&self) -> usize {
        capacity(self.power.map(|power| power.level))
    }

    pub fn crystal(&self, id: CrystalId) -> Result<&Crystal, Refusal> {
        self.crystals.iter().find(|crystal| crystal.id == id).ok_or_else(|| Refusal::new("That crystal is gone."))
    }

    /// The crystal that drives the next spell. A caster with no Power who has chosen none uses the first.
    pub fn driving_crystal(&self) -> Option<CrystalId> {
        self.chosen_crystal.or(self.crystals.first().filter(|_| self.power.is_none()).map(|crystal| crystal.id))
    }

    /// The noun and the verb that are rolled for a spell: the lowest of each.
    pub fn lowest_words(&self, recipe: &Recipe) -> Result<(Rated, Rated), Refusal> {
        if let Some(note) = self.book.untrained_note(recipe) {
            return Err(Refusal::new(format!("{note}, which blocks the spell.")));
        }
        let [noun, verb] = KINDS.map(|kind| {
            let words = self.book.declared(recipe).filter(|word| word.kind == kind);
            let lowest =
                words.filter_map(|word| Some(Rated::new(&word.name, word.level?))).min_by_key(|word| word.level);
            lowest.ok_or_else(|| Refusal::new(format!("Choose at least one {}.", kind.singular())))
        });
        Ok((noun?, verb?))
    }

    /// What the Power roll is made with: a crystal, or else the caster's own Power.
    pub fn source(&self) -> Result<Rated, Refusal> {
        let (name, power) = match self.driving_crystal() {
            Some(id) => self.crystal(id).map(|crystal| (crystal.name.as_str(), crystal.power))?,
            None => ("Power", self.own_power()?),
        };
        let drained = || Refusal::new(format!("{name} is drained, and can drive no spell until it recharges."));
        power.present().map(|level| Rated::new(name, level)).ok_or_else(drained)
    }

    /// The odds of preparing a spell, or why it cannot be prepared.
    pub fn preparation_prospect(&self, recipe: &Recipe) -> Result<Prospect, Refusal> {
        let ((noun, verb), capacity) = (self.lowest_words(recipe)?, self.capacity());
        let full = format!("{} can store no more than {capacity}. Release or drop a spell first.", self.name);
        ensure(self.prepared.len() < capacity, &full)?;
        Ok(preparation_odds(noun.level, verb.level, recipe.difficulty).into())
    }

    pub fn release_prospect(&self, spell: &Prepared) -> Result<Prospect, Refusal> {
        Ok(release_odds(self.source()?.level, spell.bonus, spell.difficulty).into())
    }

    pub fn prepared_spell(&self, id: PreparedId) -> Result<&Prepared, Refusal> {
        self.prepared
            .iter()
            .find(|spell| spell.id == id)
            .ok_or_else(|| Refusal::new("That spell is no longer prepared."))
    }

    pub(super) fn take_prepared(&mut self, id: PreparedId) -> Result<Prepared, Refusal> {
        let spell = self.prepared_spell(id)?.clone();
        self.prepared.retain(|other| other.id != id);
        Ok(spell)
    }

    pub(super) fn own_power(&self) -> Result<Power, Refusal> {
        self.power.ok_or_else(|| Refusal::new(format!("{} has no Power, and needs a crystal to cast.", self.name)))
    }
}

impl Magician for Caster {
    fn kinds(&self) -> [SkillKind; 2] {
        KINDS
    }

    fn book(&self) -> &SpellBook {
        &self.book
    }

    fn book_mut(&mut self) -> &mut SpellBook {
        &mut self.book
    }

    fn untrained_level(&self) -> Option<Level> {
        None
    }

    fn cost_of(&self, level: Level) -> Cost {
        let gifts = u32::from(self.words_cost_a_gift);
        Cost { gifts, levels: level.rank() - gifts }
    }

    fn prospect(&self, recipe: &Recipe) -> Result<Prospect, Refusal> {
        let (noun, verb) = self.lowest_words(recipe)?;
        Ok(super::odds(noun.level, verb.level, self.source()?.level, recipe.difficulty).into())
    }
}
