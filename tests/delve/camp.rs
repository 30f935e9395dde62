use knavesack::knave::fight::FightCommand;
use knavesack::knave::{Abilities, Bequest, Campaign, Fate, Item, School, ShardStatus, content};
use knavesack::knave::{CampCommand as Do, Lodging};
use knavesack::play::script::{dice, die, pick};
use knavesack::play::{GameTime, Span};

use crate::table::*;

fn wounded() -> Table {
    let mut table = Table::bare();
    (table.ada_mut().hp, table.ada_mut().max_hp) = (0, 20);
    table
}

#[test]
fn a_meal_and_a_night_heal_d8_plus_con_and_end_at_dawn() {
    let mut table = wounded();
    table.campaign.clock.now = GameTime::at(1, 22, 0);
    table.equip("Rations");
    table.equip("Rations");
    table.play(Do::Rest { lodging: Lodging::Camp }, &[die(5), pick(ADA)]);
    assert_eq!((table.ada().hp, table.ada().days_of_rations()), (8, 0));
    assert_eq!(table.campaign.clock.now, GameTime::at(2, 6, 0));
    assert!(table.ada().doubts.iter().all(|doubt| doubt.needs_save()));
}

#[test]
fn the_hungry_do_not_heal_and_the_fed_heal_no_further_than_their_maximum() {
    let mut table = wounded();
    table.play(Do::Rest { lodging: Lodging::Camp }, &[pick("hungry"), pick("elsewhere")]);
    assert_eq!(table.ada().hp, 0);
    table.ada_mut().hp = 19;
    table.play(Do::Rest { lodging: Lodging::Fed }, &[die(8)]);
    assert_eq!(table.ada().hp, 20);
}

#[test]
fn a_haven_heals_all_but_the_dead() {
    let mut table = wounded();
    table.campaign.party[1].hp = -1;
    table.play(Do::Rest { lodging: Lodging::Haven }, &[]);
    assert_eq!((table.ada().hp, table.campaign.party[1].hp), (20, -1));
}

#[test]
fn nobody_rests_until_the_foes_are_beaten() {
    let mut table = Table::bare();
    table.play(FightCommand::AddFoes { text: "Imp HD 1".into() }, &[]);
    says(&table.refuses(Do::Rest { lodging: Lodging::Haven }), "End the fight");
    table.campaign.fight = Some(Default::default());
    table.play(Do::Rest { lodging: Lodging::Haven }, &[]);
    assert!(!table.campaign.in_fight());
}

#[test]
fn a_torch_burns_for_an_hour_but_only_while_lit() {
    let mut table = Table::bare();
    let torch = table.equip("Torch");
    table.edit(|campaign, referee| campaign.set_light(torch, true, referee));
    table.edit(|campaign, referee| campaign.wait(Span::TURN * 5, referee));
    says(&table.play(Do::Rest { lodging: Lodging::Haven }, &[]), "Torch is put out, with 10 min left");
    table.edit(|campaign, referee| campaign.set_light(torch, true, referee));
    says(&table.edit(|campaign, referee| campaign.wait(Span::TURN, referee)), "Torch burns out");
    assert!(table.ada().items.is_empty());
}

#[test]
fn oil_is_lit_with_a_warning_if_there_is_no_lantern_which_outlasts_it() {
    let mut table = Table::bare();
    let oil = table.equip("Lamp oil");
    says(&table.edit(|campaign, referee| campaign.set_light(oil, true, referee)), "needs a lantern");
    assert_eq!(table.campaign.light_left(), Some(Span::HOUR * 4), "the lantern may be on another phone");
    let lantern = table.equip("Lantern");
    assert_eq!(
        table.edit(|campaign, referee| campaign.set_light(oil, true, referee)),
        "Lamp oil is lit, with 4 h left."
    );
    table.edit(|campaign, referee| campaign.wait(Span::HOUR * 4, referee));
    assert_eq!(table.ada().items.iter().map(|item| item.id).collect::<Vec<_>>(), [lantern]);
}

#[test]
fn a_level_takes_1000_xp_and_raises_three_different_abilities() {
    let mut table = Table::bare();
    table.edit(|campaign, referee| campaign.award_xp(&[ADA, BRAM], 999, referee));
    says(&table.refuses(Do::LevelUp { who: ADA }), "999 of the 1000 XP");
    says(&table.edit(|campaign, referee| campaign.award_xp(&[ADA], 1, referee)), "ready for level 2");
    let repeated = [dice(&[6, 7]), pick("STR"), pick("STR")];
    assert!(matches!(
        table.script.play(&mut table.campaign, Do::LevelUp { who: ADA }, &repeated),
        Err(knavesack::play::script::Unfinished::Unfitting(..))
    ));
    table.play(Do::LevelUp { who: ADA }, &[dice(&[6, 7]), pick("STR"), pick("CON"), pick("CHA")]);
    let ada = table.ada_mut();
    assert_eq!((ada.level, ada.hp, ada.max_hp, ada.abilities), (2, 13, 13, Abilities([3, 1, 4, 1, 4, 3])));
    assert_eq!(table.campaign.party[1].xp, 999);
}

#[test]
fn a_roll_not_above_the_old_maximum_adds_one_and_no_ability_passes_ten() {
    for faces in [[1, 1], [4, 4]] {
        let mut table = Table::bare();
        (table.ada_mut().xp, table.ada_mut().abilities) = (1000, Abilities([10, 10, 10, 10, 10, 9]));
        table.play(Do::LevelUp { who: ADA }, &[dice(&faces)]);
        assert_eq!((table.ada().max_hp, table.ada().abilities), (9, Abilities([10; 6])));
    }
}

#[test]
fn bad_xp_is_refused_beside_its_field() {
    for xp in [-50, 0, 99_999] {
        let refusal = Table::bare().refuses_edit(|campaign, referee| campaign.award_xp(&[ADA], xp, referee));
        assert_eq!(refusal.field, Some("xp"));
    }
}

#[test]
fn henchmen_number_no_more_than_the_charisma_bonus() {
    let mut table = Table::bare();
    table.play(Do::Hire { master: ADA }, &[]);
    table.edit(|campaign, referee| campaign.set_master(BRAM, Some(ADA), referee));
    says(&table.refuses(Do::Hire { master: ADA }), "as many henchmen as CHA +2 allows");
    says(&table.refuses(Do::Hire { master: BRAM }), "is a henchman");
    table.edit(|campaign, referee| campaign.set_master(BRAM, None, referee));
    table.play(Do::Hire { master: ADA }, &[]);
    assert_eq!(table.campaign.henchmen(ADA).count(), 2);
}

#[test]
fn the_dead_leave_their_gear_and_can_be_brought_back() {
    let mut table = Table::bare();
    let sword = table.equip("Sword");
    table.edit(|campaign, referee| campaign.set_master(BRAM, Some(ADA), referee));
    table.ada_mut().hp = -1;
    table.edit(|campaign, referee| campaign.lay_to_rest(ADA, "She went first.", Bequest::Loot, referee));
    let campaign = &table.campaign;
    assert_eq!((campaign.graveyard[0].fate, campaign.graveyard[0].epitaph.as_str()), (Fate::Died, "She went first."));
    assert_eq!(
        (campaign.delve.loot.things[0].id, campaign.party.len(), &campaign.party[0].henchman_of),
        (sword, 1, &None)
    );
    table.edit(|campaign, referee| campaign.bring_back(ADA, referee));
    assert_eq!((table.campaign.knave(ADA).unwrap().hp, table.campaign.graveyard.len()), (1, 0));
}

#[test]
fn the_aura_of_a_retired_knave_fades_from_a_shard_left_behind() {
    let mut table = Table::bare();
    let (shard, spell) = (SHARD, content::spells().remove(0));
    table.ada_mut().hold(Item::new_shard(shard, spell));
    table.edit(|campaign, referee| campaign.attune(ADA, shard, referee));
    table.edit(|campaign, referee| campaign.wait(Span::DAY, referee));
    table.edit(|campaign, referee| campaign.lay_to_rest(ADA, "", Bequest::Loot, referee));
    assert_eq!(table.campaign.graveyard[0].fate, Fate::Retired);
    assert!(table.campaign.delve.loot.things[0].shard().unwrap().aura.is_some());
    table.edit(|campaign, referee| campaign.wait(Span::DAY, referee));
    assert_eq!(table.campaign.delve.loot.things[0].shard().unwrap().aura, None);
}

#[test]
fn in_a_fight_nothing_in_the_pack_can_be_lit() {
    let mut table = Table::bare();
    let torch = table.equip("Torch");
    table.edit(|campaign, referee| campaign.move_item(ADA, torch, 5, referee));
    table.edit(Campaign::start_fight);
    says(&table.refuses(Do::SetLight { item: torch, lit: true }), "in the pack");
}

#[test]
fn who_comes_back_a_day_later_is_fresh_and_is_still_attuned_unless_they_died() {
    for (damage, days, status) in
        [(0, 1, ShardStatus::Attuned), (9, 0, ShardStatus::Attuned), (9, 1, ShardStatus::Unattuned)]
    {
        let mut table = Table::bare();
        table.attuned_shard(SHARD, School::Diabolism);
        table.edit(|campaign, referee| campaign.hurt(ADA, damage, referee));
        table.edit(|campaign, referee| campaign.lay_to_rest(ADA, "", Bequest::Kept, referee));
        table.wait(Span::DAY * days);
        table.edit(|campaign, referee| campaign.bring_back(ADA, referee));
        assert_eq!(table.status(SHARD), status);
        assert_eq!(table.campaign.knave(ADA).unwrap().doubts[0].faced_today, days == 0);
    }
}

#[test]
fn a_rest_a_minute_before_dawn_is_a_question() {
    for (choice, healing, hp, wakes) in [
        ("wait", None, 0, GameTime::at(2, 6, 0)),
        ("late", Some(5), 8, GameTime::at(2, 13, 59)),
        ("full", Some(5), 8, GameTime::at(2, 6, 0)),
    ] {
        let mut table = wounded();
        table.campaign.clock.now = GameTime::at(2, 5, 59);
        let rest = Do::Rest { lodging: Lodging::Fed };
        assert_eq!(table.asks(rest.clone(), &[]).key, "rest.short-night");
        table.play(rest, &[pick(choice)].into_iter().chain(healing.map(die)).collect::<Vec<_>>());
        assert_eq!((table.ada().hp, table.campaign.clock.now), (hp, wakes));
    }
}

#[test]
fn a_bundle_that_burns_down_frees_its_slot() {
    let mut table = Table::bare();
    table.ada_mut().hold(Item { count: 6, slots: 2, ..gear("Torch", ROPE) });
    table.play(Do::SetLight { item: ROPE, lit: true }, &[]);
    table.wait(Span::HOUR);
    assert_eq!((table.item(ROPE).count, table.item(ROPE).slots), (5, 1));
}

#[test]
fn a_grave_bears_the_date_shown_though_its_doubts_return_at_dawn() {
    for (hours, is_still_faced) in [(3, true), (4, false)] {
        let mut table = Table::bare();
        table.campaign.clock.now = GameTime::at(2, 2, 0);
        table.edit(|campaign, referee| campaign.lay_to_rest(ADA, "", Bequest::Kept, referee));
        assert_eq!(table.campaign.graveyard[0].day, 2);
        table.wait(Span::HOUR * hours);
        table.edit(|campaign, referee| campaign.bring_back(ADA, referee));
        assert_eq!(table.campaign.knave(ADA).unwrap().doubts[0].faced_today, is_still_faced);
    }
}
