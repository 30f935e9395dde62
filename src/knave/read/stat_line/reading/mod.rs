//! One foe's numbers from its fields, with a remark on all that was converted, assumed or not understood.

mod arms;
mod remarks;

use super::arming::Dialect;
use super::block::Block;
use super::described::{Action, actions};
use super::field::Field;
use super::heading;
use super::label::Stat;
use super::phrase::{outside_brackets, trimmed, written};
use super::token::{Lexeme, Peek, Token};
use super::value::{self, ArmorClass, HitDice};
use crate::knave::fight::stats::{LONGEST_NAME, LONGEST_REMARKS};
use crate::knave::fight::{Amount, Assumed, StatBlock, Stats, singular};

const CLASSES: &[&str] =
    &["f", "ftr", "fighter", "c", "clr", "cleric", "mu", "magic-user", "wizard", "t", "thf", "thief"];

struct Reading<'r, 'a> {
    tokens: &'r [Token<'a>],
    block: &'r Block,
    descending_base: i32,
    remarks: Vec<String>,
    not_understood: Vec<String>,
    actions: Vec<Action>,
    /// After the last token that has been read.
    end: usize,
}

/// With the position after the last token that it was read from.
pub fn read(tokens: &[Token], block: &Block, descending_base: i32) -> (StatBlock, usize) {
    let (first, end) =
        block.fields.first().zip(block.fields.last()).map_or((0, 0), |(first, last)| (first.start, last.end));
    let actions = actions(&tokens[..block.extent.end], first);
    let (remarks, not_understood) = Default::default();
    let mut reading = Reading { tokens, block, descending_base, remarks, not_understood, actions, end };
    (reading.stat_block(), reading.end)
}

impl<'r, 'a> Reading<'r, 'a> {
    fn stat_block(&mut self) -> StatBlock {
        let dialect = self.dialect();
        let armor = self.armor(dialect);
        let hit_dice = self
            .read(Stat::HitDice, value::hit_dice)
            .or_else(|| self.read(Stat::Level, value::hit_dice))
            .or_else(|| self.class_level())
            .or_else(|| self.dice_of_hit_points());
        let listed = self.read(Stat::HitPoints, value::hit_points).unwrap_or_default();
        let mut hp =
            hit_dice.as_ref().filter(|_| listed.listed.is_empty()).map_or(listed.listed, |read| read.hp.clone());
        let count = hit_dice.as_ref().map_or(Stats::USUAL_HIT_DICE, |read| read.count);
        let hp_dice = listed.dice.or(hit_dice.as_ref().map(|read| read.hp_dice)).unwrap_or(Amount::hit_dice(count, 0));
        let morale = self.morale();
        let arms = self.arms(dialect);
        let attack = self.attack_bonus().or(arms.bonus).or(hit_dice.as_ref().and_then(|read| read.attack));
        let armed = arms.finish(attack.unwrap_or(count), dialect);
        self.remarks.extend(armed.remarks);
        let (name, number) = self.name_and_number(&mut hp);

        let all_have_hp = hp.len() == 1 || !hp.is_empty() && hp.len() as i32 >= number.most() || hp_dice.is_flat();
        let mut strikes = armed.routines.iter().flat_map(|routine| &routine.strikes);
        let missing = [
            (Assumed::HitDice, hit_dice.is_none()),
            (Assumed::Armor, armor.is_none()),
            (Assumed::Hp, !all_have_hp),
            (Assumed::Attack, attack.is_none() && strikes.any(|strike| strike.bonus.is_none() && strike.is_rolled())),
            (Assumed::Morale, morale.is_none()),
            (Assumed::Damage, armed.assumed_damage),
        ];
        let assumed: Vec<Assumed> =
            missing.into_iter().filter(|(_, is_missing)| *is_missing).map(|(stat, _)| stat).collect();
        self.remark_on(&assumed, dialect);
        let stats = Stats {
            name,
            hit_dice: count,
            hp_dice,
            armor: armor.unwrap_or(Stats::USUAL_ARMOR),
            attack: attack.unwrap_or(count),
            routines: armed.routines,
            morale: morale.unwrap_or(Stats::USUAL_MORALE),
            assumed,
            remarks: self.remarks.join(" ").chars().take(LONGEST_REMARKS).collect(),
            notes: String::new(),
        };
        StatBlock { stats, number, hp }
    }

    fn value(&self, stat: Stat) -> Option<&'r [Token<'a>]> {
        self.block.field(stat).map(|field| &self.tokens[field.value.clone()])
    }

    fn read<T>(&self, stat: Stat, reader: fn(&[Token]) -> Option<(T, usize)>) -> Option<T> {
        reader(self.value(stat)?).map(|(value, _)| value)
    }

    fn give_up_on(&mut self, field: &Field) {
        let whole = &self.tokens[field.start..field.end];
        let end = outside_brackets(whole).find(|at| *at > field.label.length && whole.sign_at(*at, ",;"));
        self.not_understood.push(written(trimmed(&whole[..end.unwrap_or(whole.len())])));
    }

    fn dialect(&self) -> Dialect {
        let has = |stat| self.block.field(stat).is_some();
        let armor = self.read(Stat::Armor, value::armor_class);
        let says_armor =
            self.block.field(Stat::Armor).is_some_and(|field| ["armor", "armour"].contains(&field.label.text));
        let has_scores = self
            .block
            .fields
            .iter()
            .any(|field| field.stat() == Stat::Ability && !self.tokens.sign_at(field.value.start, "+-"));
        let is_cairn = armor.as_ref().map_or(has_scores && !has(Stat::AscendingArmor), |armor| {
            says_armor && (0..=3).contains(&armor.first) && armor.second.is_none()
        });
        let counts_attacks =
            self.block.field(Stat::Attacks).is_some_and(|field| field.label.text.starts_with(['#', 'n']));
        let has_speed = self.block.fields.iter().any(|field| field.label.text == "speed");
        let has_rolled_hp =
            self.read(Stat::HitPoints, value::hit_points).is_some_and(|hp| hp.dice.is_some() && !hp.listed.is_empty());
        if !self.actions.is_empty() || has_speed && has_rolled_hp && !has(Stat::HitDice) {
            Dialect::Fifth
        } else if has(Stat::Protection) && !has(Stat::HitDice) {
            Dialect::MorkBorg
        } else if is_cairn && !has(Stat::HitDice) && !has(Stat::Level) {
            Dialect::Cairn
        } else if armor.is_some_and(|armor| armor.first < 10 || armor.second.is_some())
            || has(Stat::Thac0)
            || has(Stat::AttackBonus)
            || counts_attacks
        {
            Dialect::OldSchool
        } else {
            Dialect::Modern
        }
    }

    /// Its armor class ascends, however low it is.
    fn is_shadowdark(&self) -> bool {
        self.block.field(Stat::Level).is_some() && self.value(Stat::Ability).is_some_and(|score| score.sign_at(0, "+-"))
    }

    fn armor(&mut self, dialect: Dialect) -> Option<i32> {
        if let Some(ascending) = self.read(Stat::AscendingArmor, value::armor_class) {
            return Some(ascending.first);
        }
        if let Some(protection) = self.value(Stat::Protection).filter(|_| self.block.field(Stat::Armor).is_none()) {
            let sides = protection.iter().find_map(|token| match token.lexeme {
                Lexeme::Dice { sides, .. } => Some(sides),
                _ => None,
            });
            let armor = sides.map_or(Stats::USUAL_ARMOR, |sides| 10 + sides);
            self.remarks.push(format!("“{}” was converted to armor {armor} (our ruling).", written(protection)));
            return Some(armor);
        }
        let ArmorClass { first, second } = self.read(Stat::Armor, value::armor_class)?;
        let base = self.descending_base;
        Some(match second {
            _ if dialect == Dialect::Cairn => {
                let game = if self.block.fields[0].stat() == Stat::Ability { "Into the Odd" } else { "Cairn" };
                self.remarks
                    .push(format!("{game}’s {first} of armor was added to {} (our ruling).", Stats::USUAL_ARMOR));
                Stats::USUAL_ARMOR + first
            }
            _ if first >= 10 || dialect == Dialect::Fifth || self.is_shadowdark() => first,
            Some(ascending) if ascending >= 10 => ascending,
            _ => {
                self.remarks.push(format!("AC {first} was read as descending: {base} − AC."));
                base - first
            }
        })
    }

    /// A person is printed with a class and level, as in "Reeve (Ftr4)", in place of hit dice.
    fn class_level(&mut self) -> Option<HitDice> {
        let heading = &self.tokens[self.block.extent.start..self.block.fields.first()?.start];
        let is_class = |token: &Token| token.is_one_of(CLASSES);
        let pair = heading
            .windows(3)
            .find(|three| is_class(&three[0]) && three[1].number().is_some() && three[2].is_sign(")],"))?;
        self.remarks.push(format!("The level of “{}” was taken for its hit dice.", written(&pair[..2])));
        value::hit_dice(&pair[1..2]).map(|(hit_dice, _)| hit_dice)
    }

    /// The 4 of "30 (4d10 + 8)".
    fn dice_of_hit_points(&mut self) -> Option<HitDice> {
        let hp = self.read(Stat::HitPoints, value::hit_points)?;
        let hp_dice = hp.dice.filter(|_| !hp.listed.is_empty())?;
        self.remarks.push(format!("Its hit dice were taken from {hp_dice} (our ruling)."));
        Some(HitDice { count: hp_dice.count, hp_dice, hp: Vec::new(), attack: None })
    }

    /// A rating on another scale, such as a d20's, is not guessed at.
    fn morale(&mut self) -> Option<i32> {
        let value = self.value(Stat::Morale)?;
        if value.sign_at(0, "-") {
            self.remarks.push("A dash for morale was read as 12 (our ruling).".to_owned());
            return Some(12);
        }
        let rating = value.number_at(0)?;
        if !Stats::MORALE.range().contains(&rating) {
            self.give_up_on(self.block.field(Stat::Morale)?);
            return None;
        }
        Some(rating)
    }

    fn attack_bonus(&mut self) -> Option<i32> {
        self.read(Stat::AttackBonus, value::integer).or_else(|| {
            let (thac0, bonus) = self.read(Stat::Thac0, value::thac0)?;
            if bonus.is_none() {
                self.remarks.push(format!("THAC0 {thac0} was converted: {} − THAC0.", self.descending_base));
            }
            Some(bonus.unwrap_or(self.descending_base - thac0))
        })
    }

    fn is_in_a_field(&self, at: usize) -> bool {
        self.block.fields.iter().any(|field| (field.start..field.end).contains(&at))
    }

    fn name_and_number(&mut self, hp: &mut Vec<i32>) -> (String, Amount) {
        let labelled = self.value(Stat::Name).and_then(|name| heading::read(trimmed(name), 0));
        let heading = labelled.as_ref().or(self.block.heading.as_ref());
        let given = heading.and_then(|heading| heading.number);
        // With no number given, "HP 7/7" is what is left of how many.
        if given.is_none()
            && matches!(hp[..], [left, full] if left == full)
            && self.value(Stat::HitPoints).is_some_and(|hp| hp.sign_at(1, "/"))
        {
            hp.pop();
        }
        let expected = given.map(Amount::most).or(heading.filter(|it| singular(&it.name) == it.name).map(|_| 1));
        if let Some([_, .., last]) = self.value(Stat::HitPoints)
            && last.starts_line()
            && expected.is_some_and(|expected| hp.len() as i32 == expected + 1)
        {
            self.remarks.push(format!("The {} on a line of its own was taken for a page’s number.", last.written));
            hp.pop();
        }
        let listed = Amount::flat(hp.len().max(1) as i32);
        let number =
            given.filter(|given| !given.is_flat() || hp.len() <= 1 || given.bonus >= listed.bonus).unwrap_or(listed);
        if let Some(given) = given.filter(|given| *given != number) {
            self.remarks.push(format!("Hit points are listed for {number}, not {given}."));
        }
        let name: String =
            heading.map_or(Stats::USUAL_NAME, |heading| &heading.name).chars().take(LONGEST_NAME).collect();
        (if number.most() > 1 { singular(name.trim()) } else { name }, number)
    }
}
