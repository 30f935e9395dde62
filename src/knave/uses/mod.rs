//! The one vocabulary of what a mishap, an item or a spell does. Whatever it cannot say stays text.

mod applying;

use serde::{Deserialize, Serialize};

use crate::dice::{Die, Expression, Pool};
use crate::knave::fight::Amount;
use crate::knave::{ConditionEffect, Lasts, Timer};
use crate::play::{Field, Refusal, Span};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Use {
    pub on: Whom,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dose: Option<Dose>,
    /// The dose is rolled once for each of the user's levels.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub per_level: bool,
    /// One that is instant has no timer, and lasts until it is ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub condition: Option<(ConditionEffect, Lasts)>,
    /// A foe who saves against the user's INT defense takes half the harm, and no condition.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub allows_save: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Whom {
    #[default]
    Oneself,
    /// Anyone on the party's side, the user included.
    Friend,
    Party,
    Foe,
    /// One group of them, or all.
    Foes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dose {
    Heal(Amount),
    Harm(Amount),
}

impl Whom {
    pub const ALL: [Self; 5] = [Self::Oneself, Self::Friend, Self::Party, Self::Foe, Self::Foes];

    pub fn name(self) -> &'static str {
        ["Yourself", "You or a friend", "The whole party", "One foe", "A group of foes"][self as usize]
    }

    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Foe | Self::Foes)
    }
}

impl Dose {
    pub const DICE: Field = Field::new("use-dice", "Dice");

    pub fn amount(self) -> Amount {
        let (Self::Heal(amount) | Self::Harm(amount)) = self;
        amount
    }

    /// From "2d4+1", "d8" or "5".
    pub fn read_amount(text: &str) -> Result<Amount, Refusal> {
        let read = || match text.parse::<Expression>().ok()?.pool_and_bonus()? {
            (None, number) => Some(Amount::flat(number)),
            (Some(Pool { count, die: Die::Sided(sides) }), bonus) => {
                Some(Amount::dice(count.into(), sides.into(), bonus))
            }
            (Some(_), _) => None,
        };
        let amount = read().filter(|amount| amount.most() > 0);
        amount.ok_or_else(|| Refusal::of_field(Self::DICE, "Write dice like 2d4+1, or a number above 0."))
    }
}

impl Use {
    pub const NOTHING: Self =
        Self { on: Whom::Oneself, dose: None, per_level: false, condition: None, allows_save: false };

    pub const LASTS: Field = Field::new("use-lasts", "Lasts");

    pub const fn heal(amount: Amount) -> Self {
        Self { dose: Some(Dose::Heal(amount)), ..Self::NOTHING }
    }

    pub const fn harm(amount: Amount) -> Self {
        Self { dose: Some(Dose::Harm(amount)), ..Self::NOTHING }
    }

    pub const fn condition(effect: ConditionEffect, lasts: Lasts) -> Self {
        Self::NOTHING.and(effect, lasts)
    }

    pub const fn and(self, effect: ConditionEffect, lasts: Lasts) -> Self {
        Self { condition: Some((effect, lasts)), ..self }
    }

    pub const fn on(self, on: Whom) -> Self {
        Self { on, ..self }
    }

    pub const fn per_level(self) -> Self {
        Self { per_level: true, ..self }
    }

    pub const fn saved(self) -> Self {
        Self { allows_save: true, ..self }
    }

    pub fn is_nothing(&self) -> bool {
        self.dose.is_none() && self.condition.is_none()
    }

    /// Such as "One foe: 2d6 damage. A save halves it." With a `level`, what hangs on it is worked out.
    pub fn in_words(self, level: Option<i32>) -> String {
        let a_level = |is_so: bool| if is_so && level.is_none() { " a level" } else { "" };
        let dose = self.dose_at(level.unwrap_or(1)).map(|dose| match dose {
            Dose::Heal(amount) => format!("heals {amount} HP{}", a_level(self.per_level)),
            Dose::Harm(amount) => format!("{amount} damage{}", a_level(self.per_level)),
        });
        let condition = self.condition.map(|(effect, lasts)| {
            let how_long = for_how_long(lasts.at_level(level.unwrap_or(1)));
            let untold = if how_long.is_empty() { "it lasts until it is ended" } else { "it lasts" };
            let what = effect.in_words().unwrap_or_else(|| untold.to_owned());
            format!("{what}{how_long}{}", a_level(matches!(lasts, Lasts::PerLevel(_))))
        });
        let save = match (self.dose, self.condition) {
            (None, None) => return String::new(),
            _ if !self.allows_save || !self.on.is_hostile() => "",
            (Some(_), None) => " A save halves it.",
            (None, Some(_)) => " A save escapes it.",
            (Some(_), Some(_)) => " A save halves the one and escapes the other.",
        };
        let parts: Vec<String> = dose.into_iter().chain(condition).collect();
        format!("{}: {}.{save}", self.on.name(), parts.join(", and "))
    }

    pub fn validate(self) -> Result<(), Refusal> {
        self.dose.map_or(Ok(()), |dose| dose.amount().validate(Dose::DICE))?;
        let Some((effect, lasts)) = self.condition else { return Ok(()) };
        if lasts.at_level(1) > Span::MINUTE * Timer::MOST_MINUTES.unsigned_abs() {
            return Err(Refusal::of_field(Self::LASTS, "It can last a year at most."));
        }
        effect.validate()
    }

    fn dose_at(self, level: i32) -> Option<Dose> {
        let times = if self.per_level { level } else { 1 };
        let scaled = |Amount { count, sides, bonus }| Amount::dice(count * times, sides, bonus * times);
        self.dose.map(|dose| match dose {
            Dose::Heal(amount) => Dose::Heal(scaled(amount)),
            Dose::Harm(amount) => Dose::Harm(scaled(amount)),
        })
    }
}

/// Such as " for 3 rounds", or nothing for what has no timer.
fn for_how_long(lasts: Span) -> String {
    if lasts == Span::ZERO { String::new() } else { format!(" for {}", Timer::new(lasts).in_words()) }
}
