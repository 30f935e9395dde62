//! Changing the house rules, and the campaign's name.

use serde::{Deserialize, Serialize};

use crate::knave::{Ability, Campaign, Doubt, Group, HouseRules, School, SpellSource};
use crate::play::{Action, Halt, Line, Referee};

/// A house rule that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RuleSwitch {
    RerollLowHp,
    StartWithCopper,
    PlayersRollDefense,
    AdndArmorClass,
    UniqueSpells,
    ShieldFromAnySlot,
    ArrowsOnlyAtHand,
    UnlimitedShardCasts,
}

impl RuleSwitch {
    pub const ALL: [Self; 8] = [
        Self::RerollLowHp,
        Self::StartWithCopper,
        Self::PlayersRollDefense,
        Self::AdndArmorClass,
        Self::UniqueSpells,
        Self::ShieldFromAnySlot,
        Self::ArrowsOnlyAtHand,
        Self::UnlimitedShardCasts,
    ];

    pub fn label(self) -> &'static str {
        self.words().0
    }

    /// What holds while it is off.
    pub fn detail(self) -> &'static str {
        self.words().1
    }

    /// Whether what holds while it is off is a ruling of ours.
    pub fn is_ours(self) -> bool {
        matches!(self, Self::ShieldFromAnySlot | Self::ArrowsOnlyAtHand | Self::UnlimitedShardCasts)
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::RerollLowHp => ("Reroll starting HP below 5", "Otherwise the first d8 stands"),
            Self::StartWithCopper => ("Start with 3d6×20 copper", "Otherwise gear is rolled"),
            Self::PlayersRollDefense => ("Players roll defense", "Otherwise foes roll to hit"),
            Self::AdndArmorClass => ("Stat lines are from AD&D", "Armor is then 20 − AC, not 19 − AC as in B/X"),
            Self::UniqueSpells => ("Each spell is in one shard only", "Otherwise spells can repeat"),
            Self::ShieldFromAnySlot => ("Shields work from any slot", "Otherwise only at hand"),
            Self::ArrowsOnlyAtHand => ("Arrows must be at hand in a fight", "Otherwise they work from any slot"),
            Self::UnlimitedShardCasts => ("Shards cast without limit", "Otherwise once a day each"),
        }
    }
}

impl HouseRules {
    pub fn is_on(&self, rule: RuleSwitch) -> bool {
        *self.clone().switch(rule)
    }

    fn switch(&mut self, rule: RuleSwitch) -> &mut bool {
        match rule {
            RuleSwitch::RerollLowHp => &mut self.reroll_low_hp,
            RuleSwitch::StartWithCopper => &mut self.start_with_copper,
            RuleSwitch::PlayersRollDefense => &mut self.players_roll_defense,
            RuleSwitch::AdndArmorClass => &mut self.adnd_armor_class,
            RuleSwitch::UniqueSpells => &mut self.unique_spells,
            RuleSwitch::ShieldFromAnySlot => &mut self.shield_from_any_slot,
            RuleSwitch::ArrowsOnlyAtHand => &mut self.arrows_only_at_hand,
            RuleSwitch::UnlimitedShardCasts => &mut self.unlimited_shard_casts,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RulesCommand {
    Switch {
        rule: RuleSwitch,
        on: bool,
    },
    SetDoubtAbility {
        doubt: Doubt,
        ability: Ability,
    },
    /// In the order of [`Doubt::ALL`], with none for a name that stays.
    RenameDoubts {
        names: [Option<String>; 5],
    },
    SetGroup {
        school: School,
        group: Group,
    },
    SetClash {
        one: Group,
        other: Group,
        on: bool,
    },
    SetClashAbility {
        ability: Ability,
    },
    SetSpellSource {
        source: SpellSource,
    },
    Reset,
    RenameCampaign {
        name: String,
    },
}

impl Action<Campaign> for RulesCommand {
    fn run(&self, campaign: &mut Campaign, referee: &mut Referee) -> Result<(), Halt> {
        let rules = &mut campaign.rules;
        let words = match *self {
            Self::Switch { rule, on } => {
                *rules.switch(rule) = on;
                format!("{}: {}.", rule.label(), if on { "on" } else { "off" })
            }
            Self::SetDoubtAbility { doubt, ability } => {
                rules.doubts[doubt as usize].ability = ability;
                format!("{} save: {ability}.", rules.doubt(doubt).name)
            }
            Self::RenameDoubts { ref names } => {
                for (rule, name) in rules.doubts.iter_mut().zip(names) {
                    rule.name = name.as_ref().unwrap_or(&rule.name).trim().to_owned();
                }
                format!("The doubts are {}.", rules.doubts.each_ref().map(|rule| rule.name.as_str()).join(", "))
            }
            Self::SetGroup { school, group } => {
                rules.groups[school as usize] = group;
                format!("{} is in the {} group.", school.name(), group.name())
            }
            Self::SetClash { one, other, on } => {
                rules.set_clash(one, other, on);
                format!("{} against {}: {}.", one.name(), other.name(), if on { "a clash" } else { "no clash" })
            }
            Self::SetClashAbility { ability } => {
                rules.clash_ability = ability;
                format!("Save against a clash: {ability}.")
            }
            Self::SetSpellSource { source } => {
                rules.spell_source = source;
                format!("{}: {}.", SpellSource::LABEL, source.name())
            }
            Self::Reset => {
                *rules = HouseRules::default();
                campaign.delve.switched_off.clear();
                "All house rules are as they began.".to_owned()
            }
            Self::RenameCampaign { ref name } => {
                campaign.name = name.trim().to_owned();
                format!("The campaign is now called {}.", campaign.name)
            }
        };
        referee.say(Line::plain(words));
        Ok(())
    }

    fn describe(&self, _: &Campaign) -> String {
        match self {
            Self::Switch { rule, on } => format!("turn {} “{}”", if *on { "on" } else { "off" }, rule.label()),
            Self::SetDoubtAbility { ability, .. } => format!("face a doubt with {ability}"),
            Self::RenameDoubts { .. } => "rename the doubts".to_owned(),
            Self::SetGroup { school, group } => format!("put {} in the {} group", school.name(), group.name()),
            Self::SetClash { one, other, .. } => format!("change {} against {}", one.name(), other.name()),
            Self::SetClashAbility { ability } => format!("save against clashes with {ability}"),
            Self::SetSpellSource { .. } => "change what random shards hold".to_owned(),
            Self::Reset => "reset the house rules".to_owned(),
            Self::RenameCampaign { .. } => "rename the campaign".to_owned(),
        }
    }
}
