//! Havokk Spellcraft.

mod casting;
mod effects;
mod mastery;
mod sight;
mod stored;

use knavesack::havokk::{Card, CardKind, Category, Command, Creature, Party, Side, Stats};
use knavesack::play::script::{Script, Unfinished};
use knavesack::play::{Answer, Id};

const HERO: Id = Id::SOLE;
const ALLY: Id = Id(1);
const FRIEND: Id = Id(2);
const ORC: Id = Id(3);
const GHOUL: Id = Id(4);
const CARD: Id = Id(10);

/// Everyone has 50 HP and is down to 30. `card` is in the hand.
fn party(card: Card) -> Party {
    let creature =
        |id, name, side| Creature { id, hp: 50, damage: 20, attack: 9, armor: 9, ..Creature::new(name, side) };
    let others = [
        (ALLY, "Wolf", Side::Ally),
        (FRIEND, "Bard", Side::Friend),
        (ORC, "Orc", Side::Foe),
        (GHOUL, "Ghoul", Side::Foe),
    ];
    Party {
        hero: creature(HERO, "Ysolde", Side::Hero),
        others: others.map(|(id, name, side)| creature(id, name, side)).to_vec(),
        cards: vec![card],
        ..Party::default()
    }
}

fn spell(categories: &[Category]) -> Card {
    Card { id: CARD, categories: categories.to_vec(), ..Card::new("Bolt", CardKind::Spell) }
}

fn checks(totals: &[i32]) -> Vec<Answer> {
    totals.iter().copied().map(Answer::Number).collect()
}

/// Plays the card to the end, and checks that every rule cited can be looked up.
#[track_caller]
fn play(party: &mut Party, targets: &[Id], answers: &[Answer]) -> String {
    let outcome = Script::seeded(0).play(party, Command::Play(CARD, targets.to_vec()), answers).unwrap();
    let entries = knavesack::havokk::entries();
    for rule in outcome.lines.iter().filter_map(|line| line.rule.as_ref()) {
        assert!(entries.iter().any(|entry| entry.id == *rule), "no entry {rule}");
    }
    outcome.text()
}

#[track_caller]
fn after(card: Card, targets: &[Id], answers: &[Answer]) -> Party {
    let mut party = party(card);
    play(&mut party, targets, answers);
    party
}

#[track_caller]
fn refusal(party: &mut Party, targets: &[Id]) -> String {
    match Script::seeded(0).play(party, Command::Play(CARD, targets.to_vec()), &[]) {
        Err(Unfinished::Refused(refusal)) => refusal.into_reason(),
        other => panic!("not refused: {other:?}"),
    }
}

fn stats(party: &Party, id: Id) -> Stats {
    party.stats(party.creature(id).unwrap())
}

/// HP gained since the start.
fn change(party: &Party, id: Id) -> i32 {
    stats(party, id).hp_left - 30
}

fn end_turn(party: &mut Party) {
    let ended = Script::seeded(0).edit(party, |party, referee| {
        party.end_turn(referee);
        Ok(())
    });
    ended.unwrap();
}

#[track_caller]
fn assert_says(text: &str, expected: &str) {
    assert!(text.contains(expected), "expected “{expected}” in:\n{text}");
}
