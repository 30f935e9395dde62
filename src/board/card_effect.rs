//! What a card does, and to which kinds of pawn.

use super::{PawnKind, PawnKinds};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardEffect {
    Destroy(PawnKinds),
    Capture(PawnKinds),
    Control(PawnKinds),
    /// A new pawn of one of these kinds.
    Gain(PawnKinds),
    /// Converts the user.
    Become(PawnKind),
    /// Converts a neighbour of the first kinds into one of the second.
    Convert(PawnKinds, PawnKinds),
    Transport,
    Spy(PawnKind),
    Free,
}

impl CardEffect {
    /// The kinds of enemy that this takes out of the fight.
    pub const fn victims(self) -> PawnKinds {
        match self {
            Self::Destroy(kinds) | Self::Capture(kinds) | Self::Control(kinds) => kinds,
            _ => PawnKinds::NONE,
        }
    }

    /// The kinds of pawn that this can bring about.
    pub const fn makes(self) -> PawnKinds {
        match self {
            Self::Gain(kinds) | Self::Convert(_, kinds) => kinds,
            Self::Become(kind) => kind.alone(),
            _ => PawnKinds::NONE,
        }
    }

    /// Whether the player has to say which kind of Man appears.
    pub fn offers_choice(self) -> bool {
        self.makes() == PawnKinds::MAN
    }
}
