//! A row's text, cut up so that a screen can mark matches and make its dice tappable.

use std::ops::Range;

use crate::dice::Expression;
use crate::text::numbers::roll_at;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Plain(&'a str),
    Marked(&'a str),
    Dice(&'a str, Expression),
}

/// Cuts `text` at `marks`, which are in order, and at every roll written in it, such as "1d6+3".
pub fn pieces<'a>(text: &'a str, marks: &[Range<usize>]) -> Vec<Piece<'a>> {
    let mut pieces = Vec::new();
    let (mut done, mut in_word) = (0, false);
    let mut marks = marks.iter().peekable();
    for (at, letter) in text.char_indices() {
        let starts_word = !std::mem::replace(&mut in_word, letter.is_alphanumeric());
        let mark = marks.next_if(|mark| mark.start <= at).and_then(|mark| text.get(at..mark.end));
        if at < done {
            continue;
        }
        let (piece, length) = match (starts_word.then(|| roll_at(&text[at..])).flatten(), mark) {
            (Some((written, roll)), _) => (Piece::Dice(written, roll), written.len()),
            (None, Some(word)) => (Piece::Marked(word), word.len()),
            (None, None) => continue,
        };
        if done < at {
            pieces.push(Piece::Plain(&text[done..at]));
        }
        pieces.push(piece);
        done = at + length;
    }
    if done < text.len() {
        pieces.push(Piece::Plain(&text[done..]));
    }
    pieces
}

/// About `most` bytes of `text`, cut between words, that take in the byte at `focus`.
pub fn excerpt(text: &str, focus: usize, most: usize) -> String {
    let spaces = || text.match_indices([' ', '\n']).map(|(at, _)| at);
    let from =
        if focus < most * 3 / 4 || text.len() <= most { None } else { spaces().find(|at| at + most / 3 >= focus) };
    let start = from.filter(|at| *at < focus).map_or(0, |at| at + 1);
    let end = spaces().find(|at| *at >= (start + most).max(focus)).unwrap_or(text.len());
    format!("{}{}{}", if start > 0 { "… " } else { "" }, &text[start..end], if end < text.len() { " …" } else { "" })
}
