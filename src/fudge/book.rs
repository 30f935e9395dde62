//! The spell book of either system: skills, favourite spells, and the spell being put together.

use std::collections::BTreeSet;
use std::iter::once;

use serde::{Deserialize, Serialize};

use super::skill::{MOST_DECLARED, NAME_LENGTH, check_name, same_name};
use super::{Level, Skill, SkillId, SkillKind};
use crate::play::{Field, Refusal, Span, ensure, id_type};

pub const CASTING_TIME: Field = Field::new("casting_time", "Casting time");
pub(super) const LONGEST_SPAN: Span = Span(365 * Span::DAY.0);
const MOST_SKILLS: usize = 60;
const MOST_FAVOURITES: usize = 100;

id_type!(
    /// A favourite spell's.
    SpellId
);

/// What a spell is made of. Skills go by id, so a spell follows their names and levels.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    /// Of both kinds, in the order declared.
    pub skills: Vec<SkillId>,
    pub difficulty: Level,
    /// Only Noun-Verb counts it.
    pub casting_time: Span,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Favourite {
    pub id: SpellId,
    pub name: String,
    pub recipe: Recipe,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpellBook {
    pub skills: Vec<Skill>,
    pub favourites: Vec<Favourite>,
    /// The spell being put together.
    pub draft: Recipe,
    /// The favourite that the draft was opened from.
    pub changing: Option<SpellId>,
}

impl SpellBook {
    pub fn skill(&self, id: SkillId) -> Result<&Skill, Refusal> {
        self.skills.iter().find(|skill| skill.id == id).ok_or_else(|| Refusal::new("That skill is gone."))
    }

    pub fn favourite(&self, id: SpellId) -> Result<&Favourite, Refusal> {
        self.favourites.iter().find(|spell| spell.id == id).ok_or_else(|| Refusal::new("That spell is gone."))
    }

    pub fn named(&self, kind: SkillKind, name: &str) -> Option<&Skill> {
        self.skills.iter().find(|skill| skill.kind == kind && same_name(&skill.name, name))
    }

    pub fn learnt(&self, kind: SkillKind) -> impl Iterator<Item = &Skill> {
        self.skills.iter().filter(move |skill| skill.kind == kind && skill.level.is_some())
    }

    /// The skills that a spell names.
    pub fn declared<'a>(&'a self, recipe: &'a Recipe) -> impl Iterator<Item = &'a Skill> {
        recipe.skills.iter().filter_map(|id| self.skill(*id).ok())
    }

    /// A favourite's recipe, or with `None` the draft.
    pub fn recipe(&self, favourite: Option<SpellId>) -> Result<&Recipe, Refusal> {
        favourite.map_or(Ok(&self.draft), |id| Ok(&self.favourite(id)?.recipe))
    }

    /// A favourite's name. The draft goes by the favourite that it came from, or else by what it does.
    pub fn spell_name(&self, favourite: Option<SpellId>) -> String {
        match favourite.or(self.changing).and_then(|id| self.favourite(id).ok()) {
            Some(spell) => spell.name.clone(),
            None => self.name_from_draft(),
        }
    }

    /// "Create Fire", or "Storms and Winds".
    pub fn name_from_draft(&self) -> String {
        let names = |kind| self.declared(&self.draft).filter(move |skill| skill.kind == kind).map(|skill| &*skill.name);
        let words: Vec<&str> = names(SkillKind::Verb).chain(names(SkillKind::Noun)).collect();
        let name = words.join(" ") + &names(SkillKind::End).collect::<Vec<_>>().join(" and ");
        if (1..=NAME_LENGTH).contains(&name.chars().count()) { name } else { "The spell".to_owned() }
    }

    /// "Dance is untrained", if the spell names any skill that is not learnt.
    pub fn untrained_note(&self, recipe: &Recipe) -> Option<String> {
        let lacking = self.declared(recipe).filter(|skill| skill.level.is_none());
        let names: Vec<&str> = lacking.map(|skill| skill.name.as_str()).collect();
        let verb = if names.len() == 1 { "is" } else { "are" };
        (!names.is_empty()).then(|| format!("{} {verb} untrained", names.join(" and ")))
    }

    /// The names of the favourites that use a skill, if any does.
    pub fn favourites_using(&self, skill: SkillId) -> Option<String> {
        let using = self.favourites.iter().filter(|spell| spell.recipe.skills.contains(&skill));
        let names: Vec<&str> = using.map(|spell| spell.name.as_str()).collect();
        (!names.is_empty()).then(|| names.join(", "))
    }

    pub(super) fn levels(&self) -> impl Iterator<Item = Level> {
        self.skills.iter().filter_map(|skill| skill.level)
    }

    pub(super) fn count(&self, recipe: &Recipe, kind: SkillKind) -> usize {
        self.declared(recipe).filter(|skill| skill.kind == kind).count()
    }

    pub(super) fn check_complete(&self, recipe: &Recipe, kinds: [SkillKind; 2]) -> Result<(), Refusal> {
        kinds.into_iter().try_for_each(|kind| kind.check_count(self.count(recipe, kind)))
    }

    pub(super) fn skill_mut(&mut self, id: SkillId) -> Result<&mut Skill, Refusal> {
        self.skills.iter_mut().find(|skill| skill.id == id).ok_or_else(|| Refusal::new("That skill is gone."))
    }

    /// Makes every spell that names `old` name `new`.
    pub(super) fn redirect(&mut self, old: SkillId, new: SkillId) {
        for recipe in self.favourites.iter_mut().map(|spell| &mut spell.recipe).chain(once(&mut self.draft)) {
            if recipe.skills.contains(&new) {
                recipe.skills.retain(|id| *id != old);
            }
            recipe.skills.iter_mut().filter(|id| **id == old).for_each(|id| *id = new);
        }
    }

    /// An untrained skill is kept only while a spell names it.
    pub(super) fn drop_unused(&mut self) {
        let used: BTreeSet<SkillId> = self.recipes().flat_map(|recipe| &recipe.skills).copied().collect();
        self.skills.retain(|skill| skill.level.is_some() || used.contains(&skill.id));
    }

    /// A book to start from. Each spell gives its skills by name, and the first is also the draft.
    pub(super) fn written(skills: &[(SkillKind, &str, Level)], spells: &[(&str, &[&str], Level, Span)]) -> Self {
        let skill = |(&(kind, name, level), id): (&(SkillKind, &str, Level), u64)| Skill {
            id: SkillId(id),
            kind,
            name: name.to_owned(),
            level: Some(level),
        };
        let skills: Vec<Skill> = skills.iter().zip(1..).map(skill).collect();
        let favourites = spells.iter().zip(1..).map(|(&(name, uses, difficulty, casting_time), id)| {
            let skills = skills.iter().filter(|skill| uses.contains(&&*skill.name)).map(|skill| skill.id).collect();
            Favourite { id: SpellId(id), name: name.to_owned(), recipe: Recipe { skills, difficulty, casting_time } }
        });
        let favourites: Vec<Favourite> = favourites.collect();
        let draft = favourites.first().map(|spell| spell.recipe.clone()).unwrap_or_default();
        Self { skills, favourites, draft, changing: None }
    }

    /// Names may be alike here, though no command makes them so: format 1 told "Éclair" from "Eclair".
    pub(super) fn validate(&self, kinds: [SkillKind; 2]) -> Result<(), Refusal> {
        self.skills.iter().try_for_each(Skill::validate)?;
        ensure(self.skills.iter().all(|skill| kinds.contains(&skill.kind)), "A skill belongs to the other system.")?;
        let few = kinds.into_iter().all(|kind| self.learnt(kind).count() <= MOST_SKILLS);
        ensure(few, "A caster can have at most 60 skills of one kind.")?;
        ensure(self.favourites.len() <= MOST_FAVOURITES, "A caster can have at most 100 favourite spells.")?;

        let skills: BTreeSet<SkillId> = self.skills.iter().map(|skill| skill.id).collect();
        let spells: BTreeSet<SpellId> = self.favourites.iter().map(|spell| spell.id).collect();
        let distinct = skills.len() == self.skills.len() && spells.len() == self.favourites.len();
        ensure(distinct, "Two skills or spells have the same id.")?;
        ensure(self.changing.is_none_or(|id| spells.contains(&id)), "The spell being changed is not there.")?;
        for recipe in self.recipes() {
            let named: BTreeSet<SkillId> = recipe.skills.iter().copied().collect();
            ensure(named.is_subset(&skills), "A spell names a skill that is not there.")?;
            ensure(named.len() == recipe.skills.len(), "A spell names a skill twice.")?;
            let few = kinds.into_iter().all(|kind| self.count(recipe, kind) <= MOST_DECLARED);
            ensure(few, "A casting can use at most 8 skills of one kind.")?;
            check_casting_time(recipe.casting_time)?;
        }
        self.favourites.iter().try_for_each(|spell| {
            check_name(&spell.name)?;
            self.check_complete(&spell.recipe, kinds)
        })
    }

    fn recipes(&self) -> impl Iterator<Item = &Recipe> {
        self.favourites.iter().map(|spell| &spell.recipe).chain(once(&self.draft))
    }
}

pub(super) fn check_casting_time(time: Span) -> Result<(), Refusal> {
    if time > LONGEST_SPAN {
        return Err(Refusal::of_field(CASTING_TIME, "The casting time can be at most 365 days."));
    }
    Ok(())
}
