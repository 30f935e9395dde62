use knavesack::knave::delve::LootCommand;
use knavesack::knave::table::TableCommand;
use knavesack::knave::{CampCommand, Lodging, Purse};

use crate::table::*;

fn with_bram_elsewhere() -> Table {
    let mut table = Table::bare();
    table.campaign.party.iter_mut().for_each(|knave| knave.hp = 1);
    table.play(TableCommand::MarkElsewhere { who: BRAM }, &[]);
    table
}

#[test]
fn xp_loot_and_nights_become_news_and_leave_a_card_alone() {
    let mut table = with_bram_elsewhere();
    let card = table.campaign.party[1].clone();
    table.play(CampCommand::GiveXp { earners: vec![ADA, BRAM], xp: 100 }, &[]);
    table.play(LootCommand::AddCoins { coins: Purse { gold: 2, ..Purse::default() } }, &[]);
    table.play(LootCommand::AddThing { name: "Idol".into(), slots: None, worth: None }, &[]);
    let item = table.campaign.delve.loot.things[0].id;
    table.play(LootCommand::Give { item, to: BRAM }, &[]);
    table.play(LootCommand::Split { among: vec![ADA, BRAM] }, &[]);
    table.play(CampCommand::Rest { lodging: Lodging::Haven }, &[]);
    assert_eq!((table.ada().xp, table.ada().purse.worth(), table.ada().hp), (100, 100, 8));
    assert_eq!(table.campaign.party[1], card);
    assert_eq!(table.campaign.table.news().len(), 4);
    assert!(table.campaign.delve.loot.is_empty());
}

#[test]
fn a_card_neither_shops_nor_is_buried() {
    let mut table = with_bram_elsewhere();
    for command in [
        CampCommand::Buy { who: BRAM, ware: "Sack".into(), quantity: 1, price: 0 },
        CampCommand::LevelUp { who: BRAM },
        CampCommand::LayToRest { who: BRAM, epitaph: String::new(), leave_gear: false },
    ] {
        says(&table.refuses(command), "another phone");
    }
}
