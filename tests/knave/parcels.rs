use knavesack::knave::*;
use knavesack::play::*;

use crate::table::*;

/// Ada's phone and Bram's, whose clock is days ahead.
fn two_phones() -> (Table, Table) {
    let (mut hers, mut his) = (Table::confident(), Table::new());
    hers.campaign.party.truncate(1);
    his.campaign.party.remove(0);
    his.wait(Span::DAY * 6);
    (hers, his)
}

fn sent(parcel: Result<Parcel, Refusal>) -> Parcel {
    serde_json::from_str(&serde_json::to_string(&parcel.unwrap()).unwrap()).unwrap()
}

#[test]
fn a_shard_moves_with_its_aura_and_the_time_it_has_left() {
    let (mut hers, mut his) = two_phones();
    hers.attuned_shard(SHARD, School::Diabolism);
    hers.edit(|campaign, referee| campaign.set_owner_away(SHARD, true, referee));
    hers.wait(Span::HOUR * 4);
    let parcel = sent(hers.campaign.pack_item(SHARD, Id(77)));
    his.edit(|campaign, referee| campaign.receive(&parcel, Some(BRAM), referee));
    hers.edit(|campaign, referee| campaign.let_go(&parcel, Some(ADA), referee));
    assert_eq!(his.status(SHARD).sentence(), "Bears the fading aura of Ada, 20 h to go");
    assert!(hers.campaign.item(SHARD).is_err());

    let back = sent(his.campaign.pack_item(SHARD, Id(78)));
    hers.edit(|campaign, referee| campaign.receive(&back, Some(ADA), referee));
    assert_eq!(hers.status(SHARD), ShardStatus::Attuned);
}

#[test]
fn receiving_twice_never_doubles() {
    let (mut hers, mut his) = two_phones();
    hers.ada_mut().purse.gold = 5;
    let coins = sent(hers.campaign.pack_coins(ADA, Purse { gold: 3, ..Purse::default() }, Id(77)));
    for parcel in [&coins, &sent(hers.campaign.pack_item(ROPE, Id(78)))] {
        his.edit(|campaign, referee| campaign.receive(parcel, Some(BRAM), referee));
        says(&his.refuses_edit(|campaign, referee| campaign.receive(parcel, Some(BRAM), referee)).reason, "already");
    }
    let again = sent(hers.campaign.pack_item(ROPE, Id(79)));
    his.edit(|campaign, referee| campaign.receive(&again, Some(BRAM), referee));
    hers.edit(|campaign, referee| campaign.let_go(&coins, Some(ADA), referee));
    assert_eq!((his.campaign.items().count(), his.campaign.party[0].purse.gold, hers.ada().purse.gold), (1, 3, 2));

    let ada = sent(hers.campaign.pack_character(ADA));
    for _ in 0..2 {
        his.edit(|campaign, referee| campaign.receive(&ada, None, referee));
    }
    assert_eq!((his.campaign.party.len(), his.campaign.items().count()), (2, 4));
}

#[test]
fn the_tables_state_brings_time_rules_and_clashes() {
    let (mut hers, mut his) = two_phones();
    hers.attuned_shard(SHARD, School::Diabolism);
    hers.campaign.rules.unique_spells = true;
    hers.play(cast(SHARD, None), &[]);
    let parcel = sent(Ok(hers.campaign.pack_table()));
    for _ in 0..2 {
        his.edit(|campaign, referee| campaign.receive(&parcel, None, referee));
    }
    assert_eq!((his.campaign.clock, &his.campaign.rules), (hers.campaign.clock, &hers.campaign.rules));
    assert_eq!(his.campaign.clashing_spells(School::Vivimancy).len(), 1);
}

#[test]
fn a_damaged_parcel_is_refused() {
    let (hers, mut his) = two_phones();
    for parcel in [
        Parcel::Item(Id(77), Item { slots: i32::MAX, ..gear("Rope", ROPE) }),
        Parcel::Item(Id(77), Item::new(ROPE, "Guilt", ItemKind::Burden(Doubt::Slinking))),
        Parcel::Coins(Id(77), Purse { gold: -4, ..Purse::default() }),
        Parcel::Character(Character { level: 0, ..hers.ada().clone() }),
    ] {
        assert!(parcel.validate().is_err());
        his.refuses_edit(|campaign, referee| campaign.receive(&parcel, Some(BRAM), referee));
    }
}
