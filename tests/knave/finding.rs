use knavesack::knave::content::gear_called;
use knavesack::knave::{entries, tables};
use knavesack::tables::{Index, Library};

#[test]
fn gear_is_found_by_what_people_call_it() {
    for (typed, name) in [
        ("chain mail", "Chain"),
        ("chainmail", "Chain"),
        ("longsword", "Long sword"),
        ("warhammer", "War hammer"),
        ("torches", "Torch"),
        ("ROPE", "Rope (50 ft)"),
        ("iron spikes", "Spike (iron)"),
        ("bow", "Bow"),
    ] {
        assert_eq!(gear_called(typed).first().map(|item| item.name.as_str()), Some(name), "{typed}");
    }
    let armor: Vec<String> = gear_called("armor").into_iter().map(|item| item.name).collect();
    assert_eq!(armor, ["Gambeson", "Brigandine", "Chain", "Half plate", "Full plate", "Shield", "Helmet"]);
    assert_eq!(gear_called("Jade idol"), []);
}

/// What a player might type, and the rule that they are after. Model-labelled.
#[rustfmt::skip]
const EVERYDAY: [(&str, &str); 52] = [
    ("encumbrance", "slots"), ("inventory", "slots"), ("carrying capacity", "slots"), ("money", "slots"),
    ("weight", "slots"), ("stealth", "doubt"), ("sneak", "doubt"), ("hide", "doubt"), ("persuade", "doubt"),
    ("climb", "doubt"), ("dying", "harm"), ("0 hp", "harm"), ("health", "harm"), ("knocked out", "harm"),
    ("death save", "harm"), ("quickslots", "quick-slots"), ("belt", "quick-slots"), ("swap weapons", "quick-slots"),
    ("saving throw", "save"), ("skill check", "save"), ("advantage", "save"), ("perception", "save"),
    ("crit", "critical"), ("fumble", "critical"), ("nat 20", "critical"), ("durability", "quality"),
    ("stats", "abilities"), ("dexterity", "abilities"), ("dodge", "defense"), ("grapple", "stunt"),
    ("disarm", "stunt"), ("ac", "armor"), ("armour", "armor"), ("long rest", "rest"), ("heal", "rest"),
    ("turn order", "initiative"), ("surprise", "initiative"), ("flee", "morale"), ("run away", "morale"),
    ("hit dice", "monsters"), ("xp", "levels"), ("level up", "levels"), ("retainer", "henchmen"),
    ("spellbook", "spells"), ("darkness", "light"), ("sunder", "shield"), ("crystal", "shard"),
    ("attunement", "attuning"), ("miscast", "clash"), ("unarmed", "rolling-rulings"), ("chargen", "creation"),
    ("combat", "attack"),
];

#[test]
fn everyday_words_find_their_rule_among_the_first_three() {
    let index = Index::new(Library { entries: entries(), tables: tables() });
    let finds = |typed: &str, rule: &str| {
        index.search(typed, 3).found.iter().any(|found| found.id() == format!("knave.rule.{rule}"))
    };
    let missed: Vec<_> = EVERYDAY.into_iter().filter(|(typed, rule)| !finds(typed, rule)).collect();
    assert_eq!(missed, []);
}
