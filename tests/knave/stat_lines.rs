use knavesack::knave::fight::{Damage, Foe, read_stat_line};
use proptest::prelude::*;

use crate::table::*;

fn foes(line: &str) -> Vec<Foe> {
    let mut table = Table::bare();
    table.paste(line);
    table.campaign.foes().to_vec()
}

/// Each foe as "name: armor, HP, attack, damage, morale".
fn read(line: &str) -> Vec<String> {
    let worded =
        |foe: &Foe| format!("{}: {} {} {:+} {} {}", foe.name, foe.armor, foe.hp, foe.attack, foe.damage, foe.morale);
    foes(line).iter().map(worded).collect()
}

#[test]
fn a_line_with_both_armor_classes_and_thac0() {
    let line = "Bog imp AC 6 [13], HD 1–1 (3hp), Att 1 × spear (1d6 or by weapon), THAC0 19 [0], MV 60’ (20’), ML 7 (9 with chief)";
    assert_eq!(read(line), ["Bog imp: 13 3 +0 1d6 7"]);
    assert_eq!(foes(line)[0].remarks, "");
    assert_eq!(foes(line)[0].notes, line);
}

#[test]
fn a_line_with_no_commas_says_what_was_converted_and_assumed() {
    let line = "Ash hound HD 3 AC 5 1 bite (2d4) MV 15 SV 16 ML 9";
    assert_eq!(read(line), ["Ash hound: 14 12 +3 2d4 9"]);
    assert_eq!(foes(line)[0].remarks, "AC 5 was read as descending: 19 − AC. Not given, so the default: HP, attack.");
}

#[test]
fn a_group_with_hit_points_for_each() {
    let line = "3 Toll guards: AC 14, HD 2, #At 1, Dam 1d8, Mv 30', Sv F2, Ml 8, hp 9, 7, 12";
    assert_eq!(
        read(line),
        ["Toll guard 1: 14 9 +2 1d8 8", "Toll guard 2: 14 7 +2 1d8 8", "Toll guard 3: 14 12 +2 1d8 8"]
    );
}

#[test]
fn a_block_of_five_lines() {
    let block = "Cellar troll\nArmor Class: 4\nHit Dice: 6+3*\nDamage: 1-10\nMorale: 10";
    assert_eq!(read(block), ["Cellar troll: 15 27 +6 1d10 10"]);
    assert_eq!(read(&block.replace('\n', "\r\n")), read(block));
}

#[test]
fn other_forms_in_print() {
    for (line, expected) in [
        ("HD 2", "Foe: 11 8 +2 1d6 7"),
        ("AC 10", "Foe: 10 4 +1 1d6 7"),
        ("Rat AC 9 [10], HD ½ (2hp), Att 1 × bite (1d3)", "Rat: 10 2 +0 1d3 7"),
        ("Wyrm AC −2 [21], HD 10** (45hp), THAC0 11 [+8], ML 10", "Wyrm: 21 45 +8 1d6 10"),
        ("Ogre (AC 5; HD 4+1; hp 21; #AT 1; D 1-10; THAC0 15)", "Ogre: 14 21 +4 1d10 7"),
        ("Bear: HD 4d8+2, AC 13 (6), NA 1d4 (2d6), Atk +5 claw (2d6+1)", "Bear: 13 18 +5 2d6+1 7"),
        ("Wolf AC 12, HP 8, 1 bite (2-8), Morale 6", "Wolf: 12 8 +1 2d4 6"),
        ("Dread acolyte HD 2 hp 9 AC 12 dmg 2-7", "Dread acolyte: 12 9 +2 1d6+1 7"),
        ("Élan vital — armour 15, hit dice 3, damage d8", "Élan vital: 15 12 +3 1d8 7"),
    ] {
        assert_eq!(read(line), [expected], "{line}");
    }
    assert_eq!(read("Wolves (2): AC 12, HD 2"), ["Wolf 1: 12 8 +2 1d6 7", "Wolf 2: 12 8 +2 1d6 7"]);
}

#[test]
fn the_house_rule_converts_from_adnd() {
    let mut table = Table::bare();
    table.campaign.rules.adnd_armor_class = true;
    table.paste("Ash hound HD 3 AC 5");
    assert_eq!(table.campaign.foes()[0].armor, 15);
    says(&table.campaign.foes()[0].remarks, "20 − AC");
}

#[test]
fn foes_of_one_name_are_told_apart() {
    let mut table = Table::bare();
    for line in ["Imp HD 1", "Imp HD 1", "2 Imps HD 1"] {
        table.paste(line);
    }
    let names: Vec<&str> = table.campaign.foes().iter().map(|foe| foe.name.as_str()).collect();
    assert_eq!(names, ["Imp", "Imp 2", "Imp 1", "Imp 3"]);
}

#[test]
fn what_cannot_be_read_is_refused_beside_the_field() {
    for (line, reason) in [
        ("", "Goblin AC 13, HD 1"),
        ("A very large cat, ML 7", "no AC or HD"),
        ("Titan HD 99999", "Hit dice must be from 0 to 50"),
        ("Titan HD 99999999999999999999", "Hit dice must be"),
        ("500 Rats HD 1", "Number must be from 1 to 60"),
        ("Ghost HD 1 hp 0", "HP must be"),
        ("Ghost HD 1 Dam 1d0", "Damage can be"),
        ("Ghost HD 1 ML 13", "Morale must be"),
    ] {
        let refusal = Table::bare().refuses_edit(|campaign, referee| campaign.add_stat_line(line, referee));
        says(&refusal.reason, reason);
        assert_eq!(refusal.field.as_deref(), Some("Stat line"));
    }
}

#[test]
fn typed_damage() {
    for (typed, read) in [("d8", "1d8"), ("2D4 + 1", "2d4+1"), ("3-12", "3d4"), ("1d6-1", "1d6-1")] {
        assert_eq!(typed.parse::<Damage>().unwrap().to_string(), read);
    }
    for typed in ["", "d", "6-1", "999d6", "d6 fire"] {
        assert_eq!(typed.parse::<Damage>().unwrap_err().field.as_deref(), Some("Damage"), "{typed}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: prop::test_runner::RngSeed::Fixed(4), ..ProptestConfig::default() })]

    #[test]
    fn any_text_gives_valid_foes_or_a_refusal(
        pieces in prop::collection::vec(prop::sample::select(vec![
            "AC ", "HD ", "hp", "THAC0 ", "Att ", "D ", "NA ", "ML ", "d", "1", "4", "12", "99999999999", "-", "+", " - ", "–", "½",
            "(", ")", "[", "]", ",", " ", "\n", "×", "é", "İ", "s",
        ]), 0..24),
    ) {
        match read_stat_line(&pieces.concat(), 19) {
            Ok(block) => prop_assert!(block.foes().unwrap().iter().all(|foe| foe.validate().is_ok())),
            Err(refusal) => prop_assert_eq!(refusal.field.as_deref(), Some("Stat line")),
        }
    }
}
