//! A wizard: Magic Ability and a spell book.

use serde::{Deserialize, Serialize};

use super::Casting;
use crate::fudge::{Cost, Level, Magician, Prospect, Rated, Recipe, Skill, SkillKind, SpellBook};
use crate::play::{Line, Referee, Refusal, Span, ensure};

pub(super) const KINDS: [SkillKind; 2] = [SkillKind::Means, SkillKind::End];
const NO_ABILITY: &str = "Without Magic Ability there is no magic, unless anyone may learn it in this world.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ability {
    None,
    Magic,
    Advanced,
}

impl Ability {
    pub const ALL: [Self; 3] = [Self::None, Self::Magic, Self::Advanced];

    pub fn name(self) -> &'static str {
        match self {
            Self::None => "No Magic Ability",
            Self::Magic => "Magic Ability",
            Self::Advanced => "Advanced Magic Ability",
        }
    }

    /// The level of a skill never studied; `None` is Non-Existent.
    pub fn untrained_level(self) -> Option<Level> {
        match self {
            Self::None => None,
            Self::Magic => Some(Level::TERRIBLE),
            Self::Advanced => Some(Level::POOR),
        }
    }

    /// In skill levels.
    pub fn cost_of(self, level: Level) -> u32 {
        level.rank().saturating_sub(self.untrained_level().map_or(0, Level::rank))
    }

    fn gifts(self) -> u32 {
        match self {
            Self::None => 0,
            Self::Magic => 2,
            Self::Advanced => 4,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wizard {
    pub name: String,
    pub ability: Ability,
    /// The variant in which Magic Ability is not needed to learn a skill.
    pub anyone_may_learn: bool,
    pub book: SpellBook,
}

impl Default for Wizard {
    fn default() -> Self {
        Self::new("Quick casting")
    }
}

impl Wizard {
    pub fn new(name: &str) -> Self {
        Self {
            name: name.trim().to_owned(),
            ability: Ability::Magic,
            anyone_may_learn: false,
            book: SpellBook::default(),
        }
    }

    /// A wizard of our own, ready to cast.
    pub fn example() -> Self {
        let skills = [
            (SkillKind::Means, "Knot Tying", Level::GREAT),
            (SkillKind::Means, "Song", Level::FAIR),
            (SkillKind::End, "Winds", Level::GREAT),
            (SkillKind::End, "Nautical Magic", Level::GOOD),
            (SkillKind::End, "Healing", Level::MEDIOCRE),
        ];
        let spells: [(&str, &[&str], Level, Span); 3] = [
            ("Loose a gust", &["Knot Tying", "Winds"], Level::FAIR, Span::ZERO),
            ("Outrun the storm", &["Knot Tying", "Song", "Winds", "Nautical Magic"], Level::GREAT, Span::ZERO),
            ("Hum a cut closed", &["Song", "Healing"], Level::MEDIOCRE, Span::ZERO),
        ];
        Self { book: SpellBook::written(&skills, &spells), ..Self::new("Maren Tarrow") }
    }

    pub fn cost(&self) -> Cost {
        Cost { gifts: self.ability.gifts(), levels: self.book.levels().map(|level| self.ability.cost_of(level)).sum() }
    }

    /// What a GM may object to.
    pub fn warnings(&self) -> Vec<&'static str> {
        let superb = self.book.levels().filter(|level| *level >= Level::SUPERB).count();
        let great = self.book.levels().filter(|level| *level == Level::GREAT).count();
        let warnings = [
            (self.check_learning().is_err(), NO_ABILITY),
            (superb > 1, "More than one skill is Superb or better, which most GMs do not allow."),
            (great > 4, "More than four skills are Great, which most GMs do not allow."),
        ];
        warnings.into_iter().filter(|(applies, _)| *applies).map(|(_, warning)| warning).collect()
    }

    /// Settles the level of every skill in a spell, or says why this wizard cannot cast it.
    pub fn casting(&self, recipe: &Recipe) -> Result<Casting, Refusal> {
        self.check_learning()?;
        self.book.check_complete(recipe, KINDS)?;
        let [means, ends] = KINDS.map(|kind| self.settle(recipe, kind));
        Ok(Casting { means: means?, ends: ends?, difficulty: recipe.difficulty })
    }

    pub(super) fn set_ability(&mut self, ability: Ability, referee: &mut Referee) {
        self.ability = ability;
        referee.say(Line::result(format!("{}: {}.", self.name, ability.name())).rule("fudge.means-ends.ability"));
        let Some(least) = ability.untrained_level() else { return };
        for skill in self.book.skills.iter_mut().filter(|skill| skill.level.is_some_and(|level| level < least)) {
            skill.level = Some(least);
            referee.say(Line::plain(format!("{} rises to {least}.", skill.name)));
        }
    }

    fn settle(&self, recipe: &Recipe, kind: SkillKind) -> Result<Vec<Rated>, Refusal> {
        let declared = || self.book.declared(recipe).filter(|skill| skill.kind == kind);
        if declared().filter(|skill| skill.level.is_none()).count() > 1 {
            return Err(Refusal::new(format!("Only one untrained {} may join a casting.", kind.singular())));
        }
        let rated = |skill: &Skill| match skill.level.or(self.untrained_level()) {
            Some(level) => Ok(Rated::new(&skill.name, level)),
            None => Err(Refusal::new(format!("{} is untrained, and so Non-Existent: it allows no roll.", skill.name))),
        };
        declared().map(rated).collect()
    }
}

impl Magician for Wizard {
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
        self.ability.untrained_level()
    }

    fn cost_of(&self, level: Level) -> Cost {
        Cost { gifts: 0, levels: self.ability.cost_of(level) }
    }

    fn prospect(&self, recipe: &Recipe) -> Result<Prospect, Refusal> {
        self.casting(recipe)?.odds().map(Prospect::from)
    }

    fn check_learning(&self) -> Result<(), Refusal> {
        ensure(self.ability != Ability::None || self.anyone_may_learn, NO_ABILITY)
    }
}
