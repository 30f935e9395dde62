//! Text as words, numbers, dice and signs, with Markdown and HTML left out.

use crate::play::fold;

/// Words whose full stop does not end a sentence.
const ABBREVIATED: &[&str] = &["no", "num", "vs", "enc", "app", "att", "atk", "dam", "dmg", "mov", "mor", "ft"];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Lexeme {
    /// Folded.
    Word(String),
    Number(i32),
    Dice {
        count: i32,
        sides: i32,
    },
    /// Less than one, such as ½ or 0.5.
    Fraction,
    /// Every dash is `-`, every times sign `×`, and every mark of feet or inches `'`.
    Sign(char),
}

/// What comes between a token and the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    Space,
    Line,
    /// A line break that no sentence runs across: a blank line, a rule or a bullet.
    Break,
    /// The token begins a Markdown heading.
    Heading,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub lexeme: Lexeme,
    pub written: &'a str,
    /// Its first byte in the text.
    pub at: usize,
    pub gap: Gap,
}

impl Token<'_> {
    pub fn word(&self) -> Option<&str> {
        if let Lexeme::Word(word) = &self.lexeme { Some(word) } else { None }
    }

    pub fn number(&self) -> Option<i32> {
        if let Lexeme::Number(number) = self.lexeme { Some(number) } else { None }
    }

    pub fn is_word(&self) -> bool {
        self.word().is_some()
    }

    pub fn is_one_of(&self, words: &[&str]) -> bool {
        self.word().is_some_and(|word| words.contains(&word))
    }

    pub fn is_sign(&self, signs: &str) -> bool {
        matches!(self.lexeme, Lexeme::Sign(sign) if signs.contains(sign))
    }

    pub fn is_dice(&self) -> bool {
        matches!(self.lexeme, Lexeme::Dice { .. })
    }

    pub fn is_numeric(&self) -> bool {
        !matches!(self.lexeme, Lexeme::Word(_) | Lexeme::Sign(_))
    }

    pub fn starts_line(&self) -> bool {
        self.gap >= Gap::Line
    }

    pub fn end(&self) -> usize {
        self.at + self.written.len()
    }
}

/// Questions about the token at a position, all answered no beyond the end.
pub trait Peek {
    fn sign_at(&self, index: usize, signs: &str) -> bool;
    fn word_at(&self, index: usize, words: &[&str]) -> bool;
    fn any_word_at(&self, index: usize) -> bool;
    fn number_at(&self, index: usize) -> Option<i32>;
    fn spaced_at(&self, index: usize) -> bool;
}

impl Peek for [Token<'_>] {
    fn sign_at(&self, index: usize, signs: &str) -> bool {
        self.get(index).is_some_and(|token| token.is_sign(signs))
    }

    fn word_at(&self, index: usize, words: &[&str]) -> bool {
        self.get(index).is_some_and(|token| token.is_one_of(words))
    }

    fn any_word_at(&self, index: usize) -> bool {
        self.get(index).is_some_and(Token::is_word)
    }

    fn number_at(&self, index: usize) -> Option<i32> {
        self.get(index)?.number()
    }

    fn spaced_at(&self, index: usize) -> bool {
        self.get(index).is_some_and(|token| token.gap != Gap::None)
    }
}

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut found: Vec<Token> = Vec::new();
    let (mut at, mut gap) = (0, Gap::Break);
    while at < text.len() {
        let rest = &text[at..];
        let after_digit = gap == Gap::None && found.last().is_some_and(Token::is_numeric);
        let line_start = (gap >= Gap::Line).then(|| line_markup(rest)).flatten();
        if let Some((length, left)) = line_start.or_else(|| markup(rest, after_digit)) {
            (at, gap) = (at + length, gap.max(left));
            continue;
        }
        let (lexeme, length) = lexeme(rest, after_digit);
        let token = Token { lexeme, written: &rest[..length], at, gap };
        at += length + usize::from(token.is_one_of(ABBREVIATED) && rest[length..].starts_with('.'));
        gap = Gap::None;
        found.push(token);
    }
    found
}

/// The length of any markup that can only begin a line, and the gap that it leaves.
fn line_markup(rest: &str) -> Option<(usize, Gap)> {
    let line = rest.split_inclusive('\n').next()?;
    let is_ruled = line.chars().all(|letter| letter.is_whitespace() || "-=|:".contains(letter));
    if is_ruled || line.starts_with("```") || line.starts_with("~~~") {
        return Some((line.len(), Gap::Break));
    }
    let hashes = line.len() - line.trim_start_matches('#').len();
    if hashes > 0 && line[hashes..].starts_with(' ') && !fold(&line[hashes..]).starts_with(" of ") {
        return Some((hashes, Gap::Heading));
    }
    let first = line.chars().next()?;
    let length = first.len_utf8();
    match first {
        '>' | '\t' => Some((length, Gap::Line)),
        '-' | '*' | '–' if line[length..].starts_with(' ') => Some((length, Gap::Break)),
        '•' | '▶' | '►' | '▪' => Some((length, Gap::Break)),
        _ => None,
    }
}

fn markup(rest: &str, after_digit: bool) -> Option<(usize, Gap)> {
    let first = rest.chars().next()?;
    let through =
        |closer: char| rest.char_indices().take(300).find(|(_, letter)| *letter == closer).map(|(at, _)| at + 1);
    match first {
        '\n' | '\u{2028}' => Some((first.len_utf8(), Gap::Line)),
        '\t' => None,
        _ if first.is_whitespace() => Some((first.len_utf8(), Gap::Space)),
        '_' => Some((1, Gap::Space)),
        // Boxes to tick off hit points, and marks for footnotes.
        '☐' | '□' | '❑' | '❏' | '†' | '‡' => Some((first.len_utf8(), Gap::Space)),
        '*' | '`' | '\\' | '~' | '\u{ad}' | '\u{200b}' | '\u{feff}' => Some((first.len_utf8(), Gap::None)),
        '"' | '“' | '”' | '\'' | '‘' | '’' if !after_digit => Some((first.len_utf8(), Gap::None)),
        '&' if rest.starts_with("&nbsp;") => Some((6, Gap::Space)),
        '<' if rest[1..].starts_with(|letter: char| letter.is_ascii_alphabetic() || letter == '/') => {
            let breaks = ["<br", "</p", "</tr", "</li", "</h"].iter().any(|tag| rest.starts_with(tag));
            Some((through('>')?, if breaks { Gap::Line } else { Gap::Space }))
        }
        '[' if rest.starts_with("[!") => {
            through(']').map(|end| (end + usize::from(rest[end..].starts_with(['+', '-'])), Gap::Heading))
        }
        '[' if through(']').is_some_and(|end| is_link_target(&rest[end..])) => Some((1, Gap::None)),
        ']' if is_link_target(&rest[1..]) => Some((through(')')?, Gap::None)),
        '[' | ']' if rest.starts_with("[[") || rest.starts_with("]]") => Some((2, Gap::None)),
        _ => None,
    }
}

/// Tells the "(/monsters/ogre)" of a link from the "(shield)" of "AC 4 [15](shield)".
fn is_link_target(rest: &str) -> bool {
    let target = rest.strip_prefix('(').and_then(|rest| rest.split_once(')'));
    target.is_some_and(|(target, _)| target.contains(['/', '#', '.']) && !target.contains(' '))
}

fn lexeme(rest: &str, after_digit: bool) -> (Lexeme, usize) {
    if let Some(numeric) = numeric(rest) {
        return numeric;
    }
    let first = rest.chars().next().unwrap_or(' ');
    if let [one, b'.', two, b'.', ..] = *rest.as_bytes()
        && one.is_ascii_alphabetic()
        && two.is_ascii_alphabetic()
    {
        return (Lexeme::Word(fold(&rest[..4].replace('.', ""))), 4);
    }
    if first.is_alphabetic() {
        let length = word_length(rest);
        let word = fold(&rest[..length]);
        let is_times = word.starts_with('x')
            && (word == "x" || after_digit && word != "xp" || numeric(&rest[first.len_utf8()..]).is_some());
        return if is_times { (Lexeme::Sign('×'), first.len_utf8()) } else { (Lexeme::Word(word), length) };
    }
    let sign = match first {
        '–' | '—' | '−' | '‑' | '‐' | '‒' => '-',
        '✕' | '✖' | '⨉' => '×',
        '’' | '′' | '"' | '”' | '″' => '\'',
        '\t' => '|',
        '·' | '•' | '●' | '◆' => ';',
        '!' | '?' => '.',
        other => other,
    };
    (Lexeme::Sign(sign), first.len_utf8())
}

/// Letters, with any hyphens and apostrophes between them.
fn word_length(rest: &str) -> usize {
    let joiners = ['-', '\'', '’'];
    let is_letter = |letter: char| letter.is_alphabetic() || unicode_normalization::char::is_combining_mark(letter);
    let run = rest.find(|letter| !is_letter(letter) && !joiners.contains(&letter)).unwrap_or(rest.len());
    rest[..run].trim_end_matches(joiners).len()
}

fn numeric(rest: &str) -> Option<(Lexeme, usize)> {
    if let Some(fraction) = ["½", "¼", "¾", "⅓", "⅛", "0.5", "0.25"].iter().find(|part| rest.starts_with(**part))
    {
        return Some((Lexeme::Fraction, fraction.len()));
    }
    let count = digits(rest);
    let length = count.map_or(0, |(_, length)| length);
    let sides = rest[length..].strip_prefix(['d', 'D']).and_then(digits);
    match (count, sides) {
        // The D of "D1-6" is a label.
        (None, Some((1, _))) | (None, None) => None,
        (_, Some((sides, more))) => {
            Some((Lexeme::Dice { count: count.map_or(1, |(count, _)| count), sides }, length + 1 + more))
        }
        (Some((number, _)), None) => Some((Lexeme::Number(number), length)),
    }
}

/// Too large a number reads as a million, for a range check to refuse.
fn digits(rest: &str) -> Option<(i32, usize)> {
    let length = rest.bytes().take_while(u8::is_ascii_digit).count();
    (length > 0).then(|| (rest[..length].parse().unwrap_or(i32::MAX).min(1_000_000), length))
}
