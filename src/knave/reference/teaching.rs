//! What a newcomer is told: How to play, and a line the first time that something happens.

use super::rules::Rule;
use crate::play::{Line, Mark, Outcome, Tone};
use crate::tables::Entry;

/// A part of How to play.
pub struct Chapter {
    pub title: &'static str,
    /// The ends of its rules' ids, in the order to read them.
    rules: &'static [&'static str],
}

impl Chapter {
    pub fn among<'a>(&self, entries: &'a [Entry]) -> Vec<&'a Entry> {
        let find = |rule: &&str| entries.iter().find(|entry| entry.id.strip_prefix("knave.rule.") == Some(*rule));
        self.rules.iter().filter_map(find).collect()
    }
}

#[rustfmt::skip]
pub static CHAPTERS: [Chapter; 3] = [
    Chapter { title: "For a player", rules: &["playing", "sheet", "save", "doubt", "mishap", "attack", "harm", "shield",
        "slots", "quick-slots", "shard", "attuning", "clash", "rest", "levels"] },
    Chapter { title: "For the referee", rules: &["refereeing", "time", "wanderers", "reaction", "running-foes",
        "initiative", "morale", "loot", "wilds", "town", "threads"] },
    Chapter { title: "Several phones", rules: &["joining", "one-table"] },
];

/// The entries that lead the chapters, and so speak of the app too.
#[rustfmt::skip]
pub(super) static INTRODUCTIONS: &[Rule] = &[
    ("playing", "How to play",
     "You play a knave: a nobody with a sack, who goes into dark places for treasure. The referee describes the world, \
      and you say what you do. When that is risky you roll, and the app does the sums. Foes are deadly, so talk, sneak \
      or run when you can."),
    ("sheet", "Your sheet",
     "Tap a thing to use it: an ability to save, a doubt to face it, a shard to cast, a slot for what is in it. Tap \
      Attack to strike, and Take a hit when the referee tells you the damage. A tap on a result shows its dice, and \
      Undo takes back a slip."),
    ("refereeing", "Refereeing",
     "The Referee tab has three parts. Delve holds the dungeon: paste your own or try the sample, walk it with Go to, \
      and tap + Turn as they explore. Its switch leads to the wilds and to town. Fight runs the foes. Party shows \
      everyone, and has rest, the shop and XP."),
    ("running-foes", "Running a fight",
     "Tap Fight these in a room, or pick foes from the Bestiary, and then Roll initiative. Tap Attack in a knave's row \
      for their blow, and All attack for a group of foes. If a player rolls on their own phone, tap the foe and then \
      the damage. Next round goes on, and End fight stops."),
    ("joining", "Joining a table",
     "One phone can hold the whole party, or each player can use their own, with no network. Roll a knave on yours. \
      Under Referee, then Party, tap Show my knave for the referee to scan. When they tap Show the table, scan it with \
      the button at the top of your screen."),
];

/// A line of explanation for the first result of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    Doubt,
    Mishap,
    Shard,
    FullPack,
    Shield,
}

impl Lesson {
    /// None beside a death or a catastrophe, which needs the room.
    pub fn all_in(outcome: &Outcome) -> Vec<Self> {
        let is_calm = outcome.lines.iter().all(|line| line.tone != Tone::Grave);
        let is_due = |lesson: &Self| is_calm && outcome.lines.iter().any(|line| lesson.explains(line));
        <Self as strum::VariantArray>::VARIANTS.iter().copied().filter(is_due).collect()
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Doubt => "Each doubt calls for a save, once a day.",
            Self::Mishap => "A mishap is the price of failing against a doubt.",
            Self::Shard => "A shard holds a spell. Attune for a day to cast it.",
            Self::FullPack => "Every slot is full. Drop something to make room.",
            Self::Shield => "A splintered shield stops one blow, and is gone.",
        }
    }

    fn explains(self, line: &Line) -> bool {
        let rule = line.rule.as_deref().and_then(|rule| rule.strip_prefix("knave.rule."));
        match self {
            Self::Doubt => rule == Some("doubt") && line.tone == Tone::Step,
            Self::Mishap => line.mark == Some(Mark::Mishap),
            Self::Shard => matches!(rule, Some("shard" | "attuning")),
            Self::FullPack => rule == Some("slots") && line.hurts(),
            Self::Shield => rule == Some("shield"),
        }
    }
}
