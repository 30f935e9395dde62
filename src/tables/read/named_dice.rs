//! The dice that a file names for a table, in a title, a heading or a formula.

use super::draft::Draft;
use super::heading_words::{dice_in, is_common_heading, pool, title_and_dice, unmarked};
use crate::dice::{Die, Expression, Pool};
use crate::play::fold;
use crate::tables::{Piece, pieces};

/// Of one line.
const MOST_FORMULAS: usize = 8;

impl Draft {
    /// Takes a title, and any dice, from a line like "Weather (d6)".
    pub fn entitle(&mut self, line: &str) {
        let (title, dice) = self.read_title(line);
        self.title =
            Some(title.to_owned()).filter(|title| !title.is_empty() && (dice.is_none() || !is_common_heading(title)));
        self.dice = self.dice.or(dice);
    }

    /// A line's title and dice. A roll that is more than dice, like "d12 + d8", stays whole in the title.
    pub fn read_title<'a>(&mut self, line: &'a str) -> (&'a str, Option<Pool>) {
        let (title, dice) = title_and_dice(line);
        let is_cut = self.note_formulas(line).iter().any(|written| !title.contains(written));
        (if is_cut { unmarked(line) } else { title }, dice)
    }

    /// Notes the rolls that are more than dice in some words above the rows, and returns them as written.
    pub fn note_formulas<'a>(&mut self, words: &'a str) -> Vec<&'a str> {
        let formula = |piece| match piece {
            Piece::Dice(written, roll) if pool(written).is_none() => Some((written, roll)),
            _ => None,
        };
        let (written, rolls): (_, Vec<_>) =
            pieces(words, &[]).into_iter().filter_map(formula).take(MOST_FORMULAS).unzip();
        self.formulas.extend(rolls);
        written
    }

    /// Takes the dice from a heading or a formula. A table rolls like dice only, so the rest of a roll is owned up to.
    pub fn name_dice(&mut self, formula: &str) {
        self.dice = like_dice(formula);
        if self.dice.is_some() {
            return;
        }
        self.dice = dice_in(formula);
        let Ok(roll) = formula.parse::<Expression>() else { return };
        let written = roll.to_string();
        match self.dice {
            _ if pool(&written).is_some() || !written.contains('d') => {}
            Some(dice) if written.matches('d').count() == 1 => {
                let note = format!("It names {written}. The app rolls {dice} alone, or with a modifier that you set.");
                self.notes.push(note);
                self.formulas.push(roll);
            }
            _ => self.refuse_roll(&written),
        }
    }

    /// A formula above the rows may count goblins or coins. It is the table's own if the rows hold just its totals.
    pub fn heed_formulas(&mut self) {
        let ranges = || self.rows.iter().map(|row| row.range);
        let ends = ranges().map(|range| range.low).min().zip(ranges().map(|range| range.high).max());
        if self.unnumbered || self.gaps_roll_again || self.dice.map(|dice| dice.totals().into_inner()) == ends {
            return;
        }
        let Some(roll) = self.formulas.iter().find(|roll| Some((roll.min(), roll.max())) == ends) else { return };
        let written = roll.to_string();
        match like_dice(&written) {
            Some(dice) => self.dice = Some(dice),
            None => self.refuse_roll(&written),
        }
    }

    fn refuse_roll(&mut self, roll: &str) {
        self.refuse(format!("It rolls {roll}, and a table can only roll like dice added together, such as 2d6."));
    }
}

/// The dice that a formula comes to, if it adds like dice or reads d6 as digits.
fn like_dice(formula: &str) -> Option<Pool> {
    let tight: String = fold(formula).replace("1d", "d").split_whitespace().collect();
    match tight.replace(['(', ')'], "").replace(['x', '×'], "*").as_str() {
        "d6*10+d6" | "10*d6+d6" | "d6+d6*10" | "d6,d6" | "d6/d6" => Some(Die::Sided(66).into()),
        "d6*100+d6*10+d6" | "100*d6+10*d6+d6" => Some(Die::Sided(666).into()),
        _ => formula.parse::<Expression>().ok()?.pool_and_bonus().filter(|(_, bonus)| *bonus == 0)?.0,
    }
}
