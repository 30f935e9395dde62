//! Named skills, and what they cost. Means, Ends, nouns and verbs are all skills.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Level;
use crate::play::{Refusal, check_text, ensure};

pub const NAME_LENGTH: usize = 60;
const MOST_SKILLS: usize = 60;
pub(super) const MOST_FAVOURITES: usize = 100;
/// Of one kind, in one casting.
pub const MOST_DECLARED: usize = 8;
const LEVELS_PER_GIFT: u32 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skill {
    pub name: String,
    pub level: Level,
}

impl Skill {
    pub fn new(name: &str, level: Level) -> Self {
        Self { name: name.trim().to_owned(), level }
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        check_name(&self.name)?;
        self.level.check_at_most("Level", Level::LEGENDARY)
    }
}

/// Skills of one kind, each name once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skills(pub Vec<Skill>);

impl Skills {
    pub fn find(&self, name: &str) -> Option<&Skill> {
        self.0.iter().find(|skill| same_name(&skill.name, name))
    }

    /// Adds `skill`, or puts it in place of the one called `replacing`.
    pub(super) fn put(&mut self, replacing: Option<&str>, skill: Skill) {
        match self.0.iter_mut().find(|known| replacing.is_some_and(|name| same_name(&known.name, name))) {
            Some(known) => *known = skill,
            None => self.0.push(skill),
        }
    }

    pub(super) fn remove(&mut self, name: &str) {
        self.0.retain(|skill| !same_name(&skill.name, name));
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        ensure(self.0.len() <= MOST_SKILLS, "A caster can have at most 60 skills of one kind.")?;
        self.0.iter().try_for_each(Skill::validate)?;
        check_distinct(self.0.iter().map(|skill| skill.name.as_str()).collect())
    }
}

pub fn same_name(one: &str, other: &str) -> bool {
    one.trim().eq_ignore_ascii_case(other.trim())
}

pub(super) fn check_name(name: &str) -> Result<(), Refusal> {
    check_text("Name", name, 1..=NAME_LENGTH)
}

pub(super) fn check_distinct(names: Vec<&str>) -> Result<(), Refusal> {
    match names.iter().enumerate().find(|(index, name)| names[..*index].iter().any(|other| same_name(name, other))) {
        Some((_, name)) => Err(Refusal::of_field("Name", format!("{name} is already listed."))),
        None => Ok(()),
    }
}

/// Checks how many skills of one kind a casting declares.
pub(super) fn check_count(kind: &str, count: usize) -> Result<(), Refusal> {
    match count {
        0 => Err(Refusal::new(format!("Choose at least one of the {kind}."))),
        1..=MOST_DECLARED => Ok(()),
        _ => Err(Refusal::new(format!("A casting can use at most {MOST_DECLARED} {kind}, not {count}."))),
    }
}

pub(super) fn check_declared(kind: &str, names: &[String]) -> Result<(), Refusal> {
    check_count(kind, names.len())?;
    names.iter().try_for_each(|name| check_name(name))?;
    check_distinct(names.iter().map(String::as_str).collect())
}

/// Follows a renamed skill in a spell's list, which may already hold the new name.
pub(super) fn rename(names: &mut Vec<String>, from: &str, to: &str) {
    if !same_name(from, to) && names.iter().any(|name| same_name(name, to)) {
        names.retain(|name| !same_name(name, from));
    }
    names.iter_mut().filter(|name| same_name(name, from)).for_each(|name| to.clone_into(name));
}

/// A price in FUDGE's objective character creation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    pub gifts: u32,
    pub levels: u32,
}

impl Cost {
    pub fn in_levels(self) -> u32 {
        self.gifts * LEVELS_PER_GIFT + self.levels
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counted = |count: u32, unit: &str| format!("{count} {unit}{}", if count == 1 { "" } else { "s" });
        let (gifts, levels) = (counted(self.gifts, "gift"), counted(self.levels, "skill level"));
        match (self.gifts, self.levels) {
            (0, _) => f.write_str(&levels),
            (_, 0) => f.write_str(&gifts),
            _ => write!(f, "{gifts} and {levels}"),
        }
    }
}
