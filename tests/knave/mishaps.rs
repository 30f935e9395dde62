use knavesack::knave::*;
use knavesack::play::script::*;
use knavesack::play::*;

use crate::table::*;

fn suffer(doubt: Doubt, answers: &[Answer]) -> (Table, String) {
    let mut table = Table::confident();
    let text = table.play(mishap(ADA, doubt), answers);
    (table, text)
}

/// A failed Wounding save, the attack's dice, and then the mishap's answers.
fn botch(attack: &[Answer], mishap: &[Answer]) -> (Table, String) {
    let mut table = Table::new();
    let text = table.play(swing(), &[&[die(2)], attack, mishap].concat());
    (table, text)
}

fn miscast(mishap: &[Answer]) -> (Table, String) {
    let mut table = Table::new();
    table.attuned_shard(SHARD, School::Necromancy);
    let text = table.play(cast(SHARD, None), &[&[die(2)], mishap].concat());
    assert_eq!(table.campaign.active_spells.len(), 1, "the spell goes off whatever the mishap");
    (table, text)
}

fn burdens(table: &Table) -> Vec<(&str, i32)> {
    table.ada().items.iter().filter(|item| item.is_burden()).map(|item| (item.name.as_str(), item.position)).collect()
}

#[test]
fn there_are_28_rows_and_casting_is_weighted_1_3_1_1() {
    let weights = |doubt| mishap_table(doubt).rows.iter().map(|row| row.high - row.low + 1).collect::<Vec<_>>();
    assert_eq!(Doubt::ALL.map(weights), [vec![1; 6], vec![1; 6], vec![1; 6], vec![1; 6], vec![1, 3, 1, 1]]);
}

#[test]
fn panic_lasts_to_the_end_of_the_next_round() {
    let (mut table, _) = suffer(Doubt::Wounding, &[die(1)]);
    table.wait(Span::ROUND);
    assert_eq!(table.conditions(), [("Panic", Some(10))]);
    says(&table.wait(Span::ROUND), "Panic is over");
    assert_eq!(table.conditions(), []);
}

#[test]
fn stunned_forbids_next_rounds_attack() {
    let (mut table, _) = botch(&[die(12), die(3)], &[die(2)]);
    table.wait(Span::ROUND);
    says(&table.refuses(swing()), "stunned");
    table.wait(Span::ROUND);
    table.play(swing(), &[die(12), die(3)]);
}

#[test]
fn shaken_ends_with_the_next_attack_or_the_fight() {
    let (mut table, _) = suffer(Doubt::Wounding, &[die(3)]);
    table.play(KnaveCommand::Save { who: ADA, save: Save::plain(Ability::Str) }, &[die(9)]);
    says(&table.play(swing(), &[dice(&[18, 5])]), "5 + STR 1 = 6");
    assert_eq!(table.conditions(), []);
    table.play(mishap(ADA, Doubt::Wounding), &[die(3)]);
    says(&table.edit(Campaign::end_fight), "Shaken is over");
    assert_eq!(table.conditions(), []);
}

#[test]
fn nerves_drops_the_sword_after_it_has_hit() {
    let (table, text) = botch(&[die(17), die(6)], &[die(4), pick(SWORD)]);
    says(&text, "6 damage");
    assert_eq!((table.campaign.delve.loot.things[0].id, table.item(SWORD).quality.unwrap().left), (SWORD, 2));
}

#[test]
fn nerves_warns_that_it_would_destroy_a_shield() {
    let mut table = Table::new();
    let Asking::Choice(choices) = table.asks(mishap(ADA, Doubt::Wounding), &[die(4)]).asking else { panic!() };
    assert_eq!((choices[1].label.as_str(), choices[1].detail.as_str()), ("Shield", "This would destroy it."));
    table.play(mishap(ADA, Doubt::Wounding), &[die(4), pick(SHIELD)]);
    assert!(table.campaign.item(SHIELD).is_err());
    says(&table.play(mishap(BRAM, Doubt::Wounding), &[die(4)]), "nothing in hand");
}

#[test]
fn overeager_hurts_both_even_on_a_miss() {
    let (table, text) = botch(&[die(1)], &[die(5), die(7)]);
    says(&text, "The target takes 7");
    assert_eq!(table.ada().hp, 1);
}

#[test]
fn haunted_fills_the_last_free_slot_even_on_a_miss_until_a_tick() {
    let (mut table, _) = botch(&[die(1)], &[die(6)]);
    table.play(mishap(ADA, Doubt::Wounding), &[die(6)]);
    assert_eq!(burdens(&table), [("Haunted by a nameless foe", 10), ("Haunted by a nameless foe", 11)]);
    let burden = table.ada().item_in(11).unwrap().id;
    says(&table.refuses_edit(|campaign, referee| campaign.drop_item(burden, referee)).reason, "burden");
    says(&table.refuses_edit(|campaign, referee| campaign.give(burden, BRAM, referee)).reason, "burden");
    says(&table.refuses_edit(|campaign, referee| campaign.discard(burden, referee)).reason, "burden");
    table.edit(|campaign, referee| campaign.set_boxes(ADA, Doubt::Slinking, 1, referee));
    assert_eq!(burdens(&table).len(), 2);
    table.wait(Span::DAY);
    table.play(swing(), &[die(19), dice(&[2, 3])]);
    assert_eq!(burdens(&table), []);
}

#[test]
fn a_burden_with_no_free_slot_forces_a_drop() {
    let mut table = Table::new();
    table.fill_slots();
    table.play(mishap(ADA, Doubt::Wounding), &[die(6), pick(ROPE)]);
    assert_eq!((burdens(&table)[0].1, table.campaign.delve.loot.things[0].id), (5, ROPE));
}

#[test]
fn rows_for_the_table_to_play_out_are_noted_for_ten_minutes() {
    for (doubt, face, name) in [
        (Doubt::Parleying, 1, "Can't stop talking"),
        (Doubt::Parleying, 2, "Wrong tone"),
        (Doubt::Parleying, 3, "Physical"),
        (Doubt::Parleying, 4, "Skittish"),
        (Doubt::Slinking, 3, "Unnecessary caution"),
        (Doubt::Daring, 1, "Hesitation"),
    ] {
        assert_eq!(suffer(doubt, &[die(face)]).0.conditions(), [(name, Some(600))]);
    }
}

#[test]
fn rows_that_leave_a_mark_stay() {
    for (doubt, face, name) in [
        (Doubt::Parleying, 5, "Oblivious"),
        (Doubt::Parleying, 6, "Resentment"),
        (Doubt::Slinking, 2, "Unwitting evidence"),
        (Doubt::Slinking, 5, "No restraint"),
    ] {
        let (mut table, _) = suffer(doubt, &[die(face)]);
        table.wait(Span::DAY * 30);
        assert_eq!((table.conditions(), table.ada().has(ConditionEffect::Lasting)), (vec![(name, None)], true));
    }
}

#[test]
fn pounding_heart_is_spent_by_the_next_save_only() {
    let (mut table, _) = suffer(Doubt::Slinking, &[die(1)]);
    table.play(swing(), &[die(12), die(2)]);
    says(&table.play(KnaveCommand::Save { who: ADA, save: Save::plain(Ability::Dex) }, &[dice(&[19, 3])]), "failed");
    assert_eq!(table.conditions(), []);
}

#[test]
fn paranoia_and_unsettled_last_1d6_plus_3_minutes_or_until_helped() {
    for (doubt, face, name) in [(Doubt::Slinking, 4, "Paranoia"), (Doubt::Daring, 3, "Unsettled")] {
        let (mut table, _) = suffer(doubt, &[die(face), die(2)]);
        assert_eq!(
            (table.conditions(), table.ada().has(ConditionEffect::UntilHelped)),
            (vec![(name, Some(300))], true)
        );
        let id = table.ada().conditions[0].id;
        table.edit(|campaign, referee| campaign.end_condition(ADA, id, referee));
        assert_eq!(table.conditions(), []);
    }
}

#[test]
fn a_crisis_of_conscience_goes_by_amends_or_a_slinking_tick() {
    let (mut table, _) = suffer(Doubt::Slinking, &[die(6)]);
    assert_eq!(burdens(&table), [("Guilt for the crime of day 1", 11)]);
    let burden = table.ada().item_in(11).unwrap().id;
    table.edit(|campaign, referee| campaign.lift_burden(ADA, burden, referee));
    assert_eq!(burdens(&table), []);
    table.play(mishap(ADA, Doubt::Slinking), &[die(6)]);
    table.edit(|campaign, referee| campaign.set_boxes(ADA, Doubt::Slinking, 1, referee));
    assert_eq!(burdens(&table), []);
}

#[test]
fn insecure_gear_wears_destroys_or_loses() {
    assert_eq!(suffer(Doubt::Daring, &[die(2), pick(SWORD), die(2)]).0.item(SWORD).quality.unwrap().left, 1);
    assert!(suffer(Doubt::Daring, &[die(2), pick(SWORD), die(4)]).0.campaign.item(SWORD).is_err());
    assert!(suffer(Doubt::Daring, &[die(2), pick(ROPE)]).0.campaign.item(ROPE).is_err());
}

#[test]
fn reckless_hurts_someone_on_this_phone_or_not() {
    assert_eq!(suffer(Doubt::Daring, &[die(4), pick(BRAM), die(5)]).0.campaign.party[1].hp, 3);
    let (table, text) = suffer(Doubt::Daring, &[die(4), pick("elsewhere"), die(5)]);
    says(&text, "Someone nearby takes 5");
    assert!(table.campaign.party.iter().all(|knave| knave.hp == 8));
}

#[test]
fn wild_abandon_and_maimed_hurt_and_leave_a_mark() {
    for (face, name, sides) in [(5, "Wild abandon", 4), (6, "Maimed", 6)] {
        let (table, _) = suffer(Doubt::Daring, &[die(face), die(sides)]);
        assert_eq!((table.ada().hp, table.conditions()), (8 - sides, vec![(name, None)]));
    }
}

#[test]
fn catastrophe_rolls_on_the_school_cast() {
    let (table, text) = miscast(&[die(1), die(3), die(2)]);
    let row = &content::catastrophes(School::Necromancy).rows[2];
    says(&text, "Your heart stops");
    says(&text, "page 40");
    assert_eq!(table.conditions(), [(format!("Catastrophe: {}", row.name).as_str(), Some(2 * 86_400))]);
}

#[test]
fn threatened_lasts_as_many_minutes_as_the_die_shows() {
    for face in 2..=4 {
        assert_eq!(miscast(&[die(face), die(5)]).0.conditions()[0].1, Some(face as u32 * 60));
    }
}

#[test]
fn tempted_lasts_1d10_plus_5_minutes() {
    let (table, _) = miscast(&[die(5), die(10)]);
    assert_eq!(
        (table.conditions(), table.ada().has(ConditionEffect::UntilHelped)),
        (vec![("Tempted", Some(900))], true)
    );
}

#[test]
fn frightened_drops_the_shard_and_ends_its_attunement() {
    let (mut table, _) = miscast(&[die(6), die(2)]);
    table.wait(Span::ROUND);
    says(&table.refuses_edit(|campaign, referee| campaign.give(SHARD, ADA, referee)).reason, "for 1 round");
    table.wait(Span::ROUND);
    table.edit(|campaign, referee| campaign.give(SHARD, ADA, referee));
    assert_eq!(table.status(SHARD), ShardStatus::Unattuned);
}

#[test]
fn a_plain_casting_asks_for_what_the_app_does_not_know() {
    says(&suffer(Doubt::Casting, &[die(1), pick("Vivimancy"), die(3)]).1, "Vivimancy");
    assert_eq!(suffer(Doubt::Casting, &[die(6), die(3)]).0.conditions(), [("Frightened", Some(30))]);
}

#[test]
fn a_stand_in_has_our_effects_if_its_owner_asks() {
    let mut theirs = mishap_table(Doubt::Wounding);
    (theirs.rows[0].name, theirs.rows[0].text) = (String::new(), "You sneeze.".to_owned());
    let roll = mishap(ADA, Doubt::Wounding);
    let mut table = Table::new();
    table.script.own_tables.push(knavesack::play::StandIn { table: theirs, with_effects: true });
    says(&table.play(roll.clone(), &[die(1)]), "You sneeze.");
    table.play(roll, &[die(3)]);
    assert_eq!(table.conditions(), [("Mishap", None), ("Shaken", Some(600))]);
    assert!(table.ada().has(ConditionEffect::Shaken));
}

#[test]
fn nerves_drops_a_weapon_that_was_drawn_from_the_pack() {
    let mut table = Table::new();
    table.edit(|campaign, referee| campaign.move_item(ADA, SWORD, 8, referee));
    table.play(swing(), &[die(2), die(12), die(3), die(4), pick(SWORD)]);
    assert_eq!((table.campaign.delve.loot.things[0].id, table.quality(SWORD)), (SWORD, Some(2)));
}

#[test]
fn outside_a_fight_shaken_lasts_ten_minutes() {
    let mut table = Table::new();
    table.play(mishap(ADA, Doubt::Wounding), &[die(3)]);
    assert_eq!(table.conditions(), [("Shaken", Some(600))]);
}

#[test]
fn a_stand_in_row_is_only_shown_as_written_until_it_is_ended() {
    let mut theirs = mishap_table(Doubt::Wounding);
    (theirs.rows[0].name, theirs.rows[0].text) = ("Lost eye".to_owned(), "permanent".to_owned());
    let mut table = Table::new();
    table.script.own_tables.push(StandIn { table: theirs, with_effects: false });
    table.play(mishap(ADA, Doubt::Wounding), &[die(1)]);
    table.play(mishap(ADA, Doubt::Wounding), &[die(6)]);
    table.wait(Span::DAY * 9);
    assert_eq!((table.conditions(), burdens(&table)), (vec![("Lost eye", None), ("Haunted", None)], vec![]));
}

#[test]
fn pounding_heart_is_over_by_dawn() {
    let (mut table, _) = suffer(Doubt::Slinking, &[die(1)]);
    table.wait(Span::DAY);
    assert_eq!(table.conditions(), []);
}
