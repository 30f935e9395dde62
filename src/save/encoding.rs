//! The text of an export's bytes.
//!
//! Tables leave the encoding to a guessing library. An export cannot: [`Export::read`](super::Export::read) promises
//! three encodings, and its first release read UTF-16 with no mark, and UTF-8 above a signature in Windows-1252.
//! `chardetng` never guesses the one, and would garble every name in the other.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub(super) fn decode(bytes: &[u8]) -> String {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    match marked.or_else(|| unmarked_utf16(bytes)) {
        Some(encoding) => encoding.decode(bytes).0.into_owned(),
        None => utf8_or_windows_1252(bytes),
    }
}

/// JSON in UTF-16 has a zero in nearly every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let mostly_zero = |first| bytes.iter().skip(first).step_by(2).filter(|byte| **byte == 0).count() > bytes.len() / 4;
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|(first, _)| mostly_zero(*first)).map(|(_, encoding)| encoding)
}

fn utf8_or_windows_1252(bytes: &[u8]) -> String {
    let windows = |bytes| WINDOWS_1252.decode_without_bom_handling(bytes).0;
    let (mut text, mut sound, mut stray) = (String::new(), 0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|letter| !letter.is_ascii()).count();
        stray += chunk.invalid().len();
        text += chunk.valid();
        text += &windows(chunk.invalid());
    }
    if sound >= stray { text } else { windows(bytes).into_owned() }
}
