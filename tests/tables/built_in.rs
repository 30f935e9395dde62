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
    ] {
        assert_eq!(index.search(query, 1).found[0].id(), id, "{query}");
    }
}
