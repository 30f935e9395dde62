//! Bonuses, magic items, secrets and valuables.

use std::collections::BTreeSet;

use knavesack::knave::content::{read_item, treasures, unknown_treasure};
use knavesack::knave::fight::{FightCommand, FoeId};
use knavesack::knave::*;
use knavesack::play::script::{dice, die, pick};
use knavesack::play::{Action, Span};

use crate::table::*;

fn using(item: ItemId) -> GearCommand {
    GearCommand::Use { who: ADA, item, on_another: false }
}

fn armor(table: &Table) -> i32 {
    table.ada().armor_defense(&table.campaign.rules)
}

fn against_two_orcs(table: &mut Table) -> [FoeId; 2] {
    table.play(FightCommand::AddFoes { text: "2 Orcs: HD 2, HP 12, Armor 13, Attack 1d6, Morale 7".to_owned() }, &[]);
    let ids: Vec<FoeId> = table.campaign.foes().map(|foe| foe.id).collect();
    ids.try_into().unwrap()
}

#[test]
fn a_weapons_bonus_counts_in_the_chance_the_attack_and_the_damage() {
    let mut table = Table::bare();
    let dagger = table.add("dagger +2");
    let weapon = table.item(dagger).weapon().unwrap();
    assert_eq!((table.ada().to_hit(weapon), table.ada().hit_chance(weapon, 14, Edge::Plain)), (4, 0.5));
    let text = table.play(KnaveCommand::Attack { attack: attack_with(dagger) }, &[die(10), die(3)]);
    says(&text, "10 + STR 2 + weapon 2 = 14");
    says(&text, "Damage: 5 (d6+2)");

    let renamed = ItemChanges { name: Some("Sting +1".to_owned()), ..ItemChanges::default() };
    table.play(GearCommand::Edit { item: dagger, changes: renamed }, &[]);
    assert_eq!(table.item(dagger).bonus, 1);
    table.play(GearCommand::Edit { item: dagger, changes: ItemChanges { bonus: Some(0), ..Default::default() } }, &[]);
    assert_eq!((table.item(dagger).name.as_str(), table.item(dagger).price), ("Sting", 5));
}

#[test]
fn the_best_armor_helmet_and_shield_count_with_their_bonuses() {
    let mut table = Table::bare();
    for typed in ["brigandine", "gambeson +2", "helmet", "helmet +1", "shield", "shield +3"] {
        table.add(typed);
    }
    assert_eq!(
        table.ada().armor_terms(&table.campaign.rules),
        [("Gambeson +2", 3), ("Helmet +1", 2), ("Shield +3", 4)]
    );
    assert_eq!(armor(&table), 20);
}

#[test]
fn all_forty_are_in_the_search_are_found_by_name_and_can_be_used() {
    let (all, entries) = (treasures(), entries());
    assert_eq!(all.iter().map(|item| &item.name).collect::<BTreeSet<_>>().len(), 40);
    for item in all {
        assert!(entries.iter().any(|entry| entry.title == item.name && entry.ours), "{}", item.name);
        assert_eq!(read_item(&item.name).as_ref(), Ok(&item));
        let mut table = Table::bare();
        let id = table.add(&item.name);
        table.script.play_at_random(&mut table.campaign, using(id)).unwrap();
        let left = table.campaign.item(id).ok().map(|used| used.charges().unwrap().left);
        assert_eq!(left, item.charges().map(|charges| charges.full - 1), "{}", item.name);
    }
}

#[test]
fn a_potion_heals_its_drinker_or_a_fallen_friend() {
    let mut table = Table::bare();
    (table.ada_mut().hp, table.campaign.party[1].hp) = (1, 0);
    let (first, item) = (table.add("potion of healing"), table.add("potion of healing"));
    table.play(using(first), &[die(4)]);
    table.play(GearCommand::Use { who: ADA, item, on_another: true }, &[pick(BRAM), die(2)]);
    assert_eq!((table.ada().hp, table.campaign.party[1].hp, table.ada().items.len()), (6, 3, 0));
}

#[test]
fn a_bonus_lasts_its_time_shows_in_the_working_and_is_not_doubled() {
    let mut table = Table::bare();
    for typed in ["bark skin potion", "bark skin potion", "ox blood potion", "potion of glowworms"] {
        let potion = table.add(typed);
        table.play(using(potion), &[]);
    }
    assert_eq!((armor(&table), table.campaign.light_left()), (14, Some(Span::HOUR * 4)));
    let save = || KnaveCommand::Save { who: ADA, save: Save::plain(Ability::Str) };
    says(&table.play(save(), &[die(10)]), "10 + STR 2 + Potion of ox blood 4 = 16, over 15");
    table.wait(Span::TURN);
    assert_eq!((armor(&table), table.ada().bonus(Ability::Str)), (11, 2));

    let luck = table.add("potion of borrowed luck");
    table.play(using(luck), &[]);
    for _ in 0..2 {
        says(&table.play(save(), &[dice(&[3, 18])]), "18 + STR 2");
    }
}

#[test]
fn a_wand_reaches_foes_who_save_for_half() {
    let mut table = Table::bare();
    let [cinders, frost, rust] = ["cinders", "hoarfrost", "rust"].map(|name| table.add(&format!("wand of {name}")));
    let [first, second] = against_two_orcs(&mut table);
    table.play(using(cinders), &[dice(&[3, 3, 3]), die(20), die(1)]);
    table.play(using(frost), &[pick(first), die(1), die(2)]);
    table.play(using(rust), &[pick(second)]);
    let state = |foe| {
        let (found, armor) = (table.campaign.foe(foe).unwrap(), table.campaign.foe_armor(foe).unwrap());
        (found.hp, found.can_attack(), armor)
    };
    assert_eq!([first, second].map(state), [(7, false, 13), (3, true, 10)]);
}

#[test]
fn disadvantage_on_foes_counts_in_their_saves_and_an_ally_can_be_warded() {
    let mut table = Table::bare();
    table.play(delve::BearerCommand::Hire { values: Default::default() }, &[]);
    let (gnats, frost, item) =
        (table.add("wand of gnats"), table.add("wand of hoarfrost"), table.add("potion of bark skin"));
    let ally = table.campaign.allies()[0].foes[0].id;
    let [first, _] = against_two_orcs(&mut table);
    table.play(using(gnats), &[die(1), die(20)]);
    table.play(using(frost), &[pick(first), die(2), dice(&[20, 1])]);
    assert!(!table.campaign.foe(first).unwrap().can_attack());
    let bare = table.campaign.foe_armor(ally).unwrap();
    table.play(GearCommand::Use { who: ADA, item, on_another: true }, &[pick(ally)]);
    assert_eq!(table.campaign.foe_armor(ally), Ok(bare + 3));
}

#[test]
fn with_no_foe_entered_the_referee_is_told() {
    let mut table = Table::bare();
    let wand = table.add("wand of cinders");
    let text = table.play(using(wand), &[dice(&[1, 2, 3])]);
    says(&text, "Tell the referee: 6 damage");
    says(&text, "saves over 11 takes half");
    let charges = table.item(wand).charges().unwrap();
    assert_eq!((charges.left, table.ada().hp), (charges.full - 1, 8));
}

#[test]
fn a_charm_returns_at_dawn_and_a_wand_never() {
    let mut table = Table::bare();
    let (charm, wand) = (table.add("tortoise brooch"), table.add("wand of dowsing"));
    table.play(using(charm), &[]);
    table.play(using(wand), &[]);
    says(&table.refuses(using(charm)), "return at dawn");
    table.wait(Span::DAY);
    assert_eq!([charm, wand].map(|id| table.item(id).charges().unwrap().left), [1, 8]);
}

#[test]
fn a_scroll_casts_its_spell_with_no_doubt() {
    let mut table = Table::new();
    let scroll = table.add("scroll of fog cloud");
    table.play(using(scroll), &[]);
    assert_eq!(
        (table.campaign.active_spells[0].name.as_str(), table.campaign.active_spells[0].shard),
        ("Fog Cloud", None)
    );
    assert!(table.campaign.item(scroll).is_err() && !table.ada().confidence(Doubt::Casting).faced_today);
}

#[test]
fn nothing_that_is_said_or_offered_hangs_on_a_secret() {
    let all_that_shows = |item: Item| {
        let mut table = Table::bare();
        let add = GearCommand::Add { who: ADA, item: item.unidentified(3), slot: None };
        let mut shown = vec![add.describe(&table.campaign), table.play(add, &[])];
        let item = table.ada().items[0].clone();
        shown.push(format!(
            "{:?} {:?}",
            Item { secret: None, ..item.clone() },
            table.campaign.offers(ADA, item.id, None)
        ));
        for command in [GearCommand::Drop { item: item.id }, GearCommand::PickUp { who: ADA, item: item.id }] {
            shown.extend([command.describe(&table.campaign), table.play(command, &[])]);
        }
        shown.push(using(item.id).describe(&table.campaign));
        shown
    };
    assert_eq!(treasures().into_iter().map(all_that_shows).collect::<BTreeSet<_>>().len(), ItemKind::MAGICAL.len());
    let looks_of = |seeds: std::ops::Range<u64>| -> BTreeSet<String> {
        let potions = seeds.map(|seed| unknown_treasure(Some(&ItemKind::Potion), seed));
        potions.filter(|potion| potion.true_name() == "Potion of healing").map(|potion| potion.name).collect()
    };
    assert_eq!(looks_of(0..14 * 12).len(), 12, "a look tells nothing");
}

#[test]
fn a_secret_is_out_once_it_is_tried_or_named() {
    let mut table = Table::bare();
    table.ada_mut().hp = 1;
    let [potion, wand, sword] = ["potion of healing", "wand of rust", "sword +1"].map(|typed| {
        let item = read_item(typed).unwrap().unidentified(0);
        table.play(GearCommand::Add { who: ADA, item, slot: None }, &[]);
        table.ada().items.iter().find(|item| item.true_name().eq_ignore_ascii_case(typed)).unwrap().id
    });
    assert_eq!((table.item(sword).name.as_str(), table.item(sword).resale_price()), ("Rune-marked sword", 5));
    says(&table.play(using(potion), &[die(2)]), "Murky potion proves to be Potion of healing");
    table.play(GearCommand::Identify { item: wand }, &[]);
    says(&table.play(KnaveCommand::Attack { attack: attack_with(sword) }, &[die(2)]), "weapon 1");
    assert_eq!((table.ada().hp, table.item(wand).charges().unwrap().left, table.item(sword).bonus), (4, 5, 1));
}

#[test]
fn a_valuable_takes_a_slot_and_sells_in_full() {
    let mut table = Table::bare();
    let (crown, garnets) = (table.add("crown worth 5000"), table.add("4 garnets worth 50 each"));
    let offers = [table.item(crown).resale_price(), table.item(garnets).some(3).resale_price()];
    assert_eq!((offers, table.ada().slots_used()), ([5000, 150], 2));
}

#[test]
fn dice_are_read_as_typed_and_scale_with_the_level() {
    let read = |text| Dose::read_amount(text).map(|amount| amount.to_string()).ok();
    assert_eq!(["d8", " 2D4 + 1", "5"].map(read), ["1d8", "2d4+1", "5"].map(|dice| Some(dice.to_owned())));
    assert_eq!(["", "0", "lots", "2d", "-2d6"].map(read), [None, None, None, None, None]);
    assert_eq!(["1 + d4", "d6+d6-1", "2d4 hp"].map(read), ["1d4+1", "2d6-1", "2d4"].map(|dice| Some(dice.to_owned())));
    assert!(["1d6 2", "d6+d8", "4d6kh3", "4dF", "d66", "3-d6", "d6*2"].into_iter().all(|text| read(text).is_none()));
    let does = Use::heal(Dose::read_amount("d4+1").unwrap()).per_level().on(Whom::Party);
    assert_eq!(does.in_words(Some(3)), "The whole party: heals 3d4+3 HP.");
}
