//! Finding foes in running text, such as a room of a dungeon or a row of a table.

use std::ops::Range;

use super::block::blocks;
use super::layout::unfold_tables;
use super::phrase::{PROSE, written};
use super::token::{Peek, Token, tokens};
use super::value::how_many;
use super::{BX_BASE, bytes, read_foes};
use crate::knave::fight::{Amount, Beast, StatBlock, bestiary};
use crate::play::fold;

/// Names that are also everyday words. They are foes only with a number or a capital.
const EVERYDAY: &[&str] = &["shadow", "guard", "bear", "mimic", "ooze", "bat"];
/// A number before one of these counts it, and not the foe that follows.
const COUNTED: &[&str] = &[
    "gp", "sp", "cp", "gold", "silver", "copper", "coins", "ft", "feet", "hp", "damage", "rounds", "turns", "days",
    "of", "and", "or", "the", "dead",
];

/// A stat line, or a name from the bestiary with any number before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    /// In bytes of the text that was searched.
    pub range: Range<usize>,
    /// Such as "3d6 Rats".
    pub label: String,
    /// What to give [`FightCommand::AddFoes`](crate::knave::fight::FightCommand::AddFoes).
    pub text: String,
}

struct Named {
    tokens: Range<usize>,
    beast: &'static Beast,
    number: Option<Amount>,
}

/// Every foe that a text offers to fight, in order and never overlapping.
pub fn foes_in(text: &str) -> Vec<Mention> {
    let plain = tokens(text);
    let unfolded = unfold_tables(&plain);
    let mut ranges: Vec<Range<usize>> = Vec::new();
    for block in blocks(&unfolded) {
        let end = block.fields.last().map_or(block.extent.end, |field| field.end);
        let range = bytes(text, &unfolded[block.extent.start..end + usize::from(unfolded.sign_at(end, ")]"))]);
        // The rows of one table share its labels.
        match ranges.last_mut().filter(|last| last.end > range.start) {
            Some(last) => *last = last.start.min(range.start)..last.end.max(range.end),
            None => ranges.push(range),
        }
    }
    let stat_line = |range: Range<usize>| {
        let labels: Vec<String> = read_foes(&text[range.clone()], BX_BASE).ok()?.iter().map(StatBlock::label).collect();
        Some(Mention { label: labels.join(", "), text: text[range.clone()].to_owned(), range })
    };
    let mut mentions: Vec<Mention> = ranges.into_iter().filter_map(stat_line).collect();
    // A foe whose numbers are printed here is not the bestiary's foe of that name.
    let printed: Vec<&str> = mentions
        .iter()
        .flat_map(|mention| beasts(&tokens(&mention.label), true))
        .map(|named| named.beast.name)
        .collect();
    for named in beasts(&plain, false).into_iter().filter(|named| !printed.contains(&named.beast.name)) {
        let range = bytes(text, &plain[named.tokens.clone()]);
        if mentions.iter().all(|other| other.range.end <= range.start || range.end <= other.range.start) {
            let label = named.block().label();
            mentions.push(Mention { range, text: label.clone(), label });
        }
    }
    mentions.sort_by_key(|mention| mention.range.start);
    mentions
}

/// The bestiary's foes that a text names, unless it has other numbers, which would be lost.
pub(super) fn only_beasts(text: &str) -> Vec<StatBlock> {
    let tokens = tokens(text);
    let named = beasts(&tokens, true);
    let is_lost = |at: usize| tokens[at].is_numeric() && !named.iter().any(|named| named.tokens.contains(&at));
    if (0..tokens.len()).any(is_lost) { Vec::new() } else { named.iter().map(Named::block).collect() }
}

impl Named {
    fn block(&self) -> StatBlock {
        let block = self.beast.block();
        StatBlock { number: self.number.unwrap_or(block.number), ..block }
    }
}

/// `is_meant` says that the text is there to name foes, so an everyday word is one too.
fn beasts(tokens: &[Token], is_meant: bool) -> Vec<Named> {
    let mut found: Vec<Named> = Vec::new();
    let mut at = 0;
    while at < tokens.len() {
        let Some((beast, is_plural, length)) = beast_at(&tokens[at..]) else {
            at += 1;
            continue;
        };
        let earliest = found.last().map_or(0, |named| named.tokens.end);
        let (mut range, mut number) = (at..at + length, None);
        if let Some((start, amount)) = number_before(&tokens[..at], earliest) {
            (range.start, number) = (start, Some(amount));
        } else if let Some((amount, more)) = number_after(&tokens[range.end..]) {
            (range.end, number) = (range.end + more, Some(amount));
        }
        let is_everyday =
            EVERYDAY.contains(&fold(beast.name).as_str()) && !tokens[at].written.starts_with(char::is_uppercase);
        let is_introduced = at > 0 && tokens.word_at(at - 1, &["a", "an"]) && beast.name != "Shadow";
        at = range.end;
        if is_meant || !is_everyday || number.is_some() || is_introduced {
            found.push(Named { tokens: range, beast, number: number.or((!is_plural).then_some(Amount::flat(1))) });
        }
    }
    found
}

/// The longest name that the tokens begin with, whether it is a plural, and its length.
fn beast_at(tokens: &[Token]) -> Option<(&'static Beast, bool, usize)> {
    let words = tokens.iter().take(2).take_while(|token| token.is_word()).count();
    (1..=words).rev().find_map(|length| {
        let words = written(&tokens[..length]).replace('’', "'");
        bestiary().iter().find_map(|beast| {
            let is_plural = beast.plural.eq_ignore_ascii_case(&words);
            (is_plural || beast.name.eq_ignore_ascii_case(&words)).then_some((beast, is_plural, length))
        })
    })
}

/// The "2d4" of "2d4 hungry wolves", and where it starts.
fn number_before(tokens: &[Token], earliest: usize) -> Option<(usize, Amount)> {
    (tokens.len().saturating_sub(6).max(earliest)..tokens.len()).find_map(|start| {
        let (amount, length) = how_many(&tokens[start..])?;
        let between = &tokens[start + length..];
        let describes = |token: &Token| {
            token.is_sign("×") || token.is_word() && !token.is_one_of(PROSE) && !token.is_one_of(COUNTED)
        };
        (between.len() <= 2 && between.iter().all(describes) && amount.most() > 0).then_some((start, amount))
    })
}

/// "×4" or "(2d4)" after a name.
fn number_after(rest: &[Token]) -> Option<(Amount, usize)> {
    let (amount, length) = how_many(rest.get(1..)?)?;
    if rest.sign_at(0, "×") {
        return Some((amount, length + 1));
    }
    (rest.sign_at(0, "(") && rest.sign_at(length + 1, ")")).then_some((amount, length + 2))
}
