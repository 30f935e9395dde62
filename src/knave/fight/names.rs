//! One foe and many, in English.

/// The singular and plural of whole words that follow no rule.
const IRREGULAR: &[(&str, &str)] = &[
    ("mouse", "mice"),
    ("louse", "lice"),
    ("goose", "geese"),
    ("ox", "oxen"),
    ("child", "children"),
    ("person", "people"),
    ("cyclops", "cyclopes"),
    ("fungus", "fungi"),
    ("succubus", "succubi"),
    ("larva", "larvae"),
    ("sheep", "sheep"),
    ("deer", "deer"),
];

/// Whole words whose plural is a plain s, though they end like words whose plural is not.
const REGULAR: &[&str] = &[
    "zombie",
    "pixie",
    "nixie",
    "brownie",
    "kelpie",
    "selkie",
    "genie",
    "faerie",
    "valkyrie",
    "magpie",
    "coolie",
    "human",
    "shaman",
    "caiman",
    "talisman",
    "axe",
    "monarch",
    "patriarch",
    "matriarch",
];

/// The endings of a singular and of its plural, the more particular first.
const ENDINGS: &[(&str, &str)] = &[
    ("folk", "folk"),
    ("fish", "fish"),
    ("dead", "dead"),
    ("man", "men"),
    ("lf", "lves"),
    ("rf", "rves"),
    ("ief", "ieves"),
    ("ife", "ives"),
    ("ss", "sses"),
    ("us", "uses"),
    ("x", "xes"),
    ("ch", "ches"),
    ("sh", "shes"),
    ("ay", "ays"),
    ("ey", "eys"),
    ("oy", "oys"),
    ("y", "ies"),
    ("ro", "roes"),
    ("", "s"),
];

/// A name that is not plainly a plural is kept as it was written.
pub fn singular(name: &str) -> String {
    with_noun(name, |noun| {
        let known = IRREGULAR.iter().find(|(one, many)| [*one, *many].contains(&noun)).map(|(one, _)| *one);
        let regular = noun.strip_suffix('s').filter(|one| REGULAR.contains(one));
        let is_one = ["ss", "us", "is", "ops", "chaos", "omen", "specimen"].iter().any(|ending| noun.ends_with(ending));
        let by_ending = || {
            ENDINGS.iter().find_map(|(one, many)| {
                Some(format!("{}{one}", noun.strip_suffix(many).filter(|stem| !stem.is_empty() || !one.is_empty())?))
            })
        };
        known.or(regular).map(str::to_owned).or_else(|| by_ending().filter(|_| !is_one)).unwrap_or(noun.to_owned())
    })
}

pub fn plural(name: &str) -> String {
    with_noun(name, |noun| {
        let known = IRREGULAR.iter().find(|(one, _)| *one == noun).map(|(_, many)| (*many).to_owned());
        let is_kept = noun.ends_with('s') && !noun.ends_with("ss") && !noun.ends_with("us")
            || !noun.ends_with(|last: char| last.is_ascii_alphabetic() || last == 'é');
        let by_ending = || ENDINGS.iter().find_map(|(one, many)| Some(format!("{}{many}", noun.strip_suffix(one)?)));
        let regular = REGULAR.contains(&noun).then(|| format!("{noun}s"));
        known.or(regular).or_else(|| by_ending().filter(|_| !is_kept)).unwrap_or(noun.to_owned())
    })
}

/// Changes the noun of "Toll guards", "Knights of the Rose" or "Toads, horned", and keeps its capitals.
fn with_noun(name: &str, change: impl Fn(&str) -> String) -> String {
    let lower = name.to_ascii_lowercase();
    let end = [" of ", "-at-", "-of-", ",", " (", " with "]
        .iter()
        .filter_map(|joint| lower.find(joint))
        .min()
        .unwrap_or(name.len());
    let start = lower[..end].rfind([' ', '-']).map_or(0, |space| space + 1);
    let (was, changed) = (&name[start..end], change(&lower[start..end]));
    let is_shouted = was.len() > 1 && !was.contains(char::is_lowercase);
    let mut capitals = was.chars().map(char::is_uppercase).chain(std::iter::repeat(is_shouted));
    let noun: String = changed
        .chars()
        .map(|letter| if capitals.next() == Some(true) { letter.to_ascii_uppercase() } else { letter })
        .collect();
    format!("{}{noun}{}", &name[..start], &name[end..])
}
