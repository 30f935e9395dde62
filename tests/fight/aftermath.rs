//! What a fight tells as it goes, and what ends with it.

use knavesack::knave::fight::{FightCommand as Do, Foes, Side, Stats, Stunt};
use knavesack::knave::time::TimeCommand;
use knavesack::knave::{Ability, Edge, Knave, KnaveId};
use knavesack::play::script::{dice, die, no, yes};
use knavesack::play::{Pending, RealTime, Step};

use crate::attack_by;
use crate::table::*;
use crate::{MORALE, knaves};

const GOBLINS: &str = "3 Goblins: AC 13, HD 1, Dam 1d6";

#[test]
fn a_splintered_shield_is_named_with_its_foe_and_takes_the_damage_out_of_the_headline() {
    let mut table = Table::bare();
    table.equip("Shield");
    table.paste("Goblin: AC 13, HD 1, Dam 1d6");
    let attack = attack_by(table.first_group(), &[ADA], Edge::Plain);
    let question = table.asks(attack.clone(), &[die(15), die(6)]).text;
    assert_eq!(question, "6 damage from Goblin would leave 2 HP to Ada. Splinter the shield, and take none?");
    let outcome = table.outcome(attack, &[die(15), die(6), yes()]);
    assert_eq!(outcome.summary().unwrap().headline.text, "Ada’s shield splinters against Goblin");
    assert_eq!(table.ada().hp, 8);
}

#[test]
fn each_physical_blow_is_told_before_the_next_is_asked_for() {
    let mut table = Table::bare();
    table.paste(GOBLINS);
    let mut pending = Pending::new(attack_by(table.first_group(), &[ADA], Edge::Plain).into(), RealTime(0), true);
    let mut heard = Vec::new();
    for face in [2, 15, 3, 15] {
        let Step::Waiting(question, so_far) = pending.run_with(&table.campaign, &mut table.script.luck, &Vec::new())
        else {
            panic!()
        };
        heard.push(so_far.lines.iter().map(|line| line.text.clone()).collect::<Vec<_>>().join("; "));
        pending.answer(&question, die(face));
    }
    assert_eq!(heard[1], "Goblin 1 misses Ada");
    assert_eq!(heard[3], "Goblin 1 misses Ada; Goblin 2 hits Ada: 3 damage; Ada is down to 5 HP");
}

#[test]
fn a_volley_shows_only_how_each_knave_stands_at_its_end() {
    let mut table = Table::bare();
    table.paste(GOBLINS);
    let answers = [die(15), die(1), die(15), die(2), die(15), die(3)];
    let outcome = table.outcome(attack_by(table.first_group(), &[ADA], Edge::Plain), &answers);
    let harms: Vec<_> = outcome.summary().unwrap().harms.iter().map(|line| line.text.as_str()).collect();
    assert_eq!(harms, ["Ada is down to 2 HP"]);
    assert_eq!(table.ada().hp, 2);
}

#[test]
fn targets_are_remembered_only_for_this_fight_and_this_party() {
    let mut table = Table::bare();
    table.paste(GOBLINS);
    table.play(attack_by(table.first_group(), &[BRAM], Edge::Plain), &[die(2), die(2), die(2)]);
    assert_eq!(table.campaign.usual_targets(Foes::Side(Side::Foes)), knaves(&[BRAM]));
    table.campaign.party.push(Knave::new(KnaveId(3), "Cleo"));
    assert_eq!(table.campaign.usual_targets(Foes::Side(Side::Foes)), knaves(&[ADA, BRAM, KnaveId(3)]));
    table.campaign.party.pop();
    table.play(Do::End, &[yes()]);
    table.paste(GOBLINS);
    assert_eq!(table.campaign.usual_targets(Foes::Side(Side::Foes)), knaves(&[ADA, BRAM]));
}

#[test]
fn the_same_attack_again_asks_before_it_strikes_one_who_fell() {
    let mut table = Table::bare();
    table.paste("Ogre: AC 13, HD 1, Dam 1d8");
    let attack = attack_by(table.first_group(), &[ADA], Edge::Plain);
    table.play(attack.clone(), &[die(15), die(8)]);
    table.play(attack.clone(), &[no()]);
    assert_eq!(table.ada().hp, 0);
    table.play(attack, &[yes(), die(15), die(1)]);
    assert!(table.ada().is_dead());
}

#[test]
fn a_won_fight_ends_with_the_next_turn_or_the_next_foes() {
    let won = || {
        let mut table = Table::bare();
        let foe = table.paste("Rat: HD 1");
        table.play(Do::Initiative, &[die(4)]);
        table.play(Do::Initiative, &[die(4)]);
        says(&table.play(TimeCommand::Turn, &[]), "The fight is still on");
        table.play(Do::Wound { foe, damage: 9 }, &[]);
        table
    };
    let mut table = won();
    (table.campaign.delve.wandering.on, table.campaign.delve.wandering.every) = (true, 1);
    says(&table.play(TimeCommand::Turn, &[die(6)]), "No wanderers");
    assert_eq!(table.campaign.fight, None);
    let mut table = won();
    table.paste(GOBLINS);
    assert_eq!(table.campaign.fight.unwrap().round(), 1);
}

#[test]
fn foes_who_cannot_act_do_not_flee() {
    let mut table = Table::bare();
    let sleeper = table.paste(GOBLINS);
    table.play(
        Do::AddCondition { foes: Foes::One(sleeper), name: "Asleep".into(), stops_attacks: true, rounds: None },
        &[],
    );
    says(&table.play(MORALE, &[dice(&[6, 6])]), "Unable to flee: Goblin 3");
    assert_eq!(table.campaign.foes().map(|foe| foe.fled).collect::<Vec<_>>(), [true, true, false]);
    says(&table.refuses(MORALE), "able to flee");
}

#[test]
fn the_mightiest_foe_can_be_defended_against_and_stunted() {
    let mut table = Table::bare();
    let attack = *Stats::ATTACK.range().end();
    says(&table.play(Do::Defend { who: ADA, attack, edge: Edge::Plain }, &[die(20)]), "misses Ada");
    let foe = Some(table.paste("Titan: AC 20, HD 50"));
    let stunt = Stunt { who: ADA, foe, ability: Ability::Str, edge: Edge::Plain, doubt_ability: None };
    says(&table.play(Do::Stunt { stunt }, &[die(19)]), "not over 60");
    assert_eq!(table.ada().hp, 8);
}
