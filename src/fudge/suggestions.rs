//! The authors' example skills. The names are theirs, and the lines that explain them ours.

use super::SkillKind;
use super::skill::same_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub name: &'static str,
    /// Empty where the name says it all.
    pub about: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SuggestionGroup {
    pub title: &'static str,
    pub about: &'static str,
    pub suggestions: Vec<Suggestion>,
}

const MEANS: [(&str, &str); 19] = [
    ("Magic Words", "Speak a phrase or a verse aloud."),
    ("Glance", "Fix your eyes on what you would change."),
    ("Concentration", "Will it, with nothing to distract you."),
    ("Magic Wand", "Wield one tool that is hard to replace."),
    ("Runes", "Write or carve signs of power."),
    ("Potions", "Brew the spell for someone to drink."),
    ("Gestures", "Shape it with your hands or a few movements."),
    ("Trance", "Leave your waking self while the spell works."),
    ("Song", "Sing the spell to those who can hear."),
    ("Timing", "Wait for a favourable hour, which the GM names."),
    ("Dance", "Perform a whole dance, with room to move."),
    ("Mimesis", "Do to a likeness what should happen to the real thing."),
    ("Constructs", "Build a new device for each spell."),
    ("Magic Squares", "Lay out a grid of letters or numbers that reads every way."),
    ("Familiar", "Ask your animal companion to work it."),
    ("Knot Tying", "Bind each spell into a knot of its own."),
    ("Painting", "Paint a picture that acts on its subject or its viewer."),
    ("Tattoo Amulets", "Call on marks in your skin, or ink them into another's."),
    ("Cooking", "Serve the spell as a dish."),
];

/// A kind of End, what it is, and its examples.
const ENDS: [(&str, &str, &str); 4] = [
    (
        "Materials",
        "What your magic acts on.",
        "Animals,Plants,Rats,People,Human Minds,Human Senses,Human Emotions,Anger,Rocks,Copper,Winds,Sea-Winds,Water,\
         Storms,The Fabric of the Universe,Mystic Illusions,Darkness,Creatures of Darkness,Previously Cast Spells",
    ),
    (
        "Processes",
        "What your magic does.",
        "Deceiving,Transforming,Strengthening,Healing,Breaking,Transforming into Gold,Transforming into Frogs,\
         Healing Rheumatism,Enchanting Magical Devices,Endowing with Intelligence,Vanishing",
    ),
    (
        "Themes",
        "Whatever serves one calling.",
        "Nautical Magic,Judicial Magic,Strategic Magic,Smithing Magic,Feline Magic",
    ),
    (
        "Combinations",
        "Narrower, and so are their mishaps.",
        "Transforming Humans,Politically Useful Illusions,Shaping Wood",
    ),
];

const NOUNS: &str = "Air,Fire,Water,Earth,Life,Death,Magic,Light,Cold,Sound,Speech,Human,Animal";
const VERBS: &str = "Create,Destroy,Change,Know,Move,Summon,Transform";

impl SkillKind {
    /// Any other name will do as well.
    pub fn suggestions(self) -> Vec<SuggestionGroup> {
        let bare = |(title, about, names): (&'static str, &'static str, &'static str)| SuggestionGroup {
            title,
            about,
            suggestions: names.split(',').map(|name| Suggestion { name, about: "" }).collect(),
        };
        match self {
            Self::Means => vec![SuggestionGroup {
                title: "Means",
                about: "How you work magic.",
                suggestions: MEANS.map(|(name, about)| Suggestion { name, about }).into(),
            }],
            Self::End => ENDS.map(bare).into(),
            Self::Noun => vec![bare(("Nouns", "What a spell acts on.", NOUNS))],
            Self::Verb => vec![bare(("Verbs", "What a spell does.", VERBS))],
        }
    }

    /// Our line on a skill of this name, if we have one.
    pub fn explain(self, name: &str) -> Option<&'static str> {
        MEANS.iter().find(|(means, _)| self == Self::Means && same_name(means, name)).map(|(_, about)| *about)
    }

    /// What a player should know on choosing one.
    pub fn advice(self) -> &'static str {
        match self {
            Self::Means => "A Means can be denied: gagged, you have no Magic Words. Know several.",
            Self::End => "A narrow End does less, but keeps its mishaps narrow too.",
            Self::Noun | Self::Verb => "A word that nobody can teach you can be researched, as the GM rules.",
        }
    }
}
