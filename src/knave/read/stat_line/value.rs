//! What can follow each label. Every reader takes the tokens from its value on, and says how many it used.

use super::label::{Stat, label_at};
use super::phrase::bracketed;
use super::token::{Lexeme, Peek, Token};
use crate::knave::fight::Amount;
use crate::knave::read::number_word;

/// Words that can follow an amount of damage and add nothing to it.
pub const DAMAGE_UNITS: &[&str] = &["hp", "damage", "dmg", "dam", "point", "points", "pt", "pts", "each"];

type Read<T> = Option<(T, usize)>;

pub struct ArmorClass {
    pub first: i32,
    /// The 13 of "6 [13]".
    pub second: Option<i32>,
}

pub struct HitDice {
    /// 0 for less than one.
    pub count: i32,
    pub hp_dice: Amount,
    pub hp: Vec<i32>,
    /// Basic Fantasy's "9 (+8)".
    pub attack: Option<i32>,
}

#[derive(Default)]
pub struct HitPoints {
    pub listed: Vec<i32>,
    pub dice: Option<Amount>,
}

/// How many tokens the value of a stat that is not text takes up, if one is there.
pub fn length(stat: Stat, tokens: &[Token]) -> Option<usize> {
    match stat {
        Stat::Armor | Stat::AscendingArmor => armor_class(tokens).map(|(_, length)| length),
        Stat::HitDice | Stat::Level => hit_dice(tokens).map(|(_, length)| length),
        Stat::HitPoints => hit_points(tokens).map(|(_, length)| length),
        Stat::Thac0 => thac0(tokens).map(|(_, length)| length),
        // A dash: it never checks.
        Stat::Morale if tokens.sign_at(0, "-") && tokens.number_at(1).is_none() => Some(1),
        Stat::Morale if tokens.word_at(0, &["special", "none"]) => Some(1),
        Stat::Morale => tokens.number_at(0).filter(|_| !tokens.sign_at(1, "%")).map(|_| 1),
        _ => integer(tokens).map(|(_, length)| length),
    }
}

pub fn signed(tokens: &[Token]) -> Read<i32> {
    let number = tokens.number_at(1).filter(|_| tokens.sign_at(0, "+-") && !tokens.sign_at(2, "%"))?;
    Some((if tokens.sign_at(0, "-") { -number } else { number }, 2))
}

pub fn integer(tokens: &[Token]) -> Read<i32> {
    signed(tokens).or_else(|| Some((tokens.number_at(0)?, 1)))
}

/// The 3 of "6+3". In "1d6 + 1 level drained", "1d6 + 1 point of Strength" and "1d6 + 10%" there is none.
fn modifier(tokens: &[Token]) -> (i32, usize) {
    let counts_something = tokens.spaced_at(0)
        && (tokens.sign_at(2, "×")
            || tokens.any_word_at(2)
                && !tokens.word_at(2, &["or", "and", "plus"])
                && !tokens.word_at(2, DAMAGE_UNITS)
                && label_at(&tokens[2..])
                    .is_none_or(|label| matches!(label.stat, Stat::Level | Stat::Ability | Stat::AttackBonus)));
    let is_of_another_kind = tokens.word_at(2, DAMAGE_UNITS)
        && (tokens.word_at(3, &["of"]) && !(4..6).any(|at| tokens.word_at(at, DAMAGE_UNITS))
            || tokens.spaced_at(0) && (tokens.word_at(3, &["per"]) || tokens.sign_at(3, "/") && tokens.any_word_at(4)));
    signed(tokens).filter(|_| !counts_something && !is_of_another_kind).unwrap_or((0, 0))
}

/// Dice with their modifier, or a range: "2-8" is 2d4, and "2-7" is 1d6+1.
pub fn dice(tokens: &[Token]) -> Read<Amount> {
    let (amount, length) = match tokens.first()?.lexeme {
        Lexeme::Dice { count, sides } => (Amount::dice(count, sides, 0), 1),
        Lexeme::Number(least) if tokens.sign_at(1, "-") || tokens.word_at(1, &["to"]) => {
            let most = tokens.number_at(2).filter(|most| *most > least)?;
            (Amount::between(least, most), 3)
        }
        _ => return None,
    };
    let (bonus, more) = modifier(&tokens[length..]);
    Some((Amount { bonus: amount.bonus + bonus, ..amount }, length + more))
}

/// Dice, a range or a plain number.
pub fn amount(tokens: &[Token]) -> Read<Amount> {
    dice(tokens).or_else(|| Some((Amount::flat(tokens.number_at(0)?), 1)))
}

/// How many there are of something: an amount, or a number in words.
pub fn how_many(tokens: &[Token]) -> Read<Amount> {
    amount(tokens).or_else(|| Some((Amount::flat(number_word(tokens.first()?.word()?)?), 1)))
}

fn bracketed_integer(tokens: &[Token]) -> Read<i32> {
    let (inside, length) = bracketed(tokens)?;
    integer(inside).filter(|(_, used)| *used == inside.len()).map(|(number, _)| (number, length))
}

pub fn armor_class(tokens: &[Token]) -> Read<ArmorClass> {
    let (first, length) = integer(tokens)?;
    let rest = &tokens[length..];
    let slashed = || rest.number_at(1).filter(|second| rest.sign_at(0, "/") && matches!(first + second, 19 | 20));
    let second = bracketed_integer(rest).or_else(|| Some((slashed()?, 2)));
    Some((ArmorClass { first, second: second.map(|(second, _)| second) }, length + second.map_or(0, |(_, more)| more)))
}

/// The number to hit armor class 0, and the attack bonus if that is printed beside it.
pub fn thac0(tokens: &[Token]) -> Read<(i32, Option<i32>)> {
    let thac0 = tokens.number_at(0)?;
    let bonus = bracketed_integer(&tokens[1..])
        .filter(|(bonus, _)| tokens.sign_at(2, "+-") || matches!(thac0 + bonus, 19 | 20));
    Some(((thac0, bonus.map(|(bonus, _)| bonus)), 1 + bonus.map_or(0, |(_, length)| length)))
}

/// The length of an "hp" that is the unit of the number before it, and not the label of one after it.
fn hp_unit(tokens: &[Token]) -> Option<usize> {
    let label = label_at(tokens).filter(|label| label.stat == Stat::HitPoints)?;
    let rest = &tokens[label.length..];
    (!rest.sign_at(0, ":=") && !rest.first().is_some_and(Token::is_numeric)).then_some(label.length)
}

pub fn hit_dice(tokens: &[Token]) -> Read<HitDice> {
    let ((count, hp_dice), mut length) = dice_of_hit_dice(tokens)?;
    let mut read = HitDice { count, hp_dice, hp: Vec::new(), attack: None };
    while let Some((inside, more)) = bracketed(&tokens[length..]) {
        if let Some((bonus, _)) = signed(inside).filter(|_| inside.len() == 2) {
            read.attack = Some(bonus);
        } else if let Some(hp) = labelled_hit_points(inside) {
            (read.hp, read.hp_dice) = (hp.listed, hp.dice.unwrap_or(read.hp_dice));
        } else {
            break;
        }
        length += more;
    }
    Some((read, length))
}

fn dice_of_hit_dice(tokens: &[Token]) -> Read<(i32, Amount)> {
    if let Some((hp, length)) = amount(tokens)
        && let Some(unit) = hp_unit(&tokens[length..])
    {
        return Some(((if hp.count == 0 { hp.bonus / 4 } else { hp.most() / 8 }, hp), length + unit));
    }
    match tokens.first()?.lexeme {
        Lexeme::Fraction => Some(((0, Amount::hit_dice(0, 0)), 1)),
        Lexeme::Number(1) if tokens.sign_at(1, "/") && matches!(tokens.number_at(2), Some(2 | 4 | 8)) => {
            Some(((0, Amount::hit_dice(0, 0)), 3))
        }
        Lexeme::Number(count) => {
            // "3-8" is a choice of hit dice, and "1-1" is one die less a point.
            let (extra, length) =
                Some(modifier(&tokens[1..])).filter(|(extra, _)| -extra <= count.max(2)).unwrap_or((0, 0));
            let unit = hp_unit(&tokens[1 + length..]).unwrap_or(0);
            Some(((count, Amount::hit_dice(count, extra)), 1 + length + unit))
        }
        Lexeme::Dice { count, sides } => {
            dice(tokens).map(|(hp, length)| ((if count == 1 && sides < 6 { 0 } else { count }, hp), length))
        }
        _ => None,
    }
}

/// The whole of "13hp", "hp 4, 5" or "4 hp each".
fn labelled_hit_points(tokens: &[Token]) -> Option<HitPoints> {
    let before = label_at(tokens).filter(|label| label.stat == Stat::HitPoints).map(|label| label.length);
    let start = before.map_or(0, |length| length + usize::from(tokens.sign_at(length, ":=")));
    let (hp, length) = hit_points(&tokens[start..])?;
    let rest = &tokens[start + length..];
    let rest = if before.is_some() { rest } else { &rest[hp_unit(rest)?..] };
    (!rest.iter().any(Token::is_numeric)).then_some(hp)
}

pub fn hit_points(tokens: &[Token]) -> Read<HitPoints> {
    if let Some((dice, length)) = dice(tokens) {
        let rolled = bracketed_integer(&tokens[length..]);
        let listed = rolled.iter().map(|(hp, _)| *hp).collect();
        return Some((HitPoints { listed, dice: Some(dice) }, length + rolled.map_or(0, |(_, more)| more)));
    }
    let (mut listed, mut length) = (vec![tokens.number_at(0)?], 1);
    // "30 (4d10 + 8)".
    if let Some((inside, more)) =
        bracketed(&tokens[1..]).filter(|(inside, _)| inside.first().is_some_and(Token::is_dice))
    {
        return Some((HitPoints { listed, dice: dice(inside).map(|(dice, _)| dice) }, 1 + more));
    }
    loop {
        let mut next = length + usize::from(tokens.sign_at(length, ",/&"));
        next += usize::from(tokens.word_at(next, &["and"]));
        match tokens.number_at(next).filter(|_| ends_an_item(&tokens[next + 1..])) {
            Some(hp) => listed.push(hp),
            None => return Some((HitPoints { listed, dice: None }, length)),
        }
        length = next + 1;
    }
}

/// Tells the 7 of "hp 9, 7, ML 8" from the 1 of "hp 8, 1 bite" or of "hp 8, 1 Armor".
fn ends_an_item(rest: &[Token]) -> bool {
    match label_at(rest) {
        Some(label) if label.stat.can_follow() && label.stat != Stat::HitPoints => {
            rest.sign_at(label.length, ":=") || length(label.stat, &rest[label.length..]).is_some()
        }
        Some(label) => label.stat != Stat::Attacks || label.is_abbreviation || rest.sign_at(label.length, ":"),
        None => {
            rest.first().is_none_or(|next| next.is_sign(",;.)]/&|") || next.number().is_some())
                || rest.word_at(0, &["and", "each", "respectively"])
        }
    }
}
