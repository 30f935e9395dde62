//! The numbers at the start of a row.

const DASHES: [char; 6] = ['-', '–', '—', '−', '‑', '‒'];
const JOINTS: [&str; 6] = [", or ", ", and ", ", ", " or ", " & ", " and "];
const LARGEST: i32 = 99_999;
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
        Self::between(number, number)
    }

    pub fn between(low: i32, high: i32) -> Self {
        Self { low, high, open_below: false, open_above: false }
    }

    /// From numbers of any size, held to where sums on them cannot overflow.
    pub fn bounded(low: i32, high: i32) -> Self {
        Self::between(low.clamp(-LARGEST, LARGEST), high.clamp(-LARGEST, LARGEST))
    }

    /// Whether it starts where `before` ends. On a d66, 21 follows 16; on percentile dice, 00 follows 99.
    pub fn follows(self, before: Self) -> bool {
        match (before.high, self.low - before.high) {
            (_, 1) => true,
            (9 | 99, _) => self.low == 0,
            (high, 5) => high > 10 && high % 10 == 6,
            (high, 45) => high > 100 && high % 100 == 66,
            _ => false,
        }
    }

    /// A cell that is a number or range and nothing else, however a spreadsheet or Markdown dressed it.
    pub fn read(cell: &str) -> Option<Self> {
        let bare = cell.trim_matches(['*', '\'', '"', '=', '(', '[', ']', ' ']);
        let (range, rest) = Self::starting(bare)?;
        // "1, 2, 3" and "4 or 5"
        let (mut listed, mut after) = (range, rest);
        while let Some((next, more)) = JOINTS.iter().find_map(|joint| number(after.strip_prefix(joint)?))
            && next == listed.high + 1
        {
            (listed.high, after) = (next, more);
        }
        match rest {
            "" | "." | ")" | ":" | ".0" | ",0" | ".00" | "%" => Some(range),
            _ if after.is_empty() => Some(listed),
            _ if range.low == range.high && rest.strip_prefix(DASHES) == Some("") => {
                Some(Self { open_below: true, ..range })
            }
            _ => None,
        }
    }

    /// The range that `text` starts with, and what follows it.
    pub fn starting(text: &str) -> Option<(Self, &str)> {
        for (sign, shift, open_below) in
            [("≤", 0, true), ("<=", 0, true), ("<", -1, true), ("≥", 0, false), (">=", 0, false), (">", 1, false)]
        {
            if let Some((end, rest)) = text.strip_prefix(sign).and_then(signed) {
                return Some((Self { open_below, open_above: !open_below, ..Self::of(end + shift) }, rest));
            }
        }
        let (low, rest) = signed(text)?;
        let (single, spaced) = (Self::of(low), rest.trim_start());
        let doubled = spaced.strip_prefix("--").filter(|_| low >= 0);
        let between = doubled
            .or(spaced.strip_prefix(DASHES))
            .or_else(|| ["to", "..", "~"].iter().find_map(|word| spaced.strip_prefix(word)));
        let is_signed = text.starts_with('+');
        let second = between.map(str::trim_start);
        if let Some((high, after)) =
            second.and_then(|text| if low <= 0 || is_signed { signed(text) } else { number(text) })
        {
            // In "1 - 2d6 wolves" the second number belongs to the text.
            if !after.starts_with(char::is_alphabetic) {
                let zeros = second.map_or(0, |text| text.len() - after.len());
                let high =
                    if high == 0 && low > 0 && (2..=3).contains(&zeros) { 10_i32.pow(zeros as u32) } else { high };
                return Some((Self { high, ..single }, after));
            }
        }
        let after_any = |endings: [&str; 4]| endings.iter().find_map(|ending| rest.strip_prefix(ending));
        if let Some(after) = after_any(["+", " or more", " or higher", " or above"]) {
            return Some((Self { open_above: true, ..single }, after));
        }
        Some(match after_any([" or less", " or lower", " or under", " or below"]) {
            Some(after) => (Self { open_below: true, ..single }, after),
            None => (single, rest),
        })
    }
}

/// The number at the start of a line of a list.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark<'a> {
    pub range: Range,
    pub number: &'a str,
    pub text: &'a str,
    pub sureness: Sureness,
}

/// How sure it is that a number starts a row, by what parts it from the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sureness {
    /// "4.2d6 wolves", or "4.5 miles"
    Tight,
    /// "3 Frost", or "3 goblins"
    Spaced,
    /// "3. Frost"
    Punctuated,
}

impl<'a> Mark<'a> {
    /// In a list where a spaced dash parts number and text, "1 - 3 wolves" is row 1.
    pub fn of_line(line: &'a str, dash_parts: bool) -> Option<Self> {
        let line = line.strip_prefix(['(', '[']).unwrap_or(line);
        let (mut range, mut rest) = Range::starting(line)?;
        let dash_parts = dash_parts && !rest.trim_start().starts_with(DASHES);
        if let Some((low, after)) =
            number(line).filter(|(_, after)| dash_parts && range.low != range.high && after.starts_with(' '))
        {
            (range, rest) = (Range::of(low), after);
        }
        let number = &line[..line.len() - rest.len()];
        let spaced = rest.trim_start();
        let dashed = spaced.strip_prefix(DASHES).filter(|text| {
            text.starts_with(' ') || (spaced.len() < rest.len() && text.starts_with(char::is_alphabetic))
        });
        let (text, sureness) = match spaced.strip_prefix(['.', ')', ':', ']', '=']).or(dashed) {
            Some(text)
                if text.starts_with(|letter: char| letter.is_ascii_digit()) && spaced.starts_with(['.', ':']) =>
            {
                (text, Sureness::Tight)
            }
            Some(text) => (text.strip_prefix(')').unwrap_or(text).trim(), Sureness::Punctuated),
            None if spaced.len() < rest.len() || rest.is_empty() => (spaced, Sureness::Spaced),
            None => return None,
        };
        Some(Self { range, number, text, sureness })
    }
}

/// At most five digits: more would be a sum of money, not a roll.
fn number(text: &str) -> Option<(i32, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    digits.parse().ok().filter(|_| digits.len() <= 5).map(|number| (number, rest))
}

fn signed(text: &str) -> Option<(i32, &str)> {
    match text.strip_prefix(DASHES) {
        Some(digits) => number(digits).map(|(number, rest)| (-number, rest)),
        None => number(text.strip_prefix('+').unwrap_or(text)),
    }
}

/// Writes "1 • 1" to "6 • 6" as 11 to 66 at the start of each text. Signs that could mean a range or a fraction
/// count only if every pair is there, in order.
pub(super) fn join_digits(texts: Vec<&mut String>) {
    const SURE_JOINTS: [char; 3] = ['•', '·', '∙'];
    let digits_of = |text: &str| {
        let (mut joined, mut rest, mut is_sure, mut joint) = (0, text.trim_start(), true, None);
        for count in 1..=3 {
            let (digit, after) = number(rest).filter(|(digit, _)| (1..=6).contains(digit))?;
            joined = joined * 10 + digit;
            let spaced = after.trim_start();
            let next =
                spaced.strip_prefix(SURE_JOINTS).or(spaced.strip_prefix(['-', '–', '.', ',', '/', ':', 'x', '×']));
            // A third digit is joined on as the second was, where "1-1. 2 wolves" has a row's text.
            let sign: String = after.chars().take(2).filter(|sign| !sign.is_ascii_digit()).collect();
            let is_like_first = *joint.get_or_insert_with(|| sign.clone()) == sign;
            match next.map(str::trim_start).filter(|next| count < 3 && is_like_first && number(next).is_some()) {
                Some(next) => (rest, is_sure) = (next, is_sure && spaced.starts_with(SURE_JOINTS)),
                None => return (count > 1).then_some((joined, text.len() - after.len(), is_sure)),
            }
        }
        None
    };
    let found: Vec<(&mut String, (i32, usize, bool))> =
        texts.into_iter().filter_map(|text| digits_of(text).map(|digits| (text, digits))).collect();
    let in_order = found.windows(2).all(|pair| Range::of(pair[1].1.0).follows(Range::of(pair[0].1.0)));
    let is_whole = in_order && matches!(found.len(), 36 | 216);
    if found.len() > 5 {
        for (text, (joined, length, _)) in found.into_iter().filter(|(_, (.., is_sure))| is_whole || *is_sure) {
            text.replace_range(..length, &joined.to_string());
        }
    }
}

/// "02-Apr", "Apr-02", "4/2/2025" or "2025-04-02 00:00".
pub(super) fn looks_like_a_date(cell: &str) -> bool {
    let cell = cell.to_lowercase();
    let parts: Vec<&str> = cell.split(['-', '/', '.', ' ', ':']).filter(|part| !part.is_empty()).collect();
    let is_month = |part: &str| part.len() <= 4 && MONTHS.iter().any(|month| part.starts_with(month));
    let numbers = parts.iter().filter(|part| part.bytes().all(|byte| byte.is_ascii_digit())).count();
    match parts.len() - numbers {
        0 => numbers >= 3 || (numbers == 2 && cell.contains('/')),
        1 => (1..=2).contains(&numbers) && parts.iter().any(|part| is_month(part)),
        _ => false,
    }
}
