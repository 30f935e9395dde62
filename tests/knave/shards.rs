use knavesack::knave::time::TimeCommand;
use knavesack::knave::*;
use knavesack::play::*;

use crate::table::*;

fn set_clock(table: &mut Table, day: i32, hour: i32, minute: i32) -> String {
    table.play(TimeCommand::Set { day: Some(day), hour: Some(hour), minute: Some(minute) }, &[])
}

/// At 08:00 on day 1, Bram begins attuning to a shard that bears Ada's aura.
fn handed_to_bram() -> Table {
    let mut table = Table::confident();
    table.attuned_shard(SHARD, School::Diabolism);
    set_clock(&mut table, 1, 8, 0);
    says(&table.edit(|campaign, referee| campaign.give(SHARD, BRAM, referee)), "Bears the aura of Ada");
    table.edit(|campaign, referee| campaign.attune(BRAM, SHARD, referee));
    table
}

fn attuning_since_14() -> Table {
    let mut table = Table::confident();
    table.ada_mut().hold(Item::new_shard(SHARD, spell(School::Diabolism)));
    set_clock(&mut table, 1, 14, 0);
    table.edit(|campaign, referee| campaign.attune(ADA, SHARD, referee));
    table
}

#[test]
fn begun_at_14_it_is_unusable_at_13_59_50_and_ready_at_14() {
    let mut table = attuning_since_14();
    table.wait(Span(Span::DAY.0 - 10));
    says(&table.refuses(cast(SHARD, None)), "Attuning, 10 s to go");
    says(&table.wait(Span::ROUND), "Ada is attuned");
    assert_eq!((table.status(SHARD), table.campaign.clock.now), (ShardStatus::Attuned, GameTime::at(2, 14, 0)));
}

#[test]
fn if_the_owner_leaves_at_20_the_next_is_attuned_at_20_next_day() {
    let mut table = handed_to_bram();
    set_clock(&mut table, 1, 20, 0);
    table.edit(|campaign, referee| campaign.set_owner_away(SHARD, true, referee));
    set_clock(&mut table, 2, 19, 59);
    assert_eq!(table.status(SHARD).sentence(), "Attuning, 1 min to go");
    says(&set_clock(&mut table, 2, 20, 0), "Bram is attuned");
    assert_eq!(table.status(SHARD), ShardStatus::Attuned);
}

#[test]
fn an_aura_does_not_fade_while_its_owner_stays_near() {
    let mut table = handed_to_bram();
    table.wait(Span::DAY * 9);
    assert_eq!(table.status(SHARD), ShardStatus::Waiting("Ada".to_owned()));
}

#[test]
fn an_aura_that_fades_first_leaves_the_24_hours_to_run() {
    let mut table = handed_to_bram();
    table.edit(|campaign, referee| campaign.set_owner_away(SHARD, true, referee));
    table.wait(Span::HOUR * 10);
    table.edit(|campaign, referee| campaign.set_attuner_away(SHARD, true, referee));
    says(&table.wait(Span::HOUR * 30), "aura of Ada has faded");
    assert_eq!(table.status(SHARD), ShardStatus::Interrupted);
    table.edit(|campaign, referee| campaign.set_attuner_away(SHARD, false, referee));
    assert_eq!(table.status(SHARD), ShardStatus::Attuning(Timer::new(Span::DAY)));
}

#[test]
fn coming_back_in_time_restores_an_aura() {
    for (hours, status) in [(23, ShardStatus::Attuned), (24, ShardStatus::Unattuned)] {
        let mut table = Table::confident();
        table.attuned_shard(SHARD, School::Diabolism);
        table.edit(|campaign, referee| campaign.drop_item(SHARD, referee));
        table.edit(|campaign, referee| campaign.set_owner_away(SHARD, true, referee));
        table.wait(Span::HOUR * hours);
        table.edit(|campaign, referee| campaign.give(SHARD, ADA, referee));
        assert_eq!(table.status(SHARD), status);
    }
}

#[test]
fn death_starts_the_fading() {
    let mut table = handed_to_bram();
    table.wait(Span::HOUR);
    says(&table.edit(|campaign, referee| campaign.hurt(ADA, 20, referee)), "starts to fade");
    says(&table.refuses_edit(|campaign, referee| campaign.set_owner_away(SHARD, false, referee)).reason, "dead");
    assert_eq!(table.status(SHARD).sentence(), "Attuning, 1 d to go");
    assert!(table.item(SHARD).shard().unwrap().aura.as_ref().unwrap().fading.is_some());
}

#[test]
fn a_typed_in_aura_of_someone_elsewhere_holds_up_attuning() {
    let mut table = Table::confident();
    let mut item = Item::new_shard(SHARD, spell(School::Physiurgy));
    let fading = Some(Timer { left: Span::HOUR * 5, length: Span::DAY });
    item.shard_mut().unwrap().aura = Some(Aura { owner: Person { id: None, name: "Ada".to_owned() }, fading });
    table.edit(|campaign, referee| campaign.add_item_at(ADA, item.clone(), None, referee));
    let id = table.ada().item_in(4).unwrap().id;
    says(&table.refuses(cast(id, None)), "Bears the fading aura of Ada, 5 h to go");
}

#[test]
fn an_aura_follows_a_change_of_name() {
    let mut table = handed_to_bram();
    table.edit(|campaign, referee| campaign.edit_knave(ADA, &|knave| knave.name = "Adela".to_owned(), referee));
    assert_eq!(table.status(SHARD), ShardStatus::Waiting("Adela".to_owned()));
}

#[test]
fn by_house_rule_each_spell_is_found_once() {
    let mut table = Table::new();
    table.campaign.rules.unique_spells = true;
    table.play(MagicCommand::KeepSpell { spell: spell(School::Diabolism), replacing: None }, &[]);
    let find = |campaign: &mut Campaign, referee: &mut Referee| {
        let shard = campaign.random_shard(referee)?;
        campaign.add_item_at(BRAM, shard, None, referee)
    };
    table.campaign.rules.spell_source = SpellSource::Schools;
    for _ in 0..73 {
        table.edit(find);
    }
    says(&table.refuses_edit(find).reason, "Every spell");
    let twin = Item::new_shard(SHARD, spell(School::Diabolism));
    says(
        &table.refuses_edit(|campaign, referee| campaign.add_item_at(ADA, twin.clone(), None, referee)).reason,
        "one shard only",
    );
}

#[test]
fn waiting_for_a_shard_ends_its_countdown_to_the_second() {
    let mut table = Table::bare();
    table.ada_mut().hold(Item::new_shard(SHARD, spell(School::Diabolism)));
    let wait = || MagicCommand::WaitForShard { item: SHARD };
    says(&table.refuses(wait()), "not counting down");
    table.edit(|campaign, referee| campaign.attune(ADA, SHARD, referee));
    table.wait(Span::HOUR);
    says(&table.play(wait(), &[]), "23 h later");
    assert_eq!(table.status(SHARD), ShardStatus::Attuned);
}
