//! One foe's numbers from its fields, with a remark on all that was converted, assumed or not understood.

mod remarks;

use super::arming::{Arms, Dialect};
use super::block::Block;
use super::field::Field;
use super::heading;
use super::label::{Stat, is_in_capitals};
use super::phrase::{clauses, count_words, outside_brackets, trimmed, written};
use super::token::{Peek, Token};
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
}

pub fn read(tokens: &[Token], block: &Block, descending_base: i32) -> StatBlock {
    Reading { tokens, block, descending_base, remarks: Vec::new(), not_understood: Vec::new() }.stat_block()
}

impl<'r, 'a> Reading<'r, 'a> {
    fn stat_block(mut self) -> StatBlock {
        let dialect = self.dialect();
        let armor = self.armor(dialect);
        let hit_dice = self
            .read(Stat::HitDice, value::hit_dice)
            .or_else(|| self.read(Stat::Level, value::hit_dice))
            .or_else(|| self.class_level());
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
        self.remark_on(&assumed);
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
            .any(|field| field.stat() == Stat::Ability && (field.is_number_first() || field.label.text == "wil"));
        let is_cairn = armor.as_ref().map_or(has_scores && !has(Stat::AscendingArmor), |armor| {
            says_armor && (0..=3).contains(&armor.first) && armor.second.is_none()
        });
        let counts_attacks =
            self.block.field(Stat::Attacks).is_some_and(|field| field.label.text.starts_with(['#', 'n']));
        if is_cairn && !has(Stat::HitDice) && !has(Stat::Level) {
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

    fn armor(&mut self, dialect: Dialect) -> Option<i32> {
        if let Some(ascending) = self.read(Stat::AscendingArmor, value::armor_class) {
            return Some(ascending.first);
        }
        let ArmorClass { first, second } = self.read(Stat::Armor, value::armor_class)?;
        let base = self.descending_base;
        Some(match second {
            _ if dialect == Dialect::Cairn => {
                self.remarks
                    .push(format!("Cairn’s {first} of armor was added to {} (our ruling).", Stats::USUAL_ARMOR));
                Stats::USUAL_ARMOR + first
            }
            _ if first >= 10 => first,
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

    /// A rating on another scale, such as a d20's, is not guessed at.
    fn morale(&mut self) -> Option<i32> {
        let rating = self.value(Stat::Morale)?.number_at(0)?;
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

    /// Reads the attacks, and names whatever else trails a field and has a number in it.
    fn arms(&mut self, dialect: Dialect) -> Arms {
        let (attacks, damage) = (self.value(Stat::Attacks), self.value(Stat::Damage));
        let mut arms = Arms::labelled(attacks, damage, &mut self.not_understood);
        let takes_unlabelled = arms.is_empty();
        let mut after_special = false;
        for field in &self.block.fields {
            let stat = field.stat();
            if stat.is_used()
                && (field.value.is_empty() || self.block.field(stat).is_some_and(|taken| taken.start != field.start))
            {
                self.give_up_on(field);
                continue;
            }
            after_special |= stat == Stat::Special;
            let trail = &self.tokens[field.trail..field.end];
            if stat.is_text() && stat != Stat::Other {
                continue;
            }
            for (index, clause) in clauses(trail).into_iter().enumerate() {
                let goes_on = index == 0 && !trail.sign_at(0, ",;");
                let is_own_value = stat == Stat::Other && goes_on;
                let qualifies = goes_on && clause.sign_at(0, "([/-+");
                let may_attack = takes_unlabelled && !is_own_value && !after_special && !qualifies;
                if may_attack && arms.add_unlabelled(clause, dialect) || is_own_value {
                    continue;
                }
                let has_number =
                    outside_brackets(clause).any(|at| clause[at].is_numeric()) || goes_on && count_words(clause) == 0;
                let is_like_a_stat = clause[0].is_word() && is_in_capitals(&clause[0]) && clause[0].written.len() > 1;
                let has_dice = clause.iter().any(Token::is_dice);
                match stat {
                    Stat::Other if !(has_number && is_like_a_stat || has_dice) => {}
                    _ if goes_on && has_number => self.give_up_on(field),
                    _ if has_number || has_dice => self.not_understood.push(written(clause)),
                    _ => {}
                }
            }
        }
        for line in self.lines_without_fields() {
            let is_an_attack =
                arms.is_empty() && count_words(line) <= 4 && line.last().is_some_and(|last| last.is_sign(")"));
            let colon = (1..=3).find(|at| line.sign_at(*at, ":|"));
            let is_like_a_field = colon.is_some_and(|at| {
                line.get(at + 1).is_some_and(Token::is_numeric) && line.len() <= at + 5 && !line.sign_at(at + 2, "'%")
            });
            if !(is_an_attack && colon.is_none() && arms.add_unlabelled(line, dialect)) && is_like_a_field {
                self.not_understood.push(written(trimmed(line)));
            }
        }
        arms
    }

    fn is_in_a_field(&self, at: usize) -> bool {
        self.block.fields.iter().any(|field| (field.start..field.end).contains(&at))
    }

    /// The lines below the first field that hold none.
    fn lines_without_fields(&self) -> Vec<&'r [Token<'a>]> {
        let mut at = self.block.fields.first().map_or(0, |field| field.start);
        let mut lines = Vec::new();
        for line in self.tokens[at..self.block.extent.end.max(at)].chunk_by(|_, next| !next.starts_line()) {
            if !(at..at + line.len()).any(|at| self.is_in_a_field(at)) {
                lines.push(&line[usize::from(line.sign_at(0, "|"))..]);
            }
            at += line.len();
        }
        lines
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
