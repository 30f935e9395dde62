//! Getting an export through mail clients and editors: short lines out, and repairs on the way in.

use quoted_printable::ParseMode;
use serde_json::Value;

use super::ImportError;
use crate::tables::decode_text;

pub(super) const FORMAT: &str = "knavesack";
const OPENING: &str = r#"{"format":"knavesack""#;
const TOP_FIELDS: [&str; 4] = ["\"format\"", "\"version\"", "\"exported\"", "\"documents\""];
/// Keeps a text full of false starts from taking quadratic time.
const STARTS_TRIED: usize = 8;
const LINE_BYTES: usize = 48;

/// Follows JSON text far enough to know what is inside a string.
#[derive(Default)]
struct Lexer {
    in_string: bool,
    escaped: bool,
}

impl Lexer {
    fn step(&mut self, letter: char) {
        self.in_string ^= letter == '"' && !self.escaped;
        self.escaped = self.in_string && letter == '\\' && !self.escaped;
    }
}

/// Breaks compact JSON into lines between its values, so that a mail client seldom has to.
pub(super) fn fold(json: &str) -> String {
    let mut folded = String::with_capacity(json.len());
    let (mut lexer, mut line_start) = (Lexer::default(), 0);
    for letter in json.chars() {
        lexer.step(letter);
        folded.push(letter);
        if letter == ',' && !lexer.in_string && folded.len() - line_start >= LINE_BYTES {
            folded.push('\n');
            line_start = folded.len();
        }
    }
    folded + "\n"
}

/// A mail saved as a file has long lines broken, and letters beyond ASCII spelled like `=C3=A9`.
pub(super) fn unmailed(text: String) -> String {
    let headers = text.split(OPENING).next().unwrap_or_default().to_ascii_lowercase();
    let encoding = headers.rsplit_once("content-transfer-encoding:").map(|(_, value)| value.trim_start());
    if !encoding.is_some_and(|encoding| encoding.starts_with("quoted-printable")) {
        return text;
    }
    // The decoder drops what is not ASCII, which a mail that has been through an editor may hold.
    let spelled = text.bytes().fold(String::new(), |mut spelled, byte| {
        if byte.is_ascii() {
            spelled.push(byte.into())
        } else {
            spelled += &format!("={byte:02X}")
        }
        spelled
    });
    quoted_printable::decode(spelled, ParseMode::Robust).map_or(text, |bytes| decode_text(&bytes))
}

/// Finds the export among whatever else a text holds.
pub(super) fn find(text: &str) -> Result<Value, ImportError> {
    if !text.contains(&format!("\"{FORMAT}\"")) {
        return Err(match text.trim() {
            "" => ImportError::Empty,
            start if OPENING.starts_with(start) => ImportError::CutShort,
            end if end.contains("\"log\":[") && end.contains("]}]}") => ImportError::CutShort,
            _ if text.contains("knavesack”") && text.contains("exported”") => ImportError::CurledQuotes,
            _ => ImportError::Foreign,
        });
    }
    let starts = text.match_indices('{').map(|(at, _)| at).filter(|at| {
        let inside = text[at + 1..].trim_start_matches(is_margin);
        TOP_FIELDS.iter().any(|field| inside.starts_with(field))
    });
    let mut trouble = None;
    for start in starts.take(STARTS_TRIED) {
        match read_object(text, start) {
            Ok(object) if object["format"] == FORMAT => return Ok(object),
            Ok(_) => {}
            Err(error) => trouble = trouble.or(Some(error)),
        }
    }
    Err(trouble.unwrap_or(ImportError::Foreign))
}

fn is_margin(letter: char) -> bool {
    letter == '>' || letter.is_whitespace()
}

/// Reads the object that opens at `start`, undoing a reply's quote marks and wrapped lines.
fn read_object(text: &str, start: usize) -> Result<Value, ImportError> {
    let (before, rest) = text.split_at(start);
    let quoted = before.rsplit(['\n', '\r']).next().is_some_and(|margin| margin.trim_start().starts_with('>'));
    let (mut json, mut lexer, mut depth) = (String::new(), Lexer::default(), 0_usize);
    for line in rest.split(['\n', '\r']).filter(|line| !line.is_empty()) {
        if !lexer.in_string {
            json.push('\n');
        } else if !json.ends_with(' ') {
            json.push(' ');
        }
        for letter in if quoted { line.trim_start_matches(is_margin) } else { line }.chars() {
            lexer.step(letter);
            json.push(if !lexer.in_string && letter.is_whitespace() { ' ' } else { letter });
            match letter {
                '{' if !lexer.in_string => depth += 1,
                '}' if !lexer.in_string => depth = depth.saturating_sub(1),
                _ => continue,
            }
            if depth == 0 {
                return serde_json::from_str(&json).map_err(|error| {
                    // The repaired text begins with a line break of its own.
                    ImportError::Garbled(before.matches('\n').count() + error.line().saturating_sub(1))
                });
            }
        }
    }
    Err(ImportError::CutShort)
}
