//! A party that format 1 stored: it opens whole and plays, and a damaged one is refused.

use knavesack::havokk::{DiscardCost, Lasts, Pile};
use knavesack::play::{Action, Document};
use serde_json::{Value, json};

use crate::*;

const SAMPLE: &str = include_str!("../samples/v1/havokk.json");

fn open(mut stored: Value) -> Option<Party> {
    Party::upgrade(1, &mut stored);
    serde_json::from_value::<Party>(stored).ok().filter(|party| party.validate().is_ok())
}

fn sample() -> Party {
    open(serde_json::from_str(SAMPLE).unwrap()).unwrap()
}

#[test]
fn boosts_and_discards_keep_their_meaning() {
    let mut party = sample();
    assert_eq!([0, 3].map(|card| party.cards[card].discard), [DiscardCost::None, DiscardCost::Required]);
    assert!(party.cards.iter().all(|card| card.lasts == Lasts::THIS_TURN && card.alignment.is_none()));
    assert_eq!((party.hero.boosts.len(), stats(&party, ALLY).attack), (0, 4));
    end_turn(&mut party);
    assert_eq!(stats(&party, ALLY).attack, 3);
}

#[test]
fn damaged_files_are_refused() {
    let accepts = |pointer: &str, value| {
        let mut stored: Value = serde_json::from_str(SAMPLE).unwrap();
        *stored.pointer_mut(pointer).unwrap() = value;
        open(stored).is_some()
    };
    assert!(accepts("/hero/name", json!("Other")));
    let damage = [
        ("", json!([7])),
        ("/hero/turn_boost", json!(null)),
        ("/cards/0/costs_a_discard", json!(1)),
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
    let sample = sample();
    let (mut party, mut script, mut played) = (sample.clone(), Script::seeded(3), 0);
    for round in 0..1500 {
        if round % 30 == 0 {
            party = sample.clone();
            party.table.spirit_dice.take_if(|_| round % 60 == 0);
        }
        let index = script.luck.index(party.cards.len());
        party.cards[index].pile = Pile::Hand;
        let targets: Vec<CreatureId> =
            party.creatures().map(|creature| creature.id).filter(|_| script.luck.index(4) == 0).collect();
        let command = Command::Play { card: party.cards[index].id, targets };
        if command.check(&party).is_ok() {
            script.play_at_random(&mut party, command).unwrap();
            played += 1;
        }
    }
    assert!(played > 300, "only {played} cards were played");
}
