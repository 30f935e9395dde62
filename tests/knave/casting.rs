use knavesack::knave::*;
use knavesack::play::script::*;
use knavesack::play::*;

use crate::table::*;

const OTHER: ItemId = ItemId(21);

/// Ada has a shard of each school, and has just cast from the second.
fn with_active(school: School, active: School) -> Table {
    let mut table = Table::confident();
    table.attuned_shard(SHARD, school);
    table.attuned_shard(OTHER, active);
    table.play(cast(OTHER, None), &[]);
    table
}

#[test]
fn a_spell_runs_ten_minutes_a_level_once_a_day() {
    let mut table = Table::confident();
    table.ada_mut().level = 3;
    table.attuned_shard(SHARD, School::Diabolism);
    says(&table.play(cast(SHARD, None), &[]), "The spell lasts 30 min");
    assert_eq!((table.campaign.active_spells.len(), table.item(SHARD).cast_today), (1, true));
    says(&table.refuses(cast(SHARD, None)), "cast today");
    says(&table.wait(Span::MINUTE * 30), "Diabolism trick, cast by Ada, ends.");
    assert_eq!(table.campaign.active_spells, []);
    table.play(time::TimeCommand::WaitForDawn, &[]);
    assert!(table.campaign.castable(ADA, SHARD).is_ok());
}

#[test]
fn the_house_rule_for_unlimited_casts_leaves_books_out() {
    let mut table = Table::confident();
    table.campaign.rules.unlimited_shard_casts = true;
    table.attuned_shard(SHARD, School::Diabolism);
    table.ada_mut().stow(Item::new_book(OTHER, spell(School::Vivimancy)));
    for item in [OTHER, SHARD, SHARD] {
        table.play(cast(item, None), &[]);
    }
    says(&table.refuses(cast(OTHER, None)), "cast today");
}

#[test]
fn in_a_fight_the_shard_must_be_at_hand() {
    let mut table = with_active(School::Diabolism, School::Diabolism);
    table.edit(|campaign, referee| campaign.move_item(ADA, SHARD, 9, referee));
    table.edit(Campaign::start_fight);
    says(&table.refuses(cast(SHARD, None)), "in the pack");
}

#[test]
fn fire_clashes_with_water_and_earth_with_air() {
    use School::*;
    let rules = HouseRules::default();
    assert_eq!(rules.schools_clashing_with(Diabolism), [Psychomancy, Vivimancy, Physiurgy]);
    assert_eq!(rules.schools_clashing_with(Physiurgy), [Diabolism, Elementalism, Apotropaism]);
    assert_eq!(rules.schools_clashing_with(Necromancy), [Spiritualism, Translocation, RopeTricks]);
    assert_eq!(rules.schools_clashing_with(RopeTricks), [Necromancy, Arachnomorphosis, CunningCraft]);
}

#[test]
fn a_failed_clash_save_casts_the_spell_with_a_catastrophe() {
    let mut table = with_active(School::Diabolism, School::Vivimancy);
    let text = table.play(cast(SHARD, None), &[die(14), die(2)]);
    says(&text, "clashes with Vivimancy trick");
    says(&text, "14 + INT 1 = 15");
    says(&text, "Brimstone tongue");
    assert_eq!(table.campaign.active_spells.len(), 2);
}

#[test]
fn a_clash_needs_an_incompatible_shard_that_is_running_and_near() {
    with_active(School::Diabolism, School::Necromancy).play(cast(SHARD, None), &[]);
    with_active(School::Diabolism, School::Vivimancy).play(cast(SHARD, Some(false)), &[]);
    let mut table = with_active(School::Diabolism, School::Vivimancy);
    table.wait(Span::TURN);
    says(&table.asks(cast(SHARD, Some(true)), &[]).text, "Catastrophe save");
    table.play(cast(SHARD, None), &[]);
    assert_eq!((table.campaign.active_spells.len(), table.conditions()), (1, vec![]));
}

#[test]
fn the_clash_save_is_apart_from_the_doubt_save() {
    let mut table = with_active(School::Diabolism, School::Vivimancy);
    table.ada_mut().doubts[Doubt::Casting as usize].faced_today = false;
    let text = table.play(cast(SHARD, None), &[die(3), die(15), die(5), die(1)]);
    says(&text, "Catastrophe save: passed");
    assert_eq!(table.conditions(), [("Tempted", Some(360))]);
}

#[test]
fn the_last_five_schools_borrow_from_all_of_the_seven() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..60 {
        let mut table = with_active(School::RopeTricks, School::Necromancy);
        table.script = Script::seeded(seed);
        seen.insert(table.asks(cast(SHARD, None), &[die(2)]).key);
    }
    assert_eq!(seen.len(), 7);
}

#[test]
fn an_unstable_shard_calls_for_a_save_and_a_dead_one_does_nothing() {
    let mut table = Table::confident();
    table.attuned_shard(SHARD, School::Diabolism);
    table.campaign.item_mut(SHARD).unwrap().shard_mut().unwrap().integrity = Integrity::Unstable;
    says(&table.asks(cast(SHARD, None), &[]).text, "Catastrophe save");
    table.campaign.item_mut(SHARD).unwrap().shard_mut().unwrap().integrity = Integrity::Dead;
    says(&table.refuses(cast(SHARD, None)), "Dead shard");
}

#[test]
fn the_level_is_filled_in() {
    let text = |name: &str, level| content::spells().iter().find(|spell| spell.name == name).unwrap().text_at(level);
    says(&text("Sleep", 1), "1 creature nods off");
    says(&text("Sleep", 3), "3 creatures nod off");
    says(&text("Attract", 1), "Pick 2 objects");
    says(&text("Pit", 3), "15 ft down");
    for spell in content::spells().into_iter().chain(content::school_spells()) {
        let words: Vec<String> = spell.text_at(1).split([' ', ',', '.']).map(Into::into).collect();
        let is_wrong = |pair: &[String]| pair[0] == "L" || pair[0] == "1" && pair[1].ends_with('s');
        assert!(!words.windows(2).any(is_wrong), "{}", spell.text_at(1));
    }
    let own = Spell { text: "Lé digs an L-shaped pit L x 2 ft deep.".to_owned(), ..spell(School::Diabolism) };
    assert_eq!(own.text_at(4), "Lé digs an L-shaped pit 8 ft deep.");
}
