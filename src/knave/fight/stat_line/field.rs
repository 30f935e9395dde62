//! The labelled values of one sentence, told from words and numbers that only look like them.

use std::ops::Range;

use super::label::{Label, Stat, is_in_capitals, label_at};
use super::phrase::{PROSE, count_words, ends_clause, trimmed, unmatched_closer};
use super::token::{Peek, Token};
use super::value;

/// A label with its value. Positions count from the first token of the whole text.
#[derive(Clone, Debug)]
pub struct Field {
    pub label: Label,
    pub start: usize,
    /// Empty if it could not be read. A text's value runs to `end`.
    pub value: Range<usize>,
    /// From here to `end` is whatever trails the label and its value.
    pub trail: usize,
    pub end: usize,
}

impl Field {
    pub fn stat(&self) -> Stat {
        self.label.stat
    }

    /// As in "5 HP".
    pub fn is_number_first(&self) -> bool {
        self.value.start == self.start
    }

    /// Stops it short of `end`, where something else begins.
    pub fn cut_at(&mut self, end: usize) {
        self.end = self.end.min(end.max(self.trail));
        if self.stat().is_text() {
            self.value.end = self.end.max(self.value.start);
        }
    }
}

/// The fields of a sentence. Prose has none, though it may speak of hit dice and damage.
pub fn fields(tokens: &[Token], sentence: Range<usize>) -> Vec<Field> {
    let tokens = &tokens[..sentence.end];
    let mut found: Vec<Field> = Vec::new();
    let mut at = sentence.start;
    while at < sentence.end {
        let spot = Spot { tokens, at, sentence_start: sentence.start, previous: found.last() };
        match spot.number_first().or_else(|| spot.label_first()) {
            Some(field) => {
                found.last_mut().into_iter().for_each(|previous| previous.cut_at(at));
                at = field.trail;
                found.push(field);
            }
            None => at += 1,
        }
    }
    for field in &mut found {
        if let Some(closer) = unmatched_closer(&tokens[field.trail..field.end]) {
            field.cut_at(field.trail + closer);
        }
        // Text in a table ends with its cell.
        if field.stat().is_text()
            && tokens.sign_at(field.value.start - 1, "|")
            && let Some(bar) = (field.trail..field.end).find(|at| tokens.sign_at(*at, "|"))
        {
            field.cut_at(bar);
        }
    }
    if is_prose(tokens, sentence.start, &found) { Vec::new() } else { found }
}

fn is_prose(tokens: &[Token], start: usize, fields: &[Field]) -> bool {
    let Some(first) = fields.first() else { return true };
    let lead = trimmed(&tokens[start..first.start]);
    let trail = |field: &Field| trimmed(&tokens[field.trail..field.end]);
    let side_by_side = fields.windows(2).any(|pair| {
        pair[0].stat().is_text() && pair[0].stat().is_used()
            || trail(&pair[0]).is_empty()
            || ends_clause(&tokens[pair[1].start - 1..])
    });
    let is_named = count_words(lead) <= 5 && !lead.iter().skip(1).any(|token| token.is_one_of(PROSE));
    let stands_alone = !tokens[first.trail..first.end].any_word_at(0);
    let is_bracketed = first.start > start && tokens.sign_at(first.start - 1, "([") && !first.is_number_first();
    let is_a_foe =
        matches!(first.stat(), Stat::Armor | Stat::HitDice | Stat::Level) && (is_named || is_bracketed) && stands_alone;
    // "They are led by a 6 HD (27 hp) chief" tells of someone else.
    let has_armor =
        fields.iter().any(|field| matches!(field.stat(), Stat::Armor | Stat::AscendingArmor | Stat::Ability));
    let is_an_aside = first.is_number_first()
        && !has_armor
        && (lead.iter().any(|token| token.is_one_of(PROSE))
            || fields.last().is_some_and(|last| {
                tokens[last.trail..].iter().any(Token::is_word) && !tokens[last.trail..].iter().any(Token::is_dice)
            }) && fields.len() < 3);
    is_an_aside || !(lead.is_empty() || side_by_side || is_a_foe)
}

/// Where a field may begin.
struct Spot<'s, 'a> {
    tokens: &'s [Token<'a>],
    at: usize,
    sentence_start: usize,
    previous: Option<&'s Field>,
}

impl Spot<'_, '_> {
    /// What has come since the last field's value, or since the sentence began.
    fn since(&self) -> &[Token<'_>] {
        &self.tokens[self.previous.map_or(self.sentence_start, |field| field.trail)..self.at]
    }

    /// The last field, unless it was in a bracket that has closed.
    fn open_field(&self) -> Option<&Field> {
        self.previous.filter(|_| unmatched_closer(self.since()).is_none())
    }

    fn follows(&self, signs: &str) -> bool {
        self.since().last().is_some_and(|token| token.is_sign(signs))
    }

    fn begins_clause(&self) -> bool {
        self.since().is_empty() || self.follows(",;|.-)]") || self.tokens[self.at].starts_line()
    }

    /// In a bracket that belongs to the last field, such as an attack's "(1d6 + drain 1 HD)".
    fn is_inside_a_value(&self) -> bool {
        let count = |signs| self.since().iter().filter(|token| token.is_sign(signs)).count();
        self.open_field().is_some() && count("([") > count(")]")
    }

    fn number_first(&self) -> Option<Field> {
        let rest = &self.tokens[self.at..];
        rest.first().filter(|token| token.is_numeric() && !token.is_dice())?;
        let with_label =
            |length: usize| Some((length, label_at(rest.get(length..)?).filter(|label| label.stat.can_follow())?));
        let listed = value::hit_points(rest).and_then(|(_, length)| with_label(length));
        let (length, label) = with_label(1)
            .or_else(|| with_label(3).filter(|(_, label)| label.stat == Stat::HitDice && rest.sign_at(1, "+-/")))
            .or(listed.filter(|(_, label)| label.stat == Stat::HitPoints))?;
        let after = &rest[length + label.length..];
        let is_placed = match self.open_field() {
            None => !self.follows("+"),
            Some(field) if self.is_inside_a_value() => self.follows("([") && !field.stat().is_text(),
            Some(field) => self.begins_clause() && field.stat() != Stat::Special && !self.follows("-"),
        };
        // "3 HD creatures flee" and "2 hp per round" are prose, but "14 AC club 1d10" goes on to an attack.
        let runs_into_prose = after.any_word_at(0)
            && label_at(after).is_none()
            && !after.word_at(0, &["each"])
            && (self.previous.is_none_or(|field| !field.is_number_first()) || after.word_at(0, PROSE));
        let is_glued = !rest.spaced_at(length) && !after.sign_at(0, ":");
        let is_a_letter = label.text.len() == 1;
        (is_placed && !runs_into_prose && !is_a_letter && (is_glued || ends_on_a_label(&rest[length..]))).then(|| {
            let trail = self.at + length + label.length;
            Field { label, start: self.at, value: self.at..self.at + length, trail, end: self.tokens.len() }
        })
    }

    fn label_first(&self) -> Option<Field> {
        let label = label_at(&self.tokens[self.at..])?;
        let after = &self.tokens[self.at + label.length..];
        let is_spaced_dash = after.sign_at(0, "-") && after.spaced_at(0) && after.spaced_at(1);
        let joiners = if self.begins_clause() { ":=|" } else { ":=" };
        let joints = after.iter().take_while(|token| token.is_sign(joiners)).count().max(is_spaced_dash.into());
        let (start, rest) = (self.at + label.length + joints, &after[joints..]);
        // Shadowdark's "D +1" is its Dexterity.
        let label =
            if label.text == "d" && rest.sign_at(0, "+-") { Label { stat: Stat::Ability, ..label } } else { label };
        let length = if label.stat.is_text() { None } else { value::length(label.stat, rest) };
        if !self.is_placed(label, joints > 0) || !self.has_value(label, joints > 0, rest, length) {
            return None;
        }
        let end = self.tokens.len();
        Some(if label.stat.is_text() {
            // A number straight after a label is never the number before the next.
            let trail = start + usize::from(rest.number_at(0).is_some());
            Field { label, start: self.at, value: start..end, trail, end }
        } else {
            let trail = start + length.unwrap_or(0);
            Field { label, start: self.at, value: start..trail, trail, end }
        })
    }

    fn is_placed(&self, label: Label, has_colon: bool) -> bool {
        let after_prose = self.since().last().is_some_and(|token| token.is_one_of(PROSE) && !is_in_capitals(token));
        match self.open_field() {
            None => {
                self.begins_clause()
                    || self.follows(":") && label.stat == Stat::Other
                    || !after_prose && (label.stat.is_used() || label.is_abbreviation && label.stat == Stat::Other)
            }
            Some(_) if self.is_inside_a_value() => {
                self.follows("([") && !label.stat.is_text() && label.stat != Stat::Ability
            }
            Some(field) if field.stat() == Stat::Special => {
                has_colon || self.follows(";|") || self.follows(",") && label.is_abbreviation
            }
            // Nothing in "SV D 12 W 13" is damage.
            Some(field) if field.stat() == Stat::Other && label.text.len() == 1 => self.follows(",;"),
            Some(_) => self.begins_clause() || has_colon || !after_prose,
        }
    }

    fn has_value(&self, label: Label, has_colon: bool, rest: &[Token], length: Option<usize>) -> bool {
        let in_a_name = self.open_field().is_none() && !self.begins_clause() && !self.follows(":(");
        if let Some(length) = length {
            // Neither "Level 2 fighter" nor "Animated armor: 5 HP" gives a number to its first label.
            let describes = label.text == "level" && rest.any_word_at(length) && label_at(&rest[length..]).is_none();
            let is_taken = in_a_name
                && label.text.starts_with("armo")
                && label_at(&rest[length..]).is_some()
                && ends_on_a_label(&rest[length..]);
            return !describes && !is_taken;
        }
        let is_numeric = rest.first().is_some_and(Token::is_numeric) || value::signed(rest).is_some();
        if label.stat.is_text() && is_numeric {
            return label.stat != Stat::Name || has_colon;
        }
        if in_a_name && !(label.is_abbreviation && label.stat.is_used())
            || label.text.len() == 1 && !rest.word_at(0, &["by"]) && !has_colon
        {
            return false;
        }
        let is_a_unit = self.since().last().is_some_and(|last| last.is_numeric() || last.is_sign("/"))
            && matches!(label.stat, Stat::HitPoints | Stat::Damage | Stat::Ability);
        let is_plainly_a_label =
            label.is_abbreviation && (self.previous.is_some() || is_in_capitals(&self.tokens[self.at]));
        has_colon
            || is_plainly_a_label && !is_a_unit
            || self.previous.is_some()
                && self.follows(",;")
                && (!label.stat.is_used() || rest.word_at(0, &["as"]))
                && label.stat != Stat::Name
            || label.stat.is_text() && label.stat.is_used() && !is_a_unit && looks_like_attacks(rest)
    }
}

/// After "Attacks" with no colon, tells "bite (1d6)" from "at night".
fn looks_like_attacks(rest: &[Token]) -> bool {
    let name = rest.iter().take_while(|token| token.is_word() && !token.is_one_of(PROSE)).count();
    let after = &rest[name..];
    rest.word_at(0, &["none", "nil", "weapon"])
        || rest.word_at(0, &["by", "as"]) && rest.word_at(1, &["weapon"])
        || name <= 3 && (after.sign_at(0, "([+×") || after.first().is_some_and(Token::is_dice))
}

/// Whether labels and numbers alternate from here to a last label with no number, as they do after the 4 of "4 HD 18 HP".
/// If they do, each number belongs to the label after it.
fn ends_on_a_label(mut tokens: &[Token]) -> bool {
    while let Some(label) = label_at(tokens) {
        tokens = &tokens[label.length..];
        if !label.stat.can_follow() || tokens.sign_at(0, ":=") {
            return false;
        }
        match value::length(label.stat, tokens).filter(|_| !tokens[0].is_dice()) {
            Some(length) => tokens = &tokens[length..],
            None => return true,
        }
    }
    false
}
