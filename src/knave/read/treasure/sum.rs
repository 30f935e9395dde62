//! An amount and its coin.

use super::{VALUABLES, is_in};
use crate::knave::delve::{Coin, Sum};
use crate::text::numbers::{number_at, roll_at, unspaced_number_at};

/// After the name of a metal, any other word is a thing made of it: "2 silver candlesticks".
const AFTER_A_SUM: &str = "a and apiece are at behind beneath between each for from hidden if in inside is lie on or \
    per plus to under value with worth";

/// The sum that `text` starts with, and its length.
pub fn sum_at(text: &str, before: &str) -> Option<(Sum, usize)> {
    let rolled = roll_at(text).map(|(written, roll)| (times_all(&roll.to_string()), written.len()));
    let (amount, length) = rolled.or_else(|| counted(text))?;
    let (coin, unit) = coin_at(&text[length..])?;
    // "Room 3 200 gp" and "3 200 gp gems" are not 3200.
    let is_spaced = number_at(text) != unspaced_number_at(text);
    let counts_something = before.split_whitespace().next_back().is_some_and(|word| is_in("room area level", word))
        || text[length + unit..].split(' ').nth(1).is_some_and(|word| is_in(VALUABLES, word));
    (!is_spaced || !counts_something).then_some((Sum { amount, coin }, length + unit))
}

/// A number, or six lots of forty: "6x 40".
fn counted(text: &str) -> Option<(String, usize)> {
    let (number, length) = number_at(text)?;
    let each = text[length..].trim_start().strip_prefix(['x', '×']).map(str::trim_start);
    let lots = each.and_then(|each| number_at(each).map(|(times, more)| (times, text.len() - each.len() + more)));
    let (times, length) = lots.unwrap_or((1, length));
    Some((i32::try_from(number.checked_mul(times)?).ok()?.to_string(), length))
}

/// "1d4+1 × 10" multiplies the whole roll.
fn times_all(roll: &str) -> String {
    match roll.split_once('×') {
        Some((dice, times)) if dice.contains(['+', '-']) => format!("({dice})×{times}"),
        _ => roll.to_owned(),
    }
}

/// The coin that follows an amount, and the length of its name.
fn coin_at(text: &str) -> Option<(Coin, usize)> {
    let word_at = |from: usize| {
        let start = from + usize::from(text[from..].starts_with([' ', '\n']));
        let end = text[start..].find(|letter: char| !letter.is_alphanumeric()).map_or(text.len(), |end| start + end);
        (text[start..end].to_lowercase(), end)
    };
    let (unit, end) = word_at(0);
    let metal = unit.strip_suffix('s').unwrap_or(&unit);
    let is_short = |coin: &Coin| metal.strip_suffix('p') == Some(&coin.name()[..1]);
    let coin = Coin::ALL.into_iter().find(|coin| is_short(coin) || metal == coin.name())?;
    let (next, next_end) = word_at(end);
    if is_in("piece coin", &next) {
        return Some((coin, next_end));
    }
    let is_a_sum = !text[end..].starts_with('-')
        && (next.is_empty() || text[end..].starts_with('\n') || is_in(AFTER_A_SUM, &next));
    (is_short(&coin) || is_a_sum).then_some((coin, end))
}
