//! The eight kinds of pawn, and the seats that own them.

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PawnKind {
    Knave,
    Beauty,
    Royalty,
    Knight,
    Sorcerer,
    Monster,
    Army,
    Castle,
}

impl PawnKind {
    pub const ALL: [Self; 8] = [
        Self::Knave,
        Self::Beauty,
        Self::Royalty,
        Self::Knight,
        Self::Sorcerer,
        Self::Monster,
        Self::Army,
        Self::Castle,
    ];

    pub const fn alone(self) -> PawnKinds {
        PawnKinds(1 << self as u8)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PawnKinds(u8);

impl PawnKinds {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u8::MAX);
    pub const MAN: Self =
        PawnKind::Knave.alone().with(PawnKind::Royalty).with(PawnKind::Knight).with(PawnKind::Sorcerer);

    pub const fn with(self, kind: PawnKind) -> Self {
        self.or(kind.alone())
    }

    pub const fn without(self, kind: PawnKind) -> Self {
        Self(self.0 & !kind.alone().0)
    }

    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn among(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub const fn has(self, kind: PawnKind) -> bool {
        self.meets(kind.alone())
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn iter(mut self) -> impl Iterator<Item = PawnKind> + Clone {
        std::iter::from_fn(move || {
            let kind = *PawnKind::ALL.get(self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(kind)
        })
    }
}

/// A place at the table, named after its colour. Turns go in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    White,
    Black,
    Red,
    Blue,
}

impl Seat {
    pub const ALL: [Self; 4] = [Self::White, Self::Black, Self::Red, Self::Blue];

    pub const fn index(self) -> usize {
        self as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pawn {
    pub kind: PawnKind,
    pub owner: Seat,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub captive: bool,
}

impl Pawn {
    pub const fn free(kind: PawnKind, owner: Seat) -> Self {
        Self { kind, owner, captive: false }
    }
}
