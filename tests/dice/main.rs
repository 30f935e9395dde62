//! Dice notation, rolling and odds.

mod notation;
mod odds;
mod rolling;
mod tray;

use knavesack::dice::Expression;

fn parsed(text: &str) -> Expression {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}
