use knavesack::dice::Die;
use knavesack::knave::CampCommand;
use knavesack::knave::delve::{self, Check, DelveCommand as Do, Ruling};
use knavesack::knave::fight::FightCommand;
use knavesack::knave::read::foes_in;
use knavesack::knave::time::TimeCommand::Turn;
use knavesack::play::script::{dice, die};
use knavesack::play::{GameTime, NextStep, RandomTable, Row, Span, StandIn};

use crate::table::*;

fn checking(every: i32, table_id: Option<&str>) -> Table {
    let mut table = Table::bare();
    table.play(
        Do::SetWandering { on: Some(true), chance: None, every: Some(every), table: table_id.map(Into::into) },
        &[],
    );
    table
}

#[test]
fn the_last_light_is_announced_a_turn_before_it_goes_out() {
    for warns in [true, false] {
        let mut table = Table::bare();
        let item = table.equip("Torch");
        table.play(Do::Switch { ruling: Ruling::LightWarning, on: warns }, &[]);
        table.play(CampCommand::SetLight { item, lit: true }, &[]);
        let turns: Vec<_> = (0..7).map(|_| table.play(Turn, &[])).collect();
        let first = |words: &str| turns.iter().position(|text| text.starts_with(words));
        assert_eq!(first("The light goes out next turn"), warns.then_some(4));
        assert_eq!(first("The last light is out"), warns.then_some(5));
        assert_eq!((table.campaign.light_left(), table.campaign.delve.turns.len()), (None, 6));
    }
}

#[test]
fn a_torch_beside_a_lantern_is_not_the_last_light() {
    let mut table = Table::bare();
    for name in ["Torch", "Lamp oil"] {
        let item = table.equip(name);
        table.play(CampCommand::SetLight { item, lit: true }, &[]);
    }
    assert!((0..6).all(|_| table.play(Turn, &[]).starts_with("Day 1")));
    assert_eq!(table.campaign.light_left(), Some(Span::HOUR * 3));
}

#[test]
fn every_second_turn_checks_and_the_fight_has_as_many_as_were_announced() {
    let mut table = checking(2, None);
    table.play(Turn, &[]);
    table.play(Turn, &[die(2)]);
    table.play(Turn, &[]);
    let told = table.play(Turn, &[die(1), die(3), die(5), dice(&[1, 3]), dice(&[1, 1])]);
    assert!(told.starts_with("5 Goblins\n40 ft away. Hostile"), "{told}");
    let checks: Vec<_> = table.campaign.delve.turns.iter().map(|turn| turn.check).collect();
    assert_eq!(checks, [None, Some(Check::Quiet), None, Some(Check::Wanderers)]);
    let text = foes_in(&table.campaign.delve.sighting.as_ref().unwrap().text, &Default::default()).remove(0).text;
    table.play(FightCommand::AddFoes { text }, &[]);
    assert_eq!(table.campaign.foes().count(), 5);
}

#[test]
fn wanderers_come_from_the_users_table_and_its_loss_stops_no_turn() {
    let mut table = checking(1, Some("mine"));
    says(&table.play(Turn, &[die(1)]), "their table is gone");
    assert_eq!(table.campaign.clock.now, GameTime::at(1, 6, 10));
    let rows = vec![Row { low: 1, high: 4, name: String::new(), text: "A draught, and 2d4 wolves".into() }];
    let own = RandomTable { id: "mine".into(), title: "Mine".into(), dice: Die::D4.into(), rows };
    table.script.own_tables.push(StandIn { table: own, with_effects: false });
    table.play(Turn, &[die(1), die(1), dice(&[1, 2]), dice(&[6, 6]), dice(&[3, 4])]);
    assert_eq!(table.campaign.delve.sighting.unwrap().text, "A draught, and 3 wolves");
}

#[test]
fn every_row_of_our_wanderers_names_one_foe_and_every_roll_has_a_row() {
    for table in delve::tables() {
        assert!(table.dice.totals().all(|total| table.row_for(total).is_some()), "{}", table.id);
        for row in table.rows.iter().filter(|_| delve::is_of_wanderers(&table.id)) {
            let starts: Vec<_> =
                foes_in(&row.text, &Default::default()).iter().map(|mention| mention.range.start).collect();
            assert_eq!(starts, [0], "{}", row.text);
        }
    }
}

#[test]
fn a_stranger_has_a_name_traits_and_a_want_with_no_question() {
    let mut table = Table::bare();
    table.play(Do::MeetStranger, &[]);
    let stranger = table.campaign.delve.sighting.unwrap();
    assert!(stranger.title.contains(' ') && stranger.detail.starts_with("Wants ") && stranger.text.contains("Vice: "));
}

#[test]
fn wanderers_can_be_fought_from_their_result_which_need_not_repeat_their_card() {
    let mut table = checking(1, None);
    let mut outcome = table.outcome(Turn, &[die(1), die(3), die(5), dice(&[1, 3]), dice(&[1, 1])]);
    let sighting = table.campaign.delve.sighting.clone().unwrap();
    assert_eq!(outcome.next_step(), Some((NextStep::Fight, sighting.text.clone())));
    sighting.leave_out_of(&mut outcome);
    let summary = outcome.summary().unwrap();
    assert_eq!((summary.headline.text.as_str(), summary.rest.len(), outcome.next_step()), ("Day 1, 06:10", 0, None));
}
