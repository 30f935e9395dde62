//! Saying no, with the reason.

use std::ops::{Deref, RangeInclusive};

/// Why something cannot be done, in a sentence for the player. Nothing has changed.
// Boxed, so that each of a thousand `?` passes on one word and not six.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.reason)]
pub struct Refusal(Box<Grounds>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grounds {
    pub reason: String,
    /// The label of the value at fault, so that a form can show the reason beside that field.
    pub field: Option<String>,
}

impl Refusal {
    pub fn new(reason: impl Into<String>) -> Self {
        Self(Box::new(Grounds { reason: reason.into(), field: None }))
    }

    pub fn of_field(label: &str, reason: impl Into<String>) -> Self {
        let mut refusal = Self::new(reason);
        refusal.0.field = Some(label.to_owned());
        refusal
    }

    pub fn into_reason(self) -> String {
        self.0.reason
    }
}

impl Deref for Refusal {
    type Target = Grounds;

    fn deref(&self) -> &Grounds {
        &self.0
    }
}

pub fn ensure(holds: bool, reason_if_not: &str) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::new(reason_if_not)) }
}

pub fn check_range(label: &str, value: impl Into<i64>, allowed: RangeInclusive<i64>) -> Result<(), Refusal> {
    fn check(label: &str, value: i64, allowed: RangeInclusive<i64>) -> Result<(), Refusal> {
        if allowed.contains(&value) {
            return Ok(());
        }
        let (least, most) = allowed.into_inner();
        Err(Refusal::of_field(label, format!("{label} must be from {least} to {most}, not {value}.")))
    }
    check(label, value.into(), allowed)
}

/// Checks a text's length in characters. Spaces alone count as empty.
pub fn check_text(label: &str, text: &str, length: RangeInclusive<usize>) -> Result<(), Refusal> {
    if text.trim().chars().count() < *length.start() {
        Err(Refusal::of_field(label, format!("{label} cannot be empty.")))
    } else if text.chars().count() > *length.end() {
        Err(Refusal::of_field(label, format!("{label} can be at most {} characters long.", length.end())))
    } else {
        Ok(())
    }
}
