//! A line of a key, and what its marks and words say of it.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::label::Label;
use super::patterns::{LONGEST_TITLE, pattern};
use crate::text::runs_on;

/// A title over rooms.
static SECTION: LazyLock<Regex> = LazyLock::new(|| {
    let level = r"(?:dungeon |sub-?)?(?:level|floor|depth) (?:\d+|[a-z]{1,5})(?:$|[.:]| [-–—(])";
    let named_level = r"(?:the )?\w+ (?:level|floor):?$";
    let key = r"(?:\w+ ){0,2}(?:rooms|areas|locations|hexes|key|(?:room|area) descriptions):?$|key to ";
    pattern(&format!("(?i)^(?:{level}|{named_level}|{key})"))
});
/// A title over a list to roll on.
const LISTS: &str = "rumou?rs?|hooks?|contents|wander(?:ers|ing .*)|random .*|encounters?|events|.* tables?";
static LIST: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"(?i)^(?:\w+ ){{0,2}}(?:{LISTS})(?: \(.*\))?:?$")));
/// A title over what a book says besides its rooms.
static MATTER: LazyLock<Regex> = LazyLock::new(|| {
    let before = "intro(?:duction)?|background|history|overview|summary|synopsis|about .*|general .*|factions|setup";
    let after =
        "bestiary|monsters|npcs?|npc stats|magic items|notes|appendix.*|conclusion|aftermath|credits|licen[cs]e";
    pattern(&format!(r"(?i)^(?:(?:the|new|adventure|dungeon|gm|referee) )?(?:{before}|{after}|{LISTS})$"))
});
static STATS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:[^.]{0,40}[ (*\d])?(?:AC|HD|HP|hp|Armou?r Class)[ :,*\d]"));

pub struct Line<'a> {
    pub written: &'a str,
    /// Without its indent, the mark of a heading or a bullet, and a row's outer pipes.
    pub body: &'a str,
    /// Of a heading.
    pub level: Option<usize>,
    pub indent: usize,
    pub is_bullet: bool,
    pub label: Option<Label<'a>>,
    /// The sentence of the line above runs on into it.
    pub is_continued: bool,
}

impl<'a> Line<'a> {
    pub fn all(text: &'a str) -> Vec<Self> {
        let lines: Vec<&str> = text.lines().collect();
        let continued = [false].into_iter().chain(runs_on(&lines));
        lines.iter().zip(continued).map(|(line, is_continued)| Self { is_continued, ..Self::new(line) }).collect()
    }

    pub fn new(written: &'a str) -> Self {
        let marked = written.trim();
        let (mark, rest) = marked.split_once(' ').unwrap_or_default();
        let level = Some(mark.len()).filter(|level| (1..=6).contains(level) && mark.bytes().all(|sign| sign == b'#'));
        let is_bullet = ["-", "*", "+", "•", "▶", "►", "▪"].contains(&mark);
        let body = if level.is_some() || is_bullet { rest.trim_start() } else { cells(marked).unwrap_or(marked) };
        let indent = written.chars().take_while(|it| it.is_whitespace()).map(|it| if it == '\t' { 4 } else { 1 }).sum();
        Self { written, body, level, indent, is_bullet, label: Label::of(body, level, is_bullet), is_continued: false }
    }

    pub fn is_empty(&self) -> bool {
        self.body.is_empty()
    }

    pub fn words(&self) -> String {
        self.body.replace("**", "").trim().to_owned()
    }

    /// Whether it is a heading, or short and no sentence.
    pub fn is_a_title(&self) -> bool {
        let is_short = (1..=LONGEST_TITLE).contains(&self.body.chars().take(LONGEST_TITLE + 1).count());
        let is_no_sentence = !self.body.contains(" | ")
            && !self.body.ends_with(['.', ',', ';'])
            && !self.body.starts_with(char::is_lowercase);
        self.level.is_some() || is_short && is_no_sentence && !self.is_bullet && !self.is_continued
    }

    pub fn is_a_section(&self) -> bool {
        self.label.is_none() && self.is_a_title() && SECTION.is_match(&self.words())
    }

    pub fn heads_a_list(&self) -> bool {
        self.is_a_title() && LIST.is_match(&self.words())
    }

    pub fn heads_other_matter(&self) -> bool {
        self.is_a_title() && MATTER.is_match(&self.words())
    }

    /// As in "Synopsis: A mill burns."
    pub fn opens_other_matter(&self) -> bool {
        self.words().split_once(':').is_some_and(|(lead, _)| MATTER.is_match(lead))
    }

    pub fn has_stats(&self) -> bool {
        starts_with_stats(self.body)
    }

    /// For a key's first line. Only a heading of the top level takes the place of a title from front matter.
    pub fn can_name_a_place(&self, has_another: bool) -> bool {
        let is_only_the_key = self.is_a_section() && !self.body.contains(' ');
        self.is_a_title()
            && self.body.chars().count() <= 2 * LONGEST_TITLE
            && self.body.contains(char::is_alphabetic)
            && !(self.body.ends_with(':') || is_only_the_key || self.heads_other_matter())
            && (!has_another || self.level == Some(1))
    }
}

/// Of a row between pipes, less any empty ones at its end. One pipe stays, to tell that it is a row.
fn cells(row: &str) -> Option<&str> {
    let inner = row.strip_prefix("| ")?;
    let filled = inner.trim_end_matches(['|', ' ']);
    if filled.contains(" | ") { Some(filled) } else { inner.get(..filled.len() + " | ".len()) }
}

pub fn starts_with_stats(text: &str) -> bool {
    STATS.is_match(text)
}
