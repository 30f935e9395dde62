//! Export then import changes nothing, and no mutated file panics or gets a bad state in.

use std::sync::atomic::{AtomicUsize, Ordering};

use knavesack::knave::{Campaign, KnaveCommand};
use knavesack::play::script::Script;
use knavesack::play::{Id, Span};
use knavesack::save::{Backup, Export, Storage};
use knavesack::store::{Contested, Errand};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::fixtures::*;
use crate::samples::phone_with_every_kind;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() }
}

/// One small export for each kind, a character included.
fn files() -> &'static [String] {
    static FILES: std::sync::LazyLock<Vec<String>> = std::sync::LazyLock::new(|| {
        let vault = phone_with_every_kind().launch();
        vault.append_log("campaign", Id::SOLE, &outcome("It began"));
        let knave = vault.open::<Campaign>(Id::SOLE).unwrap().unwrap().state.party.remove(0);
        let backups = knavesack::save::kinds().map(|kind| vault.export(kind, Id::SOLE));
        backups.chain([Backup::of_character(&knave, NOW)]).map(|backup| backup.unwrap().text).collect()
    });
    &FILES
}

/// Imports whatever is accepted, and checks that all of it opens again under the rules.
fn is_refused_or_sound(file: &[u8]) -> bool {
    let Ok(export) = Export::read(file) else { return false };
    let phone = Phone::default();
    phone.launch().store.perform(&Errand::Import(export.clone().into()), Contested::StayPut).unwrap();
    let vault = phone.launch();
    let again = Export::read(vault.export_all(NOW).text.as_bytes()).unwrap();
    assert_eq!((again.documents().len(), vault.take_notices()), (export.documents().len(), vec![]));
    true
}

fn pointers(value: &Value, here: String, found: &mut Vec<String>) {
    match value {
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(at, item)| pointers(item, format!("{here}/{at}"), found))
        }
        Value::Object(fields) => {
            fields.iter().for_each(|(name, field)| pointers(field, format!("{here}/{name}"), found))
        }
        _ => {}
    }
    found.push(here);
}

fn hostile_values(was: &Value) -> Vec<Value> {
    match was {
        Value::Number(_) => {
            let extremes = [-1, 0, 255, 65_535, i32::MIN.into(), i32::MAX.into(), u32::MAX.into(), i64::MIN];
            extremes.map(Value::from).into_iter().chain([json!(u64::MAX), json!(1e300)]).collect()
        }
        Value::String(_) => vec![json!(""), json!("é".repeat(6000)), json!("0000000000000000"), json!(7)],
        Value::Array(items) => vec![json!([]), items.iter().chain(items).cloned().collect(), json!({})],
        Value::Bool(flag) => vec![json!(!flag)],
        Value::Object(_) | Value::Null => vec![Value::Null, json!({}), json!("x")],
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn export_then_import_is_the_identity(
        seed: u64,
        knaves in 0..4_usize,
        notes in "(?s).{0,200}",
        minutes in 0..5000_u32,
    ) {
        let phone = phone_with_every_kind();
        let (vault, mut script, mut played) = (phone.launch(), Script::seeded(seed), Campaign::default());
        for _ in 0..knaves {
            let outcome = script.play_at_random(&mut played, KnaveCommand::Roll).unwrap();
            vault.append_log("campaign", Id(seed | 1), &outcome);
        }
        script.edit(&mut played, |campaign, referee| campaign.advance(Span::MINUTE * minutes, referee)).unwrap();
        played.party.iter_mut().for_each(|knave| knave.notes.clone_from(&notes));
        vault.write(Id(seed | 1), 0, &played, None, NOW).unwrap();

        let backup = vault.export_all(NOW);
        let other = Phone::default().launch();
        import(&other, &backup.text).unwrap();
        prop_assert_eq!(other.open::<Campaign>(Id(seed | 1)).unwrap().unwrap().state, played);
        prop_assert_eq!(other.log("campaign", Id(seed | 1)), vault.log("campaign", Id(seed | 1)));
        // The dates of backups are each phone's own.
        let but_settings = |text: &str| {
            let export = Export::read(text.as_bytes()).unwrap();
            export.documents().iter().filter(|document| document.kind() != "settings").cloned().collect::<Vec<_>>()
        };
        prop_assert_eq!(but_settings(&other.export_all(NOW).text), but_settings(&backup.text));
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn no_change_to_a_files_bytes_gets_a_bad_state_in(file: Index, at: Index, cut in 0..6_usize, put in prop_oneof![
        prop::collection::vec(any::<u8>(), 0..4),
        r#"[-0-9{}\[\]",:\\\n>]{0,4}"#.prop_map(String::into_bytes),
    ]) {
        let mut bytes = file.get(files()).clone().into_bytes();
        let start = at.index(bytes.len());
        bytes.splice(start..(start + cut).min(bytes.len()), put);
        is_refused_or_sound(&bytes);
    }

    #[test]
    fn no_change_to_a_stored_text_panics_or_is_destroyed(key: Index, at: Index, put in r#"[-0-9{}\[\]",:a]{0,3}"#) {
        let phone = Phone::default();
        import(&phone.launch(), key.get(files()).as_str()).unwrap();
        let key = at.get(&phone.keys()).clone();
        let mut letters: Vec<char> = phone.get(&key).unwrap().chars().collect();
        let start = at.index(letters.len());
        letters.splice(start..=start, put.chars());
        let text: String = letters.into_iter().collect();
        phone.set(&key, &text).unwrap();
        let backup = phone.launch().export_all(NOW);
        prop_assert!(Export::read(backup.text.as_bytes()).is_ok() && phone.holds(&text));
    }
}

/// Every value of every sample in turn, but only the first two of a list.
#[test]
fn no_extreme_value_panics_or_gets_a_bad_state_in() {
    let (accepted, refused) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let try_extremes = |whole: &Value, pointer: &str| {
        for value in hostile_values(whole.pointer(pointer).unwrap()) {
            let mut changed = whole.clone();
            *changed.pointer_mut(pointer).unwrap() = value;
            let count = if is_refused_or_sound(changed.to_string().as_bytes()) { &accepted } else { &refused };
            count.fetch_add(1, Ordering::Relaxed);
        }
    };
    for file in files() {
        let whole: Value = serde_json::from_str(file).unwrap();
        let mut all = Vec::new();
        pointers(&whole, String::new(), &mut all);
        all.retain(|pointer| pointer.split('/').all(|step| step.parse::<usize>().map_or(true, |at| at < 2)));
        // This is the longest test by far, and would leave the other cores idle.
        std::thread::scope(|scope| {
            for share in all.chunks(all.len().div_ceil(8)) {
                scope.spawn(|| share.iter().for_each(|pointer| try_extremes(&whole, pointer)));
            }
        });
    }
    let (accepted, refused) = (accepted.into_inner(), refused.into_inner());
    assert!(accepted > 100 && refused > 1000, "{accepted} accepted, {refused} refused");
}

#[test]
fn deep_nesting_and_false_starts_are_refused() {
    let opening = r#"{"format":"knavesack","version":1,"documents":"#;
    for file in [format!("{opening}{}{}}}", "[".repeat(50_000), "]".repeat(50_000)), opening.repeat(2000)] {
        assert!(!is_refused_or_sound(file.as_bytes()));
    }
}
