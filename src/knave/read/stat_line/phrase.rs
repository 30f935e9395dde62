//! Cutting runs of tokens apart, and writing them out again.

use super::token::{Gap, Peek, Token};

/// Words that belong in a sentence, and in no name of a foe's weapon.
pub const PROSE: &[&str] = &[
    "a", "after", "an", "are", "at", "can", "deals", "does", "every", "for", "from", "has", "have", "he", "if", "in",
    "is", "it", "its", "lasts", "may", "must", "on", "per", "she", "take", "takes", "than", "that", "their", "they",
    "to", "until", "when", "while", "who", "will", "with",
];

/// The tokens as they were written, less their markup.
pub fn written(tokens: &[Token]) -> String {
    let mut text = String::new();
    for token in tokens {
        if token.gap != Gap::None && !text.is_empty() {
            text.push(' ');
        }
        text += token.written;
    }
    text
}

/// Without the punctuation at either end.
pub fn trimmed<'t, 'a>(mut tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    while tokens.sign_at(0, ",;:.|=)]") || tokens.sign_at(0, "-") && tokens.spaced_at(1) {
        tokens = &tokens[1..];
    }
    while let [rest @ .., last] = tokens
        && last.is_sign(",;:.|=([-/")
    {
        tokens = rest;
    }
    tokens
}

/// What is in the bracket that `tokens` begin with, and the length of it all. An unclosed one runs to the end.
pub fn bracketed<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<(&'t [Token<'a>], usize)> {
    tokens.first().filter(|token| token.is_sign("(["))?;
    Some(match unmatched_closer(&tokens[1..]) {
        Some(length) => (&tokens[1..=length], length + 2),
        None => (&tokens[1..], tokens.len()),
    })
}

/// The first closing bracket that was not opened among `tokens`.
pub fn unmatched_closer(tokens: &[Token]) -> Option<usize> {
    let mut depth = 0;
    tokens.iter().position(|token| {
        depth += i32::from(token.is_sign("([")) - i32::from(token.is_sign(")]"));
        depth < 0
    })
}

/// The positions that are in no bracket, with each outermost opening bracket.
pub fn outside_brackets<'t>(tokens: &'t [Token]) -> impl Iterator<Item = usize> + 't {
    let next = |index: &usize| Some(index + bracketed(tokens.get(*index..)?).map_or(1, |(_, length)| length));
    std::iter::successors(Some(0), next).take_while(|index| *index < tokens.len())
}

/// Splits outside brackets, wherever `is_joint` holds of the piece so far and all that follows it. The joints are left
/// out, and so are empty pieces.
pub fn split<'t, 'a>(tokens: &'t [Token<'a>], is_joint: impl Fn(&[Token], &[Token]) -> bool) -> Vec<&'t [Token<'a>]> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    for index in outside_brackets(tokens) {
        if is_joint(&tokens[start..index], &tokens[index..]) {
            pieces.push(&tokens[start..index]);
            start = index + 1;
        }
    }
    pieces.push(&tokens[start..]);
    pieces.into_iter().map(trimmed).filter(|piece| !piece.is_empty()).collect()
}

/// Whether `rest` begins with a comma or the like.
pub fn ends_clause(rest: &[Token]) -> bool {
    rest.sign_at(0, ",;|") || rest.sign_at(0, "-") && rest.spaced_at(0) && rest.spaced_at(1)
}

pub fn clauses<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    split(tokens, |_, rest| ends_clause(rest))
}

pub fn count_words(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.is_word()).count()
}
