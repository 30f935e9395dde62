//! Finding things in a library as the user types.

mod words;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use self::words::{american, one_slip_from, word_spans, words};
use super::{Found, Library};
use crate::play::fold;

const MOST_QUERY_WORDS: usize = 8;
/// Left out of a query that has other words, so that it can be put as a question.
const FILLER: [&str; 23] = [
    "a", "again", "an", "and", "are", "can", "do", "does", "for", "how", "i", "in", "is", "mean", "much", "my", "of",
    "the", "to", "up", "what", "whats", "work",
];

const TITLE_WEIGHT: u8 = 10;
const OTHER_NAME_WEIGHT: u8 = 9;
const SOURCE_WEIGHT: u8 = 4;
const TEXT_WEIGHT: u8 = 3;

/// How close a word is to what was typed.
const SAME: usize = 10;
const NEAR: usize = 6;
const SLIP: usize = 5;

/// A library with every word of it listed once, so that a query reads the vocabulary, not the text.
#[derive(Debug)]
pub struct Index {
    library: Library,
    vocabulary: Vec<Word>,
    /// For each thing in the library, in order.
    title_lengths: Vec<usize>,
}

#[derive(Debug)]
struct Word {
    plain: String,
    american: String,
    /// The positions of the things that have it, each with the weight of its best place there.
    uses: Vec<(usize, u8)>,
}

#[derive(Debug, Default)]
pub struct Results<'a> {
    /// Best first.
    pub found: Vec<Found<'a>>,
    /// How many there are in all, which may be more than were asked for.
    pub count: usize,
    /// Nothing has every word, so these have only some.
    pub partial: bool,
    matched: BTreeSet<&'a str>,
}

#[derive(Clone, Copy, Default)]
struct Score {
    words: usize,
    in_title: usize,
    points: usize,
}

impl Index {
    pub fn new(library: Library) -> Self {
        let mut uses: BTreeMap<String, Vec<(usize, u8)>> = BTreeMap::new();
        let mut title_lengths = Vec::new();
        for (position, found) in library.everything().enumerate() {
            let other_names = found.other_names().iter().map(|name| (*name, OTHER_NAME_WEIGHT));
            let rest = [(found.source(), SOURCE_WEIGHT), (found.text(), TEXT_WEIGHT)];
            for (text, weight) in [(found.title(), TITLE_WEIGHT)].into_iter().chain(other_names).chain(rest) {
                for word in words(text) {
                    let uses = uses.entry(word).or_default();
                    if uses.last().is_none_or(|(last, _)| *last != position) {
                        uses.push((position, weight));
                    }
                }
            }
            title_lengths.push(words(found.title()).filter(|word| !FILLER.contains(&word.as_str())).count());
        }
        let vocabulary =
            uses.into_iter().map(|(plain, uses)| Word { american: american(&plain), plain, uses }).collect();
        Self { library, vocabulary, title_lengths }
    }

    pub fn search(&self, query: &str, most: usize) -> Results<'_> {
        self.search_in_tiers(query, most, |_| 0)
    }

    /// For a player of Knave: it and the user's own things first, then the other games' rules, and their cards last.
    pub fn search_from_knave(&self, query: &str, most: usize) -> Results<'_> {
        self.search_in_tiers(query, most, |found| match found {
            Found::Entry(entry) if entry.id.starts_with("board.card.") => 2,
            Found::Entry(entry) => ["board.", "fudge.", "havokk."].iter().any(|it| entry.id.starts_with(it)).into(),
            Found::Table(_) | Found::Row(..) => 0,
        })
    }

    fn search_in_tiers(&self, query: &str, most: usize, tier: fn(Found) -> u8) -> Results<'_> {
        let mut typed: Vec<String> = words(query).collect();
        if typed.iter().any(|word| !FILLER.contains(&word.as_str())) {
            typed.retain(|word| !FILLER.contains(&word.as_str()));
        }
        typed.truncate(MOST_QUERY_WORDS);

        let mut matched = BTreeSet::new();
        // The words that each typed one is, or else is a slip for.
        let mut meant: Vec<BTreeSet<&str>> = Vec::new();
        let mut scores = vec![Score::default(); self.title_lengths.len()];
        for typed in &typed {
            let mut best = vec![(0, 0); scores.len()];
            let like = self.words_like(typed);
            let closest =
                like.iter().map(|(_, closeness)| *closeness).max().filter(|it| [SLIP, NEAR, SAME].contains(it));
            meant.push(
                like.iter().filter(|(_, it)| Some(*it) == closest).map(|(word, _)| word.plain.as_str()).collect(),
            );
            for (word, closeness) in like {
                matched.insert(word.plain.as_str());
                for (position, weight) in &word.uses {
                    best[*position] = best[*position].max((closeness * usize::from(*weight), *weight));
                }
            }
            for (score, (points, weight)) in scores.iter_mut().zip(best) {
                score.words += usize::from(points > 0);
                score.in_title += usize::from(weight == TITLE_WEIGHT);
                score.points += points;
            }
        }

        let most_words = scores.iter().map(|score| score.words).max().unwrap_or(0).max(1);
        let everything: Vec<Found> = self.library.everything().collect();
        let mut ranked = Vec::new();
        for (position, (score, length)) in scores.iter().zip(&self.title_lengths).enumerate() {
            if score.words == most_words {
                // A title that is all match beats one that only contains it.
                let whole_title = 25 * score.in_title.min(*length) / length.max(&1);
                // A row that shares an entry's title, as in a table of spells, only names it.
                let explains = usize::from(score.in_title > 0 && matches!(everything[position], Found::Entry(_)));
                // An everyday word that is given to an entry means that entry, more than a title that only has the
                // word.
                let called = |name: &&str| {
                    let name: Vec<String> = words(name).filter(|word| !FILLER.contains(&word.as_str())).collect();
                    name.len() == meant.len()
                        && name.iter().zip(&meant).all(|(word, meant)| meant.contains(word.as_str()))
                };
                let whole_name = match (everything[position].other_names().iter().any(called), score.in_title) {
                    (false, _) => 0,
                    (true, 0) => 30,
                    (true, _) => 20,
                };
                ranked.push((score.points + whole_title.max(whole_name) + explains, everything[position]));
            }
        }
        ranked.sort_by_key(|(points, found)| (tier(*found), Reverse(*points)));
        let count = ranked.len();
        let found = ranked.into_iter().take(most).map(|(_, found)| found).collect();
        Results { found, count, partial: most_words < typed.len(), matched }
    }

    /// The words that `typed` may mean, each with how close it is, from 1 to 10.
    fn words_like(&self, typed: &str) -> Vec<(&Word, usize)> {
        let (respelled, length) = (american(typed), typed.chars().count());
        let singular = typed.strip_suffix('s').filter(|_| length > 3);
        let stem =
            ["ing", "ed", "es"].iter().find_map(|ending| typed.strip_suffix(ending)).filter(|stem| stem.len() > 2);
        let numeric = typed.contains(|letter: char| letter.is_ascii_digit());
        let closeness = |word: &Word| {
            if word.plain == typed || word.american == respelled {
                SAME
            } else if numeric && !typed.starts_with(char::is_alphabetic) {
                0
            } else if singular == Some(&word.plain) || word.plain.strip_suffix('s') == Some(typed) {
                9
            } else if word.plain.starts_with(typed) || (length > 4 && word.american.starts_with(&respelled)) {
                7
            } else if stem
                .is_some_and(|stem| matches!(word.plain.strip_prefix(stem), Some("" | "e" | "s" | "es" | "ed" | "ing")))
            {
                NEAR
            } else if (length > 4 || !typed.is_ascii()) && word.plain.contains(typed) {
                3
            } else {
                0
            }
        };
        let mut like: Vec<_> =
            self.vocabulary.iter().map(|word| (word, closeness(word))).filter(|(_, close)| *close > 0).collect();
        // A short word that exists is taken at its word: "shard" does not mean "hard".
        let exists = like.iter().any(|(_, closeness)| *closeness >= 9);
        let unknown = like.is_empty();
        if !numeric && (length > 7 || (length > 3 && !exists) || (length == 3 && unknown)) {
            for word in &self.vocabulary {
                if one_slip_from(typed, &word.plain, false) || one_slip_from(&respelled, &word.american, false) {
                    // A letter is more often left out than mistaken: "parly" is "parley" before it is "parry".
                    like.push((word, if word.plain.len() > typed.len() { NEAR } else { SLIP }));
                } else if unknown && length > 4 && one_slip_from(typed, &word.plain, true) {
                    like.push((word, 2));
                }
            }
        }
        like
    }
}

impl Results<'_> {
    /// Where the words that matched are in `text`.
    pub fn marks(&self, text: &str) -> Vec<Range<usize>> {
        let mut spans = word_spans(text);
        spans.retain(|span| self.matched.contains(fold(&text[span.clone()]).as_str()));
        spans
    }
}
