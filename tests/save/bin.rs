//! What is replaced or deleted is kept: whole, with its log, and all of it.

use knavesack::fudge::{Magician, means_ends::Wizard};
use knavesack::havokk::Party;
use knavesack::knave::delve::{CampaignNote, KeyedPlace, Room};
use knavesack::knave::{Campaign, Spell, content};
use knavesack::play::{Id, RealTime};
use knavesack::save::{BIN_SIZE, Export, SaveError, Storage, Vault};
use knavesack::tables::UserTable;

use crate::fixtures::*;

fn opened(vault: &Vault) -> Campaign {
    vault.open(ONE).unwrap().unwrap().state
}

fn keys(vault: &Vault) -> Vec<String> {
    vault.bin().into_iter().map(|deleted| deleted.key).collect()
}

fn thirty_tables(text: &str) -> Vec<(Id, UserTable)> {
    (1..=30).map(|number| (Id(number), table(&format!("Table {number}"), text, 4))).collect()
}

#[test]
fn a_replaced_or_deleted_campaign_comes_back_with_its_newer_log() {
    for deleted_first in [false, true] {
        let (_, vault) = Phone::with(&[(ONE, "Barrow")]);
        let file = vault.export_all(NOW).text;
        rename(&vault, ONE, "Played on").unwrap();
        vault.append_log("campaign", ONE, &outcome("Newer")).unwrap();
        let newer = vault.export_all(NOW);
        deleted_first.then(|| vault.delete("campaign", ONE, NOW).unwrap());
        import(&vault, &file).unwrap();
        assert_eq!(vault.export_all(NOW).text, file);

        vault.restore(&keys(&vault)[0], NOW).unwrap();
        assert_eq!(vault.export_all(NOW), newer);
        vault.restore(&keys(&vault)[0], NOW).unwrap();
        assert_eq!(vault.export_all(NOW).text, file);
    }
}

#[test]
fn all_thirty_replaced_tables_are_kept_however_large_and_outlast_later_deletions() {
    for text in ["newer".to_owned(), "x".repeat(4000)] {
        let (_, vault) = Phone::with(&[]);
        vault.add_all(&thirty_tables("older"), NOW).unwrap();
        let file = vault.export_all(NOW).text;
        vault.add_all(&thirty_tables(&text), NOW).unwrap();
        keys(&vault).iter().for_each(|key| vault.purge(key));
        let newer = vault.export_all(NOW);
        import(&vault, &file).unwrap();
        assert_eq!(keys(&vault).len(), 30);
        vault.restore_all(&keys(&vault), NOW).unwrap();
        assert_eq!(vault.export_all(NOW), newer);

        vault.add_all(&[(Id(99), table("Another", "x", 4))], NOW).unwrap();
        vault.delete("table", Id(99), NOW).unwrap();
        assert_eq!(keys(&vault).len(), 31);
    }
}

#[test]
fn a_collection_is_deleted_and_restored_together_or_not_at_all() {
    let (phone, vault) = Phone::with(&[]);
    vault.add_all(&thirty_tables("Fog"), NOW).unwrap();
    let (ids, before) = (vault.ids("table"), phone.dump());
    let file = vault.export_all(NOW);

    phone.fail(Fault::FullFrom(12));
    assert_eq!(vault.delete_all("table", &ids, NOW), Err(SaveError::Full));
    assert_eq!(phone.dump(), before);
    phone.fail(Fault::None);
    vault.delete_all("table", &ids, NOW).unwrap();
    assert!(ids.len() > BIN_SIZE && vault.ids("table").is_empty());
    vault.restore_all(&keys(&vault), NOW).unwrap();
    assert_eq!((vault.export_all(NOW), vault.bin()), (file, vec![]));
}

#[test]
fn a_deleted_item_and_spell_are_restored_after_a_restart() {
    let (phone, vault) = Phone::with(&[]);
    let mut party = party_of(1);
    let spell = Spell { name: "Éclair".to_owned(), ..content::spells().into_iter().next().unwrap() };
    party.own_spells.push(spell.clone());
    store(&vault, &party);
    party.own_spells.clear();
    let item = party.party[0].items.pop().unwrap();
    store(&vault, &party);

    let vault = phone.launch();
    let listed: Vec<_> = vault.bin().into_iter().map(|deleted| (deleted.label, deleted.title)).collect();
    assert_eq!(listed, [("Item", item.label()), ("Spell", spell.name.clone())]);
    assert!(vault.bin()[1].key.contains("32f1ae8c807bcf58"), "its id may never change: {}", vault.bin()[1].key);
    let notes = vault.restore_all(&keys(&vault), NOW).unwrap().notes;
    assert_eq!(notes[0], format!("{} is on the ground in Barrow.", item.label()));
    let back = opened(&vault);
    assert_eq!((back.ground[0].id, back.own_spells, vault.bin()), (item.id, vec![spell], vec![]));
}

#[test]
fn an_item_that_moves_or_is_back_by_undo_or_leaves_with_its_owner_is_not_listed() {
    let (_, vault) = Phone::with(&[]);
    let (whole, mut changed) = (party_of(1), party_of(1));
    store(&vault, &whole);
    changed.party[0].items.pop();
    store(&vault, &changed);
    store(&vault, &whole);
    assert_eq!(vault.bin(), []);
    changed.ground.push(knavesack::knave::Item { position: 0, ..whole.party[0].items.last().unwrap().clone() });
    store(&vault, &changed);
    changed.delve.loot.things.extend(changed.ground.pop());
    store(&vault, &changed);
    changed.party.clear();
    store(&vault, &changed);
    assert_eq!(vault.bin().iter().map(|deleted| deleted.label).collect::<Vec<_>>(), ["Character"]);
}

#[test]
fn an_item_waits_for_its_campaign_and_is_never_doubled() {
    let (_, vault) = Phone::with(&[]);
    let mut party = party_of(1);
    store(&vault, &party);
    let file = vault.export_all(NOW).text;
    party.party[0].items.pop();
    store(&vault, &party);
    let key = keys(&vault).remove(0);
    vault.erase("campaign", ONE);
    assert!(vault.restore(&key, NOW).unwrap_err().to_string().contains("Restore that first"));
    import(&vault, &file).unwrap();
    assert!(vault.restore(&key, NOW).unwrap_err().to_string().contains("already has"));
    assert_eq!(opened(&vault), party_of(1));
}

#[test]
fn what_version_1_deleted_comes_back_with_the_log_that_it_left_behind() {
    let (phone, vault) = Phone::with(&[(ONE, "Barrow")]);
    let state = crate::samples::sample("v1", "campaign.json");
    let text = format!(r#"{{"version":1,"revision":3,"changed":5,"state":{state}}}"#);
    phone.set("knavesack:bin:campaign:0000000000000001:9", &text).unwrap();
    [DOC, SPARE].iter().for_each(|key| phone.remove(key));
    assert_eq!(vault.bin()[0].when, Some(RealTime(9)));
    vault.restore(&keys(&vault)[0], NOW).unwrap();
    assert_eq!(vault.log("campaign", ONE), [outcome("Barrow began")]);
    assert!(!opened(&vault).party.is_empty());
}

#[test]
fn a_fudge_spell_comes_back_to_its_own_caster_even_without_its_skills() {
    let (_, vault) = Phone::with(&[]);
    let whole = Wizard::example();
    for id in [ONE, TWO] {
        vault.write(id, 0, &whole, None, NOW).unwrap();
        vault.write(id, 1, &Wizard::new("Blank"), None, NOW).unwrap();
    }
    vault.restore_all(&keys(&vault), NOW).unwrap();
    for id in [ONE, TWO] {
        let back = vault.open::<Wizard>(id).unwrap().unwrap().state;
        assert_eq!(back.book().favourites, whole.book().favourites);
        assert!(!back.book().skills.is_empty() && back.book().skills.iter().all(|skill| skill.level.is_none()));
    }
}

#[test]
fn a_room_comes_back_where_it_stood_or_last_if_another_has_its_id() {
    let (_, vault) = Phone::with(&[]);
    let whole = KeyedPlace::sample(ONE);
    let stored = || vault.open::<KeyedPlace>(TWO).unwrap().unwrap();
    let change = |change: &dyn Fn(&mut KeyedPlace)| {
        let mut found = stored();
        change(&mut found.state);
        vault.write(TWO, found.revision, &found.state, None, NOW).unwrap();
    };
    vault.write(TWO, 0, &whole, None, NOW).unwrap();
    change(&|place| drop(place.rooms.remove(1)));
    vault.restore(&keys(&vault)[0], NOW).unwrap();
    assert_eq!(stored().state, whole);

    change(&|place| drop(place.rooms.remove(1)));
    change(&|place| place.rooms.insert(1, Room { name: "Another".to_owned(), ..whole.rooms[1].clone() }));
    vault.restore(&keys(&vault)[0], NOW).unwrap();
    let rooms = stored().state.rooms;
    assert_eq!((rooms[1].name.as_str(), &rooms.last().unwrap().text), ("Another", &whole.rooms[1].text));
}

#[test]
fn a_havokk_card_comes_back() {
    let (_, vault) = Phone::with(&[]);
    let mut party = Party::example();
    vault.write(ONE, 0, &party, None, NOW).unwrap();
    party.cards.pop();
    vault.write(ONE, 1, &party, None, NOW).unwrap();
    vault.restore(&keys(&vault)[0], NOW).unwrap();
    assert_eq!(vault.open(ONE).unwrap().map(|stored| stored.state), Some(Party::example()));
}

#[test]
fn a_campaign_is_exported_deleted_and_restored_with_its_own_places_and_notes() {
    let (_, vault) = Phone::with(&[(ONE, "Barrow"), (TWO, "Fen")]);
    let note = |campaign| CampaignNote { campaign, title: "Debts".to_owned(), text: "The ferryman".to_owned() };
    vault.add_all(&[(Id(7), note(ONE)), (Id(8), note(TWO))], NOW).unwrap();
    vault.write(Id(9), 0, &KeyedPlace::sample(ONE), None, NOW).unwrap();
    let file = Export::read(vault.export("campaign", ONE, NOW).unwrap().text.as_bytes()).unwrap();
    assert_eq!(
        file.documents().iter().map(|document| document.kind()).collect::<Vec<_>>(),
        ["campaign", "place", "note"]
    );

    let before = vault.export_all(NOW);
    vault.delete("campaign", ONE, NOW).unwrap();
    assert_eq!((vault.ids("note"), vault.ids("place")), (vec![Id(8)], vec![]));
    vault.restore(&vault.bin().iter().find(|deleted| deleted.title == "Barrow").unwrap().key, NOW).unwrap();
    assert_eq!((vault.export_all(NOW), vault.bin()), (before, vec![]));
}
