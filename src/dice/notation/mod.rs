//! Reading dice notation.

use std::str::FromStr;

use super::term::{Dice, Operator, Shape, Term};
use super::{Die, Expression, wrapping};

mod modifiers;

pub const MOST_DICE: u16 = 1000;
pub const MOST_SIDES: u16 = 10_000;
const DEEPEST_BRACKETS: usize = 10;
const LONGEST_TEXT: usize = 200;

/// Why a text is not a roll, in a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NotationError(String);

type Read<T> = Result<T, NotationError>;

fn refuse<T>(reason: impl Into<String>) -> Read<T> {
    Err(NotationError(reason.into()))
}

impl FromStr for Expression {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read(text)
    }
}

impl TryFrom<String> for Expression {
    type Error = NotationError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl Expression {
    /// Reads notation with nothing around it, as it stands inside a sentence.
    pub(crate) fn bare(text: &str) -> Option<Self> {
        let mut reader = Reader::of(text, false);
        let term = reader.sum().ok()?;
        reader.rest.is_empty().then_some(Self { written: reader.written, term })
    }
}

fn read(text: &str) -> Read<Expression> {
    if text.trim().chars().count() > LONGEST_TEXT {
        return refuse(format!("The roll is too long: it can have at most {LONGEST_TEXT} characters."));
    }
    let mut reader = Reader::of(wrapping::unwrapped(text), true);
    if reader.rest.is_empty() {
        return refuse("The roll is empty. Type one such as 2d6+1.");
    }
    let term = reader.sum()?;
    let term = reader.limit_on_total(term)?;
    // Rollers give a letter right after dice a meaning of its own, as in "4d6s", and "2d6k gp" may mean thousands.
    let is_modifier =
        matches!(term.shape, Shape::Dice(_)) && reader.rest.len() == 1 && reader.rest.starts_with(char::is_alphabetic);
    if is_modifier || !wrapping::is_unit(reader.rest) || (reader.written.ends_with('k') && !reader.rest.is_empty()) {
        return reader.unexpected();
    }
    // It is stored as it is written out, which may be a little longer and deeper.
    if reader.written.chars().count() > LONGEST_TEXT || Expression::bare(&reader.written).is_none() {
        return refuse("The roll is too long or has too many brackets.");
    }
    Ok(Expression { written: reader.written, term })
}

/// What follows a label such as "[acid]". Brackets with a roll or a bare number in them are no label.
fn after_label(text: &str) -> Option<&str> {
    let (label, rest) = text.trim_start().strip_prefix('[')?.split_once(']')?;
    let has_word = label.contains(char::is_alphabetic) && !label.contains('[');
    (has_word && Expression::bare(label.trim()).is_none()).then_some(rest)
}

/// One spelling for each sign, whatever keyboard or book it came from.
fn standard(letter: char) -> char {
    match letter {
        '−' | '–' | '—' | '‐' | '‑' => '-',
        '*' | 'x' | 'X' | '·' | '✕' | '✖' | '⨯' | '∗' => '×',
        'f' | 'F' => 'F',
        other => other.to_ascii_lowercase(),
    }
}

fn bounded(shape: Shape) -> Read<Term> {
    Term::new(shape).map_or_else(|| refuse("The numbers are too large: a total cannot pass 1,000,000,000."), Ok)
}

struct Reader<'a> {
    rest: &'a str,
    /// What has been read so far, in standard spelling.
    written: String,
    dice: i32,
    depth: usize,
    takes_labels: bool,
}

impl<'a> Reader<'a> {
    fn of(text: &'a str, takes_labels: bool) -> Self {
        Self { rest: text, written: String::new(), dice: 0, depth: 0, takes_labels }
    }

    fn sum(&mut self) -> Read<Term> {
        let mut term = self.product()?;
        loop {
            let operator = if self.take_spaced("+") {
                Operator::Plus
            } else if self.take_spaced("-") {
                Operator::Minus
            } else {
                return Ok(term);
            };
            term = bounded(Shape::Pair(Box::new(term), operator, Box::new(self.product()?)))?;
        }
    }

    fn product(&mut self) -> Read<Term> {
        let mut term = self.signed()?;
        while !self.rest.trim().eq_ignore_ascii_case("xp") && self.take_spaced("×") {
            term = bounded(Shape::Pair(Box::new(term), Operator::Times, Box::new(self.signed()?)))?;
        }
        Ok(term)
    }

    fn signed(&mut self) -> Read<Term> {
        // Macros write a bonus with its sign, as in "d20 + +3".
        self.rest = self.rest.trim_start().strip_prefix('+').unwrap_or(self.rest);
        let term =
            if self.take_spaced("-") { bounded(Shape::Negative(Box::new(self.single()?))) } else { self.single() };
        while let Some(rest) = after_label(self.rest).filter(|_| self.takes_labels) {
            self.rest = rest;
        }
        term
    }

    fn single(&mut self) -> Read<Term> {
        self.rest = self.rest.trim_start();
        for (opening, closing) in [('(', ')'), ('[', ']'), ('{', '}')] {
            if let Some(rest) = self.rest.strip_prefix(opening) {
                self.rest = rest;
                self.written.push('(');
                return bounded(Shape::Bracket(Box::new(self.bracket(closing, None)?)));
            }
        }
        for (name, operator) in [("min(", Operator::Lower), ("max(", Operator::Higher)] {
            if self.take(name) {
                return self.bracket(')', Some(operator));
            }
        }
        let number = self.amount();
        let starts_a_word =
            self.rest.trim_start().chars().nth(1).is_some_and(|next| next.is_alphabetic() && standard(next) != 'F');
        if !starts_a_word && self.take_spaced("d") {
            return self.dice(number.unwrap_or(1));
        }
        number.map_or_else(|| self.unexpected(), |number| bounded(Shape::Number(number)))
    }

    /// What stands inside a bracket: a sum or, with `between`, several that commas part.
    fn bracket(&mut self, closing: char, between: Option<Operator>) -> Read<Term> {
        self.depth += 1;
        if self.depth > DEEPEST_BRACKETS {
            return refuse(format!("Brackets can go at most {DEEPEST_BRACKETS} deep."));
        }
        let mut inner = self.sum()?;
        while let Some(operator) = between.filter(|_| self.take_spaced(",")) {
            inner = bounded(Shape::Pair(Box::new(inner), operator, Box::new(self.sum()?)))?;
        }
        match self.rest.trim_start().strip_prefix(closing) {
            Some(rest) => self.rest = rest,
            None if self.rest.is_empty() => return refuse("A bracket is opened and never closed."),
            None => return self.unexpected(),
        }
        self.depth -= 1;
        self.written.push(')');
        Ok(inner)
    }

    fn dice(&mut self, count: i32) -> Read<Term> {
        let (die, digits) = self.die()?;
        self.dice = self.dice.saturating_add(count);
        if self.dice > i32::from(MOST_DICE) {
            return refuse(format!("That is too many dice: a roll can have at most {MOST_DICE}."));
        }
        if count == 0 {
            return refuse(format!("0{die} has no dice to roll."));
        }
        let plain = Dice::plain(die.times(count as u16));
        let floor = if digits > 0 { plain.ceiling / 6 } else { plain.floor };
        bounded(Shape::Dice(self.modified(Dice { digits, floor, ..plain })?))
    }

    /// The die, and how many d6 are read as its digits.
    fn die(&mut self) -> Read<(Die, u16)> {
        if self.take("%") {
            return Ok((Die::D100, 0));
        }
        if self.take("F") {
            return Ok((Die::Fudge, 0));
        }
        let before = self.rest;
        let sides = self.number().map(u16::try_from);
        match (&before[..before.len() - self.rest.len()], sides) {
            ("00", _) => Ok((Die::D100, 0)),
            (sixes @ ("66" | "666"), Some(Ok(sides))) => Ok((Die::Sided(sides), sixes.len() as u16)),
            (_, None) => refuse(format!("“{}” needs a number of sides after the d, as in d6.", self.written)),
            (_, Some(Ok(sides @ 1..=MOST_SIDES))) => Ok((Die::Sided(sides), 0)),
            (_, Some(_)) => refuse(format!("A die must have from 1 to {MOST_SIDES} sides.")),
        }
    }

    /// A number that may have commas between its thousands. In a bracket, a comma may part two rolls.
    fn amount(&mut self) -> Option<i32> {
        let mut amount = self.number()?;
        while let Some(group) = self.rest.strip_prefix(',').filter(|_| self.depth == 0) {
            if group.bytes().take_while(u8::is_ascii_digit).count() != 3 {
                break;
            }
            self.rest = group;
            amount = amount.saturating_mul(1000).saturating_add(self.number()?);
        }
        Some(amount)
    }

    /// A number too large for its type is read as the largest, which every limit then refuses.
    fn number(&mut self) -> Option<i32> {
        let (digits, rest) = self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_digit).count());
        self.rest = rest;
        self.written.push_str(digits);
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(i32::MAX))
    }

    fn take(&mut self, spelling: &str) -> bool {
        let mut letters = self.rest.chars();
        let found = spelling.chars().all(|expected| letters.next().map(standard) == Some(standard(expected)));
        if found {
            self.rest = letters.as_str();
            self.written.push_str(spelling);
        }
        found
    }

    /// Like [`Self::take`], past spaces. They stay if it is not there, so `1d6 2` is never `1d62`.
    fn take_spaced(&mut self, spelling: &str) -> bool {
        let before = self.rest;
        self.rest = before.trim_start();
        let found = self.take(spelling);
        if !found {
            self.rest = before;
        }
        found
    }

    fn unexpected<T>(&self) -> Read<T> {
        let (rest, written) = (self.rest.trim_start(), &self.written);
        let shown: String = rest.chars().take(24).collect();
        refuse(match rest.chars().next() {
            None => format!("“{written}” stops short: a number or dice must come next."),
            Some(')' | ']' | '}') if self.depth == 0 => "A bracket is closed that was never opened.".to_owned(),
            Some('/' | '÷') => "A roll cannot divide. It can add, subtract and multiply.".to_owned(),
            Some('<' | '>' | '=') => "A roll cannot compare or count successes. It gives a total.".to_owned(),
            Some('r' | 'R') if rest.trim_start_matches(['r', 'R', 'o']).starts_with(['<', '>', '=', '1', '2']) => {
                format!("“{shown}” asks for a reroll, which a roll cannot do.")
            }
            Some(_) if written.is_empty() => format!("“{shown}” is not dice notation. Type a roll such as 2d6+1."),
            Some(_) => format!("“{shown}” cannot follow “{written}” in a roll."),
        })
    }
}
