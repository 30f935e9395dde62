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
    table.play(Command::Mishap(ADA, Doubt::Slinking), &[die(4), die(1)]);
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
    table.play(Command::Mishap(ADA, Doubt::Slinking), &[die(4), die(1)]);
    table.edit(|campaign, referee| campaign.set_time(2, 23, 30, referee));
    assert_eq!(table.campaign.clock.now.to_string(), "Day 2, 23:30");
    assert_eq!(table.conditions(), [("Paranoia", Some(240))]);
    assert_eq!(
        table.refuses_edit(|campaign, referee| campaign.set_time(1, 24, 0, referee)).field.clone().unwrap(),
        "Hour"
    );
    says(&table.refuses_edit(|campaign, referee| campaign.advance(Span(u32::MAX), referee)).reason, "cannot go past");
}

#[test]
fn only_the_lit_torch_of_a_bundle_burns() {
    let (mut table, torches) = (Table::new(), Id(30));
    let lit = ItemKind::Light(Light { fuel: Timer::new(Span::HOUR), lit: true });
    table.ada_mut().stow(Item { count: 2, ..Item::new(torches, "Torch", lit.clone()) });
    says(&table.wait(Span::DAY), "Torch burns out");
    assert_eq!(table.item(torches).count, 1);
    table.campaign.item_mut(torches).unwrap().kind = lit;
    table.wait(Span::HOUR);
    assert!(table.campaign.item(torches).is_err());
}
