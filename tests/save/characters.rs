//! Every way in which one character can come or go, and how they are got back.

use knavesack::knave::phones::PhonesCommand;
use knavesack::knave::{CampCommand, Campaign, Character, Fate, Grave};
use knavesack::play::Id;
use knavesack::play::script::Script;
use knavesack::save::{BIN_SIZE, Backup, Contested, Effect, Export, Settings, Storage, Vault};

use crate::fixtures::*;

fn party_in(vault: &Vault, id: Id) -> Vec<Character> {
    vault.open::<Campaign>(id).unwrap().unwrap().state.party
}

fn binned(vault: &Vault) -> Vec<String> {
    vault.bin().into_iter().map(|deleted| deleted.title).collect()
}

fn file_of(knave: &Character) -> String {
    Backup::of_character(knave, NOW).unwrap().text
}

fn effect_of(vault: &Vault, file: &str) -> Effect {
    vault.preview(&Export::read(file.as_bytes()).unwrap(), NOW).unwrap().remove(0).effect
}

fn buried(mut campaign: Campaign) -> Campaign {
    let character = campaign.party.pop().unwrap();
    campaign.graveyard.push(Grave { character, fate: Fate::Retired, day: 1, epitaph: String::new() });
    campaign
}

#[test]
fn an_imported_character_joins_the_open_campaign_or_starts_one() {
    let knave = party_of(1).party.remove(0);
    for (campaigns, home) in [(&[][..], knave.id.into()), (&[(ONE, "Tomb"), (TWO, "Fen")], ONE)] {
        let (_, vault) = Phone::with(campaigns);
        let remembered = [("campaign".to_owned(), ONE.to_string())].into();
        vault.write(Id::SOLE, 0, &Settings { remembered, ..Settings::default() }, None, NOW).unwrap();
        let before = vault.export_all(NOW);
        let imported = import(&vault, &file_of(&knave)).unwrap();
        assert_eq!(imported.documents(), [("campaign", home), ("character", knave.id.into())]);
        assert_eq!((party_in(&vault, home), vault.bin()), (vec![knave.clone()], vec![]));
        assert_eq!(import(&vault, &file_of(&knave)).unwrap().documents(), []);
        vault.undo_import(&imported, NOW).unwrap();
        assert_eq!(vault.export_all(NOW), before);
    }
}

#[test]
fn an_imported_character_replaces_only_themselves_and_the_other_version_is_kept() {
    for in_grave in [false, true] {
        let (_, vault) = Phone::with(&[(ONE, "Barrow"), (TWO, "Fen")]);
        let (party, mut later) = (party_of(2), party_of(2));
        later.party[1].name = "Renamed".to_owned();
        store(&vault, &if in_grave { buried(later.clone()) } else { later.clone() });
        let file = file_of(&party.party[1]);
        let replacing = Effect::Replace { title: "Renamed".to_owned(), is_newer: false, losing: vec![] };
        assert_eq!(effect_of(&vault, &file), replacing);
        import(&vault, &file).unwrap();
        assert_eq!(vault.open::<Campaign>(ONE).unwrap().unwrap().state, party);
        assert_eq!(vault.log("campaign", ONE)[0], outcome("Barrow began"));

        vault.restore(&vault.bin()[0].key, NOW).unwrap();
        assert_eq!((party_in(&vault, ONE), binned(&vault)), (later.party, vec![party.party[1].name.clone()]));
    }
}

#[test]
fn the_preview_of_an_older_backup_names_who_is_not_in_it() {
    let (_, vault) = Phone::with(&[]);
    store(&vault, &party_of(1));
    let file = vault.export_all(NOW).text;
    store(&vault, &party_of(2));
    let names: Vec<String> = party_of(2).party.into_iter().map(|knave| knave.name).collect();
    let Effect::Replace { losing, .. } = effect_of(&vault, &file) else { panic!("not a replacement") };
    assert_eq!(losing, names[1..]);
    import(&vault, &file).unwrap();
    assert_eq!(vault.bin()[0].cast, names);
}

#[test]
fn one_removed_from_the_party_or_the_graveyard_is_restored_after_a_restart() {
    for before in [party_of(2), buried(party_of(2))] {
        let (phone, vault) = Phone::with(&[]);
        store(&vault, &party_of(2));
        store(&vault, &before);
        assert_eq!(vault.bin(), []);
        store(&vault, &party_of(1));
        let vault = phone.launch();
        vault.restore(&vault.bin()[0].key, NOW).unwrap();
        assert_eq!((party_in(&vault, ONE), vault.bin()), (party_of(2).party, vec![]));
    }
}

#[test]
fn undoing_a_removal_takes_them_out_of_the_bin_but_another_version_does_not() {
    let (_, vault) = Phone::with(&[]);
    let mut changed = party_of(1);
    changed.party[0].notes = "Another version".to_owned();
    for (back, left_in_bin) in [(party_of(1), 0), (changed, 1)] {
        store(&vault, &party_of(1));
        store(&vault, &party_of(0));
        store(&vault, &back);
        assert_eq!(vault.bin().len(), left_in_bin);
    }
}

#[test]
fn a_version_about_to_be_replaced_is_kept_once() {
    let (_, vault) = Phone::with(&[]);
    let knave = party_of(1).party.remove(0);
    (0..2).for_each(|_| vault.keep_character(&knave, NOW).unwrap());
    assert_eq!(binned(&vault), [knave.name]);
}

#[test]
fn a_removal_with_no_room_for_the_bin_says_so() {
    let (phone, vault) = Phone::with(&[]);
    store(&vault, &party_of(1));
    phone.remove(SPARE);
    phone.fail(Fault::Quota(phone.used()));
    vault.write(ONE, 1, &party_of(0), None, NOW).unwrap();
    assert!(vault.take_notices()[0].contains("Only Undo"));
}

#[test]
fn a_new_character_is_in_the_last_good_copy_at_once() {
    let (phone, vault) = Phone::with(&[(ONE, "Barrow")]);
    store(&vault, &party_of(1));
    phone.cut(DOC);
    assert_eq!(party_in(&phone.launch(), ONE), party_of(1).party);
}

#[test]
fn whoever_is_whole_in_a_damaged_campaign_is_rescued() {
    let party = party_of(3).party;
    let garbled = |phone: &Phone| phone.rewrite(DOC, &format!("\"{}\"", party[0].id), "\"");
    let cut = |phone: &Phone| phone.cut(DOC);
    for (damage, whole) in [(&garbled as &dyn Fn(&Phone) -> String, &party[1..]), (&cut, &party[..1])] {
        let (phone, vault) = Phone::with(&[]);
        store(&vault, &party_of(3));
        phone.remove(SPARE);
        damage(&phone);
        let vault = phone.launch();
        assert_eq!(name_of(&vault, ONE), None);
        assert!(vault.take_notices()[0].contains(&whole[0].name));
        let homes: Vec<_> =
            vault.bin().iter().rev().map(|knave| vault.restore(&knave.key, NOW).unwrap().documents[0].1).collect();
        let back = party_in(&vault, homes[0]);
        assert!(back.len() == whole.len() && whole.iter().all(|knave| back.contains(knave)));
    }
}

#[test]
fn other_deleted_things_never_push_a_character_out_of_the_bin_or_fill_the_phone() {
    let (_, vault) = Phone::with(&[]);
    store(&vault, &party_of(1));
    store(&vault, &party_of(0));
    let table = table("Ballast", &"x".repeat(1000), 60);
    for id in (1..=BIN_SIZE as u64 + 1).map(Id) {
        vault.write(id, 0, &table, None, NOW).unwrap();
        vault.delete("table", id, NOW).unwrap();
    }
    assert_eq!(binned(&vault).last(), Some(&party_of(1).party[0].name));
    assert!((300_000..410_000).contains(&vault.usage().bin));
}

/// A file of the second knave, who has since given their first item to the first, and left.
fn given_away_since() -> (Vault, String, String) {
    let (_, vault) = Phone::with(&[]);
    let mut party = party_of(2);
    store(&vault, &party);
    let file = file_of(&party.party[1]);
    let item = party.party.pop().unwrap().items.remove(0);
    let words = format!("{} is with {} now.", item.label(), party.party[0].name);
    party.party[0].items = vec![item];
    store(&vault, &party);
    (vault, file, words)
}

#[test]
fn an_item_that_has_changed_hands_is_named_and_goes_where_the_player_says() {
    let carried = party_of(2).party[1].items.len();
    for (choice, counts) in [(Contested::StayPut, [1, carried - 1]), (Contested::GoBack, [0, carried])] {
        let (vault, file, words) = given_away_since();
        let export = Export::read(file.as_bytes()).unwrap();
        assert_eq!(vault.preview(&export, NOW).unwrap()[0].contested, [words]);
        vault.import_with(&export, choice, NOW).unwrap();
        assert_eq!(party_in(&vault, ONE).iter().map(|knave| knave.items.len()).collect::<Vec<_>>(), counts);
    }
}

#[test]
fn a_restored_character_takes_nothing_from_anyone_unasked() {
    let (vault, _, words) = given_away_since();
    let key = vault.bin().into_iter().find(|deleted| deleted.label == "Character").unwrap().key;
    assert_eq!(vault.preview(&vault.deleted_character(&key).unwrap(), NOW).unwrap()[0].contested, [words]);
    vault.restore(&key, NOW).unwrap();
    assert_eq!(party_in(&vault, ONE)[0].items.len(), 1);
    assert!(vault.bin().iter().all(|deleted| deleted.key != key));
}

#[test]
fn a_knave_that_another_campaign_holds_is_never_doubled_without_a_word() {
    let (_, vault) = Phone::with(&[(TWO, "Fen")]);
    store(&vault, &party_of(1));
    let mut knave = party_of(1).party.remove(0);
    knave.notes = "Changed".to_owned();
    let warning =
        |file: &str| vault.preview(&Export::read(file.as_bytes()).unwrap(), NOW).unwrap()[0].adjustments.join(" ");
    let remembered = [("campaign".to_owned(), TWO.to_string())].into();
    vault.write(Id::SOLE, 0, &Settings { remembered, ..Settings::default() }, None, NOW).unwrap();

    assert!(warning(&file_of(&knave)).contains("another campaign here, “Barrow”"));
    import(&vault, &file_of(&knave)).unwrap();
    assert_eq!((party_in(&vault, ONE), party_in(&vault, TWO)), (vec![knave.clone()], vec![]));

    let (_, other) = Phone::with(&[]);
    other.write(Id(3), 0, &party_of(1), None, NOW).unwrap();
    assert!(warning(&other.export_all(NOW).text).contains(&format!("also has {}", knave.name)));
}

#[test]
fn a_knave_who_has_moved_to_another_phone_comes_back_with_a_warning() {
    let (_, vault) = Phone::with(&[]);
    let mut party = party_of(1);
    store(&vault, &party);
    let who = party.party[0].id;
    Script::seeded(2).play_at_random(&mut party, PhonesCommand::MarkElsewhere { who }).unwrap();
    store(&vault, &party);
    assert_eq!(binned(&vault), [party.party[0].name.clone()]);
    let key = vault.bin().remove(0).key;
    let preview = vault.preview(&vault.deleted_character(&key).unwrap(), NOW).unwrap();
    assert!(preview[0].adjustments[0].contains("lives on another phone"));
    vault.restore(&key, NOW).unwrap();
    assert!(!party_in(&vault, ONE)[0].lives_elsewhere());
}

#[test]
fn a_referee_who_goes_back_to_a_backup_is_told_that_awards_may_have_been_paid() {
    let (_, vault) = Phone::with(&[]);
    let (mut party, mut script) = (party_of(1), Script::seeded(2));
    store(&vault, &party);
    let export = Export::read(vault.export_all(NOW).text.as_bytes()).unwrap();
    let who = party.party[0].id;
    script.play_at_random(&mut party, PhonesCommand::MarkElsewhere { who }).unwrap();
    script.play_at_random(&mut party, CampCommand::GiveXp { earners: vec![who], xp: 100 }).unwrap();
    for shown in [false, true] {
        store(&vault, &party);
        assert_eq!(vault.preview(&export, NOW).unwrap()[0].adjustments.join(" ").contains("been paid"), shown);
        script.play_at_random(&mut party, PhonesCommand::ShowTable).unwrap();
    }
}
