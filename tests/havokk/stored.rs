//! A stored party: the sample plays, and a damaged one is refused.

use knavesack::havokk::Pile;
use knavesack::play::Document;
use serde_json::{Value, json};

use crate::*;

const SAMPLE: &str = include_str!("../samples/v1/havokk.json");

#[test]
fn damaged_files_are_refused() {
    let accepts = |pointer: &str, value| {
        let mut stored: Value = serde_json::from_str(SAMPLE).unwrap();
        *stored.pointer_mut(pointer).unwrap() = value;
        serde_json::from_value::<Party>(stored).is_ok_and(|party| party.validate().is_ok())
    };
    assert!(accepts("/hero/name", json!("Other")));
    let damage = [
        ("/hero/side", json!("foe")),
        ("/hero/damage", json!(i32::MIN)),
        ("/hero/turn_boost/attack", json!(i32::MAX)),
        ("/others/0/id", json!("0000000000000000")),
        ("/obstacles/0/row", json!(8)),
        ("/obstacles/0", json!({ "column": 1, "row": 6 })),
        ("/cards/0/damage", json!(i32::MAX)),
        ("/cards/0/area", json!({ "targets": -1 })),
        ("/cards/0/pile", json!("in_play")),
        ("/cards/0/last_targets", json!(["00000000000000ff"])),
        ("/table/spirit_dice", json!("2d")),
    ];
    for (pointer, value) in damage {
        assert!(!accepts(pointer, value), "{pointer}");
    }
}

#[test]
fn random_play_is_never_refused_once_it_may_begin() {
    let sample: Party = serde_json::from_str(SAMPLE).unwrap();
    let (mut party, mut script, mut played) = (sample.clone(), Script::seeded(3), 0);
    for round in 0..1500 {
        if round % 30 == 0 {
            party = sample.clone();
            party.table.spirit_dice.take_if(|_| round % 60 == 0);
        }
        let index = script.luck.index(party.cards.len());
        party.cards[index].pile = Pile::Hand;
        let targets: Vec<Id> =
            party.creatures().map(|creature| creature.id).filter(|_| script.luck.index(4) == 0).collect();
        if party.check_play(&party.cards[index], &targets).is_ok() {
            let command = Command::Play(party.cards[index].id, targets);
            script.play_at_random(&mut party, command).unwrap();
            played += 1;
        }
    }
    assert!(played > 300, "only {played} cards were played");
}
