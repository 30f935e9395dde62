//! Every change to a spell book, in either system.

use serde::{Deserialize, Serialize};

use super::book::check_casting_time;
use super::skill::{already_listed, check_name, same_name};
use super::{Favourite, Level, Magician, Skill, SkillId, SkillKind, SpellBook, SpellId};
use crate::play::{Action, Halt, Line, Referee, Refusal, Span};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BookCommand {
    Learn {
        kind: SkillKind,
        name: String,
        level: Level,
    },
    ChangeSkill {
        skill: SkillId,
        name: Option<String>,
        level: Option<Level>,
    },
    Forget {
        skill: SkillId,
    },
    /// Puts a skill into the draft, or takes it out.
    Tick {
        skill: SkillId,
        on: bool,
    },
    TickUntrained {
        kind: SkillKind,
        name: String,
    },
    SetDifficulty {
        difficulty: Level,
    },
    SetCastingTime {
        time: Span,
    },
    /// Keeps the draft as a new favourite, or in place of one.
    SaveFavourite {
        name: String,
        replacing: Option<SpellId>,
    },
    /// Copies a favourite into the draft, to change it or to cast it differently.
    OpenFavourite {
        spell: SpellId,
    },
    CloseFavourite,
    RemoveFavourite {
        spell: SpellId,
    },
}

impl<D: Magician> Action<D> for BookCommand {
    fn check(&self, magician: &D) -> Result<(), Refusal> {
        let book = magician.book();
        match self {
            Self::Learn { kind, name, .. } => {
                magician.check_learning()?;
                check_name(name)?;
                check_not_learnt(book, *kind, name, None)
            }
            Self::ChangeSkill { skill, name, .. } => {
                let kind = book.skill(*skill)?.kind;
                name.iter().try_for_each(|name| check_not_learnt(book, kind, name, Some(*skill)))
            }
            Self::Tick { skill, on: true } if !book.draft.skills.contains(skill) => {
                let kind = book.skill(*skill)?.kind;
                kind.check_count(book.count(&book.draft, kind) + 1)
            }
            Self::Forget { skill } | Self::Tick { skill, .. } => book.skill(*skill).map(drop),
            Self::TickUntrained { kind, name } => {
                check_name(name)?;
                let no_roll =
                    || Refusal::new(format!("An untrained {} is Non-Existent: it allows no roll.", kind.singular()));
                magician.untrained_level().map(drop).ok_or_else(no_roll)
            }
            Self::SetCastingTime { time } => check_casting_time(*time),
            Self::SaveFavourite { name, replacing } => {
                book.check_complete(&book.draft, magician.kinds())?;
                replacing.iter().try_for_each(|id| book.favourite(*id).map(drop))?;
                let mut others = book.favourites.iter().filter(|spell| Some(spell.id) != *replacing);
                others
                    .find(|spell| same_name(&spell.name, name))
                    .map_or(Ok(()), |spell| Err(already_listed(&spell.name)))
            }
            Self::OpenFavourite { spell } | Self::RemoveFavourite { spell } => book.favourite(*spell).map(drop),
            Self::SetDifficulty { .. } | Self::CloseFavourite => Ok(()),
        }
    }

    fn run(&self, magician: &mut D, referee: &mut Referee) -> Result<(), Halt> {
        match self {
            Self::Learn { kind, name, level } => magician.book_mut().learn(*kind, name, *level, referee)?,
            Self::ChangeSkill { skill, name, level } => {
                magician.book_mut().change_skill(*skill, name.as_deref(), *level, referee)?;
            }
            Self::Forget { skill } => {
                magician.book_mut().forget(*skill, referee)?;
                if let Some(warning) = magician.forgetting_warning(*skill) {
                    referee.say(Line::bad(warning));
                }
            }
            Self::Tick { skill, on } => magician.book_mut().tick(*skill, *on),
            Self::TickUntrained { kind, name } => {
                let skill = magician.book_mut().find_or_add(*kind, name, referee);
                magician.book_mut().tick(skill, true);
            }
            Self::SetDifficulty { difficulty } => magician.book_mut().draft.difficulty = *difficulty,
            Self::SetCastingTime { time } => magician.book_mut().draft.casting_time = *time,
            Self::SaveFavourite { name, replacing } => magician.book_mut().save_draft(name.trim(), *replacing, referee),
            Self::OpenFavourite { spell } => {
                let book = magician.book_mut();
                (book.draft, book.changing) = (book.favourite(*spell)?.recipe.clone(), Some(*spell));
            }
            Self::CloseFavourite => magician.book_mut().changing = None,
            Self::RemoveFavourite { spell } => {
                let book = magician.book_mut();
                referee.say(Line::result(format!("{} is removed.", book.favourite(*spell)?.name)));
                book.favourites.retain(|other| other.id != *spell);
                book.changing.take_if(|changing| changing == spell);
            }
        }
        magician.book_mut().drop_unused();
        Ok(())
    }

    fn describe(&self, magician: &D) -> String {
        let book = magician.book();
        let called = |id: &SkillId| book.skill(*id).map_or("a skill", |skill| &skill.name);
        match self {
            Self::Learn { name, .. } => format!("learn {name}"),
            Self::ChangeSkill { skill, .. } => format!("change {}", called(skill)),
            Self::Forget { skill } => format!("forget {}", called(skill)),
            Self::Tick { skill, on } => format!("{} {}", if *on { "tick" } else { "untick" }, called(skill)),
            Self::TickUntrained { name, .. } => format!("tick {name}"),
            Self::SetDifficulty { difficulty } => format!("set the difficulty to {difficulty}"),
            Self::SetCastingTime { time } => format!("set the casting time to {time}"),
            Self::SaveFavourite { name, .. } => format!("save {name}"),
            Self::OpenFavourite { spell } => format!("open {}", book.spell_name(Some(*spell))),
            Self::CloseFavourite => format!("close {}", book.spell_name(None)),
            Self::RemoveFavourite { spell } => format!("remove {}", book.spell_name(Some(*spell))),
        }
    }
}

fn check_not_learnt(book: &SpellBook, kind: SkillKind, name: &str, but: Option<SkillId>) -> Result<(), Refusal> {
    let namesake = book.learnt(kind).find(|skill| Some(skill.id) != but && same_name(&skill.name, name));
    namesake.map_or(Ok(()), |skill| Err(already_listed(&skill.name)))
}

impl SpellBook {
    fn find_or_add(&mut self, kind: SkillKind, name: &str, referee: &mut Referee) -> SkillId {
        self.named(kind, name).map(|skill| skill.id).unwrap_or_else(|| {
            let id = referee.new_id().into();
            self.skills.push(Skill { id, kind, name: name.trim().to_owned(), level: None });
            id
        })
    }

    /// Spells that used the skill untrained improve with it. A draft with none of its kind takes it up.
    fn learn(&mut self, kind: SkillKind, name: &str, level: Level, referee: &mut Referee) -> Result<(), Refusal> {
        let skill = self.find_or_add(kind, name, referee);
        if self.count(&self.draft, kind) == 0 {
            self.tick(skill, true);
        }
        self.change_skill(skill, Some(name), Some(level), referee)
    }

    fn change_skill(
        &mut self,
        id: SkillId,
        name: Option<&str>,
        level: Option<Level>,
        referee: &mut Referee,
    ) -> Result<(), Refusal> {
        let kind = self.skill(id)?.kind;
        let namesake = name.and_then(|name| self.named(kind, name));
        if let Some(untrained) = namesake.filter(|other| other.id != id && other.level.is_none()).map(|other| other.id)
        {
            self.redirect(untrained, id);
        }
        let skill = self.skill_mut(id)?;
        if let Some(name) = name {
            name.trim().clone_into(&mut skill.name);
        }
        skill.level = level.or(skill.level);
        let level = skill.level.map_or_else(|| "untrained".to_owned(), |level| level.to_string());
        referee.say(Line::result(format!("{} is {level}.", skill.name)));
        Ok(())
    }

    fn forget(&mut self, id: SkillId, referee: &mut Referee) -> Result<(), Refusal> {
        let skill = self.skill_mut(id)?;
        skill.level = None;
        referee.say(Line::result(format!("{} is forgotten.", skill.name)));
        self.tick(id, false);
        Ok(())
    }

    fn tick(&mut self, skill: SkillId, on: bool) {
        self.draft.skills.retain(|other| *other != skill);
        self.draft.skills.extend(on.then_some(skill));
    }

    fn save_draft(&mut self, name: &str, replacing: Option<SpellId>, referee: &mut Referee) {
        let (name, recipe) = (name.to_owned(), self.draft.clone());
        referee.say(Line::result(format!("{name} is in the spell book.")));
        match self.favourites.iter_mut().find(|spell| Some(spell.id) == replacing) {
            Some(spell) => (spell.name, spell.recipe) = (name, recipe),
            None => self.favourites.push(Favourite { id: referee.new_id().into(), name, recipe }),
        }
        self.changing = None;
    }
}
