use knavesack::knave::*;
use knavesack::play::script::*;
use knavesack::play::*;

use crate::table::*;

fn positions<const N: usize>(table: &Table, ids: [ItemId; N]) -> [i32; N] {
    ids.map(|id| table.item(id).position)
}

#[test]
fn slot_4_is_instant_and_slot_5_takes_1d6_rounds() {
    for rounds in 1..=6 {
        let mut table = Table::confident();
        table.attuned_shard(SHARD, School::Diabolism);
        table.edit(Campaign::start_fight);
        assert_eq!(positions(&table, [SHARD, ROPE]), [4, 5]);
        table.play(cast(SHARD, None), &[]);
        table.play(GearCommand::Fetch { who: ADA, item: ROPE, slot: None }, &[pick(4), die(rounds)]);
        table.wait(Span::ROUND * (rounds as u32 - 1));
        assert!(!table.item(ROPE).at_hand());
        says(&table.wait(Span::ROUND), "has found Rope");
        assert_eq!(positions(&table, [SHARD, ROPE]), [5, 4]);
    }
}

#[test]
fn an_item_that_straddles_slot_4_is_not_at_hand() {
    let mut table = Table::confident();
    table.edit(|campaign, referee| campaign.move_item(ADA, SWORD, 4, referee));
    table.play(swing(), &[die(12), die(1)]);
    table.edit(Campaign::start_fight);
    says(&table.refuses(swing()), "in the pack");
}

#[test]
fn a_fight_allows_no_free_way_into_the_quick_slots() {
    let mut table = Table::new();
    table.edit(Campaign::start_fight);
    says(
        &table.refuses_edit(|campaign, referee| campaign.move_item(ADA, ROPE, 4, referee)).reason,
        "cannot be reordered",
    );
    says(&table.refuses_edit(|campaign, referee| campaign.drop_item(ROPE, referee)).reason, "in the pack");
    says(&table.refuses_edit(|campaign, referee| campaign.give(ROPE, BRAM, referee)).reason, "in the pack");
    table.edit(|campaign, referee| campaign.drop_item(SWORD, referee));
    assert_eq!(positions(&table, [SHIELD, ROPE]), [3, 5]);
}

#[test]
fn the_end_of_a_fight_ends_the_search() {
    let mut table = Table::new();
    table.edit(Campaign::start_fight);
    table.play(GearCommand::Fetch { who: ADA, item: ROPE, slot: None }, &[die(6)]);
    says(&table.refuses(GearCommand::Fetch { who: ADA, item: GAMBESON, slot: None }), "already searching");
    table.edit(Campaign::end_fight);
    assert_eq!((positions(&table, [ROPE]), table.conditions()), ([4], vec![]));
}

#[test]
fn scattered_free_slots_are_gathered_for_a_big_item() {
    let mut table = Table::new();
    table.edit(|campaign, referee| campaign.move_item(ADA, GAMBESON, 9, referee));
    table.edit(|campaign, referee| campaign.gain(ADA, gear("Full plate", ItemId(30)), referee));
    assert_eq!(positions(&table, [SWORD, SHIELD, ItemId(30), ROPE, GAMBESON]), [1, 3, 4, 10, 11]);
    assert_eq!(table.ada().armor_defense(&table.campaign.rules), 17);
}

#[test]
fn what_does_not_fit_goes_on_the_ground_for_anyone() {
    let mut table = Table::new();
    table.fill_slots();
    says(&table.edit(|campaign, referee| campaign.gain(ADA, gear("Pole", ItemId(30)), referee)), "in the loot");
    assert_eq!(table.campaign.delve.loot.things[0].id, ItemId(30));
    says(&table.refuses_edit(|campaign, referee| campaign.give(ItemId(30), ADA, referee)).reason, "no room");
    table.edit(|campaign, referee| campaign.give(ItemId(30), BRAM, referee));
    assert_eq!(table.campaign.carrier(ItemId(30)).unwrap().id, BRAM);
}

#[test]
fn losing_constitution_spills_the_last_item() {
    let mut table = Table::new();
    table.fill_slots();
    let last = table.ada().item_in(11).unwrap().id;
    table.edit(|campaign, referee| campaign.edit_knave(ADA, &|knave| knave.abilities[Ability::Con] = 0, referee));
    assert_eq!((table.campaign.delve.loot.things[0].id, table.ada().slots_used()), (last, 10));
}

#[test]
fn every_hundred_coins_or_part_fills_a_slot() {
    assert_eq!([0, 1, 100, 101].map(|copper| Purse { copper, ..Purse::default() }.slots()), [0, 1, 1, 2]);
    let mut table = Table::new();
    let coins = Purse { copper: 500, silver: 100, gold: 1 };
    says(&table.edit(|campaign, referee| campaign.gain_coins(ADA, coins, referee)), "more than can be carried");
    let share = Purse { silver: 100, ..Purse::default() };
    table.edit(|campaign, referee| campaign.give_coins(ADA, Some(BRAM), share, referee));
    assert_eq!((table.ada().purse.worth(), table.campaign.party[1].purse.worth()), (600, 1000));
    let refusal = table.refuses_edit(|campaign, referee| campaign.give_coins(ADA, Some(BRAM), share, referee));
    says(&refusal.reason, "1000 copper, and the purse is worth 600");
}

/// A field, and a change that puts a bad value in it.
type Spoiler<T> = (&'static str, fn(&mut T));

#[test]
fn bad_values_name_their_field() {
    let mut table = Table::new();
    let knaves: [Spoiler<Knave>; 5] = [
        ("level", |knave| knave.level = 99_999),
        ("CON", |knave| knave.abilities[Ability::Con] = i32::MAX),
        ("hp", |knave| knave.hp = 9),
        ("name", |knave| knave.name = " ".to_owned()),
        ("gold", |knave| knave.purse.gold = -1),
    ];
    for (field, change) in knaves {
        assert_eq!(
            table.refuses_edit(|campaign, referee| campaign.edit_knave(ADA, &change, referee)).field.unwrap(),
            field
        );
    }
    let items: [Spoiler<Item>; 4] = [
        ("price", |item| item.price = -5),
        ("slots", |item| item.slots = 9),
        ("slots", |item| item.slots = i32::MAX),
        ("quality", |item| item.quality = Some(Quality { left: 4, full: 3 })),
    ];
    for (field, change) in items {
        assert_eq!(
            table.refuses_edit(|campaign, referee| campaign.edit_item(SWORD, &change, referee)).field.unwrap(),
            field
        );
    }
}

#[test]
fn a_stored_campaign_with_overlapping_or_doubled_items_is_refused() {
    let spoiled: [fn(&mut Campaign); 4] = [
        |campaign| campaign.party[0].items[1].position = 2,
        |campaign| campaign.party[0].items[3].position = 12,
        |campaign| campaign.delve.loot.things.push(gear("Rope", ROPE)),
        |campaign| campaign.party[1].id = ADA,
    ];
    for spoil in spoiled {
        let mut campaign = Table::new().campaign;
        assert_eq!(campaign.validate(), Ok(()));
        spoil(&mut campaign);
        assert!(campaign.validate().is_err());
    }
}
