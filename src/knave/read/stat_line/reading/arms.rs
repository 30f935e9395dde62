//! Finding a foe's attacks: under their labels, among its other fields, or on the lines below them.

use std::ops::Range;

use super::Reading;
use crate::knave::read::stat_line::arming::{Arms, Dialect};
use crate::knave::read::stat_line::described::{at_a_rate, routines_of};
use crate::knave::read::stat_line::field::Field;
use crate::knave::read::stat_line::label::{Stat, is_in_capitals};
use crate::knave::read::stat_line::layout::sentences;
use crate::knave::read::stat_line::phrase::{bracketed, clauses, count_words, outside_brackets, trimmed, written};
use crate::knave::read::stat_line::token::{Peek, Token};

impl Reading<'_, '_> {
    pub(super) fn arms(&mut self, dialect: Dialect) -> Arms {
        let tokens = &self.tokens[..self.block.extent.end];
        if let Some(last) = self.actions.last() {
            self.end = self.end.max(last.end);
            self.remarks.push("Its actions were read as 5th edition’s, with their own bonuses and damage.".to_owned());
            return Arms::described(routines_of(&self.actions, &tokens[self.block.extent.start..]));
        }
        let (attacks, damage) = (self.value(Stat::Attacks), self.value(Stat::Damage));
        let rate =
            self.block.field(Stat::Attacks).filter(|_| damage.is_none()).and_then(|field| at_a_rate(tokens, field));
        let mut arms = match rate {
            Some((routines, end)) => {
                self.end = self.end.max(end);
                Arms::described(routines)
            }
            None => Arms::labelled(attacks, damage, &mut self.not_understood),
        };
        let (takes_unlabelled, mut after_special) = (arms.is_empty(), false);
        for field in &self.block.fields {
            let stat = field.stat();
            after_special |= stat == Stat::Special;
            let is_repeated = self.block.field(stat).is_some_and(|taken| taken.start != field.start);
            if stat.is_used() && (field.value.is_empty() || is_repeated) {
                self.give_up_on(field);
            } else if (!stat.is_text() || stat == Stat::Other) && dialect != Dialect::Fifth {
                self.read_trail(field, dialect, (takes_unlabelled && !after_special).then_some(&mut arms));
            }
        }
        for sentence in self.sentences_without_fields().into_iter().filter(|_| dialect != Dialect::Fifth) {
            self.read_loose(sentence, dialect, &mut arms);
        }
        arms
    }

    /// Gives `arms` what trails a field and can only be an attack, and names whatever else has a number in it.
    fn read_trail(&mut self, field: &Field, dialect: Dialect, mut arms: Option<&mut Arms>) {
        let (stat, trail) = (field.stat(), &self.tokens[field.trail..field.end]);
        for (index, clause) in clauses(trail).into_iter().enumerate() {
            let goes_on = index == 0 && !trail.sign_at(0, ",;");
            let is_own_value = stat == Stat::Other && goes_on;
            let attack = match is_own_value {
                true => field.label.takes_no_dice().then(|| after_numbers(clause)),
                false => Some(clause).filter(|_| !(goes_on && clause.sign_at(0, "([/-+"))),
            };
            let is_taken = attack.zip(arms.as_mut()).is_some_and(|(attack, arms)| arms.add_unlabelled(attack, dialect));
            if is_taken || is_own_value {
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

    /// The same, for a sentence below the first field that holds none.
    fn read_loose(&mut self, sentence: Range<usize>, dialect: Dialect, arms: &mut Arms) {
        let line = trimmed(&self.tokens[sentence.clone()]);
        let colon = (1..=3).find(|at| line.sign_at(*at, ":|"));
        let is_short = |clause: &[Token]| outside_brackets(clause).filter(|at| clause.any_word_at(*at)).count() <= 4;
        // These games print attacks right under the numbers, with or without brackets.
        let is_next = matches!(dialect, Dialect::Cairn | Dialect::MorkBorg)
            && sentence.start <= self.end
            && self.block.field(Stat::Special).is_none_or(|special| special.start > sentence.start);
        let is_bracketed = arms.is_empty() && line.last().is_some_and(|last| last.is_sign(")")) && is_short(line);
        if colon.is_none() && (is_next || is_bracketed) {
            let attacks = clauses(line).into_iter().filter(|clause| is_next || is_short(clause));
            if attacks.filter(|clause| arms.add_unlabelled(clause, dialect)).count() > 0 {
                self.end = self.end.max(sentence.end);
            }
        }
        let is_passed_over =
            is_next && sentence.end > self.end && count_words(line) <= 5 && line.iter().any(Token::is_dice);
        let is_like_a_field = colon.is_some_and(|at| {
            line.get(at + 1).is_some_and(Token::is_numeric) && line.len() <= at + 5 && !line.sign_at(at + 2, "'%")
        });
        if is_passed_over || is_like_a_field && self.tokens[sentence.start].starts_line() {
            self.not_understood.push(written(line));
        }
    }

    fn sentences_without_fields(&self) -> Vec<Range<usize>> {
        let from = self.block.fields.first().map_or(0, |field| field.start);
        let sentences = sentences(&self.tokens[from..self.block.extent.end.max(from)]);
        let placed = sentences.into_iter().map(|sentence| from + sentence.start..from + sentence.end);
        placed.filter(|sentence| !sentence.clone().any(|at| self.is_in_a_field(at))).collect()
    }
}

/// The "2d6" of "' (30') 2d6", which trails "MV 90".
fn after_numbers<'t, 'a>(mut clause: &'t [Token<'a>]) -> &'t [Token<'a>] {
    while let Some(first) = clause.first() {
        let is_a_count = first.number().is_some() && clause.any_word_at(1) && clause.spaced_at(0);
        let is_a_class = first.is_word() && first.written.len() <= 2 && is_in_capitals(first);
        if first.is_dice() || is_a_count || first.is_word() && !is_a_class {
            break;
        }
        clause = &clause[bracketed(clause).map_or(1, |(_, length)| length)..];
    }
    clause
}
