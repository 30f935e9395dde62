//! Stored undo steps: kept while there is room, and never at the cost of anything else.

use knavesack::save::Storage;

use crate::fixtures::*;

const UNDO: &str = "knavesack:undo";
const STEPS: &str = r#"["a step that is long enough to make room for a longer name"]"#;

#[test]
fn history_survives_a_restart_is_not_exported_and_takes_the_place_of_version_2s() {
    let (phone, vault) = Phone::with(&[(ONE, "Barrow")]);
    let (before, old) = (vault.export_all(NOW), format!("{UNDO}:campaign:{ONE}"));
    phone.set(&old, STEPS).unwrap();
    vault.keep_history(Some(STEPS));
    assert_eq!(phone.launch().history().as_deref(), Some(STEPS));
    assert_eq!(vault.export_all(NOW), before);
    assert_eq!(phone.get(&old), None);
}

#[test]
fn history_goes_before_a_last_good_copy_and_takes_no_room_from_one() {
    let (phone, vault) = Phone::with(&[(ONE, "Barrow")]);
    vault.keep_history(Some(STEPS));
    phone.fail(Fault::Quota(phone.used()));
    rename(&vault, ONE, "A longer name").unwrap();
    assert_eq!(phone.keys(), [DOC, LOG, SPARE]);
    vault.keep_history(Some("[]"));
    vault.keep_history(Some(STEPS));
    assert_eq!(phone.keys(), [DOC, LOG, SPARE], "one that does not fit leaves no stale one");
}

#[test]
fn damaged_history_is_set_aside_without_an_alarm() {
    for read_first in [true, false] {
        let (phone, vault) = Phone::with(&[(ONE, "Barrow")]);
        vault.keep_history(Some(STEPS));
        let damaged = phone.cut(UNDO);
        if read_first {
            assert_eq!(vault.history(), None);
        }
        vault.keep_history(Some("[]"));
        assert!(phone.holds(&damaged) && vault.take_notices().is_empty());
    }
}
