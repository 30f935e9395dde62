//! A countdown in game time.

use serde::{Deserialize, Serialize};

use crate::play::{Refusal, Span, ensure};

/// It holds the time left rather than a moment, so it means the same on any phone's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    pub left: Span,
    pub length: Span,
}

impl Timer {
    /// A year.
    pub const MOST_MINUTES: i32 = 525_600;

    pub fn new(length: Span) -> Self {
        Self { left: length, length }
    }

    pub fn is_over(self) -> bool {
        self.left == Span::ZERO
    }

    /// Whether it is short enough to be counted in rounds.
    pub fn is_in_rounds(self) -> bool {
        self.length <= Span::MINUTE
    }

    /// The time left, in rounds if it is that short.
    pub fn in_words(self) -> String {
        if self.is_in_rounds() { rounds(self.left) } else { self.left.to_string() }
    }

    /// As it stands once `passed` is counted.
    pub fn after(self, passed: Span) -> Self {
        Self { left: self.left - passed, ..self }
    }

    pub(crate) fn run(&mut self, span: Span) {
        *self = self.after(span);
    }

    pub(crate) fn validate(self) -> Result<(), Refusal> {
        ensure(self.left <= self.length, "A timer has more time left than it began with.")
    }
}

/// A span in whole rounds, such as "3 rounds".
pub fn rounds(span: Span) -> String {
    match span.0.div_ceil(Span::ROUND.0) {
        1 => "1 round".to_owned(),
        count => format!("{count} rounds"),
    }
}
