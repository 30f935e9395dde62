//! A foe's name, and how many there are.

use std::ops::Range;

use super::phrase::{PROSE, bracketed, clauses, count_words, outside_brackets, trimmed, written};
use super::token::{Gap, Peek, Token};
use super::value::how_many;
use crate::knave::fight::{Amount, beast, singular};

const ARTICLES: &[&str] = &["a", "an", "the"];
/// Between a name and its numbers, these say nothing.
const FILLERS: &[&str] = &["stats", "statistics", "stat", "block", "each", "and", "with", "has", "have"];
/// What a foe does, in a sentence that has it for its subject.
const DEEDS: &[&str] = &["attacks", "guards", "lurks", "sleeps", "waits", "hides", "pounces", "ambushes", "will"];
const LONGEST_IN_WORDS: usize = 6;
/// How far before its fields a name is looked for: in tokens of their sentence, and in sentences above it.
const LONGEST_LEAD: usize = 48;
const MOST_ABOVE: usize = 40;

#[derive(Debug)]
pub struct Heading {
    /// Its first token.
    pub start: usize,
    pub name: String,
    pub number: Option<Amount>,
}

pub fn is_a_name(tokens: &[Token]) -> bool {
    tokens.len() <= LONGEST_LEAD
        && (1..=LONGEST_IN_WORDS).contains(&count_words(tokens))
        && !outside_brackets(tokens).skip(1).any(|at| tokens.word_at(at, PROSE))
        && !tokens.iter().filter(|token| token.is_word()).all(|token| token.is_one_of(FILLERS))
}

/// The heading among the words that lead up to a foe's first field, in the same sentence.
pub fn heading_in(tokens: &[Token], mut lead: Range<usize>) -> Option<Heading> {
    lead.start = lead.start.max(lead.end.saturating_sub(LONGEST_LEAD));
    let mut words = trimmed(&tokens[lead.clone()]);
    while let [rest @ .., last] = words
        && last.is_one_of(FILLERS)
    {
        words = trimmed(rest);
    }
    let counted =
        (0..words.len()).rev().find(|at| is_counted(words, *at) && outside_brackets(words).any(|it| it == *at));
    let after_article = (0..words.len()).rfind(|at| words.word_at(*at, ARTICLES)).map(|at| &words[at + 1..]);
    let bold = in_bold(words).filter(|bold| {
        let names_a_beast = after_article.is_some_and(|name| beast(&written(name)).is_some() && !name[0].is_bold);
        counted.is_none_or(|at| at < bold.end) && !names_a_beast
    });
    let name = match (bold, counted) {
        (Some(bold), counted) => {
            &words[counted.filter(|at| *at < bold.start && at + 5 > bold.start).unwrap_or(bold.start)..bold.end]
        }
        (None, Some(at)) => counted_name(&words[at..]),
        _ if is_a_name(before_description(words)) && !words.word_at(0, &["and"]) && subject(words).is_none() => {
            before_description(words)
        }
        _ => subject(words).or(after_article).unwrap_or(&words[words.len().saturating_sub(2)..]),
    };
    read(name, lead.find(|at| name.first().is_some_and(|first| std::ptr::eq(first, &tokens[*at])))?)
}

/// The last words in bold, where they are part of a sentence: "a **brass owl** attacks".
fn in_bold(words: &[Token]) -> Option<Range<usize>> {
    let end = words.iter().rposition(|token| token.is_bold)? + 1;
    let start = words[..end].iter().rposition(|token| !token.is_bold).map_or(0, |before| before + 1);
    let goes_on = words.get(end).is_some_and(|next| next.written.starts_with(char::is_lowercase) && next.is_word());
    let is_a_title = words.sign_at(end - 1, ":") || words.sign_at(end, ":-");
    (is_a_name(&words[start..end]) && !is_a_title && (goes_on || !is_a_name(words))).then_some(start..end)
}

/// The "brass owl" of "A brass owl attacks whoever takes the lamp".
fn subject<'t, 'a>(words: &'t [Token<'a>]) -> Option<&'t [Token<'a>]> {
    let deed = (1..words.len()).find(|at| {
        words.word_at(*at, DEEDS)
            && words[*at].written.starts_with(char::is_lowercase)
            && !words.word_at(at - 1, ARTICLES)
    })?;
    let start = (0..deed).rfind(|at| words.word_at(*at, ARTICLES)).map_or(0, |article| article + 1);
    let brings_in_another =
        (deed..words.len()).any(|at| words.word_at(at, &["a", "an"]) && beast(&written(&words[at + 1..])).is_some());
    let is_a_verb = deed + 1 < words.len() && !words.word_at(deed + 1, &["of"]) && words.any_word_at(deed + 1);
    Some(&words[start..deed]).filter(|name| is_a_name(name) && is_a_verb && !brings_in_another)
}

/// A count and its name, which ends at its plural: the "3 goblins" of "3 goblins dice by the fire".
fn counted_name<'t, 'a>(words: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let is_a_plural =
        |word: &Token| word.is_word() && !word.written.contains(['\'', '’']) && singular(word.written) != word.written;
    let goes_on = |at: usize| {
        words.get(at).is_some_and(|next| {
            next.is_word() && next.written.starts_with(char::is_lowercase) && !next.is_one_of(&["of"])
        })
    };
    let words = before_description(words);
    let plural = (1..words.len().min(LONGEST_IN_WORDS))
        .find(|at| is_a_plural(&words[*at]) && goes_on(at + 1) && !words.get(at + 1).is_some_and(is_a_plural));
    &words[..plural.map_or(words.len(), |at| at + 1)]
}

/// Whether "3 goblins" or "2d4 giant rats" begins here.
fn is_counted(words: &[Token], at: usize) -> bool {
    let is_part_of_more = at > 0
        && (!words.spaced_at(at)
            || words.sign_at(at - 1, "+×")
            || words.word_at(at - 1, &["to", "level", "room", "area"]));
    let Some((_, length)) = how_many(&words[at..]).filter(|_| !is_part_of_more) else { return false };
    let name = length + usize::from(words.sign_at(at + length, "×"));
    let rest = &words[at + name..];
    rest.any_word_at(0)
        && rest.spaced_at(0)
        && !rest.word_at(0, &["ft", "feet", "foot", "or", "rounds", "turns", "gp", "sp", "cp"])
        && counted_name(&words[at..]).get(name..).is_some_and(is_a_name)
}

/// "Mudlark" in "Mudlark: A stooped scavenger".
fn before_description<'t, 'a>(words: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let is_dash = |at: usize| words.sign_at(at, "-") && words.spaced_at(at) && words.any_word_at(at + 1);
    let first = words.iter().position(Token::is_word).unwrap_or(words.len());
    let end = outside_brackets(words).find(|at| *at > first && (words.sign_at(*at, ":|") || is_dash(*at)));
    &words[..end.unwrap_or(words.len())]
}

/// The heading among the sentences above a foe's fields: a Markdown heading, else a title, else a name before a colon.
pub fn heading_above(tokens: &[Token], sentences: &[Range<usize>], above: Range<usize>) -> Option<Heading> {
    let before = &sentences[..sentences.partition_point(|sentence| sentence.end <= above.end)];
    let near = &before[before.len().saturating_sub(MOST_ABOVE)..];
    let candidates: Vec<&Range<usize>> = near.iter().filter(|sentence| above.start <= sentence.start).collect();
    let words = |sentence: &Range<usize>| trimmed(&tokens[sentence.clone()]);
    let is_title = |sentence: &Range<usize>| {
        let is_a_sentence = tokens.sign_at(sentence.end - 1, ".")
            && (count_words(words(sentence)) > 3 || !tokens[sentence.start].starts_line());
        is_a_name(words(sentence))
            && before_description(words(sentence)).len() == words(sentence).len()
            && !is_a_sentence
            && (tokens[sentence.start].starts_line() || tokens.sign_at(sentence.end - 1, ".:"))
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
