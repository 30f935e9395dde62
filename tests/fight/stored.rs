use knavesack::knave::Campaign;
use knavesack::knave::fight::{BlockChanges, FightCommand, OwnFoe, OwnFoeCommand, StatChanges};
use knavesack::play::Document;
use knavesack::play::script::{Script, die};
use serde_json::{Value, json};

use crate::table::*;

#[test]
fn foes_of_the_first_format_become_groups_with_their_attack() {
    let mut stored: Value = serde_json::from_str(include_str!("../samples/v1/campaign.json")).unwrap();
    let foes = stored["fight"]["foes"].as_array_mut().unwrap();
    let mut chief = foes[0].clone();
    for (key, value) in [
        ("id", json!("00000000000000aa")),
        ("name", json!("Snag")),
        ("hp", json!(1)),
        ("leader", json!(true)),
        ("armor", json!(15)),
    ] {
        chief[key] = value;
    }
    foes.push(chief);
    Campaign::upgrade(1, &mut stored);
    let campaign: Campaign = serde_json::from_value(stored).unwrap();
    campaign.validate().unwrap();
    let groups: Vec<_> = campaign
        .groups()
        .iter()
        .map(|group| (group.title(), group.stats.armor, group.stats.attacks_in_words()))
        .collect();
    assert_eq!(groups, [("goblins".into(), 13, "(1d6)".into()), ("Snag".into(), 15, "(1d6)".into())]);
    let foes: Vec<_> = campaign.foes().map(|foe| (foe.name.as_str(), foe.hp, foe.max_hp, foe.leader)).collect();
    assert_eq!(foes, [("goblin 1", 3, 3, false), ("goblin 2", 3, 3, false), ("Snag", 1, 3, true)]);
    assert_eq!(campaign.groups()[0].stats.notes, "2 goblins: AC 6, HD 1, hp 3, Att 1d6, ML 7");
}

#[test]
fn a_damaged_fight_is_not_upgraded_into_an_empty_one() {
    let mut stored: Value = serde_json::from_str(include_str!("../samples/v1/campaign.json")).unwrap();
    stored["fight"]["foes"][1]["hp"] = json!("three");
    Campaign::upgrade(1, &mut stored);
    assert!(serde_json::from_value::<Campaign>(stored).is_err());
}

#[test]
fn an_own_foe_is_edited_and_joins_a_fight() {
    let mut foe = OwnFoe { block: crate::block("Mire hound: AC 13, HD 2, Att 2 x bite (1d4), ML 8") };
    let changes = BlockChanges {
        stats: StatChanges { hit_dice: Some(3), ..StatChanges::default() },
        number: Some("1d4".into()),
        hp: None,
    };
    Script::seeded(1).play(&mut foe, OwnFoeCommand::Change { changes }, &[]).unwrap();
    let mut table = Table::bare();
    table.play(FightCommand::AddBlocks { blocks: vec![foe.block.clone()] }, &[die(2)]);
    assert_eq!(table.campaign.foes().map(|foe| foe.hp).collect::<Vec<_>>(), [12, 12]);
    assert_eq!(table.campaign.groups()[0].stats.attack, 3);
    for (changes, field) in [
        (BlockChanges { number: Some("lots".into()), ..BlockChanges::default() }, "number"),
        (BlockChanges { hp: Some("0".into()), ..BlockChanges::default() }, "hp"),
        (
            BlockChanges {
                stats: StatChanges { attacks: Some("bite (1d0)".into()), ..StatChanges::default() },
                ..BlockChanges::default()
            },
            "attacks",
        ),
    ] {
        assert_eq!(foe.block.clone().changed(&changes).unwrap_err().field, Some(field));
    }
}
