//! A casting with no Hero and no card: Spirit checks in, mastery bonuses out.

use serde::{Deserialize, Serialize};

use super::check::spirit_check;
use super::fields;
use super::{Category, Party, Reach, RolledChecks, Tier};
use crate::dice::Expression;
use crate::play::{Halt, Line, Referee, Refusal};

/// The checks of a quick casting, yet to be rolled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuickRoll {
    pub dice: Expression,
    pub spirit: i32,
    /// How many are chosen.
    pub targets: u8,
    pub target_spirit: i32,
    pub categories: Vec<Category>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuickCasting {
    check: i32,
    /// Each chosen target's Spirit check.
    against: Vec<i32>,
    categories: Vec<Category>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bonus {
    pub category: Category,
    pub amount: i32,
    /// Follows the amount: "damage to one chosen target".
    pub applies_to: String,
}

impl QuickCasting {
    pub fn new(check: i32, against: Vec<i32>, categories: Vec<Category>) -> Result<Self, Refusal> {
        let casting = Self { check, against, categories };
        casting.validate().map(|()| casting)
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        fields::CHECK.check(self.check)?;
        fields::CHOSEN_TARGETS.check(self.against.len() as i64)?;
        self.against.iter().try_for_each(|check| fields::TARGETS_CHECKS.called("A target's check").check(*check))
    }

    pub fn tier(&self) -> Tier {
        Tier::of(self.check)
    }

    /// With no target's check to go by, Damage and Heal are given for one target and for several.
    pub fn bonuses(&self) -> Vec<Bonus> {
        let tier = self.tier();
        let reaches = match self.against[..] {
            [] => vec![Reach::Single { lead: 0 }, Reach::Several],
            [target] => vec![Reach::single(self.check, target)],
            _ => vec![Reach::Several],
        };
        let mut bonuses = Vec::new();
        for (position, &category) in self.categories.iter().enumerate() {
            if self.categories[..position].contains(&category) {
                continue;
            }
            let varies = matches!(category, Category::Damage | Category::Heal);
            for &reach in if varies { &reaches[..] } else { &[Reach::Other] } {
                let applies_to = self.applies_to(category, reach);
                bonuses.push(Bonus { category, amount: category.bonus(tier, reach), applies_to });
            }
        }
        bonuses
    }

    pub(super) fn tell(&self, referee: &mut Referee) {
        let against: Vec<String> = self.against.iter().map(i32::to_string).collect();
        let against = if against.is_empty() { String::new() } else { format!(" against {}", against.join(", ")) };
        let line = Line::result(format!("{}.", self.tier())).working(format!("Spirit check {}{against}", self.check));
        referee.lead_with(line.rule("havokk.rule.tiers"));
        for Bonus { category, amount, applies_to } in self.bonuses() {
            referee.say(Line::plain(format!("{category}: +{amount} {applies_to}.")).rule(category.rule()));
        }
    }

    fn applies_to(&self, category: Category, reach: Reach) -> String {
        let top = self.tier() == Tier::THREE;
        let (text, note) = match (category, reach) {
            (Category::Damage, Reach::Several) => ("damage to each of two or more targets", ""),
            (Category::Damage, _) if self.against.is_empty() => {
                ("damage to one chosen target", ", and 1 more for each 5 by which you beat its check")
            }
            (Category::Damage, _) => ("damage to one chosen target", ""),
            (Category::Heal, _) => (
                if reach == Reach::Several {
                    "healing to each of two or more of yours"
                } else {
                    "healing to one chosen target"
                },
                "; any of yours with no damage gains 1 ATK and AC this turn instead",
            ),
            (Category::Augment, _) => ("to each rise in ATK, AC or healing, and each cut to a foe's ATK or AC", ""),
            (Category::Advantage, _) if top => ("to cards drawn or discarded", ", or Tier 2's bonus once a turn"),
            (Category::Advantage, _) => ("to cards drawn, and to cards an opponent discards, each once a turn", ""),
            (Category::Chaotic, _) => ("HP to your Hero if Gambit or Reshape fires", ""),
            (Category::Light, _) => ("HP to your Hero if Purge or Blessed fires", ""),
            (Category::Void, _) => ("HP to your Hero if Toxic or Anima fires", ""),
        };
        format!("{text}{}", if top { note } else { "" })
    }
}

impl QuickRoll {
    pub fn validate(&self) -> Result<(), Refusal> {
        fields::SPIRIT.check(self.spirit)?;
        fields::TARGETS_SPIRIT.check(self.target_spirit)?;
        fields::CHOSEN_TARGETS.check(self.targets)
    }
}

impl Party {
    pub(super) fn roll_checks(&mut self, roll: &QuickRoll, referee: &mut Referee) -> Result<(), Halt> {
        let check = spirit_check(Some(&roll.dice), "the caster", roll.spirit, referee)?;
        let of_target =
            |number| spirit_check(Some(&roll.dice), &format!("target {number}"), roll.target_spirit, referee);
        let against: Vec<i32> = (1..=roll.targets).map(of_target).collect::<Result<_, _>>()?;
        QuickCasting::new(check, against.clone(), roll.categories.clone())?.tell(referee);
        self.last_checks = Some(RolledChecks { id: referee.new_id(), check, against });
        Ok(())
    }
}
