//! Reading dice notation.

use super::term::{Dice, Operator, Shape, Term};
use super::{Die, Expression};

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

pub(super) fn read(text: &str) -> Read<Expression> {
    let mut reader = Reader { rest: text.trim(), written: String::new(), dice: 0, depth: 0 };
    if reader.rest.is_empty() {
        return refuse("The roll is empty. Type one such as 2d6+1.");
    }
    if reader.rest.chars().count() > LONGEST_TEXT {
        return refuse(format!("The roll is too long: it can have at most {LONGEST_TEXT} characters."));
    }
    let term = reader.sum()?;
    if reader.rest.is_empty() { Ok(Expression { written: reader.written, term }) } else { reader.unexpected() }
}

/// One spelling for each sign, whatever keyboard or book it came from.
fn standard(letter: char) -> char {
    match letter {
        '−' | '–' | '—' | '‐' | '‑' => '-',
        '*' | 'x' | 'X' | '·' | '✕' => '×',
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
}

impl Reader<'_> {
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
        while self.take_spaced("×") {
            term = bounded(Shape::Pair(Box::new(term), Operator::Times, Box::new(self.signed()?)))?;
        }
        Ok(term)
    }

    fn signed(&mut self) -> Read<Term> {
        if self.take_spaced("-") { bounded(Shape::Negative(Box::new(self.single()?))) } else { self.single() }
    }

    fn single(&mut self) -> Read<Term> {
        if self.take_spaced("(") {
            return self.bracket();
        }
        self.rest = self.rest.trim_start();
        let number = self.number();
        let starts_a_word =
            self.rest.trim_start().chars().nth(1).is_some_and(|next| next.is_alphabetic() && standard(next) != 'F');
        if !starts_a_word && self.take_spaced("d") {
            return self.dice(number.unwrap_or(1));
        }
        number.map_or_else(|| self.unexpected(), |number| bounded(Shape::Number(number)))
    }

    fn bracket(&mut self) -> Read<Term> {
        self.depth += 1;
        if self.depth > DEEPEST_BRACKETS {
            return refuse(format!("Brackets can go at most {DEEPEST_BRACKETS} deep."));
        }
        let inner = self.sum()?;
        self.depth -= 1;
        match self.take_spaced(")") {
            true => bounded(Shape::Bracket(Box::new(inner))),
            false if self.rest.is_empty() => refuse("A bracket is opened and never closed."),
            false => self.unexpected(),
        }
    }

    fn dice(&mut self, count: i32) -> Read<Term> {
        let die = self.die()?;
        self.dice = self.dice.saturating_add(count);
        if self.dice > i32::from(MOST_DICE) {
            return refuse(format!("That is too many dice: a roll can have at most {MOST_DICE}."));
        }
        if count == 0 {
            return refuse(format!("0{die} has no dice to roll."));
        }
        let pool = die.times(count as u16);
        let exploding = self.take_spaced("!");
        if exploding && matches!(die, Die::Fudge | Die::Sided(1)) {
            return refuse(format!("A {die} cannot explode."));
        }
        let mut dice = Dice { pool, exploding, kept: pool.count, keeps_highest: true };
        if let Some((keeping, keeps_highest)) = self.selection() {
            let chosen = self.number().unwrap_or(1);
            let kept = if keeping { chosen } else { count - chosen };
            if !(1..=count).contains(&kept) {
                let (noun, verb) = (if count == 1 { "die" } else { "dice" }, if keeping { "keep" } else { "drop" });
                return refuse(format!("{pool} has {count} {noun}, so it cannot {verb} {chosen}."));
            }
            dice = Dice { kept: kept as u16, keeps_highest, ..dice };
        }
        bounded(Shape::Dice(dice))
    }

    fn die(&mut self) -> Read<Die> {
        if self.take("%") {
            return Ok(Die::D100);
        }
        if self.take("F") {
            return Ok(Die::Fudge);
        }
        match self.number().map(u16::try_from) {
            None => refuse(format!("“{}” needs a number of sides after the d, as in d6.", self.written)),
            Some(Ok(sides @ 1..=MOST_SIDES)) => Ok(Die::Sided(sides)),
            Some(_) => refuse(format!("A die must have from 1 to {MOST_SIDES} sides.")),
        }
    }

    /// Whether dice are kept rather than dropped, and whether the highest are what is left.
    fn selection(&mut self) -> Option<(bool, bool)> {
        const SPELLINGS: [(&str, (bool, bool)); 5] = [
            ("kh", (true, true)),
            ("kl", (true, false)),
            ("k", (true, true)),
            ("dl", (false, true)),
            ("dh", (false, false)),
        ];
        SPELLINGS.into_iter().find(|(spelling, _)| self.take_spaced(spelling)).map(|(_, selection)| selection)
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
        let found = spelling.chars().all(|expected| letters.next().map(standard) == Some(expected));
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
            Some(')') if self.depth == 0 => "A bracket is closed that was never opened.".to_owned(),
            Some('/' | '÷') => "A roll cannot divide. It can add, subtract and multiply.".to_owned(),
            Some(_) if written.is_empty() => format!("“{shown}” is not dice notation. Type a roll such as 2d6+1."),
            Some(_) => format!("“{shown}” cannot follow “{written}” in a roll."),
        })
    }
}
