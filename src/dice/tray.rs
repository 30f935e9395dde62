//! Building a roll by taps. Each takes the notation so far, and starts afresh if that is no roll.

use std::ops::Range;

use super::{Die, Expression};

pub fn add_die(roll: &str, die: Die) -> String {
    let (mut terms, bonus) = terms_and_bonus(roll);
    let name = die.to_string();
    let count_of = |term: &str| match term.strip_prefix('+')?.strip_suffix(&name)? {
        "" => Some(1),
        count => count.parse::<u16>().ok(),
    };
    match terms.iter_mut().find_map(|term| Some((count_of(term)?, term))) {
        Some((count, term)) => *term = format!("+{}", die.times(count + 1)),
        None => terms.push(format!("+{}", die.times(if die == Die::Fudge { 4 } else { 1 }))),
    }
    written(&terms, bonus)
}

pub fn add_bonus(roll: &str, more: i32) -> String {
    let (terms, bonus) = terms_and_bonus(roll);
    written(&terms, bonus + more)
}

/// Puts `dice` in place of the roll's d20, or else of all its dice. Every other number stays.
pub fn swap_dice(roll: &str, dice: &str) -> String {
    let (mut terms, bonus) = terms_and_bonus(roll);
    match terms.iter_mut().find_map(|term| Some((d20_in(term)?, term))) {
        Some((place, term)) => term.replace_range(place, dice),
        None => {
            terms.retain(|term| !term.contains('d'));
            terms.insert(0, dice.to_owned());
        }
    }
    written(&terms, bonus)
}

/// Where a term has a d20, with its count and what it keeps or drops.
fn d20_in(term: &str) -> Option<Range<usize>> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let (at, _) = term.match_indices("d20").find(|(at, _)| !term[at + 3..].starts_with(is_digit))?;
    let after = &term[at + 3..];
    let kept = ["kh", "kl", "dh", "dl"].iter().find_map(|choice| after.strip_prefix(choice)).unwrap_or(after);
    Some(term[..at].trim_end_matches(is_digit).len()..term.len() - kept.trim_start_matches(is_digit).len())
}

/// The terms of the outermost sum, each with its sign, less a plain number at the end.
fn terms_and_bonus(roll: &str) -> (Vec<String>, i32) {
    let Ok(expression) = roll.parse::<Expression>() else { return (Vec::new(), 0) };
    let sign = if expression.written.starts_with('-') { "" } else { "+" };
    let mut terms: Vec<String> = Vec::new();
    let mut depth = 0;
    for letter in sign.chars().chain(expression.written.chars()) {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        match terms.last_mut() {
            Some(term) if depth > 0 || !matches!(letter, '+' | '-') || term.ends_with(['×', '+', '-']) => {
                term.push(letter)
            }
            _ => terms.push(letter.into()),
        }
    }
    let bonus = terms.last().and_then(|term| term.parse().ok());
    terms.pop_if(|_| bonus.is_some());
    (terms, bonus.unwrap_or(0))
}

fn written(terms: &[String], bonus: i32) -> String {
    let bonus = if bonus == 0 { String::new() } else { format!("{bonus:+}") };
    (terms.concat() + &bonus).trim_start_matches('+').to_owned()
}
