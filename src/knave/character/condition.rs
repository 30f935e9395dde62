//! Whatever hangs over a character: for a round, until a roll, or for good.

use serde::{Deserialize, Serialize};

use crate::knave::{Campaign, Character, ConditionId, Item, ItemId, KnaveId, QUICK_SLOTS, Timer};
use crate::play::{Field, Line, Referee, Refusal, Span, check_text};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Condition {
    pub id: ConditionId,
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
    /// Neither rest nor healing restores HP.
    CannotHeal,
    /// When the timer ends, this item moves to this slot.
    Searching(ItemId, i32),
}

/// What a form changed. A `left` of zero makes it last until it is ended.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ConditionChanges {
    pub name: Option<String>,
    pub text: Option<String>,
    pub left: Option<Span>,
}

impl Condition {
    pub const NAME: Field = Field::new("name", "Name");
    pub const NOTE: Field = Field::new("note", "Note");
    pub const MINUTES: Field = Field::number("minutes", "Minutes left", 0..=Timer::MOST_MINUTES);

    fn change(&mut self, changes: &ConditionChanges) -> Result<(), Refusal> {
        self.name = changes.name.as_ref().unwrap_or(&self.name).trim().to_owned();
        self.text = changes.text.as_ref().unwrap_or(&self.text).clone();
        if let Some(left) = changes.left {
            Self::MINUTES.check(left.0 / Span::MINUTE.0)?;
            self.timer = (left > Span::ZERO).then(|| Timer::new(left));
        }
        self.validate()
    }

    pub(crate) fn validate(&self) -> Result<(), Refusal> {
        check_text(Self::NAME, &self.name, 1..=120)?;
        check_text(Self::NOTE, &self.text, 0..=2000)?;
        if let Effect::Searching(_, slot) = self.effect {
            Item::SLOT.at_most(QUICK_SLOTS).check(slot)?;
        }
        self.timer.map_or(Ok(()), Timer::validate)
    }
}

impl Character {
    pub fn has(&self, effect: Effect) -> bool {
        self.conditions.iter().any(|condition| condition.effect == effect)
    }

    pub fn condition(&self, id: ConditionId) -> Result<&Condition, Refusal> {
        self.conditions.iter().find(|held| held.id == id).ok_or_else(already_over)
    }
}

impl Campaign {
    /// Adds a condition. Its words may come from a user's table, so they are cut to fit.
    pub fn afflict(
        &mut self,
        who: KnaveId,
        name: &str,
        text: &str,
        effect: Effect,
        lasts: Option<Span>,
        referee: &mut Referee,
    ) -> Result<(), Refusal> {
        let (name, text) = (name.trim().chars().take(120).collect(), text.chars().take(2000).collect());
        let condition = Condition { id: referee.new_id().into(), name, text, effect, timer: lasts.map(Timer::new) };
        self.knave_mut(who)?.conditions.push(condition);
        Ok(())
    }

    /// Changes a condition, or with no id notes a new one.
    pub(super) fn note_condition(
        &mut self,
        who: KnaveId,
        id: Option<ConditionId>,
        changes: &ConditionChanges,
        referee: &mut Referee,
    ) -> Result<(), Refusal> {
        if id.is_none() {
            self.afflict(who, "", "", Effect::Reminder, None, referee)?;
        }
        let conditions = &mut self.knave_mut(who)?.conditions;
        let held = conditions.iter_mut().rfind(|held| id.is_none_or(|id| held.id == id)).ok_or_else(already_over)?;
        held.change(changes)?;
        referee.say(Line::plain(format!("Noted: {}.", held.name)));
        Ok(())
    }

    pub fn end_condition(&mut self, who: KnaveId, id: ConditionId, referee: &mut Referee) -> Result<(), Refusal> {
        let knave = self.knave_mut(who)?;
        for ended in knave.conditions.extract_if(.., |held| held.id == id) {
            referee.say(Line::plain(format!("{}: {} is over.", knave.name, ended.name)));
        }
        Ok(())
    }
}

fn already_over() -> Refusal {
    Refusal::new("That is already over.")
}
