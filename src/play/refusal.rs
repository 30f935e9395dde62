//! Saying no, with the reason.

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

    pub fn into_reason(self) -> String {
        self.reason
    }
}

pub fn ensure(holds: bool, reason_if_not: &str) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::new(reason_if_not)) }
}
