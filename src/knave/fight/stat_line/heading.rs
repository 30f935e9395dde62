//! A foe's name, and how many there are.

use std::ops::Range;

use super::phrase::{PROSE, bracketed, clauses, count_words, outside_brackets, trimmed, written};
use super::token::{Gap, Peek, Token};
use super::value::how_many;
use crate::knave::fight::Amount;

const ARTICLES: &[&str] = &["a", "an", "the"];
/// Between a name and its numbers, these say nothing.
const FILLERS: &[&str] = &["stats", "statistics", "stat", "block", "each", "and", "with", "has", "have"];
const LONGEST_IN_WORDS: usize = 6;

#[derive(Debug)]
pub struct Heading {
    /// Its first token.
    pub start: usize,
    pub name: String,
    pub number: Option<Amount>,
}

pub fn is_a_name(tokens: &[Token]) -> bool {
    (1..=LONGEST_IN_WORDS).contains(&count_words(tokens))
        && !outside_brackets(tokens).skip(1).any(|at| tokens.word_at(at, PROSE))
        && !tokens.iter().filter(|token| token.is_word()).all(|token| token.is_one_of(FILLERS))
}

/// The heading among the words that lead up to a foe's first field, in the same sentence.
pub fn heading_in(tokens: &[Token], mut lead: Range<usize>) -> Option<Heading> {
    let mut words = trimmed(&tokens[lead.clone()]);
    while let [rest @ .., last] = words
        && last.is_one_of(FILLERS)
    {
        words = trimmed(rest);
    }
    let counted = outside_brackets(words).filter(|at| is_counted(words, *at)).last();
    let after_article = || (0..words.len()).rfind(|at| words.word_at(*at, ARTICLES)).map(|at| &words[at + 1..]);
    let name = match counted {
        Some(at) => before_description(&words[at..]),
        None if is_a_name(before_description(words)) && !words.word_at(0, &["and"]) => before_description(words),
        None => after_article().unwrap_or(&words[words.len().saturating_sub(2)..]),
    };
    read(name, lead.find(|at| name.first().is_some_and(|first| std::ptr::eq(first, &tokens[*at])))?)
}

/// Whether "3 goblins" or "2d4 giant rats" begins here.
fn is_counted(words: &[Token], at: usize) -> bool {
    let is_part_of_more = at > 0
        && (!words.spaced_at(at)
            || words.sign_at(at - 1, "+×")
            || words.word_at(at - 1, &["of", "to", "level", "room"]));
    let Some((_, length)) = how_many(&words[at..]).filter(|_| !is_part_of_more) else { return false };
    let rest = &words[at + length..];
    let rest = &rest[usize::from(rest.sign_at(0, "×"))..];
    rest.any_word_at(0)
        && rest.spaced_at(0)
        && !rest.word_at(0, &["ft", "feet", "foot"])
        && is_a_name(before_description(rest))
}

/// "Mudlark" in "Mudlark: A stooped scavenger".
fn before_description<'t, 'a>(words: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let is_dash = |at: usize| words.sign_at(at, "-") && words.spaced_at(at) && words.any_word_at(at + 1);
    let end =
        outside_brackets(words).find(|at| count_words(&words[..*at]) > 0 && (words.sign_at(*at, ":|") || is_dash(*at)));
    &words[..end.unwrap_or(words.len())]
}

/// The heading among the sentences above a foe's fields: a Markdown heading, else a title, else a name before a colon.
pub fn heading_above(tokens: &[Token], sentences: &[Range<usize>], above: Range<usize>) -> Option<Heading> {
    let candidates: Vec<&Range<usize>> =
        sentences.iter().filter(|sentence| above.start <= sentence.start && sentence.end <= above.end).collect();
    let words = |sentence: &Range<usize>| trimmed(&tokens[sentence.clone()]);
    let is_title = |sentence: &Range<usize>| {
        let is_a_sentence = tokens.sign_at(sentence.end - 1, ".")
            && (count_words(words(sentence)) > 3 || !tokens[sentence.start].starts_line());
        is_a_name(words(sentence))
            && before_description(words(sentence)).len() == words(sentence).len()
            && !is_a_sentence
            && clauses(words(sentence)).len() <= 3
    };
    let is_introduced = |sentence: &Range<usize>| {
        let name = before_description(words(sentence));
        name.len() < words(sentence).len() && is_a_name(name) && !words(sentence).sign_at(name.len(), "|")
    };
    let marked = candidates.iter().rposition(|sentence| {
        tokens[sentence.start].gap == Gap::Heading && is_a_name(before_description(words(sentence)))
    });
    let last_title = candidates.iter().rposition(|sentence| is_title(sentence));
    // Of titles one under another the first is the name, and the rest describe it.
    let title = last_title.map(|last| {
        let is_under_a_title = |at: &usize| {
            *at > 0
                && is_title(candidates[at - 1])
                && !tokens.sign_at(candidates[at - 1].end - 1, ".")
                && (tokens[candidates[*at].start].gap == Gap::Line || above.start == 0)
        };
        (0..=last).rfind(|at| !is_under_a_title(at)).unwrap_or(0)
    });
    let introduced = candidates.iter().rposition(|sentence| is_introduced(sentence));
    // Under another foe, a short line may be the last of that one's abilities.
    let plain = if above.start > 0 && introduced == candidates.len().checked_sub(1) {
        introduced
    } else {
        title.or(introduced)
    };
    let sentence = candidates[marked.or(plain)?];
    read(before_description(words(sentence)), sentence.start)
}

/// "3 Toll guards", "Three goblins", "3d6 Rats", "Wolves (2)" or "Goblin x4".
pub fn read(mut words: &[Token], start: usize) -> Option<Heading> {
    if words.number_at(0).is_some() && words.sign_at(1, ".):|") {
        words = trimmed(&words[1..]);
    }
    let mut number = None;
    if is_counted(words, 0) {
        let (amount, length) = how_many(words)?;
        (number, words) = (Some(amount), &words[length + usize::from(words.sign_at(length, "×"))..]);
    } else if let Some((at, amount)) =
        outside_brackets(words).skip(1).find_map(|at| Some((at, number_after(&words[at..])?)))
    {
        (number, words) = (Some(amount), trimmed(&words[..at]));
    } else if words.len() > 1 && words.word_at(0, &["a", "an"]) {
        words = &words[1..];
    }
    (count_words(words) > 0).then(|| Heading { start, name: written(words), number })
}

fn number_after(rest: &[Token]) -> Option<Amount> {
    let inside = bracketed(rest).map(|(inside, _)| inside);
    let words = inside.unwrap_or(rest);
    let is_times = words.sign_at(0, "×");
    let words = &words[usize::from(is_times)..];
    how_many(words)
        .filter(|(_, length)| *length == words.len() && (is_times || inside.is_some()))
        .map(|(amount, _)| amount)
}
