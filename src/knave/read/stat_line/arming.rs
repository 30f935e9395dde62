//! A foe's attacks, from whichever of its fields tell of them.

use super::attacks::{Column, Reader, says_none};
use super::pairing::{join_weapon_choices, pair};
use super::phrase::{bracketed, outside_brackets, split, trimmed, written};
use super::token::{Peek, Token};
use super::value::dice;
use super::written::Written;
use crate::knave::fight::routine::{LONGEST_RIDER, LONGEST_STRIKE_NAME, MOST_ROUTINES};
use crate::knave::fight::{Amount, Routine, Strike};

/// How the game that printed a line means its numbers.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Dialect {
    /// A number beside a weapon is the whole bonus to hit.
    #[default]
    Modern,
    /// The bonus to hit comes from elsewhere, so a number beside a weapon is its enchantment.
    OldSchool,
    /// Also Into the Odd's. A creature makes one attack, whatever the choice.
    Cairn,
    /// The same.
    MorkBorg,
    /// Armor class always ascends, and attacks are told in sentences.
    Fifth,
}

/// Attacks that have been read, and have yet to take their defaults.
#[derive(Default)]
pub struct Arms {
    routines: Vec<Vec<Written>>,
    /// A bonus that stood alone among them, and so is for all.
    pub bonus: Option<i32>,
    is_harmless: bool,
}

/// The finished attacks.
#[derive(Default)]
pub struct Armed {
    pub routines: Vec<Routine>,
    pub assumed_damage: bool,
    pub remarks: Vec<String>,
}

impl Arms {
    pub fn labelled(attacks: Option<&[Token]>, damage: Option<&[Token]>, not_understood: &mut Vec<String>) -> Self {
        let has_no_damage = damage.is_some_and(says_none);
        if attacks.map_or(has_no_damage, says_none) && (damage.is_none() || has_no_damage) {
            return Self { is_harmless: true, ..Self::default() };
        }
        let attacks = attacks.filter(|attacks| !says_none(attacks)).map(trimmed).unwrap_or_default();
        let (attacks, damage) = match damage {
            Some(damage) => (attacks, if has_no_damage { &[] } else { damage }),
            None => part_from_damage(attacks),
        };
        let mut routines = Reader { column: Column::Attacks, not_understood }.routines(attacks);
        let bonus = take_lone_bonus(&mut routines);
        routines.iter_mut().for_each(join_lone_damage);
        routines.iter_mut().for_each(|routine| share_leading_bonus(routine));
        // "3/2" is three attacks in two rounds.
        let is_bare_count = |attack: &Written| *attack == Written { times: attack.times, ..Written::default() };
        let is_a_rate = routines.iter().any(|routine| routine.len() > 1 && routine.iter().all(is_bare_count));
        if is_a_rate {
            routines.clear();
        }
        if let [routine] = routines.as_mut_slice()
            && let [count, _, ..] = routine.as_slice()
            && is_bare_count(count)
        {
            // "2, 1d6" and "3, 1d4/1d4/1d8".
            let rest = routine.split_off(1);
            routines = pair(routines, vec![rest]).0;
        }
        let damage = Reader { column: Column::Damage, not_understood }.routines(damage);
        let is_given_twice = !damage.is_empty()
            && routines
                .iter()
                .flatten()
                .filter_map(|attack| attack.damage)
                .any(|own| damage.iter().flatten().all(|other| other.damage != Some(own)));
        let (routines, agreed) =
            if damage.is_empty() { (join_weapon_choices(routines), true) } else { pair(routines, damage) };
        if !agreed || is_a_rate || is_given_twice {
            not_understood.push(written(attacks));
        }
        Self { routines, bonus, is_harmless: has_no_damage }
    }

    /// Adds a clause with no label, such as "tusks (d8)", if it can only be an attack.
    pub fn add_unlabelled(&mut self, clause: &[Token], dialect: Dialect) -> bool {
        let mut doubts = Vec::new();
        let chooses_one = matches!(dialect, Dialect::Cairn | Dialect::MorkBorg);
        let clause = if chooses_one { name_first(clause) } else { clause.to_vec() };
        let mut routines = Reader { column: Column::Unlabelled, not_understood: &mut doubts }.routines(&clause);
        if chooses_one {
            routines = one_of(routines.concat());
        }
        let routines = join_weapon_choices(routines);
        let has_dice = routines.iter().flatten().any(|attack| attack.damage.is_some_and(|damage| !damage.is_flat()));
        if !has_dice || !doubts.is_empty() {
            return false;
        }
        let mut routines = routines.into_iter();
        if let Some(last) = self.routines.last_mut().filter(|_| !chooses_one) {
            last.extend(routines.next().into_iter().flatten());
        }
        self.routines.extend(routines);
        true
    }

    pub fn described(routines: Vec<Vec<Written>>) -> Self {
        Self { routines, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.routines.is_empty() && !self.is_harmless
    }

    /// `attack` is the bonus of whatever has none of its own.
    pub fn finish(mut self, attack: i32, dialect: Dialect) -> Armed {
        if self.is_empty() {
            self.routines.push(vec![Written::default()]);
        }
        let mut armed = Armed::default();
        for routine in self.routines {
            let mut strikes: Vec<Strike> = Vec::new();
            for written in routine {
                let strike = armed.strike(written, attack, dialect, self.is_harmless);
                match strikes.last_mut().filter(|last| Strike { times: strike.times, ..(**last).clone() } == strike) {
                    Some(last) => last.times = last.times.saturating_add(strike.times),
                    None => strikes.push(strike),
                }
            }
            let routine = Routine { strikes };
            // One too many is enough to be refused.
            if armed.routines.len() <= MOST_ROUTINES && !armed.routines.contains(&routine) {
                armed.routines.push(routine);
            }
        }
        armed
    }
}

impl Armed {
    fn strike(&mut self, mut written: Written, attack: i32, dialect: Dialect, is_harmless: bool) -> Strike {
        if let Some(plus) = enchantment(&written, attack, dialect) {
            self.remarks.push(format!("The {} was read as magical, adding {plus} to hit.", written.name));
            written.bonus = Some(attack + plus);
        }
        let (second, rider) = written.rider.split_once(", ").unwrap_or((&written.rider, ""));
        if let Some(damage) = written.damage.filter(|damage| dialect == Dialect::Cairn && second.parse() == Ok(*damage))
        {
            self.remarks.push(format!("Two of {damage} were read as two blows (our ruling)."));
            (written.times, written.rider) = (Some(2), rider.to_owned());
        }
        let rider_says_why_not =
            !written.rider.is_empty() && !written.rider.to_lowercase().contains("weapon") && !written.is_a_weapon();
        if written.damage.is_none() && written.is_a_blow() && !rider_says_why_not && !is_harmless {
            (written.damage, self.assumed_damage) = (Some(Amount::D6), true);
        }
        Strike {
            name: written.name.chars().take(LONGEST_STRIKE_NAME).collect(),
            times: written.times.unwrap_or(1),
            bonus: written.bonus,
            damage: written.damage,
            rider: written.rider.chars().take(LONGEST_RIDER).collect(),
        }
    }
}

/// The 1 of "+1 flail (1d8+1)", which is added to the foe's own bonus.
fn enchantment(written: &Written, attack: i32, dialect: Dialect) -> Option<i32> {
    let plus = written.bonus.filter(|plus| (1..=5).contains(plus) && written.may_be_magical())?;
    if !written.is_a_weapon() {
        return (plus < attack && (dialect == Dialect::OldSchool || written.is_bonus_first)).then_some(plus);
    }
    let adds_to_damage = written.damage.is_some_and(|damage| damage.bonus >= plus);
    let is_magical = adds_to_damage && (dialect == Dialect::OldSchool || written.is_bonus_first && plus < attack)
        || dialect == Dialect::OldSchool && written.is_bonus_first && plus < attack;
    is_magical.then_some(plus)
}

/// Turns "d8 Sword Cane" round.
fn name_first<'a>(clause: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut turned = clause.to_vec();
    if let Some((_, length)) = dice(clause).filter(|(dice, _)| dice.count == 1) {
        let words = clause[length..].iter().take_while(|token| token.is_word()).count();
        turned[..length + words].rotate_left(length);
    }
    turned
}

/// Each attack as a choice of its own. In "axe or bow (d6)" both do that damage.
fn one_of(mut attacks: Vec<Written>) -> Vec<Vec<Written>> {
    for at in (1..attacks.len()).rev() {
        if attacks[at - 1].damage.is_none() && attacks[at - 1].rider.is_empty() {
            attacks[at - 1].damage = attacks[at].damage;
        }
    }
    attacks.into_iter().map(|attack| vec![attack]).collect()
}

/// The "+3" of "Atk +3, 2 claws (1d4)".
fn take_lone_bonus(routines: &mut Vec<Vec<Written>>) -> Option<i32> {
    let first = routines.first_mut()?;
    let is_lone = |attack: &Written| {
        attack.bonus.is_some() && *attack == Written { bonus: attack.bonus, is_bonus_first: true, ..Written::default() }
    };
    let bonus = first.remove(first.iter().position(is_lone)?).bonus;
    routines.retain(|routine| !routine.is_empty());
    bonus
}

/// Parts "claw/claw/bite (1d4/1d4/1d8)" into its attacks and its damage.
fn part_from_damage<'t, 'a>(attacks: &'t [Token<'a>]) -> (&'t [Token<'a>], &'t [Token<'a>]) {
    let parted = outside_brackets(attacks).last().and_then(|at| {
        let (inside, _) = bracketed(&attacks[at..])?;
        let pieces = split(inside, |_, rest| rest.sign_at(0, "/,"));
        let is_a_list = pieces.len() > 1
            && pieces.iter().all(|piece| dice(piece).is_some_and(|(_, length)| !piece.any_word_at(length)));
        (is_a_list && !attacks[..at].iter().any(Token::is_dice)).then_some((&attacks[..at], inside))
    });
    parted.unwrap_or((attacks, &[]))
}

/// In "2 fists, 1d6" the dice are the fists' damage, and not an attack of their own.
fn join_lone_damage(routine: &mut Vec<Written>) {
    routine.dedup_by(|dice, named| {
        let joins = dice.name.is_empty()
            && dice.times.is_none()
            && dice.damage.is_some()
            && !named.name.is_empty()
            && named.damage.is_none();
        if joins {
            (named.damage, named.bonus) = (dice.damage, named.bonus.or(dice.bonus));
            named.add_rider(&dice.rider);
        }
        joins
    });
}

/// The bonus of "+3 claw/claw/bite" is for all three.
fn share_leading_bonus(routine: &mut [Written]) {
    if let [first, rest @ ..] = routine
        && first.is_bonus_first
        && !first.may_be_magical()
        && rest.iter().all(|attack| attack.bonus.is_none())
    {
        rest.iter_mut().filter(|attack| attack.is_a_blow()).for_each(|attack| attack.bonus = first.bonus);
    }
}
