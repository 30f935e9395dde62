//! The numbers at the start of a row.

const DASHES: [char; 6] = ['-', '–', '—', '−', '‑', '‒'];
const MONTHS: [&str; 17] = [
    "jan", "feb", "mar", "mär", "mrz", "apr", "may", "mai", "jun", "jul", "aug", "sep", "oct", "okt", "nov", "dec",
    "dez",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Range {
    pub low: i32,
    pub high: i32,
    /// "6 or less"
    pub open_below: bool,
    /// "10+"
    pub open_above: bool,
}

impl Range {
    pub fn of(number: i32) -> Self {
        Self { low: number, high: number, open_below: false, open_above: false }
    }

    /// A cell that is a number or range and nothing else, however a spreadsheet or Markdown dressed it.
    pub fn read(cell: &str) -> Option<Self> {
        let bare = cell.trim_matches(['*', '\'', '"', '=', '(', '[', ']', ' ']);
        match Self::starting(bare)? {
            (range, "" | "." | ")" | ":" | ".0" | ",0" | ".00") => Some(range),
            (range, rest) if range.low == range.high && rest.strip_prefix(DASHES) == Some("") => {
                Some(Self { open_below: true, ..range })
            }
            _ => None,
        }
    }

    /// The range that `text` starts with, and what follows it.
    pub fn starting(text: &str) -> Option<(Self, &str)> {
        let (low, rest) = number(text)?;
        let (single, spaced) = (Self::of(low), rest.trim_start());
        let between = spaced.strip_prefix("--").or(spaced.strip_prefix(DASHES)).or(spaced.strip_prefix("to"));
        if let Some((high, after)) = between.and_then(|text| number(text.trim_start())) {
            // In "1 - 2d6 wolves" the second number belongs to the text.
            if !after.starts_with(char::is_alphabetic) {
                return Some((Self { high, ..single }, after));
            }
        }
        let after_any = |endings: [&str; 3]| endings.iter().find_map(|ending| rest.strip_prefix(ending));
        if let Some(after) = after_any(["+", " or more", " or higher"]) {
            return Some((Self { open_above: true, ..single }, after));
        }
        Some(match after_any([" or less", " or lower", " or under"]) {
            Some(after) => (Self { open_below: true, ..single }, after),
            None => (single, rest),
        })
    }

    /// The range and the text of a line of a list, and whether punctuation parts them or only a space.
    /// In a list where a spaced dash parts them, "1 - 3 wolves" is row 1.
    pub fn of_list_line(line: &str, dash_parts: bool) -> Option<(&str, &str, bool)> {
        let line = line.strip_prefix(['(', '[']).unwrap_or(line);
        let (range, mut rest) = Self::starting(line)?;
        if dash_parts && range.low != range.high {
            rest = number(line).map(|(_, rest)| rest).filter(|rest| rest.starts_with(' ')).unwrap_or(rest);
        }
        let number = &line[..line.len() - rest.len()];
        let spaced = rest.trim_start();
        let dashed = spaced.strip_prefix(DASHES).filter(|_| spaced.len() < rest.len());
        match spaced.strip_prefix(['.', ')', ':', ']']).or(dashed) {
            Some(text) if text.starts_with(|letter: char| letter.is_ascii_digit()) => None,
            Some(text) => Some((number, text.strip_prefix(')').unwrap_or(text).trim(), true)),
            None => (spaced.len() < rest.len() || rest.is_empty()).then_some((number, spaced, false)),
        }
    }
}

/// At most five digits: more would be a sum of money, not a roll.
fn number(text: &str) -> Option<(i32, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    digits.parse().ok().filter(|_| digits.len() <= 5).map(|number| (number, rest))
}

/// "02-Apr", "Apr-02", "4/2/2025" or "2025-04-02 00:00".
pub(super) fn looks_like_a_date(cell: &str) -> bool {
    let cell = cell.to_ascii_lowercase();
    let parts: Vec<&str> = cell.split(['-', '/', '.', ' ', ':']).filter(|part| !part.is_empty()).collect();
    let is_month = |part: &str| part.len() <= 4 && MONTHS.iter().any(|month| part.starts_with(month));
    let numbers = parts.iter().filter(|part| part.bytes().all(|byte| byte.is_ascii_digit())).count();
    match parts.len() - numbers {
        0 => numbers >= 3 || (numbers == 2 && cell.contains('/')),
        1 => (1..=2).contains(&numbers) && parts.iter().any(|part| is_month(part)),
        _ => false,
    }
}
