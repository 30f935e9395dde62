//! A found shard's spell is hidden until attuning ends.

use std::collections::BTreeSet;
use std::sync::Arc;

use knavesack::dice::Luck;
use knavesack::knave::content::{school_spells, spells};
use knavesack::knave::time::TimeCommand;
use knavesack::knave::*;
use knavesack::play::{Action, Id, NextStep, Pending, RealTime, Span, Step};
use knavesack::tables::{Own, UserTable, read_tables};

use crate::table::*;

const SECRET: &str = "Physiurgy trick";

fn take(table: &mut Table, spell: Spell) -> (ItemId, String) {
    let command = Command::from(MagicCommand::TakeShard { who: ADA, spell, slot: None });
    let said = command.describe(&table.campaign) + &table.play(command, &[]);
    (table.ada().items.iter().rfind(|item| item.shard().is_some()).unwrap().id, said)
}

fn shown(table: &Table, item: ItemId) -> &str {
    &table.item(item).spell().unwrap().name
}

/// The spells that a violet shard turns out to hold, over many tries.
fn drawn(source: SpellSource, own: &Own) -> BTreeSet<String> {
    let mut table = Table::bare();
    table.play(RulesCommand::SetSpellSource { source }, &[]);
    let (item, _) = take(&mut table, Spell::unknown(School::Physiurgy));
    table.wait(Span::DAY - Span::ROUND);
    let wait = |seed| {
        let mut pending = Pending::new(Command::from(TimeCommand::Wait { span: Span::ROUND }), RealTime(0), false);
        let Step::Done(finished) = pending.run_with(&table.campaign, &mut Luck::seeded(seed), own) else { panic!() };
        finished.state.item(item).unwrap().spell().unwrap().name.clone()
    };
    (0..150).map(wait).collect()
}

fn violet(spells: Vec<Spell>) -> BTreeSet<String> {
    spells.into_iter().filter(|spell| spell.school == School::Physiurgy).map(|spell| spell.name).collect()
}

#[test]
fn a_spell_that_was_set_is_in_no_word_until_the_last_second() {
    for is_set_later in [false, true] {
        let (mut table, secret) = (Table::bare(), spell(School::Physiurgy));
        let first = if is_set_later { Spell::unknown(School::Physiurgy) } else { secret.clone() };
        let (item, mut said) = take(&mut table, first);
        if is_set_later {
            said += &table.play(MagicCommand::SetSpell { item, spell: secret.clone() }, &[]);
        }
        said += &table.wait(Span::DAY - Span::ROUND);
        said += &table.refuses(cast(item, None));
        said += &table.refuses(MagicCommand::RevealSpell { item });
        table.campaign = serde_json::from_str(&serde_json::to_string(&table.campaign).unwrap()).unwrap();
        assert!(!said.contains(SECRET) && !said.contains(&secret.text), "{said}");
        assert!(table.item(item).spell().unwrap().is_unknown() && table.campaign.own_spells.is_empty());
        assert_eq!(table.item(item).name, "Amethyst shard");

        says(&table.wait(Span::ROUND), "Amethyst shard holds Physiurgy trick");
        assert_eq!(table.campaign.castable(ADA, item), Ok(&secret));
        assert_eq!(table.item(item).name, "Physiurgy trick shard");
    }
}

#[test]
fn a_random_shard_is_attuning_at_once_and_its_result_offers_the_wait() {
    let mut table = Table::bare();
    let outcome = table.outcome(MagicCommand::FindRandomShard { who: ADA, slot: None }, &[]);
    let Some((NextStep::WaitOut(item), _)) = outcome.next_step() else { panic!("no wait is offered") };
    let item = ItemId::from(item);
    assert!(table.item(item).spell().unwrap().is_unknown());
    table.wait(Span::DAY);
    let spell = table.campaign.castable(ADA, item).unwrap();
    assert!(!outcome.text().contains(&spell.name) && outcome.text().contains(spell.school.crystal()));
}

#[test]
fn the_house_rule_says_which_spells_are_drawn() {
    let (ours, knaves, none) = (violet(school_spells()), violet(spells()), Own::default());
    assert_eq!(drawn(SpellSource::Schools, &none), ours);
    assert_eq!(drawn(SpellSource::Knave, &none), knaves);
    assert_eq!(drawn(SpellSource::default(), &none), &ours | &knaves);
}

#[test]
fn a_list_joins_its_school_or_replaces_our_six_there_alone() {
    let list = read_tables("", "Spell,School,Effect\nBalm,Physiurgy,It soothes\nZap,Evocation,It stings")
        .unwrap()
        .tables
        .remove(0)
        .table;
    let own = |replaces_our_spells| Own(vec![(Id(1), Arc::new(UserTable { replaces_our_spells, ..list.clone() }))]);
    let balm = BTreeSet::from(["Balm".to_owned()]);
    assert_eq!(drawn(SpellSource::Schools, &own(false)), &balm | &violet(school_spells()));
    assert_eq!(drawn(SpellSource::Schools, &own(true)), balm);
    assert_eq!(drawn(SpellSource::Knave, &own(true)), violet(spells()));
    assert_eq!(Campaign::default().known_spells(&[own(true).0[0].1.to_spell_list()]).len(), 1 + 66 + 100);
}

#[test]
fn a_hidden_spell_counts_as_taken_and_a_school_can_run_out() {
    let mut table = Table::bare();
    (table.campaign.rules.unique_spells, table.campaign.rules.spell_source) = (true, SpellSource::Schools);
    for (id, spell) in (50..).zip(school_spells().into_iter().filter(|spell| spell.school == School::Physiurgy)) {
        table.campaign.party[1].stow(Item::found_shard(ItemId(id), spell));
    }
    let (item, _) = take(&mut table, Spell::unknown(School::Physiurgy));
    says(&table.refuses(MagicCommand::SetSpell { item, spell: spell_called("Pinch Shut") }), "taken");
    says(&table.refuses(MagicCommand::SetSpell { item, spell: spell(School::Diabolism) }), "only a spell of Physiurgy");
    says(&table.wait(Span::DAY), "the referee must name one");
    table.play(MagicCommand::SetSpell { item, spell: spell(School::Physiurgy) }, &[]);
    assert_eq!(shown(&table, item), SECRET);
}

#[test]
fn an_edit_keeps_the_secret_and_an_aura_given_by_hand_lets_it_be_revealed() {
    let mut table = Table::bare();
    let (item, _) = take(&mut table, spell(School::Physiurgy));
    let (name, aura) = (Some("Granny's stone".to_owned()), Some(AuraOwner::Knave(ADA)));
    table.play(GearCommand::Edit { item, changes: ItemChanges { name, aura, ..ItemChanges::default() } }, &[]);
    says(&table.refuses(cast(item, None)), "not known yet");
    table.play(MagicCommand::RevealSpell { item }, &[]);
    assert_eq!((table.item(item).name.as_str(), shown(&table, item)), ("Granny's stone", SECRET));
}

#[test]
fn a_shard_that_an_earlier_version_stored_keeps_its_spell_through_attuning() {
    let stored = r#"{"shard":{"spell":{"name":"Sleep","school":"psychomancy","text":"Zzz.","lasts":{"per_level":600}},
        "integrity":"whole","aura":null,"attuning":null}}"#;
    let mut table = Table::bare();
    table.ada_mut().hold(Item::new(SHARD, "Sleep shard", serde_json::from_str(stored).unwrap()));
    table.play(MagicCommand::Attune { who: ADA, item: SHARD }, &[]);
    assert_eq!(shown(&table, SHARD), "Sleep");
    table.wait(Span::DAY);
    assert_eq!(table.campaign.castable(ADA, SHARD).unwrap().text, "Zzz.");
}
