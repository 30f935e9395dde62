//! What version 1 wrote, which every later version must open. Never change a sample to mend a test.

use std::fs;
use std::path::Path;

use knavesack::play::Id;
use knavesack::save::{Export, Storage, kinds};
use serde_json::Value;

use crate::fixtures::*;

pub fn sample(version: &str, name: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(version).join(name);
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// A phone on which version 1 stored the sample of every kind.
pub fn phone_with_every_kind() -> Phone {
    let phone = Phone::default();
    for kind in kinds() {
        let state = sample("v1", &format!("{kind}.json"));
        let text = format!(r#"{{"version":1,"revision":7,"changed":1798156800000,"state":{state}}}"#);
        phone.set(&format!("knavesack:doc:{kind}:0000000000000000"), &text).unwrap();
    }
    phone
}

#[test]
fn every_kind_has_a_sample_that_opens_from_storage() {
    let vault = phone_with_every_kind().launch();
    for kind in kinds() {
        let backup = vault.export(kind, Id::SOLE, NOW);
        assert_eq!(vault.take_notices(), [""; 0], "{kind}");
        assert_eq!(Export::read(backup.unwrap().text.as_bytes()).unwrap().documents()[0].kind(), kind);
    }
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
    assert_eq!(declared, registered, "a kind missing from src/save/kind.rs is left out of backups");
}

#[test]
fn a_backup_from_version_1_imports_whole() {
    let text = sample("v1", "backup.txt");
    let vault = Phone::default().launch();
    let imported = import(&vault, &text).unwrap().documents();
    let kinds = ["campaign", "wizard", "caster", "havokk", "game", "table", "dice", "bookmarks", "settings"];
    assert_eq!(imported.iter().map(|(kind, _)| *kind).collect::<Vec<_>>(), kinds);
    assert_eq!(vault.log("campaign", imported[0].1)[0].text(), "Passed (14 + STR 2 = 16, over 15)");
    assert!(vault.export_all(NOW).warnings.is_empty());
}

#[test]
fn a_character_from_version_1_imports() {
    let text = sample("v1", "character.txt");
    let vault = Phone::default().launch();
    let (_, id) = import(&vault, &text).unwrap().documents()[0];
    let party = vault.open::<knavesack::knave::Campaign>(id).unwrap().unwrap().state.party;
    assert_eq!(serde_json::from_str::<Value>(&text).unwrap()["documents"][0]["state"]["name"], party[0].name);
}
