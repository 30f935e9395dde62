use knavesack::play::Id;
use knavesack::tables::{Entry, Index, Library, Piece, pieces};
use proptest::prelude::*;

use crate::read;

fn index() -> Index {
    let entries = [
        ("Burdens", "A haunted knave carries a name."),
        ("Haunted house", "A place."),
        ("Armor", "Gray plates raise your defense."),
        ("Shard", "A crystal of any colour."),
        ("Hard going", "Four hours of travelling."),
        ("Épée", "A thin longsword."),
        ("Тень", "A shadow for hire."),
    ];
    let entries = entries.map(|(title, text)| Entry::new(title, "Rule", title, text)).into();
    let table = read("Wounding\n1. Panic: run.\n2. Haunted: write down a name.").table.to_random_table(Id(1));
    Index::new(Library { entries, tables: vec![table] })
}

fn titles(query: &str) -> Vec<String> {
    index().search(query, 10).found.iter().map(|found| found.title().to_owned()).collect()
}

#[test]
fn a_whole_title_comes_before_part_of_one_and_that_before_the_text() {
    for query in ["haunted", "HAUNT", "hauntd", "huanted", "hauntted", "jaunted", "What does Haunted do again?"] {
        assert_eq!(titles(query), ["Haunted", "Haunted house", "Burdens"], "{query}");
    }
}

#[test]
fn capitals_match_small_letters_in_greek_cyrillic_and_vietnamese() {
    for word in ["ΣΚΙΆΣ", "ΉΛΙΟΣ", "ЁЖИК", "ҐАНОК", "RỒNG", "MƯA", "ȘARPE"] {
        let entries = vec![Entry::new("id", "Rule", word, "")];
        let index = Index::new(Library { entries, tables: Vec::new() });
        let results = index.search(&word.to_lowercase(), 5);
        assert_eq!((results.count, results.partial), (1, false), "{word}");
    }
}

#[test]
fn spelling_accents_and_plurals_do_not_matter() {
    for (query, title) in [
        ("armour", "Armor"),
        ("armuor", "Armor"),
        ("grey defence", "Armor"),
        ("color", "Shard"),
        ("shards", "Shard"),
        ("raising", "Armor"),
        ("traveling", "Hard going"),
        ("epee", "Épée"),
        ("e\u{301}pe\u{301}e", "Épée"),
        ("sword", "Épée"),
        ("тень", "Тень"),
    ] {
        assert_eq!(titles(query), [title], "{query}");
    }
}

#[test]
fn a_real_word_is_not_taken_for_a_slip() {
    assert_eq!(titles("shard"), ["Shard"]);
    assert_eq!(titles("four"), ["Hard going"]);
    assert!(titles("zebra").is_empty() && titles(" ?").is_empty());
}

#[test]
fn every_word_counts_unless_nothing_has_them_all() {
    assert_eq!(titles("wounding name"), ["Haunted"]);
    let index = index();
    let results = index.search("panic zebra", 10);
    assert_eq!((results.count, results.partial), (1, true));
}

#[test]
fn an_everyday_word_finds_the_entry_that_goes_by_it() {
    let entries = vec![
        Entry::new("aside", "Rule", "Stealth potions and other draughts", ""),
        Entry::new("slinking", "Rule", "Slinking", "Moving unseen.").also_called(&["stealth", "sneaking about"]),
    ];
    let index = Index::new(Library { entries, tables: Vec::new() });
    for query in ["stealth", "sneaking about", "sneak"] {
        assert_eq!(index.search(query, 5).found[0].id(), "slinking", "{query}");
    }
}

#[test]
fn the_word_that_matched_is_marked() {
    let (index, text) = (index(), "Très Haunted!");
    let marks = index.search("hauntd", 1).marks(text);
    assert_eq!(pieces(text, &marks), [Piece::Plain("Très "), Piece::Marked("Haunted"), Piece::Plain("!")]);
}

proptest! {
    #[test]
    fn marking_loses_no_text(query in "\\PC{0,12}|[a-eé ]{1,5}", text in "\\PC{0,30}|[a-eé1-6+ ']{0,30}") {
        let marks = index().search(&query, 5).marks(&text);
        let whole: String = pieces(&text, &marks)
            .into_iter()
            .map(|(Piece::Plain(text) | Piece::Marked(text) | Piece::Dice(text, _))| text)
            .collect();
        prop_assert_eq!(whole, text);
    }
}
