//! Stored wizards and casters: the samples play, and damaged ones are refused.

use knavesack::fudge::means_ends::Wizard;
use knavesack::fudge::noun_verb::{Caster, Command};
use knavesack::play::Span;
use serde_json::{Value, json};

use crate::*;

const WIZARD: &str = include_str!("../samples/v1/wizard.json");
const CASTER: &str = include_str!("../samples/v1/caster.json");

fn accepts<D: Document>(sample: &str, pointer: &str, value: Value) -> bool {
    let mut stored: Value = serde_json::from_str(sample).unwrap();
    *stored.pointer_mut(pointer).unwrap() = value;
    serde_json::from_value::<D>(stored).is_ok_and(|state| state.validate().is_ok())
}

#[test]
fn damaged_files_are_refused() {
    assert!(accepts::<Wizard>(WIZARD, "/name", json!("Other")) && accepts::<Caster>(CASTER, "/name", json!("Other")));
    for (pointer, value) in [("/name", json!(" ")), ("/means/0/level", json!(7)), ("/favourites/0/ends", json!([]))] {
        assert!(!accepts::<Wizard>(WIZARD, pointer, value), "{pointer}");
    }
    let damage = [
        ("/power/lost", json!(255)),
        ("/power/level", json!(4)),
        ("/recharge_period", json!(0)),
        ("/now", json!(u32::MAX)),
        ("/crystals/0/power/resting_since", json!(u32::MAX)),
        ("/prepared/0/bonus", json!(200)),
        ("/prepared/0/id", json!("00000000000000c1")),
    ];
    for (pointer, value) in damage {
        assert!(!accepts::<Caster>(CASTER, pointer, value), "{pointer}");
    }
}

#[test]
fn the_samples_play_at_random_and_cite_only_real_rules() {
    let mut wizard: Wizard = serde_json::from_str(WIZARD).unwrap();
    let mut caster: Caster = serde_json::from_str(CASTER).unwrap();
    let mut script = Script::seeded(5);
    let mut lines = Vec::new();
    for round in 0..200 {
        let casting = wizard.casting(&wizard.favourites[round % 2]).unwrap();
        lines.extend(script.play_at_random(&mut wizard, casting).unwrap().lines);

        let spell = caster.favourites[round % 2].clone();
        let crystal = (round % 5 == 0).then_some(caster.crystals[0].id);
        let command = match caster.prepared.first() {
            Some(stored) if round % 3 == 0 => Command::Release(stored.id, crystal),
            _ if round % 3 == 1 => Command::Prepare(spell),
            _ => Command::Cast(spell, crystal),
        };
        let outcome = match script.play_at_random(&mut caster, command) {
            Err(Unfinished::Refused(_)) => {
                script.edit(&mut caster, |caster, referee| caster.rest(Span::DAY * 3, referee)).unwrap()
            }
            played => played.unwrap(),
        };
        lines.extend(outcome.lines);
    }
    let ids: Vec<String> = knavesack::fudge::entries().into_iter().map(|entry| entry.id).collect();
    let cited: std::collections::BTreeSet<String> = lines.into_iter().filter_map(|line| line.rule).collect();
    assert!(cited.len() >= 10 && cited.iter().all(|rule| ids.contains(rule)), "{cited:?}");
}
