use knavesack::knave::*;
use knavesack::play::script::*;
use knavesack::play::*;

use crate::table::*;

fn hit(damage: i32, critical: bool) -> Command {
    KnaveCommand::TakeHit { who: ADA, damage, critical }.into()
}

#[test]
fn a_critical_and_an_ideal_weapon_each_add_a_die() {
    let mut table = Table::confident();
    says(&table.play(swing(), &[die(20), dice(&[8, 3])]), "11 damage");
    let ideal = KnaveCommand::Attack { attack: Attack { ideal: true, ..attack_with(SWORD) } };
    says(&table.play(ideal, &[die(20), dice(&[1, 2, 3])]), "6 damage");
}

#[test]
fn three_natural_ones_destroy_a_sword() {
    let mut table = Table::confident();
    says(&table.play(swing(), &[die(1)]), "has 2 left");
    assert_eq!(table.quality(SWORD), Some(2));
    table.play(swing(), &[die(1)]);
    says(&table.play(swing(), &[die(1)]), "Sword is destroyed");
    assert!(table.campaign.item(SWORD).is_err());
}

#[test]
fn a_bow_uses_wis_for_doubt_and_attack_and_spends_arrows() {
    let (mut table, bow, arrows) = (Table::new(), ItemId(30), ItemId(31));
    table.ada_mut().stow(gear("Bow", bow));
    says(&table.refuses(KnaveCommand::Attack { attack: attack_with(bow) }), "no ammunition");
    table.ada_mut().stow(gear("Arrows", arrows));
    let text = table.play(KnaveCommand::Attack { attack: attack_with(bow) }, &[die(13), dice(&[10, 2]), die(6)]);
    says(&text, "passed (Ada: 13 + WIS 3");
    says(&text, "10 + WIS 3 = 13");
    assert_eq!(table.item(arrows).count, 19);
}

#[test]
fn a_shield_at_hand_can_be_splintered_once() {
    let mut table = Table::new();
    assert_eq!(table.ada().armor_defense(&table.campaign.rules), 13);
    says(&table.asks(hit(9, false), &[]).text, "would kill Ada");
    table.play(hit(9, true), &[yes()]);
    assert_eq!((table.ada().hp, table.ada().armor_defense(&table.campaign.rules)), (8, 12));
    table.play(hit(3, false), &[]);
    assert_eq!(table.ada().hp, 5);
}

#[test]
fn a_stowed_shield_counts_only_by_house_rule() {
    let mut table = Table::new();
    table.edit(|campaign, referee| campaign.move_item(ADA, SHIELD, 9, referee));
    assert_eq!(table.ada().armor_defense(&table.campaign.rules), 12);
    table.play(hit(1, false), &[]);
    table.campaign.rules.shield_from_any_slot = true;
    assert_eq!(table.ada().armor_defense(&table.campaign.rules), 13);
    says(&table.asks(hit(1, false), &[]).text, "Splinter");
}

#[test]
fn a_critical_wears_the_piece_that_the_player_picks() {
    let mut table = Table::new();
    table.play(hit(2, true), &[no(), pick(GAMBESON)]);
    assert_eq!((table.ada().hp, table.item(GAMBESON).quality.unwrap().left), (6, 2));
}

#[test]
fn zero_is_unconscious_and_below_it_dead() {
    let mut table = Table::confident();
    says(&table.play(hit(8, false), &[no()]), "unconscious");
    assert_eq!((table.ada().hp, table.ada().is_dead()), (0, false));
    says(&table.refuses(swing()), "unconscious");
    table.edit(|campaign, referee| campaign.heal(ADA, 50, referee));
    assert_eq!(table.ada().hp, 8);
    says(&table.play(hit(9, false), &[no()]), "Ada is dead");
    assert!(table.ada().is_dead());
    says(&table.refuses_edit(|campaign, referee| campaign.heal(ADA, 5, referee)).reason, "dead");
    says(&Table::new().refuses(hit(-1, false)), "Damage must be from 0");
}

#[test]
fn the_ability_shown_for_wounding_follows_the_weapons_carried() {
    let mut table = Table::bare();
    for (bought, usual) in
        [("Sack", &[Ability::Str][..]), ("Sling", &[Ability::Wis]), ("Dagger", &[Ability::Str, Ability::Wis])]
    {
        table.equip(bought);
        assert_eq!(table.campaign.usual_abilities(table.ada(), Doubt::Wounding), usual);
    }
}

#[test]
fn a_total_that_hits_no_armor_asks_for_no_damage() {
    let mut table = Table::confident();
    assert_eq!(table.outcome(swing(), &[die(9)]).lines[0].text, "Miss: 10 hits no armor");
    assert_eq!(table.asks(swing(), &[die(10)]).key, "damage");
}

#[test]
fn arrows_work_from_the_pack_unless_the_house_rule_says_not() {
    let mut table = Table::bare();
    let shoot = KnaveCommand::Attack { attack: attack_with(table.equip("Bow")) };
    table.ada_mut().stow(gear("Arrows", ROPE));
    table.edit(Campaign::start_fight);
    table.play(shoot.clone(), &[die(2)]);
    table.play(RulesCommand::Switch { rule: RuleSwitch::ArrowsOnlyAtHand, on: true }, &[]);
    says(&table.refuses(shoot), "Arrows is in the pack");
}

#[test]
fn the_dead_roll_nothing_and_finish_no_search() {
    let mut table = Table::new();
    table.edit(Campaign::start_fight);
    table.play(GearCommand::Fetch { who: ADA, item: ROPE, slot: None }, &[die(1)]);
    table.play(hit(30, false), &[no()]);
    table.wait(Span::TURN);
    assert_eq!((table.item(ROPE).position, table.ada().hp_words().as_str()), (5, "Dead"));
    let save = KnaveCommand::Save { who: ADA, save: Save::plain(Ability::Con) };
    for command in [save.into(), swing(), face(Doubt::Daring), mishap(ADA, Doubt::Daring), hit(1, false)] {
        assert_eq!(table.refuses(command), "Ada is dead.");
    }
}
