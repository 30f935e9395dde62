//! Undoing what editors, web pages and PDFs do to the letters of a text.

use unicode_normalization::char::decompose_compatible;

use crate::play::{Refusal, ensure};

const LARGEST_FILE: usize = 4_000_000;

pub fn check_file_size(bytes: usize) -> Result<(), Refusal> {
    ensure(bytes <= LARGEST_FILE, &format!("This is too large: at most {} MB can be read.", LARGEST_FILE / 1_000_000))
}

/// A whole paste or file in [`plain_letters`], if it is text and not too large.
pub fn tidy(raw: &str) -> Result<String, Refusal> {
    check_file_size(raw.len())?;
    check_is_text(raw)?;
    Ok(plain_letters(raw))
}

/// The text with one kind of line break and of space, and no unseen letters. Tabs and indents stay, and a form feed
/// is a line of its own.
pub fn plain_letters(raw: &str) -> String {
    let mut text = String::with_capacity(raw.len());
    let mut letters = raw.chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            '\r' if letters.peek() == Some(&'\n') => {}
            '\n' | '\r' | '\u{b}' | '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
            '\u{c}' => text += if text.is_empty() || text.ends_with('\n') { "\u{c}\n" } else { "\n\u{c}\n" },
            '\t' => text.push('\t'),
            // A terminal's colour, like ESC [32m.
            '\u{1b}' if letters.next_if_eq(&'[').is_some() => {
                while letters.next_if(|part| part.is_ascii_digit() || *part == ';').is_some() {}
                letters.next_if_eq(&'m');
            }
            // A soft hyphen shows only at the end of a line.
            '\u{ad}' if matches!(letters.peek(), Some('\r' | '\n')) => text.push('-'),
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{fffe}' => {}
            'ﬀ'..='ﬆ' => decompose_compatible(letter, |part| text.push(part)),
            _ if letter.is_whitespace() => text.push(' '),
            _ if letter.is_control() => {}
            _ => text.push(letter),
        }
    }
    text
}

fn check_is_text(raw: &str) -> Result<(), Refusal> {
    let zipped =
        "This is a workbook, a document or another zipped file. Save it as CSV or text, or copy from it and paste.";
    ensure(!raw.starts_with("PK\u{3}\u{4}"), zipped)?;
    ensure(!raw.starts_with("%PDF"), "This is a PDF. Copy the text out of it and paste that.")?;
    ensure(!raw.starts_with("{\\rtf"), "This is rich text. Save it as plain text, or copy from it and paste.")?;
    // A PDF's text has a control character here and there, where a picture or a program has one in ten.
    let controls = raw.bytes().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()).count();
    ensure(
        !raw.contains('\0') && controls <= 2 + raw.len() / 50,
        "This is not a text file that the app can read. It reads CSV, Markdown, HTML, JSON and plain text, saved as \
         UTF-8.",
    )
}
