//! Wizards and casters that format 1 stored: they open whole and play, and damaged ones are refused.

use std::collections::BTreeSet;

use knavesack::fudge::means_ends::{self, Wizard};
use knavesack::fudge::noun_verb::{Caster, Command};
use knavesack::play::Span;
use serde_json::{Value, json};

use crate::*;

const WIZARD: &str = include_str!("../samples/v1/wizard.json");
const CASTER: &str = include_str!("../samples/v1/caster.json");

fn open<D: Document>(sample: &str, changes: &[(&str, Value)]) -> Result<D, String> {
    let mut stored: Value = serde_json::from_str(sample).unwrap();
    for (pointer, value) in changes {
        *stored.pointer_mut(pointer).unwrap() = value.clone();
    }
    D::upgrade(1, &mut stored);
    let state: D = serde_json::from_value(stored).map_err(|error| error.to_string())?;
    state.validate().map(|()| state).map_err(|refusal| refusal.reason)
}

fn rolled(skills: &[Rated]) -> Vec<(&str, i32)> {
    skills.iter().map(|skill| (skill.name.as_str(), skill.level.value())).collect()
}

#[test]
fn a_wizard_keeps_every_skill_and_favourite() {
    let wizard: Wizard = open(WIZARD, &[]).unwrap();
    assert_eq!(wizard.cost().to_string(), "4 gifts and 18 skill levels");
    let [steed, squall] = [0, 1].map(|spell| wizard.casting(&wizard.book.favourites[spell].recipe).unwrap());
    assert_eq!(rolled(&steed.means), [("Magic Words", 2), ("Gestures", 1)]);
    assert_eq!((rolled(&steed.ends), steed.difficulty), (vec![("Transforming", 1), ("Weasels", 3)], Level::GREAT));
    assert_eq!(rolled(&squall.means), [("Runes", 0), ("Dance", -2)]);
    assert_eq!(wizard.book.untrained_note(&wizard.book.favourites[1].recipe).unwrap(), "Dance is untrained");
    assert_eq!(open(WIZARD, &[]), Ok(wizard));
}

#[test]
fn a_caster_keeps_words_spells_crystals_and_time() {
    let caster: Caster = open(CASTER, &[]).unwrap();
    let frog = &caster.book.favourites[0];
    let (noun, verb) = caster.lowest_words(&frog.recipe).unwrap();
    assert_eq!(rolled(&[noun, verb]), [("Human", -1), ("Transform", 0)]);
    assert_eq!((&*frog.name, frog.recipe.casting_time, caster.book.skills.len()), ("Prince to frog", Span::TURN, 5));
    assert_eq!((caster.crystals[0].power.lost, caster.prepared[0].bonus, caster.time().0), (2, 2, 100_800));
}

#[test]
fn names_are_matched_as_format_1_matched_them() {
    let alike = [
        ("/ends/0/name", json!("Éclairs")),
        ("/ends/1/name", json!("Eclairs")),
        ("/favourites/0/ends", json!([" eclairs"])),
    ];
    let wizard: Wizard = open(WIZARD, &alike).unwrap();
    assert_eq!(rolled(&wizard.casting(&wizard.book.favourites[0].recipe).unwrap().ends), [("Eclairs", 3)]);
}

#[test]
fn damaged_files_are_refused_with_the_cause() {
    let damage = [
        ("/name", json!(" "), "cannot be empty"),
        ("/means/0/level", json!(7), "Legendary at best"),
        ("/means/0/level", json!(null), "means[0].level"),
        ("/favourites/0/ends", json!([]), "at least one End"),
        ("", json!(7), "invalid type"),
    ];
    for (pointer, value, cause) in damage {
        assert_says(&open::<Wizard>(WIZARD, &[(pointer, value)]).unwrap_err(), cause);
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
        assert!(open::<Caster>(CASTER, &[(pointer, value)]).is_err(), "{pointer}");
    }
}

#[test]
fn the_samples_play_at_random_and_cite_only_real_rules() {
    let (mut wizard, mut caster): (Wizard, Caster) = (open(WIZARD, &[]).unwrap(), open(CASTER, &[]).unwrap());
    let mut script = Script::seeded(5);
    let mut lines = Vec::new();
    for round in 0..200 {
        let favourite = Some(wizard.book.favourites[round % 2].id);
        lines.extend(script.play_at_random(&mut wizard, means_ends::Command::Cast { favourite }).unwrap().lines);

        let favourite = Some(caster.book.favourites[round % 2].id);
        let crystal = (round % 5 == 0).then_some(caster.crystals[0].id);
        script.play_at_random(&mut caster, Command::DriveWith { crystal }).unwrap();
        let command = match caster.prepared.first() {
            Some(stored) if round % 3 == 0 => Command::Release { spell: stored.id },
            _ if round % 3 == 1 => Command::Prepare { favourite },
            _ => Command::Cast { favourite },
        };
        let command = if command.check(&caster).is_ok() { command } else { Command::Rest { span: Span::DAY * 3 } };
        lines.extend(script.play_at_random(&mut caster, command).unwrap().lines);
    }
    assert_eq!(serde_json::from_value::<Caster>(json!(caster)).unwrap(), caster);
    let ids: Vec<String> = knavesack::fudge::entries().into_iter().map(|entry| entry.id).collect();
    let cited: BTreeSet<String> = lines.into_iter().filter_map(|line| line.rule).collect();
    assert!(cited.len() >= 10 && cited.iter().all(|rule| ids.contains(rule)), "{cited:?}");
}
