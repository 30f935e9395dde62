//! What each version wrote, which every later version must open. Never change a sample to mend a test.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use knavesack::knave::{Campaign, delve::Recap};
use knavesack::play::Id;
use knavesack::save::{Export, Storage, kinds};
use knavesack::store::DeedEffect;
use serde_json::Value;

use crate::fixtures::*;

pub fn sample(version: &str, name: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(version).join(name);
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

const FIRST_KINDS: [&str; 9] =
    ["campaign", "wizard", "caster", "havokk", "game", "table", "dice", "bookmarks", "settings"];

/// A phone on which `version` stored its sample of each of these kinds.
fn phone_with(version: u64, kinds: &[&str]) -> Phone {
    let phone = Phone::default();
    for kind in kinds {
        let state = sample(&format!("v{version}"), &format!("{kind}.json"));
        let text = format!(r#"{{"version":{version},"revision":7,"changed":1798156800000,"state":{state}}}"#);
        phone.set(&format!("knavesack:doc:{kind}:0000000000000000"), &text).unwrap();
    }
    phone
}

pub fn phone_with_every_kind() -> Phone {
    phone_with(3, &kinds().collect::<Vec<_>>())
}

#[test]
fn every_kind_of_every_version_opens_from_storage() {
    for (version, kinds) in [(1, FIRST_KINDS.to_vec()), (2, kinds().collect()), (3, kinds().collect())] {
        let vault = phone_with(version, &kinds).launch();
        for kind in kinds {
            let backup = vault.export(kind, Id::SOLE);
            assert_eq!(vault.take_notices(), [""; 0], "{kind} of version {version}");
            assert_eq!(Export::read(backup.unwrap().text.as_bytes()).unwrap().documents()[0].kind(), kind);
        }
    }
}

#[test]
fn the_present_version_s_campaign_is_read_to_its_last_field() {
    let text = sample("v3", "campaign.json");
    let campaign: Campaign = serde_json::from_str(&text).unwrap();
    let (pinned, read): (Value, Value) =
        (serde_json::from_str(&text).unwrap(), serde_json::to_value(campaign).unwrap());
    assert_eq!(read, pinned);
}

#[test]
fn every_kind_of_document_in_the_crate_is_registered() {
    fn declared_kinds(folder: &Path, found: &mut Vec<String>) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                declared_kinds(&path, found);
            } else {
                let source = fs::read_to_string(path).unwrap();
                let after_each = source.split("const KIND: &'static str = \"").skip(1);
                found.extend(after_each.map(|rest| rest.split('"').next().unwrap().to_owned()));
            }
        }
    }
    let (mut declared, mut registered) = (Vec::new(), kinds().collect::<Vec<_>>());
    declared_kinds(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut declared);
    declared.sort();
    registered.sort();
    assert_eq!(declared, registered, "a kind missing from src/save/format/registry.rs is left out of backups");
}

#[test]
fn a_backup_of_every_version_imports_whole() {
    for (version, kinds) in [("v1", FIRST_KINDS.to_vec()), ("v2", kinds().collect()), ("v3", kinds().collect())] {
        let vault = Phone::default().launch();
        let imported = import(&vault, &sample(version, "backup.txt")).unwrap();
        assert_eq!(imported.iter().map(|change| change.key.kind).collect::<Vec<_>>(), kinds);
        let log = vault.log("campaign", imported[0].key.id);
        assert!(log.iter().any(|outcome| outcome.text() == "Passed (14 + STR 2 = 16, over 15)"));
        assert!(vault.export_all(NOW).warnings.is_empty());
    }
}

#[test]
fn a_character_of_every_version_imports() {
    for text in ["v1", "v2", "v3"].map(|version| sample(version, "character.txt")) {
        let vault = Phone::default().launch();
        let id = import(&vault, &text).unwrap()[0].joins.unwrap();
        let party = vault.open::<Campaign>(id).unwrap().unwrap().state.party;
        assert_eq!(serde_json::from_str::<Value>(&text).unwrap()["documents"][0]["state"]["name"], party[0].name);
    }
}

#[test]
fn a_version_1_backup_is_the_same_as_what_this_version_has_stored_of_it() {
    let (vault, text) = (Phone::default().launch(), sample("v1", "backup.txt"));
    let id = import(&vault, &text).unwrap()[0].key.id;
    let stored = vault.open::<Campaign>(id).unwrap().unwrap();
    vault.write(id, stored.revision, &stored.state, None, NOW).unwrap();
    assert!(import(&vault, &text).unwrap().iter().all(|change| change.effect == DeedEffect::AlreadyHere));
}

/// All that `localStorage` held after release b2d8ae5 had been played on: every kind, logs, spares, undo and a bin.
pub fn released_phone() -> Phone {
    let (phone, texts) = (Phone::default(), sample("v2", "storage.json"));
    let texts: BTreeMap<String, String> = serde_json::from_str(&texts).unwrap();
    texts.iter().for_each(|(key, text)| phone.set(key, text).unwrap());
    phone
}

#[test]
fn all_that_version_2_stored_opens_and_all_that_it_deleted_comes_back() {
    let vault = released_phone().launch();
    let stored: BTreeSet<&str> = vault.contents().iter().map(|listed| listed.kind).chain(["settings"]).collect();
    assert_eq!(stored, kinds().collect());
    assert_eq!(vault.bin().len(), 9);
    while !vault.bin().is_empty() {
        assert!(vault.restore(0).unwrap().iter().all(|change| change.effect == DeedEffect::Add));
    }
    assert_eq!((vault.export_all(NOW).warnings, vault.take_notices(), vault.damaged_texts()), Default::default());
}

#[test]
fn the_recap_that_version_2_kept_in_a_campaign_joins_its_journal_once() {
    let phone = released_phone();
    for _ in 0..2 {
        let vault = phone.launch();
        let moor = vault.contents().into_iter().find(|listed| listed.title == "The Moor").unwrap().id;
        let log = vault.log("campaign", moor);
        let recap = Recap::of("The Moor", &log).unwrap().markdown;
        for (note, is_new) in [("Told last week", false), ("Fell out of the log", true), ("Still in the log", true)] {
            let found = log.iter().filter(|outcome| outcome.text().contains(note)).count();
            assert_eq!((found, recap.matches(note).count()), (1, usize::from(is_new)), "{note}");
        }
    }
}

#[test]
fn what_lay_on_the_ground_in_a_release_is_in_the_loot() {
    for version in [1, 2] {
        let mut state: Value = serde_json::from_str(&sample(&format!("v{version}"), "campaign.json")).unwrap();
        let mut expected = vec![state["ground"][0].clone()];
        if version == 2 {
            expected.insert(0, state["party"][0]["items"].as_array_mut().unwrap().remove(0));
            state["delve"]["loot"]["things"] = vec![expected[0].clone()].into();
        }
        let (phone, text) =
            (Phone::default(), format!(r#"{{"version":{version},"revision":1,"changed":1,"state":{state}}}"#));
        phone.set("knavesack:doc:campaign:0000000000000000", &text).unwrap();
        let loot = phone.launch().open::<Campaign>(Id::SOLE).unwrap().unwrap().state.delve.loot;
        let ids: Vec<_> = loot.things.iter().map(|thing| thing.id.to_string()).collect();
        assert_eq!(ids, expected.iter().map(|thing| thing["id"].as_str().unwrap()).collect::<Vec<_>>());
    }
}
