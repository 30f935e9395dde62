//! Users' text, made fit to compare.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Text with no case, accents or apostrophes, so that "eclair" finds "Éclair". Every search and match of names uses it.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for letter in text.nfkd().filter(|letter| !is_combining_mark(*letter)).flat_map(char::to_lowercase) {
        // Unicode does not take these apart, though people type them so.
        match letter {
            '\'' | '’' => {}
            'æ' => folded += "ae",
            'œ' => folded += "oe",
            'ß' => folded += "ss",
            'ø' => folded.push('o'),
            'ł' => folded.push('l'),
            'đ' | 'ð' => folded.push('d'),
            'ı' => folded.push('i'),
            'ς' => folded.push('σ'),
            _ => folded.push(letter),
        }
    }
    folded
}

/// A name as part of an id: "Crisis of conscience" gives `crisis-of-conscience`.
pub fn slug(name: &str) -> String {
    let plain = name.to_ascii_lowercase().replace(['\'', '’'], "");
    let words = plain.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}
