//! Drawing without repeats, which a campaign remembers.

use std::collections::BTreeSet;

use knavesack::knave::{self, Campaign, DrawCommand};
use knavesack::play::script::{Script, die};
use knavesack::play::{Id, NextStep, RandomTable, StandIn};
use knavesack::tables::{Own, TableRoll, Way};

use crate::read;

const ID: &str = "knave.reaction";

/// A table at which `text` stands in for the reactions.
fn with_table(text: &str) -> (Script, RandomTable) {
    let table = RandomTable { id: ID.to_owned(), ..read(text).table.to_random_table(Id(1)) };
    let own_tables = vec![StandIn { table: table.clone(), with_effects: false }];
    (Script { own_tables, ..Script::seeded(1) }, table)
}

fn draw(way: Way, modifier: i32, times: i32) -> DrawCommand {
    let mut roll = TableRoll::new(ID, way, &knave::tables(), &Own::default());
    (roll.modifier, roll.times) = (modifier, times);
    DrawCommand::Draw { roll }
}

fn rows_left(campaign: &Campaign, table: &RandomTable) -> usize {
    table.rows.iter().filter(|row| !campaign.drawn.has(table, row)).count()
}

#[test]
fn every_row_comes_up_once_across_a_reload_and_then_the_table_starts_again() {
    let rumours: String = (1..=20).map(|number| format!("Rumour {number}\n")).collect();
    let ((mut script, table), mut campaign) = (with_table(&rumours), Campaign::default());
    let mut heard = BTreeSet::new();
    for left in (0..20).rev() {
        let outcome = script.play_at_random(&mut campaign, draw(Way::WholeRow, 0, 1)).unwrap();
        assert!(heard.insert(outcome.lines[0].text.clone()));
        campaign = serde_json::from_str(&serde_json::to_string(&campaign).unwrap()).unwrap();
        assert_eq!(rows_left(&campaign, &table), left);
    }
    let outcome = script.play_at_random(&mut campaign, draw(Way::WholeRow, 0, 5)).unwrap();
    assert!(outcome.text().contains("starts again"));
    assert_eq!(rows_left(&campaign, &table), 15);
}

#[test]
fn a_real_die_is_asked_for_once_and_a_row_stays_drawn_when_it_is_renumbered() {
    let ((mut script, _), mut campaign) = (with_table("1. Fog\n2. Sun"), Campaign::default());
    script.play(&mut campaign, draw(Way::Row { low: 1 }, 0, 1), &[]).unwrap();
    let (mut script, edited) = with_table("1. Hail\n2. Fog");
    let outcome = script.play(&mut campaign, draw(Way::WholeRow, 0, 1), &[die(2)]).unwrap();
    assert_eq!((outcome.lines[0].text.as_str(), rows_left(&campaign, &edited)), ("Hail", 0));

    let (table, title) = (ID.to_owned(), String::new());
    script.play(&mut campaign, DrawCommand::StartAfresh { table: table.clone(), title: title.clone() }, &[]).unwrap();
    assert_eq!((campaign.drawn.remembers(ID), rows_left(&campaign, &edited)), (true, 2));
    script.play(&mut campaign, DrawCommand::AllowRepeats { table, title }, &[]).unwrap();
    assert_eq!(campaign, Campaign::default());
}

#[test]
fn only_rows_in_reach_of_the_modifier_are_drawn() {
    let ((mut script, table), mut campaign) = (with_table("d2,Find\n1,Tin\n2,Lead\n3+,Gold"), Campaign::default());
    let mut drawn = |modifier| script.play_at_random(&mut campaign, draw(Way::WholeRow, modifier, 6)).unwrap().text();
    assert!(!drawn(0).contains("Gold"));
    assert!(!drawn(1).contains("Tin"));
    assert!(campaign.drawn.has(&table, &table.rows[0]));
}

#[test]
fn a_draw_offers_to_fight_what_it_names_and_no_log_keeps_the_offer() {
    let ((mut script, _), mut campaign) = (with_table("1. Three wolves\n2. An ogre\n"), Campaign::default());
    let outcome = script.play(&mut campaign, draw(Way::WholeRow, 0, 1), &[die(2)]).unwrap();
    assert_eq!(outcome.next_step(), Some((NextStep::Fight, "An ogre".to_owned())));
    assert!(!serde_json::to_string(&outcome).unwrap().contains("next"));
}
