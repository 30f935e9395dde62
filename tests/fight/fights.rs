use knavesack::knave::fight::{FightCommand as Do, Foes, Peril, Side, Stunt, defense_chance};
use knavesack::knave::{Ability, Attack, Doubt, Edge, GearCommand};
use knavesack::play::script::{dice, die, no, pick, yes};
use knavesack::play::{Answer, GameTime, Span};

use crate::attack_by;
use crate::table::*;

const OGRE: &str = "Ogre AC 14, HD 3, hp 40, Dam 1d8";

#[test]
fn melee_adds_strength_and_must_beat_armor() {
    let mut table = Table::bare();
    let (sword, ogre) = (table.equip("Sword"), table.paste(OGRE));
    table.play(Do::Attack { attack: attack_with(sword), foe: ogre }, &[die(12)]);
    assert_eq!(table.foe_hp(ogre), 40);
    table.play(Do::Attack { attack: attack_with(sword), foe: ogre }, &[die(13), die(8)]);
    assert_eq!(table.foe_hp(ogre), 32);
}

#[test]
fn a_shot_adds_wisdom_and_uses_an_arrow() {
    let mut table = Table::bare();
    let (bow, ogre) = (table.equip("Bow"), table.paste(OGRE));
    says(&table.refuses(Do::Attack { attack: attack_with(bow), foe: ogre }), "no ammunition");
    let arrows = table.equip("Arrows");
    table.play(Do::Attack { attack: attack_with(bow), foe: ogre }, &[die(10)]);
    table.play(Do::Attack { attack: attack_with(bow), foe: ogre }, &[die(11), die(6)]);
    assert_eq!((table.foe_hp(ogre), table.campaign.item(arrows).unwrap().count), (34, 18));
}

#[test]
fn advantage_keeps_the_better_die_and_an_ideal_weapon_adds_one() {
    let mut table = Table::bare();
    let (sword, ogre) = (table.equip("Sword"), table.paste(OGRE));
    table.play(
        Do::Attack { attack: Attack { edge: Edge::Disadvantage, ..attack_with(sword) }, foe: ogre },
        &[dice(&[3, 18])],
    );
    let ideal = Attack { edge: Edge::Advantage, ideal: true, ..attack_with(sword) };
    table.play(Do::Attack { attack: ideal, foe: ogre }, &[dice(&[3, 18]), dice(&[2, 5])]);
    assert_eq!(table.foe_hp(ogre), 33);
}

#[test]
fn a_twenty_always_hits_with_an_extra_die_and_three_ones_break_a_weapon() {
    let mut table = Table::bare();
    let (sword, golem) = (table.equip("Sword"), table.paste("Golem AC 30, HD 9"));
    table.play(Do::Attack { attack: attack_with(sword), foe: golem }, &[die(20), dice(&[4, 4])]);
    assert_eq!(table.foe_hp(golem), 28);
    for left in [Some(2), Some(1), None] {
        table.play(Do::Attack { attack: attack_with(sword), foe: golem }, &[die(1)]);
        assert_eq!(table.quality(sword), left);
    }
}

#[test]
fn the_days_first_attack_faces_wounding_and_overeager_hurts_the_foe_on_a_miss() {
    let mut table = Table::bare();
    table.ada_mut().doubts[Doubt::Wounding as usize].faced_today = false;
    let (sword, ogre) = (table.equip("Sword"), table.paste(OGRE));
    table.play(Do::Attack { attack: attack_with(sword), foe: ogre }, &[die(2), die(2), die(5), die(3)]);
    assert_eq!((table.foe_hp(ogre), table.ada().hp), (37, 5));
    table.play(Do::Attack { attack: attack_with(sword), foe: ogre }, &[die(2)]);
}

#[test]
fn a_foe_must_beat_armor_and_knocks_out_at_zero_and_kills_below() {
    let mut table = Table::bare();
    let attack = attack_by(Foes::One(table.paste(OGRE)), &[ADA], Edge::Plain);
    says(&table.play(attack.clone(), &[die(8)]), "misses Ada (8 + attack 3 = 11, not over 11)");
    assert_eq!(table.ada().hp, 8);
    says(&table.play(attack.clone(), &[die(9), die(8)]), "Ada is unconscious");
    assert_eq!((table.ada().hp, table.ada().is_dead()), (0, false));
    says(&table.play(attack.clone(), &[yes(), die(9), die(1)]), "Ada is dead");
    assert!(table.ada().is_dead());
    says(&table.refuses(attack), "Ada is dead");
}

#[test]
fn the_shield_is_offered_once_the_damage_is_known() {
    let mut table = Table::bare();
    let shield = table.equip("Shield");
    let attack = attack_by(Foes::One(table.paste(OGRE)), &[ADA], Edge::Plain);
    table.play(attack.clone(), &[die(15), die(2), no()]);
    assert_eq!((table.ada().hp, table.quality(shield)), (6, Some(1)));
    table.play(attack, &[die(15), die(8), yes()]);
    assert_eq!((table.ada().hp, table.quality(shield)), (6, None));
}

#[test]
fn a_foes_critical_wears_the_chosen_armor_and_its_one_always_misses() {
    let mut table = Table::bare();
    let (chain, helmet) = (table.equip("Chain"), table.equip("Helmet"));
    let attack = attack_by(Foes::One(table.paste("Giant HD 20, Dam 1d4+1")), &[ADA], Edge::Plain);
    says(&table.play(attack.clone(), &[die(1)]), "misses Ada, and any weapon loses 1 quality");
    table.play(attack, &[die(20), dice(&[1, 2]), pick(chain)]);
    assert_eq!((table.ada().hp, table.quality(chain), table.quality(helmet)), (4, Some(4), Some(1)));
}

#[test]
fn a_defender_adds_the_armor_bonus_and_must_beat_the_attackers_defense() {
    let mut table = Table::bare();
    table.campaign.rules.players_roll_defense = true;
    let (gambeson, ogre) = (table.equip("Gambeson"), table.paste(OGRE));
    let attack = |edge| attack_by(Foes::One(ogre), &[ADA], edge);
    says(&table.play(attack(Edge::Plain), &[die(12)]), "misses Ada (12 + armor 2 = 14, over 13)");
    table.play(attack(Edge::Plain), &[die(11), die(1)]);
    table.play(attack(Edge::Advantage), &[dice(&[19, 11]), die(1)]);
    table.play(attack(Edge::Plain), &[die(1), dice(&[1, 1])]);
    assert_eq!((table.ada().hp, table.quality(gambeson)), (4, Some(2)));
    says(&table.play(attack(Edge::Plain), &[die(20)]), "any weapon loses 1 quality");
}

#[test]
fn the_chance_shown_is_the_share_of_faces_that_hit() {
    for (players_roll, line) in [(false, OGRE), (true, OGRE), (false, "Giant HD 20"), (true, "Giant HD 20")] {
        let mut table = Table::bare();
        table.campaign.rules.players_roll_defense = players_roll;
        let foe = table.paste(line);
        let attack = attack_by(Foes::One(foe), &[ADA], Edge::Plain);
        // A hit goes on to ask for damage, so only a miss finishes with one answer.
        let hits = (1..=20)
            .filter(|face| table.script.play(&mut table.campaign.clone(), attack.clone(), &[die(*face)]).is_err())
            .count();
        let campaign = &table.campaign;
        let shown = campaign.foe_attack_chance(campaign.groups()[0].stats.attack, ADA.into(), Edge::Plain).unwrap();
        assert!((shown - hits as f64 / 20.0).abs() < 1e-9, "{line}: {shown} against {hits} faces");
    }
    assert!((defense_chance(12, 3, Edge::Plain) - 0.45).abs() < 1e-9);
}

#[test]
fn a_lone_player_defends_with_no_foe_entered() {
    let mut table = Table::bare();
    table.play(Do::Defend { who: ADA, attack: 2, edge: Edge::Plain }, &[die(11), Answer::Number(3)]);
    assert_eq!(table.ada().hp, 5);
}

#[test]
fn a_referee_with_no_knaves_gets_the_total_and_the_damage() {
    let mut table = Table::bare();
    table.campaign.party.clear();
    let ogre = table.paste(OGRE);
    let text = table.play(attack_by(Foes::One(ogre), &[], Edge::Plain), &[die(12), die(5)]);
    says(&text, "hits armor 14 or less");
    says(&text, "5 damage");
}

#[test]
fn a_stunt_is_an_opposed_save_that_raises_daring() {
    let mut table = Table::bare();
    let (foe, doubt_ability) = (Some(table.paste(OGRE)), Some(Ability::Wis));
    let stunt = Do::Stunt { stunt: Stunt { who: ADA, foe, ability: Ability::Str, edge: Edge::Plain, doubt_ability } };
    says(&table.play(stunt.clone(), &[die(11)]), "The stunt fails");
    table.ada_mut().doubts[Doubt::Daring as usize].faced_today = false;
    let text = table.play(stunt, &[die(2), die(12), die(5), die(2)]);
    says(&text, "2 + WIS 4");
    says(&text, "The stunt works");
    assert_eq!(table.ada().hp, 6);
}

#[test]
fn a_foe_saves_with_its_hit_dice() {
    let mut table = Table::bare();
    let ogre = table.paste(OGRE);
    says(&table.play(Do::Imperil { peril: Peril::to(vec![ogre.into()]) }, &[die(12)]), "fails");
    says(&table.play(Do::Imperil { peril: Peril::to(vec![ogre.into()]) }, &[die(13)]), "passes");
}

#[test]
fn initiative_is_rolled_each_round_and_rounds_move_the_clock() {
    let mut table = Table::bare();
    for face in 1..=6 {
        table.play(Do::Initiative, &[die(face)]);
        let fight = table.campaign.fight.as_ref().unwrap();
        assert_eq!((fight.round(), fight.first), (face as u32, Some(if face <= 3 { Side::Foes } else { Side::Party })));
    }
    assert_eq!(table.campaign.clock.now, GameTime(50));
    table.wait(Span::ROUND);
    says(&table.play(Do::Initiative, &[die(1)]), "Round 7");
}

#[test]
fn a_search_of_the_pack_ends_as_the_rounds_pass() {
    let mut table = Table::bare();
    let dagger = table.equip("Dagger");
    table.edit(|campaign, referee| campaign.move_item(ADA, dagger, 5, referee));
    table.play(Do::Initiative, &[die(4)]);
    table.play(GearCommand::Fetch { who: ADA, item: dagger, slot: None }, &[die(2)]);
    for found in [false, true] {
        table.play(Do::Initiative, &[die(4)]);
        assert_eq!(table.campaign.item(dagger).unwrap().at_hand(), found);
    }
}

#[test]
fn a_blow_beyond_any_hit_points_kills_rather_than_being_refused() {
    let mut table = Table::bare();
    let titan = table.paste("Titan HD 30 Dam 20d100");
    says(&table.play(attack_by(Foes::One(titan), &[ADA], Edge::Plain), &[die(10), dice(&[100; 20])]), "Ada is dead");
    assert!(table.ada().is_dead());
}

#[test]
fn ending_asks_while_foes_stand_and_the_fight_can_be_taken_up_again() {
    let mut table = Table::bare();
    says(&table.refuses(Do::Resume), "no earlier fight");
    let ogre = table.paste(OGRE);
    table.play(Do::Wound { foe: ogre, damage: 7 }, &[]);
    table.wait(Span::ROUND);
    let before = table.campaign.fight.clone();
    assert!(table.asks(Do::End, &[]).has_way_out());
    table.play(Do::End, &[no()]);
    assert_eq!(table.campaign.fight, before);
    says(&table.play(Do::End, &[yes()]), "Ogre: 1 standing");
    assert!(!table.campaign.in_fight());
    // A fight with no foes in it, as the sheet's switch makes, neither asks nor takes its place.
    table.play(Do::Start, &[]);
    table.play(Do::End, &[]);
    table.play(Do::Resume, &[]);
    assert_eq!(table.campaign.fight, before);
    table.play(Do::Wound { foe: ogre, damage: 99 }, &[]);
    says(&table.play(Do::End, &[]), "Ogre: 1 down");
    assert!(!table.campaign.in_fight());
}

#[test]
fn acting_is_marked_until_the_next_round() {
    let mut table = Table::bare();
    let (sword, ogre) = (table.equip("Sword"), table.paste(OGRE));
    let marks = |table: &Table| (table.campaign.has_acted(ADA), table.campaign.has_acted(BRAM), table.nth_foe(0).acted);
    table.play(Do::Initiative, &[die(4)]);
    table.play(Do::Attack { attack: attack_with(sword), foe: ogre }, &[die(2)]);
    assert_eq!(marks(&table), (true, false, false));
    table.play(Do::MarkKnave { who: BRAM, acted: true }, &[]);
    table.play(attack_by(Foes::One(ogre), &[ADA], Edge::Plain), &[die(2)]);
    assert_eq!(marks(&table), (true, true, true));
    table.play(Do::Initiative, &[die(4)]);
    assert_eq!(marks(&table), (false, false, false));
}

#[test]
fn the_turn_passes_as_each_side_acts() {
    let mut table = Table::bare();
    let ogre = Foes::One(table.paste(OGRE));
    let party: Vec<_> = table.campaign.party.iter().map(|knave| Do::MarkKnave { who: knave.id, acted: true }).collect();
    let foes = [Do::MarkFoes { foes: ogre, acted: true }];
    assert_eq!(table.campaign.side_to_act(), None);
    let mut turns = |initiative: i32, deeds: &[&[Do]]| {
        table.play(Do::Initiative, &[die(initiative)]);
        let mut turns = vec![table.campaign.side_to_act()];
        for deeds in deeds {
            deeds.iter().for_each(|deed| drop(table.play(deed.clone(), &[])));
            turns.push(table.campaign.side_to_act());
        }
        turns
    };
    assert_eq!(turns(6, &[&party, &foes]), [Some(Side::Party), Some(Side::Foes), None]);
    assert_eq!(turns(1, &[&foes, &party]), [Some(Side::Foes), Some(Side::Party), None]);
    assert_eq!(turns(1, &[&party, &foes]), [Some(Side::Foes), Some(Side::Foes), None]);
    assert_eq!(turns(6, &[&foes]), [Some(Side::Party), None]);
}
