//! What every command can do and say of itself.

use super::{Halt, Referee, Refusal};

/// A command, or one subject's share of a document's commands.
pub trait Action<D> {
    /// Plays the rule. It may leave `state` half changed when it halts, since that is a copy.
    fn run(&self, state: &mut D, referee: &mut Referee) -> Result<(), Halt>;

    /// A few words that follow "Took back:", such as "drop Rations". `state` is from before the command.
    fn describe(&self, state: &D) -> String;

    /// Why the command is not on offer. Screens ask this to draw a control, so it must be quick, and it is asked
    /// again before every run.
    fn check(&self, _state: &D) -> Result<(), Refusal> {
        Ok(())
    }

    /// Whether its result offers Again.
    fn can_repeat(&self) -> bool {
        false
    }
}

/// Lets each subject's commands be given wherever the whole document's are taken.
macro_rules! nest_commands {
    ($whole:ident { $($variant:ident($part:ty)),* $(,)? }) => {$(
        impl From<$part> for $whole {
            fn from(command: $part) -> Self {
                Self::$variant(command)
            }
        }
    )*};
}
pub(crate) use nest_commands;
