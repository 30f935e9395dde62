//! The one way to change anything.
//!
//! Every change to a [`Document`] is a command: an [`Action`], whose rule is a straight-line function that asks a
//! [`Referee`] for the rolls and choices it needs. It runs on a copy. A question with no answer yet halts the run; the
//! screen gets the answer and the command runs again from the start. Only a finished run replaces the state, which
//! gives physical dice, choices, all-or-nothing commands and undo in one mechanism.

mod action;
mod clock;
mod document;
mod expression;
mod field;
mod halt;
mod id;
mod line;
mod own_tables;
mod pending;
mod question;
mod referee;
mod refusal;
mod rehearsal;
mod roll;
pub mod script;
mod summary;
mod table;
mod text;

pub use action::Action;
pub(crate) use action::nest_commands;
pub use clock::*;
pub use document::Document;
pub use field::{Field, check_text};
pub use halt::Halt;
pub use id::Id;
pub(crate) use id::id_type;
pub use line::{Line, Mark, Moment, NextStep, Outcome, Tone};
pub use own_tables::{OwnSpell, OwnTables, SpellList, StandIn};
pub use pending::{Finished, Pending, Step, edit};
pub use question::{Answer, Asking, Choice, Question, Topic};
pub use referee::{Parting, Referee};
pub use refusal::{Refusal, ensure};
pub use rehearsal::rehearse;
pub use roll::Roll;
pub use summary::Summary;
pub use table::*;
pub use text::{fold, slug};
