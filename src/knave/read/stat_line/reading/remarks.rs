//! Saying which numbers took their default, and why.

use super::Reading;
use crate::knave::fight::Assumed;
use crate::knave::read::stat_line::arming::Dialect;
use crate::knave::read::stat_line::label::{Stat, label_at};
use crate::knave::read::stat_line::phrase::written;
use crate::knave::read::stat_line::token::Peek;
use crate::knave::read::stat_line::value;

impl Reading<'_, '_> {
    /// Says "Not given" only of what the text does not so much as mention.
    pub(super) fn remark_on(&mut self, assumed: &[Assumed], dialect: Dialect) {
        let (mut not_given, mut doubtful) = (Vec::new(), Vec::new());
        for &number in assumed {
            let stats: &[Stat] = match number {
                Assumed::HitDice => &[Stat::HitDice, Stat::Level],
                Assumed::Armor => &[Stat::Armor, Stat::AscendingArmor],
                Assumed::Hp => &[Stat::HitPoints],
                Assumed::Attack => &[Stat::AttackBonus, Stat::Thac0],
                Assumed::Morale => &[Stat::Morale],
                Assumed::Damage => &[Stat::Damage],
            };
            // The 5th edition speaks of hit points and damage in every other sentence.
            let stray = if dialect == Dialect::Fifth { Vec::new() } else { self.stray_numbers(stats) };
            let has_loose_dice =
                number == Assumed::Damage
                    && self.block.extent.clone().any(|at| {
                        self.tokens[at].is_dice() && !self.is_in_a_field(at) && self.block.fields[0].start < at
                    });
            let is_mentioned =
                !stray.is_empty() || has_loose_dice || stats.iter().any(|stat| self.block.field(*stat).is_some());
            self.not_understood.extend(stray);
            // What was not understood may be this number under a label that we do not know.
            if is_mentioned || !self.not_understood.is_empty() { &mut doubtful } else { &mut not_given }
                .push(number.name());
        }
        if !self.not_understood.is_empty() {
            doubtful.splice(..0, not_given.drain(..));
            self.not_understood.dedup();
            let quoted: Vec<String> = self
                .not_understood
                .iter()
                .map(|words| format!("“{}”", words.chars().take(60).collect::<String>()))
                .collect();
            self.remarks.push(format!("Not understood: {}.", quoted.join(", ")));
        }
        for (words, numbers) in [("Not given, so the default", not_given), ("Assumed", doubtful)] {
            if !numbers.is_empty() {
                self.remarks.push(format!("{words}: {}.", numbers.join(", ")));
            }
        }
    }

    /// Where one of these labels has a number beside it, and was taken for prose.
    fn stray_numbers(&self, stats: &[Stat]) -> Vec<String> {
        let tokens = &self.tokens[..self.block.extent.end];
        let is_read = |at: usize| self.block.fields.iter().any(|field| (field.start..field.trail).contains(&at));
        let stray = |at: usize| {
            let label = label_at(&tokens[at..]).filter(|label| stats.contains(&label.stat) && !is_read(at))?;
            let end = at + label.length + usize::from(tokens.sign_at(at + label.length, ":"));
            let after = value::signed(&tokens[end..])
                .map(|(_, length)| length)
                .or(value::amount(&tokens[end..]).map(|(_, length)| length));
            let before = at.checked_sub(1).filter(|before| tokens[*before].is_numeric() && !self.is_in_a_field(at));
            after
                .map(|length| written(&tokens[at..end + length]))
                .or(before.map(|before| written(&tokens[before..at + label.length])))
        };
        self.block.extent.clone().filter_map(stray).collect()
    }
}
