//! Words as the search compares them.

use std::ops::Range;

/// The plain letter of each character from U+00C0 to U+017F; a space where there is none.
const PLAIN_LATIN: &[u8; 192] = b"aaaaaa ceeeeiiiidnooooo ouuuuy  aaaaaa ceeeeiiiidnooooo ouuuuy y\
aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii  jjkkkllllllllllnnnnnnnnnoooooo  rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";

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

fn is_accent(letter: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&letter)
}

/// Where each word of `text` is. An apostrophe inside a word does not end it.
pub(super) fn word_spans(text: &str) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    for (at, letter) in text.char_indices().filter(|(_, letter)| letter.is_alphanumeric() || is_accent(*letter)) {
        let end = at + letter.len_utf8();
        match spans.last_mut() {
            Some(span) if matches!(&text[span.end..at], "" | "'" | "’") => span.end = end,
            _ => spans.push(at..end),
        }
    }
    spans
}

/// In lower case, without accents or apostrophes.
pub(super) fn folded(word: &str) -> String {
    let mut plain = String::with_capacity(word.len());
    for letter in word.chars() {
        let latin = (letter as usize).checked_sub(0xC0).and_then(|at| PLAIN_LATIN.get(at));
        match (letter, latin) {
            ('\'' | '’', _) => {}
            ('æ' | 'Æ', _) => plain += "ae",
            ('œ' | 'Œ', _) => plain += "oe",
            ('ß', _) => plain += "ss",
            (_, Some(latin)) if *latin != b' ' => plain.push(char::from(*latin)),
            _ if is_accent(letter) => {}
            _ => plain.push(lower_case(letter)),
        }
    }
    plain
}

/// For the Latin, Greek and Cyrillic alphabets. The standard library's table of all scripts weighs 11 kB.
fn lower_case(letter: char) -> char {
    let code = u32::from(letter);
    let lower = match code {
        0x41..=0x5A | 0xC0..=0xD6 | 0xD8..=0xDE | 0x391..=0x3AB | 0x410..=0x42F => code + 0x20,
        0x400..=0x40F => code + 0x50,
        0x386 => 0x3AC,
        0x388..=0x38A => code + 0x25,
        0x38C => 0x3CC,
        0x38E | 0x38F => code + 0x3F,
        0x3C2 | 0x1AF => code + 1,
        0x1A0 | 0x1F8..=0x21F | 0x460..=0x481 | 0x48A..=0x4BF | 0x4D0..=0x52F | 0x1E00..=0x1E95 | 0x1EA0..=0x1EFF => {
            code | 1
        }
        _ => code,
    };
    char::from_u32(lower).unwrap_or(letter)
}

pub(super) fn words(text: &str) -> impl Iterator<Item = String> {
    word_spans(text).into_iter().map(|span| folded(&text[span])).filter(|word| !word.is_empty())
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
