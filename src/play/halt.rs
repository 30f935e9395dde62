//! Why a rule stopped short: it has a question, or it refuses.

use super::{Question, Refusal};

/// Boxed, since a question is large and every rule returns this.
#[derive(Clone, Debug, PartialEq)]
pub struct Halt(pub(super) Box<Cause>);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Cause {
    Ask(Question),
    Refused(Refusal),
}

impl Halt {
    pub(super) fn ask(question: Question) -> Self {
        Self(Box::new(Cause::Ask(question)))
    }
}

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Self {
        Self(Box::new(Cause::Refused(refusal)))
    }
}
