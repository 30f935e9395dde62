//! Reading a monster as old-school adventures print it.

use std::str::FromStr;

use super::foe::{LONGEST_NAME, LONGEST_NOTES};
use super::{Damage, StatBlock};
use crate::play::{Refusal, check_text};

pub const STAT_LINE: &str = "Stat line";

const ARMOR: &[&str] = &["ac", "aac", "armor class", "armour class", "armor", "armour"];
const HIT_DICE: &[&str] = &["hd", "hit dice", "hit die"];
const HIT_POINTS: &[&str] = &["hp", "hit points"];
const ATTACKS: &[&str] = &["att", "atk", "attack", "attacks", "#at", "#att", "ab", "attack bonus", "to hit"];
const THAC0: &[&str] = &["thac0", "thaco"];
const DAMAGE: &[&str] = &["damage", "dam", "dmg", "damage/attack", "d"];
const MORALE: &[&str] = &["ml", "morale", "mor"];
/// Their dice count foes or hit points, so they must not be taken for damage.
const NOT_DAMAGE: [&[&str]; 3] = [HIT_DICE, HIT_POINTS, &["na", "no. appearing", "number appearing", "no. enc"]];

/// A descending armor class is taken from `descending_base`: 19 for B/X, 20 for AD&D.
pub fn read_stat_line(pasted: &str, descending_base: i32) -> Result<StatBlock, Refusal> {
    check_text(STAT_LINE, pasted, 0..=LONGEST_NOTES)?;
    let written = pasted.trim().replace(['–', '—', '−', '‑'], "-").replace('\u{a0}', " ").replace('½', "1/2");
    // Lowering only ASCII keeps every position the same as in `written`.
    let text = written.to_ascii_lowercase();
    let mut block = StatBlock { notes: pasted.trim().to_owned(), ..StatBlock::default() };
    read_armor(&text, descending_base, &mut block);
    read_hit_dice(&text, &mut block);
    if block.armor.is_none() && block.hit_dice.is_none() {
        let reason = "There is no AC or HD in that. Try a line like: Goblin AC 13, HD 1, Dam 1d6, ML 7";
        return Err(Refusal::of_field(STAT_LINE, reason));
    }
    block.hp = hit_points(&text);
    block.attack = attack_bonus(&text, descending_base);
    block.damage = damage(&text);
    block.morale = values(&text, MORALE).find_map(|mut value| value.number());
    read_heading(&written[..heading_length(&text)], &mut block);
    block.foes().map_err(|refusal| Refusal::of_field(STAT_LINE, refusal.into_reason()))?;
    Ok(block)
}

impl FromStr for Damage {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let text = text.to_ascii_lowercase().replace(' ', "").replace(['–', '−'], "-");
        let mut cursor = Cursor(&text);
        let damage = cursor.dice().or_else(|| cursor.range()).filter(|_| cursor.0.is_empty());
        let damage = damage.ok_or_else(|| Refusal::of_field("Damage", "Write damage like d8, 2d4+1 or 1-6."))?;
        damage.validate().map(|()| damage)
    }
}

/// The text not yet read. A reading that fails leaves it where it was.
#[derive(Clone, Copy)]
struct Cursor<'a>(&'a str);

impl Cursor<'_> {
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let value = read(&mut ahead)?;
        *self = ahead;
        Some(value)
    }

    fn take(&mut self, signs: &[char]) -> Option<()> {
        self.0 = self.0.strip_prefix(signs)?;
        Some(())
    }

    fn spaces(&mut self) -> &mut Self {
        self.0 = self.0.trim_start_matches([' ', '\t']);
        self
    }

    /// Too large a number reads as a million, for a range check to refuse.
    fn digits(&mut self) -> Option<i32> {
        let rest = self.0.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let digits = &self.0[..self.0.len() - rest.len()];
        self.0 = rest;
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(i32::MAX).min(1_000_000))
    }

    fn signed(&mut self) -> Option<i32> {
        self.attempt(|ahead| match ahead.take(&['-']) {
            Some(()) => ahead.digits().map(|number| -number),
            None => ahead.take(&['+']).and_then(|()| ahead.digits()),
        })
    }

    fn number(&mut self) -> Option<i32> {
        self.signed().or_else(|| self.digits())
    }

    /// The 3 of "6+3" or "6 + 3".
    fn modifier(&mut self) -> i32 {
        let spaced = |ahead: &mut Self| {
            let sign = if ahead.0.starts_with(" - ") { -1 } else { ahead.0.starts_with(" + ").then_some(1)? };
            ahead.0 = &ahead.0[3..];
            Some(sign * ahead.digits()?)
        };
        let number =
            |ahead: &mut Self| ahead.signed().or_else(|| ahead.attempt(spaced)).filter(|_| !ahead.0.starts_with('d'));
        self.attempt(number).unwrap_or(0)
    }

    fn bracketed(&mut self) -> Option<i32> {
        self.attempt(|ahead| {
            ahead.spaces().take(&['[', '('])?;
            let number = ahead.number()?;
            ahead.take(&[']', ')']).map(|()| number)
        })
    }

    fn dice(&mut self) -> Option<Damage> {
        self.attempt(|ahead| {
            let count = ahead.digits().unwrap_or(1);
            ahead.take(&['d'])?;
            let sides = ahead.digits()?;
            Some(dice(count, sides, ahead.modifier()))
        })
    }

    /// "2-8" is 2d4, and "2-7" is 1d6+1.
    fn range(&mut self) -> Option<Damage> {
        self.attempt(|ahead| {
            let least = ahead.digits()?;
            ahead.take(&['-'])?;
            let most = ahead.digits().filter(|most| *most > least)?;
            let splits = least > 0 && most % least == 0 && [4, 6, 8, 10, 12].contains(&(most / least));
            Some(if splits { dice(least, most / least, 0) } else { dice(1, most - least + 1, least - 1) })
        })
    }
}

fn dice(count: i32, sides: i32, bonus: i32) -> Damage {
    Damage { count: count.try_into().unwrap_or(u16::MAX), sides: sides.try_into().unwrap_or(u16::MAX), bonus }
}

/// Where each of `labels` stands as a word of its own, with what follows it, in the order of `labels`.
fn labelled<'a>(text: &'a str, labels: &[&str]) -> Vec<(usize, Cursor<'a>)> {
    let mut found = Vec::new();
    for label in labels {
        for (start, _) in text.match_indices(label) {
            let (before, after) = (&text[..start], &text[start + label.len()..]);
            // The d of "d6" is a die, not the label of "D 1-6".
            let is_die = *label == "d" && after.starts_with(|letter: char| letter.is_ascii_digit());
            if !before.ends_with(char::is_alphabetic) && !after.starts_with(char::is_alphabetic) && !is_die {
                found.push((start, Cursor(after.trim_start_matches([' ', '\t', ':', '.', '=', '*']))));
            }
        }
    }
    found
}

fn values<'a>(text: &'a str, labels: &[&str]) -> std::vec::IntoIter<Cursor<'a>> {
    labelled(text, labels).into_iter().map(|(_, value)| value).collect::<Vec<_>>().into_iter()
}

fn read_armor(text: &str, descending_base: i32, block: &mut StatBlock) {
    let both = |mut value: Cursor| Some((value.number()?, value.bracketed()));
    let Some((first, second)) = values(text, ARMOR).find_map(both) else { return };
    let ascending = first.max(second.unwrap_or(first));
    block.armor = Some(if ascending >= 10 { ascending } else { descending_base - first });
    if ascending < 10 {
        block.remarks.push(format!("AC {first} was read as descending: {descending_base} − AC."));
    }
}

fn read_hit_dice(text: &str, block: &mut StatBlock) {
    let read = |mut value: Cursor| {
        if let Some(dice) = value.dice() {
            return Some((dice.count.into(), dice.bonus));
        }
        let whole = value.number()?;
        let is_fraction = whole == 1 && ["/2", "/4", "/8"].iter().any(|part| value.0.starts_with(part));
        Some(if is_fraction { (0, 0) } else { (whole, value.modifier()) })
    };
    if let Some((hit_dice, extra_hp)) = values(text, HIT_DICE).find_map(read) {
        (block.hit_dice, block.extra_hp) = (Some(hit_dice), extra_hp);
    }
}

/// Either "hp 9, 7, 12" or "(3hp)".
fn hit_points(text: &str) -> Vec<i32> {
    let places = labelled(text, HIT_POINTS);
    for (_, value) in &places {
        let mut value = *value;
        if value.dice().is_some() {
            return value.bracketed().into_iter().collect();
        }
        let Some(first) = value.number() else { continue };
        let another = |ahead: &mut Cursor| {
            ahead.take(&[','])?;
            let number = ahead.spaces().digits()?;
            // The 1 of "hp 8, 1 bite" counts attacks.
            let next = ahead.0.trim_start_matches(' ');
            let before_label = [ARMOR, HIT_DICE, ATTACKS, THAC0, DAMAGE, MORALE, &["mv", "move", "sv", "save"]]
                .iter()
                .any(|labels| labelled(next, labels).iter().any(|(start, _)| *start == 0));
            (next.is_empty() || next.starts_with([',', ';', '.', ')', '\n', '\r']) || before_label).then_some(number)
        };
        return std::iter::once(first).chain(std::iter::from_fn(|| value.attempt(another))).collect();
    }
    let before = |(start, _): &(usize, Cursor)| {
        let before = text[..*start].trim_end();
        Cursor(&before[before.trim_end_matches(|letter: char| letter.is_ascii_digit()).len()..]).digits()
    };
    places.iter().find_map(before).into_iter().collect()
}

fn attack_bonus(text: &str, descending_base: i32) -> Option<i32> {
    let from_thac0 = |mut value: Cursor| {
        let thac0 = value.digits()?;
        Some(value.bracketed().unwrap_or(descending_base - thac0))
    };
    // Without its sign, the number after "Att" counts attacks.
    values(text, ATTACKS).find_map(|mut value| value.signed()).or_else(|| values(text, THAC0).find_map(from_thac0))
}

fn damage(text: &str) -> Option<Damage> {
    let stated = values(text, DAMAGE).find_map(|mut value| value.dice().or_else(|| value.range()));
    stated.or_else(|| {
        let other_dice: Vec<usize> =
            NOT_DAMAGE.iter().flat_map(|labels| values(text, labels)).map(|value| value.0.len()).collect();
        let stats = heading_length(text);
        let unlabelled = |(start, _): (usize, char)| {
            let (before, rest) = text.split_at(start);
            // "NA 2d4 (6d10)" gives a second number in brackets.
            let follows_other = other_dice.iter().any(|length| {
                let between = text.get(text.len() - length..start);
                between.is_some_and(|between| {
                    let mut between = Cursor(between);
                    between.0.is_empty() || between.dice().is_some() && between.spaces().0 == "("
                })
            });
            if start < stats
                || follows_other
                || before.ends_with(|letter: char| letter.is_alphanumeric() && letter != 'x')
            {
                return None;
            }
            Cursor(rest).dice().or_else(|| Cursor(rest).range().filter(|_| before.ends_with('(')))
        };
        text.char_indices().find_map(unlabelled)
    })
}

/// The heading is what comes before the first number with a label.
fn heading_length(text: &str) -> usize {
    let labels = [ARMOR, HIT_DICE, HIT_POINTS, ATTACKS, THAC0, DAMAGE, MORALE];
    let numbered =
        labels.iter().flat_map(|labels| labelled(text, labels)).filter(|(_, value)| { *value }.number().is_some());
    numbered.map(|(start, _)| start).min().unwrap_or(0)
}

/// "3 Toll guards:" or "Toll guards (3)".
fn read_heading(heading: &str, block: &mut StatBlock) {
    let is_trimming = |letter: char| letter.is_whitespace() || ":;,.-([*#•".contains(letter);
    let mut name = Cursor(heading.trim_matches(is_trimming).lines().next().unwrap_or("").trim_matches(is_trimming));
    block.count = name.attempt(|ahead| {
        let count = ahead.digits()?;
        ahead.take(&['x', '×']);
        ahead.take(&[' '])?;
        ahead.0 = ahead.0.trim_start_matches("× ").trim_start_matches("x ");
        Some(count)
    });
    if let Some(open) = name.0.rfind('(').filter(|_| block.count.is_none()) {
        block.count = Cursor(&name.0[open..]).bracketed();
        if block.count.is_some() {
            name.0 = &name.0[..open];
        }
    }
    let name: String = name.0.trim().chars().take(LONGEST_NAME).collect();
    block.name = if block.count.unwrap_or(1) > 1 || block.hp.len() > 1 { singular(name) } else { name };
}

/// Only where English leaves little doubt: any other name is kept as written.
fn singular(name: String) -> String {
    let endings = [
        ("lves", "lf"),
        ("rves", "rf"),
        ("ieves", "ief"),
        ("ss", "ss"),
        ("us", "us"),
        ("ches", "ch"),
        ("pies", "py"),
        ("mmies", "mmy"),
        ("flies", "fly"),
        ("s", ""),
    ];
    endings.iter().find_map(|(plural, one)| Some(format!("{}{one}", name.strip_suffix(plural)?))).unwrap_or(name)
}
