//! Format 1 kept a list for each kind of skill, and its spells named their skills in words.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Favourite, Level, Recipe, Skill, SkillId, SkillKind, SpellBook, SpellId};
use crate::play::Span;

#[derive(Deserialize)]
struct OldBook {
    #[serde(alias = "nouns")]
    means: Vec<OldSkill>,
    #[serde(alias = "verbs")]
    ends: Vec<OldSkill>,
    favourites: Vec<OldSpell>,
}

#[derive(Deserialize)]
struct OldSkill {
    name: String,
    level: Level,
}

#[derive(Deserialize)]
struct OldSpell {
    name: String,
    #[serde(alias = "nouns")]
    means: Vec<String>,
    #[serde(alias = "verbs")]
    ends: Vec<String>,
    difficulty: Level,
    #[serde(default)]
    casting_time: Span,
}

/// Gathers the lists of a wizard or a caster into its `book`.
pub(super) fn gather_book(state: &mut Value, kinds: [SkillKind; 2]) {
    let book = match serde_path_to_error::deserialize::<_, OldBook>(&*state) {
        Ok(old) => json!(old.with_ids(kinds)),
        // Reading then fails with the true cause in its message.
        Err(fault) => json!(fault.to_string()),
    };
    if let Some(fields) = state.as_object_mut() {
        fields.retain(|key, _| !["means", "ends", "nouns", "verbs", "favourites"].contains(&key.as_str()));
        fields.insert("book".to_owned(), book);
    }
}

impl OldBook {
    fn with_ids(self, kinds: [SkillKind; 2]) -> SpellBook {
        let mut book = SpellBook::default();
        for (kind, skills) in kinds.into_iter().zip([self.means, self.ends]) {
            let lone = skills.len() == 1;
            for OldSkill { name, level } in skills {
                let id = add(&mut book.skills, kind, name, Some(level));
                book.draft.skills.extend(lone.then_some(id));
            }
        }
        for (spell, number) in self.favourites.into_iter().zip(1..) {
            let mut skills = Vec::new();
            for (kind, names) in kinds.into_iter().zip([spell.means, spell.ends]) {
                skills.extend(names.into_iter().map(|name| find_or_add(&mut book.skills, kind, name)));
            }
            let recipe = Recipe { skills, difficulty: spell.difficulty, casting_time: spell.casting_time };
            book.favourites.push(Favourite { id: SpellId(number), name: spell.name, recipe });
        }
        book
    }
}

/// Matches as format 1 did, which is more strictly than `fold`.
fn find_or_add(skills: &mut Vec<Skill>, kind: SkillKind, name: String) -> SkillId {
    let known = skills.iter().find(|skill| skill.kind == kind && skill.name.trim().eq_ignore_ascii_case(name.trim()));
    known.map(|skill| skill.id).unwrap_or_else(|| add(skills, kind, name, None))
}

/// Ids are counted, not drawn, so that every reading of one old text gives the same.
fn add(skills: &mut Vec<Skill>, kind: SkillKind, name: String, level: Option<Level>) -> SkillId {
    let id = SkillId(skills.len() as u64 + 1);
    skills.push(Skill { id, kind, name, level });
    id
}
