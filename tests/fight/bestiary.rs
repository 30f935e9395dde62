use std::collections::BTreeSet;

use knavesack::knave::Campaign;
use knavesack::knave::fight::*;
use knavesack::knave::read::{OwnFoes, Tap, foes_in, spans};
use knavesack::play::Id;
use knavesack::play::script::dice;

use crate::table::*;
use crate::{add, block};

#[test]
fn every_beast_is_read_whole_and_follows_knaves_rules() {
    assert!(bestiary().len() >= 60);
    assert_eq!(bestiary().iter().map(Beast::id).collect::<BTreeSet<_>>().len(), bestiary().len());
    for (beast, entry) in bestiary().iter().zip(entries()) {
        let block = beast.block();
        let stats = &block.stats;
        assert_eq!((stats.attack, stats.usual_hp()), (stats.hit_dice, (4 * stats.hit_dice).max(2)), "{}", beast.name);
        assert_eq!((plural(beast.name), singular(beast.plural)), (beast.plural.into(), beast.name.into()));
        assert_eq!(block.number.to_string(), beast.appearing);
        assert!(
            stats.routines[0].strikes[0].damage.is_some() && !stats.routines[0].strikes[0].name.is_empty(),
            "{stats:?}"
        );
        assert_eq!(Campaign::default().read_foes(&beast.group()).unwrap(), std::slice::from_ref(&block));
        assert_eq!(beast_by_id(&entry.id), Some(beast));
        assert!(entry.ours && entry.text.starts_with(&format!("Armor {}, HP {}", stats.armor, stats.usual_hp())));
        // The form that edits a foe shows its attacks as text, and must read them back the same.
        let changes = StatChanges { attacks: Some(stats.attacks_in_words()), ..StatChanges::default() };
        assert_eq!(block.clone().changed(&BlockChanges { stats: changes, ..BlockChanges::default() }).unwrap(), block);
    }
}

#[test]
fn a_plural_rolls_the_number_appearing_and_a_singular_is_one() {
    let mut table = Table::bare();
    table.play(add("goblins"), &[dice(&[1, 2])]);
    table.play(add("an ogre"), &[]);
    let groups: Vec<_> = table.campaign.groups().iter().map(|group| (group.title(), group.foes.len())).collect();
    assert_eq!(groups, [("Goblins".into(), 3), ("Ogre".into(), 1)]);
    says(&table.refuses(add("Goblin with 30 friends")), "no AC or HD");
}

fn own_foes() -> OwnFoes {
    let lines = ["2d4 Mire hounds: AC 14, HD 2", "Goblin: AC 15, HD 3", "Rat king of Ur: AC 16, HD 5"];
    OwnFoes::new((0..).map(Id).zip(lines.map(block)).collect())
}

#[test]
fn the_users_foes_are_found_in_running_text_as_ours_are_and_before_them() {
    let own = own_foes();
    let text = "The rat king of Ur waits with 3 starved mire hounds, a goblin and 2 rats. A statue of a mire hound.";
    let read = |mention: &knavesack::knave::read::Mention| {
        let block = Campaign::default().read_foes_knowing(&mention.text, &own).unwrap().remove(0);
        (block.number.to_string(), block.stats.armor)
    };
    let found: Vec<_> = foes_in(text, &own).iter().map(read).collect();
    assert_eq!(found, [("1", 16), ("3", 14), ("1", 15), ("2", 11)].map(|(number, armor)| (number.to_owned(), armor)));
    let taps: Vec<Tap> = spans("Mire hounds chase a wolf.", &own).into_iter().filter_map(|span| span.tap).collect();
    assert_eq!(taps, [Tap::LookUp(OwnFoe::entry_id(Id(0))), Tap::LookUp("knave.foe.wolf".into())]);
}

#[test]
fn no_name_is_kept_twice() {
    let own = own_foes();
    assert_eq!(own.keeping(&block("5 Mire hounds: AC 14, HD 2")), Keeping::Needless);
    assert_eq!(own.keeping(&beast("ogre").unwrap().block()), Keeping::Needless);
    assert_eq!(own.keeping(&block("mire hound: AC 12, HD 2")), Keeping::Replaces(Id(0)));
    assert_eq!(own.keeping(&block("Ogre: AC 19, HD 2")), Keeping::New);
    assert!(own.ensure_name_is_free("GOBLIN", Id(1)).is_ok() && own.ensure_name_is_free("GOBLIN", Id(0)).is_err());
}

#[test]
fn a_name_may_be_the_users_own_and_one_that_is_nobodys_is_said_to_be() {
    let own = own_foes();
    let read = |text| Campaign::default().read_foes_knowing(text, &own);
    let armors = |text| read(text).unwrap().iter().map(|foe| (foe.label(), foe.stats.armor)).collect::<Vec<_>>();
    assert_eq!(armors("mire hound"), [("Mire hound".into(), 14)]);
    assert_eq!(armors("Mire hounds, goblin x2"), [("2d4 Mire hounds".into(), 14), ("2 Goblins".into(), 15)]);
    assert_eq!(armors("3 mire hounds and an ogre")[1].0, "Ogre");

    let chief = Campaign::default().read_foes("goblin chief").unwrap().remove(0).stats;
    assert_eq!((chief.name.as_str(), chief.armor), ("goblin chief", beast("goblin").unwrap().block().stats.armor));
    says(&chief.remarks, "“goblin chief” is in no bestiary, so these are the numbers of our Goblin.");
    says(&read("an ogre and a glumph").unwrap_err().reason, "“a glumph” is in no bestiary");
}

#[test]
fn foes_are_found_in_running_text() {
    for (text, expected) in [
        ("3d6 Rats", vec![("3d6 Rats", "3d6 Rats")]),
        (
            "Four hungry wolves and a giant spider, 20 gp.",
            vec![("Four hungry wolves", "4 Wolves"), ("giant spider", "Giant spider")],
        ),
        (
            "1d4+1 giant rats; Skeletons (2d4)",
            vec![("1d4+1 giant rats", "1d4+1 Giant rats"), ("Skeletons (2d4)", "2d4 Skeletons")],
        ),
        ("A shadow falls on the door that they guard. It cannot bear weight.", vec![]),
        ("200 gp of goblins’ loot", vec![("goblins", "2d4 Goblins")]),
        (
            "A damp hall. Here 3 goblins (AC 13, HD 1, Dam 1d6) dice for 2d6 sp. The goblins fear the ogre.",
            vec![("3 goblins (AC 13, HD 1, Dam 1d6)", "3 goblins")],
        ),
        (
            "Straw and bones.\nMire hound: AC 13, HD 2, ML 8\nA chest holds 30 gp.",
            vec![("Mire hound: AC 13, HD 2, ML 8", "Mire hound")],
        ),
    ] {
        let mentions = foes_in(text, &Default::default());
        let found: Vec<_> =
            mentions.iter().map(|mention| (&text[mention.range.clone()], mention.label.as_str())).collect();
        assert_eq!(found, expected);
        for mention in &mentions {
            assert_eq!(Campaign::default().read_foes(&mention.text).unwrap()[0].label(), mention.label);
        }
    }
}

#[test]
fn singulars_and_plurals() {
    for (one, many) in [
        ("Fox", "Foxes"),
        ("Cyclops", "Cyclopes"),
        ("Zombie", "Zombies"),
        ("Harpy", "Harpies"),
        ("Thief", "Thieves"),
        ("Human", "Humans"),
        ("Man-at-arms", "Men-at-arms"),
        ("Knight of the Rose", "Knights of the Rose"),
        ("TOAD, HORNED", "TOADS, HORNED"),
        ("Octopus", "Octopuses"),
        ("Horse", "Horses"),
        ("Lizardfolk", "Lizardfolk"),
        ("Giant louse", "Giant lice"),
    ] {
        assert_eq!((singular(many), singular(one), plural(one)), (one.into(), one.into(), many.into()));
    }
}
