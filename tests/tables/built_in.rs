use std::collections::BTreeSet;

use knavesack::tables::{Found, Index, Library};
use knavesack::{board, fudge, havokk, knave};

fn library() -> Library {
    let entries = [knave::entries(), fudge::entries(), havokk::entries(), board::entries()].concat();
    Library { entries, tables: knave::tables() }
}

#[test]
fn nothing_shares_an_id() {
    let mut ids = BTreeSet::new();
    let repeated: Vec<String> = library().everything().map(Found::id).filter(|id| !ids.insert(id.clone())).collect();
    assert_eq!(repeated, [""; 0]);
}

/// Bookmarks, pins and logs hold these ids. The list may gain lines, but must never lose one.
#[test]
fn every_released_id_still_finds_its_rule_table_or_named_row() {
    let ids: BTreeSet<String> = library().everything().map(Found::id).collect();
    let lost = include_str!("released-ids.txt").lines().filter(|id| !ids.contains(*id));
    assert_eq!(lost.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_entry_is_among_the_first_found_by_its_title() {
    let (library, index) = (library(), Index::new(library()));
    let lost =
        library.entries.iter().filter(|entry| !index.search(&entry.title, 4).found.contains(&Found::Entry(entry)));
    assert_eq!(lost.map(|entry| entry.id.as_str()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn questions_from_the_table_get_their_answer_first() {
    let index = Index::new(library());
    for (query, id) in [
        ("What does Haunted do again?", "knave.mishap.wounding.haunted"),
        ("hauntd", "knave.mishap.wounding.haunted"),
        ("crisis of concience", "knave.mishap.slinking.crisis-of-conscience"),
        ("wounding mishaps", "knave.mishap.wounding"),
        ("price of torches", "knave.price.torch"),
        ("adhere", "knave.spell.adhere"),
        ("sulfur", "knave.school.necromancy"),
        ("crowbar price", "knave.price.crowbar"),
        ("how much is a crowbar", "knave.price.crowbar"),
        ("stealth", "knave.doubt.slinking"),
        ("persuade", "knave.doubt.parleying"),
        ("parly", "knave.doubt.parleying"),
        ("wounded", "knave.doubt.wounding"),
        ("death", "knave.rule.harm"),
        ("convert", "board.rule.effects"),
        ("convert a monster", "knave.rule.monsters"),
        ("cloak and dagger", "board.card.cloak-dagger"),
    ] {
        assert_eq!(index.search(query, 1).found[0].id(), id, "{query}");
    }
}

#[test]
fn the_bestiary_is_found_with_its_armor_and_hp() {
    let index = Index::new(library());
    let found = index.search("wolves", 1).found[0];
    assert_eq!(found.id(), "knave.foe.wolf");
    assert!(found.text().starts_with("Armor ") && found.text().contains("HP "), "{}", found.text());
}

#[test]
fn a_foe_as_the_search_words_it_reads_back_as_a_stat_line() {
    let wolf = library().find("knave.foe.wolf").map(|found| found.text().to_owned()).unwrap();
    let line = format!("Mere-hound: {}.", wolf.split(". Number").next().unwrap());
    let mention = knave::read::foes_in(&line, &Default::default()).remove(0);
    let read = knave::Campaign::default().read_foes(&mention.text).unwrap().remove(0).stats;
    assert_eq!((read.name.as_str(), read.hit_dice), ("Mere-hound", 2));
}

#[test]
fn a_search_from_knave_puts_knave_first_and_cards_last() {
    let index = Index::new(library());
    let tier = |found: &Found| (found.id().starts_with("board.card."), !found.id().starts_with("knave."));
    let tiers = |found: &[Found]| found.iter().map(tier).collect::<Vec<_>>();
    for query in ["shield", "attack", "move"] {
        let found = tiers(&index.search_from_knave(query, 500).found);
        assert!(found.is_sorted() && found[0] == (false, false), "{query}");
    }
    assert_eq!(tiers(&index.search_from_knave("dagger", 500).found).last(), Some(&(true, true)));
    assert_eq!(index.search_from_knave("convert", 1).found[0].id(), "knave.rule.monsters");
    assert_eq!(index.search_from_knave("help", 1).found[0].id(), "knave.rule.playing");
}
