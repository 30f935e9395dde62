use knavesack::knave::fight::{FightCommand as Do, Foe, FoeChanges, Setback, Side};
use knavesack::play::script::dice;

use crate::MORALE;
use crate::table::*;

fn wound(table: &mut Table, index: usize, damage: i32) -> String {
    let foe = table.nth_foe(index).id;
    table.play(Do::Wound { foe, damage }, &[])
}

#[test]
fn it_is_due_once_when_half_are_down_and_holds_on_its_rating() {
    let mut table = Table::bare();
    table.paste("4 Goblins HD 1 ML 7");
    wound(&mut table, 0, 4);
    assert_eq!(table.campaign.morale_due(Side::Foes), None);
    says(&wound(&mut table, 1, 9), "Morale is due");
    assert_eq!(table.campaign.morale_due(Side::Foes), Some(Setback::HalfDown));
    says(&table.play(MORALE, &[dice(&[3, 4])]), "Morale holds");
    wound(&mut table, 2, 4);
    assert_eq!(table.campaign.morale_due(Side::Foes), None);
}

#[test]
fn it_is_due_when_the_leader_falls_and_each_foe_has_its_own_rating() {
    let mut table = Table::bare();
    for line in ["Chief HD 1", "Goblin HD 1 ML 7", "Wolf HD 1 ML 8"] {
        table.paste(line);
    }
    table.play(Do::SetLeader { foe: table.nth_foe(0).id, leader: true }, &[]);
    wound(&mut table, 0, 4);
    assert_eq!(table.campaign.morale_due(Side::Foes), Some(Setback::LeaderDown));
    says(&table.play(MORALE, &[dice(&[4, 4])]), "Goblin will flee or parley");
    assert_eq!(table.campaign.foes().map(Foe::is_fighting).collect::<Vec<_>>(), [false, false, true]);
}

#[test]
fn a_lone_foe_checks_at_half_its_hit_points_and_the_next_group_starts_afresh() {
    let mut table = Table::bare();
    for _ in 0..2 {
        table.paste("Bear HD 2");
        wound(&mut table, 0, 3);
        assert_eq!(table.campaign.morale_due(Side::Foes), None);
        wound(&mut table, 0, 1);
        assert_eq!(table.campaign.morale_due(Side::Foes), Some(Setback::LoneAndHurt));
        says(&table.play(MORALE, &[dice(&[6, 6])]), "No foe is left fighting");
    }
    says(&table.refuses(MORALE), "No foe is fighting");
    assert_eq!(table.campaign.foes().map(|foe| (foe.hp, foe.fled)).collect::<Vec<_>>(), [(4, true)]);
}

#[test]
fn every_reaction() {
    for total in 2..=12 {
        let expected = match total {
            2 => "Hostile",
            3..=5 => "Unfriendly",
            6..=8 => "Unsure",
            9..=11 => "Talkative",
            _ => "Helpful",
        };
        says(&Table::bare().play(Do::Reaction, &[dice(&[total / 2, total - total / 2])]), expected);
    }
}

#[test]
fn a_lone_foe_with_absurd_hit_points_is_refused() {
    let mut table = Table::bare();
    let foe = table.paste("Bear HD 2");
    let changes = FoeChanges { hp: Some(i32::MAX), ..FoeChanges::default() };
    says(&table.refuses(Do::ChangeFoe { foe, changes }), "HP must be");
}
