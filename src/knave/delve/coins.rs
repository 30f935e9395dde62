//! Sums of coin, as a key writes them.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;
use serde::{Deserialize, Serialize};

use crate::dice::Expression;
use crate::knave::Purse;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Coin {
    Copper,
    Silver,
    Gold,
}

/// Such as "120 gp" or "2d6×10 silver".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sum {
    /// A number, or dice.
    pub amount: String,
    pub coin: Coin,
}

impl Coin {
    pub fn name(self) -> &'static str {
        match self {
            Self::Copper => "copper",
            Self::Silver => "silver",
            Self::Gold => "gold",
        }
    }

    pub(super) fn times(self, count: i32) -> Purse {
        match self {
            Self::Copper => Purse { copper: count, ..Purse::default() },
            Self::Silver => Purse { silver: count, ..Purse::default() },
            Self::Gold => Purse { gold: count, ..Purse::default() },
        }
    }
}

static SUM: LazyLock<Regex> = LazyLock::new(|| {
    let number = r"\d{1,3}(?:,\d{3})+|\d+";
    let amount = format!(r"\d*d\d+(?:[+-]\d+)?(?: ?[x×*] ?(?:{number}))?|{number}");
    let pattern =
        format!(r"(?i)\b({amount}) ?(cp|sp|gp|coppers?|silvers?|gold)\b( (?:pieces?|coins?)\b)?(?: ([a-z]+)|(-))?");
    Regex::new(&pattern).expect("the pattern is fixed")
});

/// After the name of a metal, any other word is a thing made of it: "2 silver candlesticks".
const AFTER_A_SUM: [&str; 24] = [
    "a", "and", "apiece", "are", "at", "behind", "beneath", "between", "each", "for", "from", "hidden", "if", "in",
    "inside", "is", "lie", "on", "or", "per", "plus", "to", "under", "with",
];

/// Every sum in `text`, with its bytes.
pub fn sums_in(text: &str) -> Vec<(Range<usize>, Sum)> {
    let read = |found: regex_lite::Captures| {
        let (amount, metal) = (found.get(1)?, found.get(2)?);
        let is_coin = metal.len() == 2 || found.get(3).is_some();
        let next = found.get(4).or(found.get(5)).map(|word| word.as_str().to_lowercase());
        let is_thing = !is_coin && next.is_some_and(|word| !AFTER_A_SUM.contains(&word.as_str()));
        // The end of "2.5 gp" or "10-60 gp" is not the sum.
        let before = text[..amount.start()].strip_suffix(['.', ',', '-', '–', '/']);
        if is_thing || before.is_some_and(|before| before.ends_with(|letter: char| letter.is_ascii_digit())) {
            return None;
        }
        let coin = match metal.as_str().as_bytes()[0].to_ascii_lowercase() {
            b'c' => Coin::Copper,
            b's' => Coin::Silver,
            _ => Coin::Gold,
        };
        let written = amount.as_str().to_lowercase().replace([',', ' '], "").replace(['x', '×'], "*");
        // "1d4+1 × 10" multiplies the whole roll.
        let written = match written.split_once('*') {
            Some((dice, times)) if dice.contains(['+', '-']) => format!("({dice})*{times}"),
            _ => written,
        };
        let range = amount.start()..found.get(3).unwrap_or(metal).end();
        (written.parse::<i32>().is_ok() || written.parse::<Expression>().is_ok())
            .then_some((range, Sum { amount: written, coin }))
    };
    SUM.captures_iter(text).filter_map(read).collect()
}
