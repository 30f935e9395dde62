use knavesack::knave::time::TimeCommand;
use knavesack::knave::*;
use knavesack::play::script::*;
use knavesack::play::*;

use crate::table::*;

fn at_real_second(table: &mut Table, second: u64) -> String {
    table.script.now = RealTime(second * 1000);
    table.edit(|_, _| Ok(()))
}

#[test]
fn real_time_ends_timers_never_runs_backwards_and_is_held_by_a_fight() {
    let mut table = Table::new();
    table.play(DoubtCommand::RollMishap { who: ADA, doubt: Doubt::Slinking }, &[die(4), die(1)]);
    table.edit(|campaign, referee| campaign.run_with_real_time(true, referee));
    assert_eq!(table.campaign.until_next_event(), Span(240));
    assert_eq!(at_real_second(&mut table, 239), "");
    says(&at_real_second(&mut table, 240), "Paranoia is over");
    at_real_second(&mut table, 100);
    assert_eq!(table.campaign.clock.now, GameTime(240));
    table.edit(Campaign::start_fight);
    at_real_second(&mut table, 5000);
    table.edit(Campaign::end_fight);
    at_real_second(&mut table, 5060);
    assert_eq!(table.campaign.clock.now, GameTime(300));
}

#[test]
fn setting_the_clock_back_leaves_timers_as_they_were() {
    let mut table = Table::new();
    table.wait(Span::DAY * 40);
    table.play(DoubtCommand::RollMishap { who: ADA, doubt: Doubt::Slinking }, &[die(4), die(1)]);
    table.play(TimeCommand::Set { day: Some(2), hour: Some(23), minute: Some(30) }, &[]);
    assert_eq!(table.campaign.clock.now.to_string(), "Day 2, 23:30");
    assert_eq!(table.conditions(), [("Paranoia", Some(240))]);
    says(&table.refuses(TimeCommand::Set { day: None, hour: Some(24), minute: None }), "Hour must be");
    says(&table.refuses(TimeCommand::Set { day: Some(1), hour: Some(5), minute: None }), "starts at Day 1, 06:00");
    table.play(TimeCommand::Set { day: None, hour: None, minute: Some(45) }, &[]);
    assert_eq!(table.campaign.clock.now, GameTime::at(2, 23, 45));
    says(&table.refuses_edit(|campaign, referee| campaign.advance(Span(u32::MAX), referee)).reason, "cannot go past");
}

#[test]
fn only_the_lit_torch_of_a_bundle_burns() {
    let (mut table, torches) = (Table::new(), SHARD);
    let lit = ItemKind::Light(Light { fuel: Timer::new(Span::HOUR), lit: true });
    table.ada_mut().stow(Item { count: 2, ..Item::new(torches, "Torch", lit.clone()) });
    says(&table.wait(Span::DAY), "Torch burns out");
    assert_eq!(table.item(torches).count, 1);
    table.campaign.item_mut(torches).unwrap().kind = lit;
    table.wait(Span::HOUR);
    assert!(table.campaign.item(torches).is_err());
}

fn running_since_second(second: u64) -> Table {
    let mut table = Table::new();
    table.script.now = RealTime(second * 1000);
    table.play(TimeCommand::RunWithRealTime { on: true }, &[]);
    table
}

#[test]
fn more_than_twelve_hours_pass_only_if_the_table_says_so() {
    let ten_years = 3650 * 86_400;
    for (answer, passed) in [(yes(), ten_years), (no(), 0)] {
        let mut table = running_since_second(0);
        at_real_second(&mut table, ten_years.into());
        assert_eq!(table.campaign.clock.now, GameTime(0));
        table.play(TimeCommand::SettleJump, &[answer]);
        at_real_second(&mut table, u64::from(ten_years) + 5);
        assert_eq!(table.campaign.clock.now, GameTime(passed + 5));
    }
}

#[test]
fn a_phone_set_a_day_back_and_then_right_loses_no_day() {
    let mut table = running_since_second(100_000);
    at_real_second(&mut table, 13_600);
    assert_eq!(table.asks(TimeCommand::SettleJump, &[]).key, "time.jump-backwards");
    at_real_second(&mut table, 100_060);
    assert_eq!(table.campaign.clock.now, GameTime(60));
}
