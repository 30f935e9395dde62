//! The ladder and both FUDGE magic systems.

mod brute_force;
mod ladder;
mod means_ends;
mod noun_verb;
mod stored;

use knavesack::fudge::{Chance, Level, Skill, Skills};
use knavesack::play::script::{Script, Unfinished, dice};
use knavesack::play::{Answer, Document, Outcome};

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

fn skills(list: &[(&str, Level)]) -> Skills {
    Skills(list.iter().map(|(name, level)| Skill::new(name, *level)).collect())
}

fn names(list: &[&str]) -> Vec<String> {
    list.iter().map(|name| name.to_string()).collect()
}

/// Plays to the end, and checks that every rule cited can be looked up.
#[track_caller]
fn play<D: Document>(state: &mut D, command: D::Command, answers: &[Answer]) -> String {
    let outcome: Outcome = Script::seeded(answers.len() as u64).play(state, command, answers).unwrap();
    let entries = knavesack::fudge::entries();
    for rule in outcome.lines.iter().filter_map(|line| line.rule.as_ref()) {
        assert!(entries.iter().any(|entry| entry.id == *rule), "no entry {rule}");
    }
    outcome.text()
}

#[track_caller]
fn refusal<D: Document>(state: &mut D, command: D::Command) -> String {
    match Script::seeded(0).play(state, command, &[]) {
        Err(Unfinished::Refused(refusal)) => refusal.into_reason(),
        other => panic!("not refused: {other:?}"),
    }
}

#[track_caller]
fn assert_says(text: &str, expected: &str) {
    assert!(text.contains(expected), "expected “{expected}” in:\n{text}");
}
