//! Saying no, with the reason.

use std::ops::RangeInclusive;

use super::Field;

/// Why something cannot be done, in a sentence for the player. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct Refusal {
    pub reason: String,
    /// The key of the field at fault, so that a form can show the reason beside it.
    pub field: Option<&'static str>,
}

impl Refusal {
    pub fn new(reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), field: None }
    }

    pub fn of_field(field: Field, reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), field: Some(field.key) }
    }

    pub fn into_reason(self) -> String {
        self.reason
    }
}

pub fn ensure(holds: bool, reason_if_not: &str) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::new(reason_if_not)) }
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
