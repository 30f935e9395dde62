//! The labels that games print before their numbers. To read another game's, add them here.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::token::{Lexeme, Token, tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stat {
    Name,
    /// Descending below 10.
    Armor,
    AscendingArmor,
    /// Mörk Borg's armor, a die that is taken off damage.
    Protection,
    HitDice,
    /// Stands for hit dice where there are none.
    Level,
    HitPoints,
    Attacks,
    Damage,
    AttackBonus,
    Thac0,
    Morale,
    /// A score such as Cairn's STR.
    Ability,
    /// Known, so that its numbers are not taken for anything else, but of no use in Knave.
    Other,
    /// Prose follows.
    Special,
}

/// Each stat with its abbreviations, and then with its labels that are also ordinary words.
#[rustfmt::skip]
const LABELS: &[(Stat, &str, &str)] = &[
    (Stat::Name, "", "name, monster, creature"),
    (Stat::Armor, "ac, dac", "armor class, armour class, armor, armour"),
    (Stat::AscendingArmor, "aac, ad", "armor defense, armour defense, armour defence, defense, defence, ascending ac"),
    (Stat::HitDice, "hd", "hit dice, hit die, hitdice"),
    (Stat::Level, "lv, lvl", "level"),
    (Stat::HitPoints, "hp, hps", "hit points, hit point, hitpoints, hit protection, health"),
    (Stat::Attacks, "att, atk, atks, atts, #at, #att, #atk, #attacks, # of attacks, at",
        "attack, attacks, attack(s), no. of attacks, no. attacks, number of attacks"),
    (Stat::Damage, "dam, dmg, dg, d, d/a", "damage, damage/attack, damage per attack"),
    (Stat::AttackBonus, "ab, bab, bth, atk bonus, att bonus", "attack bonus, to hit, to-hit, hit bonus"),
    (Stat::Thac0, "thac0, thaco, thac0/ab", ""),
    (Stat::Morale, "ml, mrl, mor", "morale, moral"),
    (Stat::Ability, "str, dex, con, int, wis, cha, wil, s, c, i, w, ch", ""),
    (Stat::Other, "mv, mov, sv, st, al, xp, na, tt, thc, hc, sz, mr, cl, cl/xp, hde, hde/xp, enc, init",
        "move, movement, speed, fly, swim, save, saves, save as, saving throw, saving throws, alignment, xp value, \
         experience, number appearing, no. appearing, no. enc., no. encountered, number encountered, appearing, \
         treasure, treasure type, hoard, hoard class, frequency, rarity, size, intelligence, magic resistance, \
         lair probability, % in lair, in lair, lair, wild, level/xp, level/x.p., challenge level, challenge level/xp, \
         psionic ability, initiative, attack/defense modes, layout, source, stats, type"),
    (Stat::Special, "sa, sd, sp",
        "special, special attacks, special attack, special defenses, special defences, special abilities, abilities, \
         critical damage, description, notes, equipment, gear, possessions, spells"),
];

/// Too short, or too common, to be labels unless they are in capitals.
const ONLY_IN_CAPITALS: &[&str] = &["at", "ad", "d", "s", "c", "i", "w", "st"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub stat: Stat,
    pub text: &'static str,
    pub is_abbreviation: bool,
    /// In tokens.
    pub length: usize,
}

impl Label {
    /// For a field that is known by its shape.
    pub fn implied(stat: Stat) -> Self {
        Self { stat, text: "", is_abbreviation: true, length: 0 }
    }

    /// Whether its value has no dice of its own, so that any dice after it are damage.
    pub fn takes_no_dice(self) -> bool {
        ["", "mv", "mov", "move", "movement", "sv", "save", "al"].contains(&self.text)
    }
}

impl Stat {
    /// Whether a foe takes a number from it.
    pub fn is_used(self) -> bool {
        !matches!(self, Self::Name | Self::Ability | Self::Other | Self::Special)
    }

    /// Whether its value is words that run on to the next label.
    pub fn is_text(self) -> bool {
        matches!(self, Self::Name | Self::Attacks | Self::Damage | Self::Other | Self::Special)
    }

    /// Whether it is also printed after its number, as in "5 HP".
    pub fn can_follow(self) -> bool {
        matches!(self, Self::Armor | Self::HitDice | Self::HitPoints | Self::Morale | Self::Ability)
    }
}

/// The longest label that `tokens` begin with.
pub fn label_at(tokens: &[Token]) -> Option<Label> {
    static SPELLINGS: LazyLock<Spellings> = LazyLock::new(spellings);
    let first = tokens.first().filter(|first| !first.is_numeric())?;
    let fits = |lexemes: &[Lexeme]| {
        tokens.iter().take(lexemes.len()).map(|token| &token.lexeme).eq(lexemes)
            && !tokens[1..lexemes.len()].iter().any(Token::starts_line)
    };
    let label = SPELLINGS
        .get(&first.lexeme)?
        .iter()
        .filter(|(lexemes, _)| fits(lexemes))
        .map(|(_, label)| *label)
        .max_by_key(|label| label.length)?;
    (!ONLY_IN_CAPITALS.contains(&label.text) || is_in_capitals(first)).then_some(label)
}

pub fn is_in_capitals(token: &Token) -> bool {
    !token.written.contains(char::is_lowercase)
}

/// Each label with its lexemes, under the first of them.
type Spellings = HashMap<Lexeme, Vec<(Vec<Lexeme>, Label)>>;

fn spellings() -> Spellings {
    let mut spellings = Spellings::new();
    for &(stat, abbreviations, words) in LABELS {
        for (texts, is_abbreviation) in [(abbreviations, true), (words, false)] {
            for text in texts.split(", ").filter(|text| !text.is_empty()) {
                let lexemes: Vec<Lexeme> = tokens(text).into_iter().map(|token| token.lexeme).collect();
                let label = Label { stat, text, is_abbreviation, length: lexemes.len() };
                spellings.entry(lexemes[0].clone()).or_default().push((lexemes, label));
            }
        }
    }
    spellings
}
