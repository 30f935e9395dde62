//! Turning a file's bytes into text.

/// What Windows-1252 has at 0x80 to 0x9F. Everywhere else it is Latin-1.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Reads UTF-8, UTF-16 or, failing those, Windows-1252, and leaves out any byte-order mark.
pub fn decode_text(bytes: &[u8]) -> String {
    match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => String::from_utf8_lossy(rest).into_owned(),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if mostly_zero(bytes, 1) => utf16(bytes, u16::from_le_bytes),
        _ if mostly_zero(bytes, 0) => utf16(bytes, u16::from_be_bytes),
        _ => utf8_or_windows_1252(bytes),
    }
}

/// A few stray bytes, as from a signature under a mail, do not stop the rest from being UTF-8.
fn utf8_or_windows_1252(bytes: &[u8]) -> String {
    let (mut text, mut sound, mut stray) = (String::new(), 0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|letter| !letter.is_ascii()).count();
        stray += chunk.invalid().len();
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(windows_1252));
    }
    if sound >= stray { text } else { bytes.iter().map(windows_1252).collect() }
}

/// Latin text in UTF-16 has a zero in every other byte, which gives it away without a mark.
fn mostly_zero(bytes: &[u8], first: usize) -> bool {
    bytes.iter().skip(first).step_by(2).filter(|byte| **byte == 0).count() > bytes.len() / 4
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xFFFD, unit));
    char::decode_utf16(units).map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn windows_1252(byte: &u8) -> char {
    byte.checked_sub(0x80).and_then(|at| WINDOWS_1252.chars().nth(at.into())).unwrap_or(char::from(*byte))
}
