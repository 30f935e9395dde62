//! Words as the search compares them.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use crate::play::fold;

/// Applied to both the query and the text, so it does no harm that some results are not words.
const BRITISH: [(&str, &str); 16] = [
    ("our", "or"),
    ("ise", "ize"),
    ("isi", "izi"),
    ("isa", "iza"),
    ("yse", "yze"),
    ("ence", "ense"),
    ("tre", "ter"),
    ("bre", "ber"),
    ("vre", "ver"),
    ("ll", "l"),
    ("ae", "e"),
    ("oe", "e"),
    ("ph", "f"),
    ("ould", "old"),
    ("ogue", "og"),
    ("ough", "ow"),
];

/// Where each word of `text` is. An apostrophe inside a word does not end it.
pub(super) fn word_spans(text: &str) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    for (at, letter) in text.char_indices().filter(|(_, letter)| letter.is_alphanumeric() || is_combining_mark(*letter))
    {
        let end = at + letter.len_utf8();
        match spans.last_mut() {
            Some(span) if matches!(&text[span.end..at], "" | "'" | "’") => span.end = end,
            _ => spans.push(at..end),
        }
    }
    spans
}

pub(super) fn words(text: &str) -> impl Iterator<Item = String> {
    word_spans(text).into_iter().map(|span| fold(&text[span])).filter(|word| !word.is_empty())
}

/// One spelling for a folded word's British and American forms. Short words stay: "four" is not "for".
pub(super) fn american(word: &str) -> String {
    let mut word = word.replace("grey", "gray");
    if word.len() > 4 {
        for (british, american) in BRITISH {
            if word.contains(british) {
                word = word.replace(british, american);
            }
        }
    }
    word
}

/// Whether one letter added, missed, changed or swapped with its neighbour turns `typed` into
/// `word`, or, if `unfinished`, into its beginning.
pub(super) fn one_slip_from(typed: &str, word: &str, unfinished: bool) -> bool {
    // One slip leaves one end of a word of three letters or more as it was, which rules out most words at once.
    let (ours, theirs) = (typed.as_bytes(), word.as_bytes());
    if !unfinished && ours.first() != theirs.first() && ours.last() != theirs.last() {
        return false;
    }
    let same: usize = typed.chars().zip(word.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum();
    let (typed, word) = (&typed[same..], &word[same..]);
    let agree = |typed: &str, word: &str| if unfinished { word.starts_with(typed) } else { typed == word };
    let ((typed_first, typed_rest), (word_first, word_rest)) = (first_and_rest(typed), first_and_rest(word));
    let ((typed_second, typed_end), (word_second, word_end)) = (first_and_rest(typed_rest), first_and_rest(word_rest));
    agree(typed_rest, word)
        || agree(typed, word_rest)
        || agree(typed_rest, word_rest)
        || (typed_first == word_second && typed_second == word_first && agree(typed_end, word_end))
}

fn first_and_rest(text: &str) -> (Option<char>, &str) {
    let mut letters = text.chars();
    (letters.next(), letters.as_str())
}
