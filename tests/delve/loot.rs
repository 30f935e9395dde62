use knavesack::knave::delve::LootCommand as Do;
use knavesack::knave::{Item, Purse};
use knavesack::play::script::dice;
use proptest::prelude::*;

use crate::table::*;

fn thing(name: &str, slots: i32) -> Do {
    Do::Add { item: Box::new(Item { slots, ..Item::valuable(name, 50) }) }
}

#[test]
fn a_split_names_the_remainder_and_what_fits_nobody() {
    let mut table = Table::bare();
    table.equip("Sword");
    for found in
        [Do::AddCoins { coins: Purse { copper: 5, silver: 0, gold: 3 } }, thing("Idol", 3), thing("Throne", 20)]
    {
        table.play(found, &[]);
    }
    let told = table.play(Do::Split { among: vec![ADA, BRAM] }, &[]);
    assert!(told.starts_with("Loot: 1 gold, 5 silver, 2 copper each"), "{told}");
    says(&told, "Left in the loot: 1 copper, Throne.");
    let party = &table.campaign.party;
    assert_eq!((party[0].purse.worth(), party[1].purse.worth(), party[1].items[0].name.as_str()), (152, 152, "Idol"));
    says(&table.refuses(Do::Split { among: vec![ADA, BRAM] }), "Nothing in the loot divides or fits");
}

#[test]
fn a_share_too_heavy_to_carry_is_said_to_be() {
    let mut table = Table::bare();
    table.play(Do::AddCoins { coins: Purse { copper: 5000, ..Purse::default() } }, &[]);
    says(&table.play(Do::Split { among: vec![ADA] }, &[]), "can be carried");
    assert_eq!((table.ada().purse.worth(), table.campaign.delve.loot.coins.worth()), (5000, 0));
}

#[test]
fn a_sum_of_dice_is_rolled_onto_the_pile() {
    let mut table = Table::bare();
    table.play(crate::walking::gather("2d6*10 sp"), &[dice(&[3, 4])]);
    assert_eq!(table.campaign.delve.loot.coins, Purse { silver: 70, ..Purse::default() });
}

proptest! {
    #[test]
    fn a_split_is_even_and_neither_makes_nor_loses_a_coin(copper in 2..9999, silver in 0..9999, gold in 0..9999) {
        let (mut table, coins) = (Table::bare(), Purse { copper, silver, gold });
        table.play(Do::AddCoins { coins }, &[]);
        table.play(Do::Split { among: vec![ADA, BRAM] }, &[]);
        let left = table.campaign.delve.loot.coins.worth();
        prop_assert_eq!(table.ada().purse, table.campaign.party[1].purse);
        prop_assert_eq!((table.ada().purse.worth() * 2 + left, left < 2), (coins.worth(), true));
    }
}
