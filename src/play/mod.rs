//! The one way to play a rule.
//!
//! A rule is a straight-line function that asks a [`Referee`] for the rolls and choices it needs.
//! It runs on a copy of its [`Document`]. A question with no answer yet halts the run; the screen
//! gets the answer and runs the command again from the start. Only a finished run replaces the
//! state, which gives physical dice, choices, all-or-nothing commands and undo in one mechanism.

mod clock;
mod document;
mod expression;
mod id;
mod line;
mod question;
mod referee;
mod refusal;
pub mod script;

pub use clock::{Clock, GameTime, RealTime, Span};
pub use document::{Document, Finished, NoCommand, Pending, Step, edit};
pub use id::Id;
pub use line::{Line, Outcome, Tone};
pub use question::{Answer, Asking, Choice, Question};
pub use referee::{Halt, Referee, Roll};
pub use refusal::{Refusal, check_range, check_text, ensure};
