//! The ladder and both FUDGE magic systems.

mod book;
mod brute_force;
mod ladder;
mod means_ends;
mod noun_verb;
mod stored;
mod undo;

use std::sync::atomic::{AtomicU64, Ordering};

use knavesack::fudge::{BookCommand, Chance, Level, Magician, Rated, Recipe, Skill, SkillId, SkillKind, SpellBook};
use knavesack::play::script::{Script, Unfinished, dice};
use knavesack::play::{Action, Answer, Document, Outcome};

/// Four Fudge dice that add up to `total`.
fn thrown(total: i32) -> Answer {
    dice(&[0, 1, 2, 3].map(|die| if die < total.abs() { total.signum() } else { 0 }))
}

fn fraction(chance: Chance) -> (u128, u128) {
    (chance.ways(), chance.out_of())
}

fn percent(chance: Chance) -> String {
    format!("{:.1}%", chance.probability() * 100.0)
}

/// A level of `None` is an untrained skill.
fn book(skills: &[(SkillKind, &str, Option<Level>)]) -> SpellBook {
    let skills = skills.iter().zip(1..).map(|(&(kind, name, level), id)| Skill {
        id: SkillId(id),
        kind,
        name: name.into(),
        level,
    });
    SpellBook { skills: skills.collect(), ..SpellBook::default() }
}

fn id_of(book: &SpellBook, name: &str) -> SkillId {
    book.skills.iter().find(|skill| skill.name == name).unwrap().id
}

fn recipe(book: &SpellBook, names: &[&str], difficulty: Level) -> Recipe {
    Recipe { skills: names.iter().map(|name| id_of(book, name)).collect(), difficulty, ..Recipe::default() }
}

/// Plays to the end, and checks that every rule cited can be looked up.
#[track_caller]
fn play<D: Document>(state: &mut D, command: impl Into<D::Command>, answers: &[Answer]) -> String {
    // Each play has a seed of its own, or two would draw the same id.
    static SEED: AtomicU64 = AtomicU64::new(0);
    let outcome: Outcome = Script::seeded(SEED.fetch_add(1, Ordering::Relaxed)).play(state, command, answers).unwrap();
    let entries = knavesack::fudge::entries();
    for rule in outcome.lines.iter().filter_map(|line| line.rule.as_ref()) {
        assert!(entries.iter().any(|entry| entry.id == *rule), "no entry {rule}");
    }
    outcome.text()
}

#[track_caller]
fn refusal<D: Document>(state: &mut D, command: impl Into<D::Command>) -> String {
    match Script::seeded(0).play(state, command, &[]) {
        Err(Unfinished::Refused(refusal)) => refusal.into_reason(),
        other => panic!("not refused: {other:?}"),
    }
}

#[track_caller]
fn assert_says(text: &str, expected: &str) {
    assert!(text.contains(expected), "expected “{expected}” in:\n{text}");
}
