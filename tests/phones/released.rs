//! What the releases let a user copy as text, and the hand-overs that they stored.

use knavesack::knave::phones::{Accepting, PhonesCommand};
use knavesack::knave::*;
use knavesack::play::{Id, RealTime};
use knavesack::save::{CodeError, Export, Handover, MemoryStorage, Storage, Vault};

use crate::phone::*;

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/phones/released-codes/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn paste(phone: &mut Phone, name: &str) -> Result<String, String> {
    let Ok(Handover::Parcel(parcel)) = Handover::pasted(&sample(name)) else { panic!("{name} holds no parcel") };
    phone.try_play(PhonesCommand::Accept(Box::new(Accepting::new(*parcel, RealTime(0)))))
}

fn stored(name: &str, seed: u64) -> Phone {
    let storage = MemoryStorage::default();
    storage.set("knavesack:doc:campaign:0000000000000001", &sample(name)).unwrap();
    let campaign = Vault::new(Box::new(storage)).open::<Campaign>(Id(1)).unwrap().unwrap().state;
    Phone { campaign, ..Phone::empty(seed) }
}

fn names(campaign: &Campaign) -> Vec<&str> {
    campaign.party.iter().map(|knave| knave.name.as_str()).collect()
}

#[test]
fn a_knave_and_coins_of_version_1_are_accepted() {
    let mut phone = Phone::empty(1);
    paste(&mut phone, "knave-copied.txt").unwrap();
    let before = phone.campaign.party[0].clone();
    assert_eq!((before.name.as_str(), before.boxes_ticked(), before.lives_elsewhere()), ("Zoë", 2, false));
    paste(&mut phone, "coins.txt").unwrap();
    says(&paste(&mut phone, "coins.txt").unwrap_err(), "already received");
    assert_eq!(phone.campaign.party[0].purse.copper, before.purse.copper + 50);
}

/// Version 1 copied a code as its parts, end to end, in one frame.
fn as_copied(name: &str) -> String {
    let frames = sample(name);
    let data: String = frames.lines().map(|frame| frame.rsplit(':').next().unwrap().trim_end_matches('.')).collect();
    format!("{}:1:1:{data}.", &frames[.."KNAVESACK:".len() + 7])
}

#[test]
fn a_shard_and_a_campaign_of_version_1_open_as_copied_text() {
    assert_eq!(as_copied("knave.txt"), sample("knave-copied.txt").trim());
    let (mut phone, _) = Phone::of("Bram", 1);
    let Ok(Handover::Parcel(parcel)) = Handover::pasted(&as_copied("shard.txt")) else { panic!("not a parcel") };
    phone.play(PhonesCommand::Accept(Box::new(Accepting::new(*parcel, RealTime(0)))));
    let shard = phone.campaign.items().find_map(|item| item.shard()).unwrap();
    assert_eq!((shard.spell.name.as_str(), shard.aura.as_ref().unwrap().owner.name.as_str()), ("Adhere", "Ada"));

    let Ok(Handover::Export(text)) = Handover::pasted(&as_copied("campaign.txt")) else { panic!("not an export") };
    says(&Export::read(text.as_bytes()).unwrap().documents()[0].json(), "Zoë");
}

#[test]
fn an_old_phones_numbered_frames_and_table_codes_say_which_phone_must_update() {
    for text in [sample("knave.txt"), as_copied("time.txt"), sample("v2/table.txt")] {
        assert_eq!(Handover::pasted(&text), Err(CodeError::Older));
    }
    says(&CodeError::Older.to_string(), "Update the phone that showed it");
}

#[test]
fn a_knave_gifts_cards_and_an_export_of_version_2_open_whole() {
    let (mut phone, player) = (Phone::empty(1), stored("v2/stored-player.json", 2));
    paste(&mut phone, "v2/knave.txt").unwrap();
    let zoe = player.campaign.party[1].clone();
    assert_eq!((&phone.campaign.party[0], zoe.notes.as_str()), (&zoe, "Owes the ferryman"));
    paste(&mut phone, "v2/coins.txt").unwrap();
    paste(&mut phone, "v2/item.txt").unwrap();
    let shard = phone.campaign.items().find(|item| item.name == "Bind shard").unwrap().shard().unwrap();
    assert_eq!(shard.aura.as_ref().unwrap().owner.name, "Ada");
    assert_eq!(phone.campaign.party[0].purse.worth(), zoe.purse.worth() + 40);

    let mut referee = Phone::empty(3);
    paste(&mut referee, "v2/cards.txt").unwrap();
    let card = referee.knave(zoe.id);
    assert_eq!((names(&referee.campaign), card.abilities), (vec!["Joss", "Zoë"], zoe.abilities));
    assert_eq!(card.card().unwrap().armor, zoe.armor_defense(&HouseRules::default()));

    let Ok(Handover::Export(text)) = Handover::pasted(&sample("v2/export.txt")) else { panic!("not an export") };
    let json = Export::read(text.as_bytes()).unwrap().documents()[0].json();
    assert_eq!(serde_json::from_str::<Campaign>(&json).unwrap(), player.campaign);
}

#[test]
fn the_unfinished_hand_overs_of_version_2_are_on_their_way_under_the_same_ids() {
    let (mut giver, (mut taker, _)) = (stored("v2/stored-referee.json", 11), Phone::of("Nessa", 12));
    let for_anyone = ["Bram, level 1", "40 copper", "Bind shard"].map(|what| format!("{what} for someone else"));
    assert_eq!(giver.on_its_way(), [&for_anyone[..], &["Lamp for Joss".into(), "10 XP for Joss".into()]].concat());
    let ada = |phone: &Phone| (phone.campaign.party[0].purse.worth(), phone.campaign.party[0].items.len());
    assert_eq!((names(&giver.campaign), ada(&giver)), (vec!["Ada", "Joss", "Zoë"], (60, 1)));

    let gifts: Vec<_> = giver.campaign.outgoing().take(3).map(|gift| gift.id).collect();
    for (name, gift) in ["v2/coins.txt", "v2/item.txt"].into_iter().zip(&gifts[1..]) {
        paste(&mut taker, name).unwrap();
        says(&taker.try_accept(&giver.show(*gift)).unwrap_err(), "already received");
    }
    gifts.into_iter().for_each(|gift| drop(giver.play(PhonesCommand::TakeBack { gift, share: None })));
    assert_eq!(ada(&giver), (100, 2));
    paste(&mut taker, "v2/offered-knave.txt").unwrap();
    assert_eq!(giver.campaign.party.last(), taker.campaign.party.last());
}

#[test]
fn a_table_of_version_2_goes_on_with_only_its_unshown_news() {
    let (mut referee, mut player) = (stored("v2/stored-referee.json", 11), stored("v2/stored-player.json", 12));
    let joss = player.campaign.party[0].id;
    player.accept(&referee.show_table().usual);
    let knave = player.knave(joss);
    assert_eq!((knave.xp, knave.purse.worth(), player.meals_eaten(joss), knave.items.len()), (110, 350, 1, 2));

    let paid = referee.campaign.outgoing().find(|gift| gift.words == "100 XP for Joss").unwrap();
    referee.play(PhonesCommand::TakeBack { gift: paid.id, share: Some(joss) });
    player.accept(&referee.show_table().usual);
    assert_eq!(player.knave(joss).xp, 10);
}
