//! Reading foes as old-school games print them.
//!
//! Text becomes [`token`]s, which [`layout`] parts into sentences. A sentence is prose, or holds [`field`]s: each a
//! [`label`] with its [`value`]. Fields gather into one [`block`] for each foe, under a [`heading`], and [`reading`]
//! turns a block into numbers. Attacks have a grammar of their own, in [`attacks`].

mod arming;
mod attacks;
mod block;
mod field;
mod heading;
mod label;
mod layout;
mod mention;
mod pairing;
mod phrase;
mod reading;
mod token;
mod value;
mod written;

use std::ops::Range;
use std::str::FromStr;

pub use mention::{Mention, foes_in};

use self::arming::{Arms, Dialect};
use self::token::{Token, tokens};
use super::routine::ATTACKS;
use super::stats::LONGEST_NOTES;
use super::{Amount, Routine, StatBlock};
use crate::play::{Field, Refusal, check_text};

pub const STAT_LINE: Field = Field::new("stat_line", "Stat line");

/// What a descending armor class is taken from in B/X, and in AD&D.
pub const BX_BASE: i32 = 19;
pub const ADND_BASE: i32 = 20;

/// The foes that a text gives the numbers of, or else those that it names from the bestiary.
pub fn read_foes(text: &str, descending_base: i32) -> Result<Vec<StatBlock>, Refusal> {
    check_text(STAT_LINE, text, 0..=LONGEST_NOTES)?;
    let mut foes = read_stat_lines(text, descending_base);
    if foes.is_empty() {
        foes = mention::only_beasts(text);
    }
    if foes.is_empty() {
        let reason = "There is no AC or HD in that. Try a line like: Goblin AC 13, HD 1, Dam 1d6, ML 7";
        return Err(Refusal::of_field(STAT_LINE, reason));
    }
    for foe in &foes {
        foe.validate().map_err(|refusal| Refusal::of_field(STAT_LINE, format!("{}: {refusal}", foe.stats.name)))?;
    }
    Ok(foes)
}

pub(super) fn read_stat_lines(text: &str, descending_base: i32) -> Vec<StatBlock> {
    let tokens = layout::unfold_tables(&tokens(text));
    let blocks = block::blocks(&tokens);
    let read = |block: &block::Block| {
        let mut foe = reading::read(&tokens, block, descending_base);
        let own_text = if blocks.len() == 1 { text } else { &text[bytes(text, &tokens[block.extent.clone()])] };
        foe.stats.notes = own_text.trim().to_owned();
        foe
    };
    blocks.iter().map(read).collect()
}

/// The part of the text that the tokens came from.
fn bytes(text: &str, tokens: &[Token]) -> Range<usize> {
    let start = tokens.iter().map(|token| token.at).min().unwrap_or(0);
    let end = tokens.iter().map(Token::end).max().unwrap_or(0);
    start..(end..text.len()).find(|end| text.is_char_boundary(*end)).unwrap_or(text.len())
}

/// Attacks as the referee types them in a form, where nothing may be left over.
pub(super) fn read_attacks(text: &str) -> Result<Vec<Routine>, Refusal> {
    check_text(ATTACKS, text, 0..=LONGEST_NOTES)?;
    let mut not_understood = Vec::new();
    let arms = Arms::labelled(Some(&tokens(text)), None, &mut not_understood);
    let bonus = arms.bonus;
    if let Some(words) = not_understood.first() {
        let reason =
            format!("“{words}” was not understood. Write attacks like: 2 claws (1d4), bite +5 (1d8 + poison) or gaze");
        return Err(Refusal::of_field(ATTACKS, reason));
    }
    let mut routines = arms.finish(0, Dialect::Modern).routines;
    for strike in routines.iter_mut().flat_map(|routine| &mut routine.strikes) {
        strike.bonus = strike.bonus.or(bonus);
    }
    Ok(routines)
}

impl FromStr for Amount {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let tokens = tokens(text);
        let whole = value::amount(&tokens).filter(|(_, length)| *length == tokens.len());
        whole.map(|(amount, _)| amount).ok_or_else(|| Refusal::new("Write a number, or dice like d8, 2d4+1 or 1-6."))
    }
}
