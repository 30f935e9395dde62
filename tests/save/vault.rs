//! Documents, logs and the bin, in storage that is sound, damaged, shared or full.

use knavesack::knave::Campaign;
use knavesack::play::{Action, Document, Halt, Id, Line, Mark, Outcome, Pending, RealTime, Referee, Refusal};
use knavesack::save::{SaveError, Storage, document_of_key};
use knavesack::store::{BIN_SIZE, Contested, DocKey, Errand};
use serde::{Deserialize, Serialize};

use crate::fixtures::*;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Tally(u8);

impl Action<Tally> for u8 {
    fn run(&self, tally: &mut Tally, _: &mut Referee) -> Result<(), Halt> {
        tally.0 = *self;
        Ok(())
    }

    fn describe(&self, _: &Tally) -> String {
        format!("count {self}")
    }
}

impl Document for Tally {
    type Command = u8;

    const KIND: &'static str = "tally";

    fn title(&self) -> String {
        self.0.to_string()
    }

    fn validate(&self) -> Result<(), Refusal> {
        Ok(())
    }

    fn deserves_spare_copy(&self) -> bool {
        self.0 > 0
    }
}

#[test]
fn what_is_written_is_there_after_a_restart() {
    let (phone, vault) = Phone::with(&[(ONE, "Barrow"), (TWO, "Fen")]);
    assert_eq!(rename(&vault, ONE, "Tomb"), Ok(2));
    let vault = phone.launch();
    let stored = vault.open::<Campaign>(ONE).unwrap().unwrap();
    assert_eq!((stored.revision, stored.changed, stored.state), (2, NOW, campaign("Tomb")));
    assert_eq!((vault.ids("campaign"), vault.ids("game")), (vec![ONE, TWO], vec![]));
    assert!(vault.take_notices().is_empty());
}

#[test]
fn only_a_documents_own_key_names_it() {
    assert_eq!(document_of_key(DOC), Some(("campaign".to_owned(), ONE)));
    for key in [SPARE, LOG, "neighbour", "knavesack:doc:campaign:1", &format!("{DOC}:1")] {
        assert_eq!(document_of_key(key), None, "{key}");
    }
}

#[test]
fn a_tab_cannot_overwrite_what_it_has_not_seen() {
    let (phone, first) = Phone::with(&[(ONE, "Barrow")]);
    rename(&phone.launch(), ONE, "Second tab").unwrap();
    for stale in [0, 1] {
        assert_eq!(first.write(ONE, stale, &campaign("First tab"), None, NOW), Err(SaveError::Conflict));
    }
    assert_eq!(name_of(&first, ONE).unwrap(), "Second tab");
    phone.launch().delete("campaign", &[ONE]).unwrap();
    assert_eq!(first.write(ONE, 2, &campaign("First tab"), None, NOW), Err(SaveError::Conflict));
}

#[test]
fn a_pending_command_survives_a_restart() {
    let phone = Phone::default();
    let pending = Pending::new(7, NOW, true);
    phone.launch().write(ONE, 0, &Tally(1), Some(&pending), NOW).unwrap();
    assert_eq!(phone.launch().open::<Tally>(ONE).unwrap().unwrap().pending, Some(pending));
}

#[test]
fn an_unfitting_pending_command_is_dropped_and_reported_once() {
    for (from, to) in [(r#""command":7"#, r#""command":"dance""#), (r#"{"revision":1"#, r#"{"revision":9"#)] {
        let phone = Phone::default();
        phone.launch().write(ONE, 0, &Tally(1), Some(&Pending::new(7, NOW, true)), NOW).unwrap();
        phone.rewrite("knavesack:doc:tally:0000000000000001", from, to);
        for notices in [1, 0] {
            let vault = phone.launch();
            let stored = vault.open::<Tally>(ONE).unwrap().unwrap();
            assert_eq!((stored.state, stored.pending, vault.take_notices().len()), (Tally(1), None, notices));
        }
    }
}

#[test]
fn a_damaged_document_gives_way_to_its_last_good_copy() {
    let (phone, vault) = Phone::with(&[(ONE, "Take 1")]);
    (2..=10).for_each(|take| assert_eq!(rename(&vault, ONE, &format!("Take {take}")), Ok(take)));
    let damaged = phone.cut(DOC);
    let vault = phone.launch();
    assert_eq!(name_of(&vault, ONE).unwrap(), "Take 9");
    assert!(vault.take_notices()[0].contains("last good copy"));
    rename(&vault, ONE, "Onwards").unwrap();
    let kept = vault.damaged_texts();
    assert_eq!((kept.len(), &kept[0].text), (1, &damaged));
    vault.store.discard(&kept[0]);
    assert!(!phone.holds(&damaged));
}

#[test]
fn leaving_the_page_brings_the_last_good_copy_up_to_date_but_never_with_damaged_text() {
    let (phone, vault) = Phone::with(&[(ONE, "Barrow")]);
    rename(&vault, ONE, "Tomb").unwrap();
    vault.refresh_spares();
    phone.cut(DOC);
    vault.refresh_spares();
    assert_eq!(name_of(&phone.launch(), ONE).unwrap(), "Tomb");
}

#[test]
fn a_state_that_breaks_the_rules_counts_as_damaged() {
    let (phone, _) = Phone::with(&[(ONE, "Barrow")]);
    let damaged = phone.rewrite(DOC, "Barrow", "");
    let vault = phone.launch();
    assert_eq!(name_of(&vault, ONE).unwrap(), "Barrow");
    assert!(vault.take_notices()[0].contains("cannot be empty") && phone.holds(&damaged));
}

#[test]
fn no_damaged_text_is_lost_to_further_saves_or_takes_another_document_down() {
    for opened_first in [true, false] {
        let (phone, _) = Phone::with(&[(ONE, "Barrow"), (TWO, "Fen")]);
        phone.set("neighbour", "kept").unwrap();
        let damaged = [DOC, SPARE, LOG].map(|key| phone.cut(key));
        let vault = phone.launch();
        if opened_first {
            assert_eq!(name_of(&vault, ONE), None);
        }
        for revision in 0..20 {
            vault.write(ONE, revision, &campaign("Anew"), None, NOW).unwrap();
            vault.append_log("campaign", ONE, &outcome(&"long ".repeat(1000)));
        }
        assert!(damaged.iter().all(|text| phone.holds(text)) && phone.holds("kept"));
        assert_eq!(name_of(&vault, TWO).unwrap(), "Fen");
    }
}

#[test]
fn a_second_damage_is_kept_beside_the_first() {
    let (phone, _) = Phone::with(&[(ONE, "Barrow")]);
    let first = phone.cut(DOC);
    rename(&phone.launch(), ONE, "A much longer name").unwrap();
    let second = phone.cut(DOC);
    name_of(&phone.launch(), ONE).unwrap();
    assert!(first != second && phone.holds(&first) && phone.holds(&second));
}

#[test]
fn damaged_text_with_no_room_beside_it_stays_where_it_is() {
    let (phone, _) = Phone::with(&[(ONE, "Barrow")]);
    let damaged = phone.cut(DOC);
    phone.fail(Fault::Quota(phone.used()));
    let vault = phone.launch();
    assert_eq!(name_of(&vault, ONE).unwrap(), "Barrow");
    assert_eq!(rename(&vault, ONE, "Tomb"), Err(SaveError::Full));
    assert_eq!(phone.get(DOC), Some(damaged));
    assert!(phone.get(SPARE).is_some());
}

#[test]
fn data_from_a_newer_version_is_left_untouched() {
    let (phone, vault) = Phone::with(&[(ONE, "Barrow"), (TWO, "Fen")]);
    phone.rewrite(DOC, r#""version":3"#, r#""version":4"#);
    let before = phone.dump();
    assert_eq!(vault.open::<Campaign>(ONE), Err(SaveError::Newer));
    assert_eq!(vault.write(ONE, 1, &campaign("Tomb"), None, NOW), Err(SaveError::Newer));
    assert_eq!(import(&vault, &backup_of(&[(ONE, "Tomb")])).err(), Some(SaveError::Newer));
    let backup = vault.export_all(NOW);
    assert!(backup.text.contains("Fen") && backup.warnings[0].contains("newer version"));
    assert_eq!(phone.dump(), before);
}

#[test]
fn last_good_copies_are_the_first_to_go() {
    let (phone, vault) = Phone::with(&[(ONE, "Barrow")]);
    phone.fail(Fault::Quota(phone.used()));
    rename(&vault, ONE, "A longer name than before").unwrap();
    assert_eq!(phone.keys(), [DOC, LOG]);
    assert_eq!(vault.write(TWO, 0, &campaign(&"x".repeat(60)), None, NOW), Err(SaveError::Full));
}

#[test]
fn a_document_that_no_longer_deserves_a_copy_loses_it() {
    let phone = Phone::default();
    phone.launch().write(ONE, 0, &Tally(1), None, NOW).unwrap();
    assert_eq!(phone.keys().len(), 2);
    phone.launch().write(ONE, 1, &Tally(0), None, NOW).unwrap();
    phone.launch().open::<Tally>(ONE).unwrap();
    assert_eq!(phone.keys().len(), 1);
}

#[test]
fn a_log_keeps_its_latest_working_within_a_bound_and_every_note_for_ever() {
    let (phone, vault) = Phone::with(&[(ONE, "Barrow")]);
    let numbered = |number: usize| {
        let line = Line::plain(format!("{number}\n")).working("é".repeat(200));
        Outcome { lines: vec![if number.is_multiple_of(4) { line.mark(Mark::Note) } else { line }] }
    };
    for number in 0..400 {
        vault.append_log("campaign", ONE, &numbered(number));
        vault.trim_log("campaign", ONE);
        assert!(phone.get(LOG).unwrap().len() <= 32_000);
    }
    let (log, other) = (vault.log("campaign", ONE), Phone::default().launch());
    let lasting = |log: &[Outcome]| log.iter().flat_map(|outcome| outcome.lasting().lines).collect::<Vec<_>>();
    assert_eq!(lasting(&log), lasting(&(0..400).map(numbered).collect::<Vec<_>>()));
    assert!(log.ends_with(&(350..400).map(numbered).collect::<Vec<_>>()));
    import(&other, &vault.export_all(NOW).text).unwrap();
    assert_eq!(other.log("campaign", ONE), log);
    (0..400).rev().for_each(|number| vault.retract("campaign", ONE, &numbered(number)));
    assert_eq!(phone.keys(), [DOC, SPARE]);
}

#[test]
fn a_damaged_log_keeps_the_outcomes_that_can_be_read() {
    let (phone, vault) = Phone::with(&[(ONE, "Barrow")]);
    vault.append_log("campaign", ONE, &outcome(&"second ".repeat(20)));
    let damaged = phone.cut(LOG);
    assert_eq!(vault.log("campaign", ONE), [outcome("Barrow began")]);
    assert!(phone.holds(&damaged) && vault.take_notices().len() == 1);
}

#[test]
fn a_deleted_document_comes_back_with_its_log() {
    let (phone, vault) = Phone::with(&[(ONE, "Barrow")]);
    vault.delete("campaign", &[ONE]).unwrap();
    let vault = phone.launch();
    let bin = vault.bin();
    assert_eq!((vault.ids("campaign"), bin[0].title.as_str(), bin[0].when), (vec![], "Barrow", Some(NOW)));
    vault.restore(0).unwrap();
    assert_eq!((name_of(&vault, ONE).unwrap().as_str(), vault.bin()), ("Barrow", vec![]));
    assert_eq!(vault.log("campaign", ONE), [outcome("Barrow began")]);
    assert_eq!(vault.perform(Errand::Restore(bin[0].number), Contested::StayPut), Err(SaveError::Missing));
}

#[test]
fn restoring_swaps_with_whatever_took_the_place() {
    let (_, vault) = Phone::with(&[(ONE, "Barrow")]);
    vault.delete("campaign", &[ONE]).unwrap();
    rename(&vault, ONE, "Usurper").unwrap();
    vault.restore(0).unwrap();
    assert_eq!((name_of(&vault, ONE).unwrap().as_str(), vault.bin()[0].title.as_str()), ("Barrow", "Usurper"));
}

#[test]
fn the_bin_keeps_the_latest_even_if_the_clock_goes_back_and_empties_to_nothing() {
    let (phone, vault) = Phone::with(&[]);
    for number in 1..=60 {
        rename(&vault, Id(number), &number.to_string()).unwrap();
        vault.append_log("campaign", Id(number), &outcome("began"));
        vault.now.set(RealTime(NOW.0 - number));
        vault.delete("campaign", &[Id(number)]).unwrap();
    }
    let bin = vault.bin();
    assert_eq!((bin.len(), bin[0].title.as_str(), bin[BIN_SIZE - 1].title.as_str()), (BIN_SIZE, "60", "36"));
    vault.store.empty_bin();
    assert!(phone.keys().is_empty());
}

#[test]
fn space_can_be_freed_when_nothing_can_be_written() {
    let (phone, vault) = Phone::with(&[(ONE, "Barrow")]);
    phone.fail(Fault::FullFrom(0));
    assert_eq!(vault.delete("campaign", &[ONE]), Err(SaveError::Full));
    vault.store.erase(DocKey::of::<Campaign>(ONE)).unwrap();
    assert!(phone.keys().is_empty());
}

#[test]
fn the_meter_counts_our_keys_alone() {
    let (phone, vault) = Phone::with(&[(ONE, "Barrow")]);
    let ours = phone.used();
    phone.set("neighbour", "not ours").unwrap();
    let usage = vault.usage();
    assert_eq!((usage.total(), usage.logs), (ours, LOG.len() + phone.get(LOG).unwrap().len()));
    assert_eq!(vault.contents()[0].size, usage.documents + usage.logs);
}
