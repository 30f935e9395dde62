//! Whatever hangs over a character: for a round, until a roll, or for good.

use serde::{Deserialize, Serialize};

use crate::knave::Timer;
use crate::play::{Id, Refusal, check_range, check_text};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Condition {
    pub id: Id,
    pub name: String,
    pub text: String,
    pub effect: Effect,
    pub timer: Option<Timer>,
}

/// What the app does about a condition. The player can end any of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// For the table to play out.
    Reminder,
    /// A grudge, an infatuation or a scar, which stays on the sheet.
    Lasting,
    /// Also ends when a companion helps.
    UntilHelped,
    /// Must spend the next turn of this fight falling back.
    Retreating,
    CannotAttack,
    /// Disadvantage on the next attack of this fight.
    Shaken,
    /// Disadvantage on the next save.
    PoundingHeart,
    /// Advantage on the next attack or save.
    Adrenaline,
    /// When the timer ends, this item moves to this slot.
    Searching(Id, i32),
}

impl Condition {
    pub(crate) fn validate(&self) -> Result<(), Refusal> {
        check_text("Name", &self.name, 1..=120)?;
        check_text("Note", &self.text, 0..=2000)?;
        if let Effect::Searching(_, slot) = self.effect {
            check_range("Slot", slot, 1..=crate::knave::QUICK_SLOTS.into())?;
        }
        self.timer.map_or(Ok(()), Timer::validate)
    }
}
