//! Every operation that writes, with each of its writes failed in turn: the old state or the new.

use knavesack::play::{Id, Line, Mark, Outcome};
use knavesack::save::{Backup, SaveError, Storage};
use knavesack::store::{DocKey, Manner};

use crate::fixtures::*;

type Operation = Box<dyn Fn(&App) -> Result<(), SaveError>>;

/// Every document with its log.
fn everything(vault: &App) -> String {
    vault.export_all(NOW).text
}

fn fails_cleanly(prepare: impl Fn(&Phone, &App) -> Operation) {
    let attempt = |fault: Option<Fault>| {
        let (phone, vault) = Phone::with(&[(ONE, "Barrow"), (TWO, "Fen")]);
        let operation = prepare(&phone, &vault);
        let damaged: Vec<String> = phone.dump().into_values().filter(|text| text.ends_with('~')).collect();
        phone.fail(fault.unwrap_or_default());
        let result = fault.map(|_| operation(&vault));
        // What is held in memory is still shown.
        let is_held = !vault.unsaved().is_empty() || !vault.store.unsaved().is_empty();
        let (changes, before_restart) = (phone.changes(), (!is_held).then(|| vault.store.export_all().text));
        phone.fail(Fault::None);
        let vault = phone.launch();
        let state = everything(&vault);
        assert!(damaged.iter().all(|text| phone.holds(text)), "{fault:?} destroyed damaged text");
        assert_eq!(phone.get("knavesack:journal"), None);
        let mut titles: Vec<String> = vault.contents().into_iter().map(|listed| listed.title).collect();
        titles.extend(vault.bin().into_iter().map(|deleted| deleted.title));
        (state, before_restart, result, changes, titles)
    };
    let (old, .., old_titles) = attempt(None);
    let (new, _, result, changes, new_titles) = attempt(Some(Fault::None));
    assert_eq!((result, changes > 0), (Some(Ok(())), true));

    let at_each_change = (0..changes).flat_map(|at| [Fault::Once(at), Fault::FullFrom(at), Fault::KilledAt(at)]);
    for fault in at_each_change.chain((0..24_000).step_by(300).map(Fault::Quota)) {
        let (state, before_restart, result, _, titles) = attempt(Some(fault));
        if matches!(fault, Fault::KilledAt(_)) {
            assert!(state == old || state == new, "{fault:?} left {state}");
        } else {
            assert_eq!(&state, if result == Some(Ok(())) { &new } else { &old }, "{fault:?} gave {result:?}");
            assert!(before_restart.is_none_or(|shown| shown == state), "{fault:?}");
        }
        let must_stay = |title: &&String| new_titles.contains(title);
        assert!(old_titles.iter().filter(must_stay).all(|title| titles.contains(title)), "{fault:?} left {titles:?}");
    }
}

fn two_campaigns() -> String {
    backup_of(&[(ONE, "Tomb"), (Id(3), "Moor")])
}

#[test]
fn creating() {
    fails_cleanly(|_, _| Box::new(|vault| rename(vault, Id(3), "Moor").map(drop)));
}

#[test]
fn writing_with_and_without_a_fresh_copy() {
    for earlier_writes in [0, 7] {
        fails_cleanly(|_, vault| {
            (0..earlier_writes).for_each(|_| assert!(rename(vault, ONE, "Barrow").is_ok()));
            Box::new(|vault| rename(vault, ONE, "The long barrow").map(drop))
        });
    }
}

#[test]
fn refreshing_last_good_copies() {
    fails_cleanly(|phone, vault| {
        rename(vault, ONE, "Tomb").unwrap();
        phone.cut(SPARE);
        Box::new(|vault| {
            vault.refresh_spares();
            Ok(())
        })
    });
}

#[test]
fn adding_to_a_log_sound_or_damaged() {
    for damaged in [false, true] {
        fails_cleanly(|phone, _| {
            damaged.then(|| phone.cut(LOG));
            Box::new(|vault| {
                vault.append_log("campaign", ONE, &outcome("More"));
                vault.saved()
            })
        });
    }
}

#[test]
fn taking_from_a_log() {
    fails_cleanly(|_, vault| {
        vault.append_log("campaign", ONE, &outcome("More"));
        Box::new(|vault| {
            vault.retract("campaign", ONE, &outcome("More"));
            vault.saved()
        })
    });
}

#[test]
fn trimming_a_log_into_the_journal() {
    fails_cleanly(|_, vault| {
        let note = Outcome { lines: vec![Line::plain("Kept").mark(Mark::Note).working("x".repeat(17_000))] };
        (0..2).for_each(|_| vault.append_log("campaign", ONE, &note));
        Box::new(|vault| {
            vault.trim_log("campaign", ONE);
            (vault.log("campaign", ONE).len() == 2).then_some(()).ok_or(SaveError::Full)
        })
    });
}

#[test]
fn recovering_and_writing_on() {
    fails_cleanly(|phone, _| {
        phone.cut(DOC);
        Box::new(|vault| rename(vault, ONE, "Tomb").map(drop))
    });
}

#[test]
fn deleting() {
    fails_cleanly(|_, _| Box::new(|vault| vault.delete("campaign", &[TWO])));
}

#[test]
fn erasing() {
    fails_cleanly(|_, _| Box::new(|vault| vault.store.erase(DocKey { kind: "campaign", id: ONE })));
}

#[test]
fn restoring_to_a_free_or_a_taken_place() {
    for taken in [false, true] {
        fails_cleanly(|_, vault| {
            vault.delete("campaign", &[TWO]).unwrap();
            taken.then(|| rename(vault, TWO, "Usurper").unwrap());
            Box::new(|vault| vault.restore(0).map(drop))
        });
    }
}

#[test]
fn importing_over_sound_or_damaged_text() {
    for damaged in [false, true] {
        fails_cleanly(|phone, _| {
            damaged.then(|| [DOC, LOG].map(|key| phone.cut(key)));
            Box::new(|vault| import(vault, &two_campaigns()).map(drop))
        });
    }
}

#[test]
fn removing_a_character() {
    fails_cleanly(|_, vault| {
        store(vault, &party_of(2));
        Box::new(|vault| vault.write(ONE, 2, &party_of(1), None, NOW).map(drop))
    });
}

#[test]
fn restoring_a_character() {
    fails_cleanly(|_, vault| {
        store(vault, &party_of(1));
        store(vault, &party_of(0));
        Box::new(|vault| vault.restore(0).map(drop))
    });
}

#[test]
fn importing_a_character_over_themselves() {
    fails_cleanly(|_, vault| {
        let mut party = party_of(1);
        store(vault, &party);
        party.party[0].name = "Renamed".to_owned();
        let file = Backup::of_character(&party.party[0], NOW).unwrap().text;
        Box::new(move |vault| import(vault, &file).map(drop))
    });
}

#[test]
fn restoring_an_item() {
    fails_cleanly(|_, vault| {
        let mut party = party_of(1);
        store(vault, &party);
        party.party[0].items.pop();
        store(vault, &party);
        Box::new(|vault| vault.restore(0).map(drop))
    });
}

#[test]
fn adding_a_collection() {
    fails_cleanly(|_, _| {
        Box::new(|vault| vault.add_all(&[1, 2, 3].map(|id| (Id(id), table("Omens", &"x".repeat(200), 4)))).map(drop))
    });
}

#[test]
fn undoing_an_import() {
    fails_cleanly(|_, vault| {
        import(vault, &two_campaigns()).unwrap();
        Box::new(|vault| {
            vault.store.undo(DocKey::ERRANDS, Manner::Quiet).unwrap();
            vault.store.unsaved().is_empty().then_some(()).ok_or(SaveError::Full)
        })
    });
}

#[test]
fn rolling_back_can_itself_be_interrupted() {
    let interrupted = || {
        let (phone, vault) = Phone::with(&[(ONE, "Barrow"), (TWO, "Fen")]);
        let old = everything(&vault);
        phone.fail(Fault::KilledAt(4));
        import(&vault, &two_campaigns()).unwrap_err();
        assert!(phone.get(DOC).unwrap().contains("Tomb"));
        phone.fail(Fault::None);
        (phone, old)
    };
    let (phone, _) = interrupted();
    assert!(phone.launch().take_notices()[0].contains("interrupted"));
    for fault in (0..phone.changes()).flat_map(|at| [Fault::Once(at), Fault::FullFrom(at), Fault::KilledAt(at)]) {
        let (phone, old) = interrupted();
        phone.fail(fault);
        assert_eq!(everything(&phone.launch()), old, "{fault:?}");
        phone.fail(Fault::None);
        assert_eq!(everything(&phone.launch()), old, "{fault:?}");
    }
}

#[test]
fn a_damaged_journal_is_set_aside_and_cannot_touch_another_apps_keys() {
    for journal in [r#"{"knavesack:doc"#, r#"{"neighbour":null}"#] {
        let (phone, _) = Phone::with(&[(ONE, "Barrow")]);
        phone.set("neighbour", "kept").unwrap();
        phone.set("knavesack:journal", journal).unwrap();
        let vault = phone.launch();
        assert_eq!((vault.damaged_texts()[0].text.as_str(), vault.take_notices().len()), (journal, 1));
        assert!(phone.holds("kept"));
    }
}
