//! The values that a user can set, and their limits.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::Refusal;

/// A value that a user can set. The rules declare it, and a form shows its label and matches refusals by its key.
/// A number's range is written here alone, so that a rule and its control cannot disagree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub key: &'static str,
    pub label: Cow<'static, str>,
    range: RangeInclusive<i32>,
}

impl Field {
    /// For a text or a choice.
    pub const fn new(key: &'static str, label: &'static str) -> Self {
        Self::number(key, label, i32::MIN..=i32::MAX)
    }

    pub const fn number(key: &'static str, label: &'static str, range: RangeInclusive<i32>) -> Self {
        Self { key, label: Cow::Borrowed(label), range }
    }

    /// The same field under other words, such as those that the user gave it.
    pub fn called(self, label: impl Into<String>) -> Self {
        Self { label: Cow::Owned(label.into()), ..self }
    }

    /// The same field with another range.
    pub fn within(self, range: RangeInclusive<i32>) -> Self {
        Self { range, ..self }
    }

    /// For a limit that another value sets, as maximum HP does for HP.
    pub fn at_most(self, most: i32) -> Self {
        Self { range: *self.range.start()..=most.min(*self.range.end()), ..self }
    }

    pub fn range(&self) -> RangeInclusive<i32> {
        self.range.clone()
    }

    pub fn clamp(&self, value: i32) -> i32 {
        value.min(*self.range.end()).max(*self.range.start())
    }

    pub fn check(&self, value: impl Into<i64>) -> Result<(), Refusal> {
        let (value, (least, most)) = (value.into(), self.range().into_inner());
        if (least.into()..=most.into()).contains(&value) {
            return Ok(());
        }
        Err(Refusal::of_field(self.clone(), format!("{} must be from {least} to {most}, not {value}.", self.label)))
    }
}

impl Refusal {
    pub fn of_field(field: Field, reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), field: Some(field.key) }
    }
}

/// Checks a text's length in characters. Spaces alone count as empty.
pub fn check_text(field: Field, text: &str, length: RangeInclusive<usize>) -> Result<(), Refusal> {
    let reason = if text.trim().chars().count() < *length.start() {
        format!("{} cannot be empty.", field.label)
    } else if text.chars().count() > *length.end() {
        format!("{} can be at most {} characters long.", field.label, length.end())
    } else {
        return Ok(());
    };
    Err(Refusal::of_field(field, reason))
}
