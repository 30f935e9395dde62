//! One thing that happened on the board, and the few words that it is stored as.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Board, BoardCard, CardEffect, Pawn, PawnKind, Play, Seat, Square};

/// Stored as a few words, since a game holds hundreds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum RecordedAct {
    Escape {
        square: Square,
        face: u8,
    },
    Play(Play),
    Move {
        from: Square,
        to: Square,
    },
    /// A player of four is out, with all their pawns.
    Leave {
        seat: Seat,
    },
}

/// A deed, with the pawn that it moved, rolled for or was aimed at, as that was beforehand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    pub deed: RecordedAct,
    pub pawn: Option<Pawn>,
}

/// The seat, the round, and what was done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Turn(pub Seat, pub u32, pub Vec<RecordedAct>);

impl RecordedAct {
    /// The squares that it takes a pawn from and to.
    pub fn journey(self) -> Option<(Square, Square)> {
        match self {
            Self::Move { from, to } => Some((from, to)),
            Self::Play(play) if play.card.effect() == CardEffect::Transport => Some((play.user, play.target)),
            _ => None,
        }
    }

    pub(super) fn enact(self, seat: Seat, board: &mut Board) -> Shown {
        let before = *board;
        let subject = match self {
            Self::Escape { square, face } => {
                board.change(square, |pawn| pawn.captive = face != 1);
                Some(square)
            }
            Self::Play(play) => {
                board.suffer(seat, play);
                Some(play.target)
            }
            Self::Move { from, to } => {
                board.swap(from, to);
                Some(from)
            }
            Self::Leave { seat } => {
                board.clear(before.owned_by(seat));
                None
            }
        };
        Shown { deed: self, pawn: subject.and_then(|square| before.pawn(square)) }
    }

    fn read(text: &str) -> Option<Self> {
        let square = |name: &str| name.parse::<Square>().ok();
        let kind = |name: &str| PawnKind::ALL.into_iter().find(|kind| kind.to_string() == name);
        let play = |card, user, target, choice| {
            Some(Self::Play(Play {
                card: BoardCard::named(card)?,
                user: square(user)?,
                target: square(target)?,
                choice,
            }))
        };
        match text.split('/').collect::<Vec<_>>()[..] {
            ["escape", at, face] => Some(Self::Escape {
                square: square(at)?,
                face: face.parse().ok().filter(|face| (1..=6).contains(face))?,
            }),
            ["out", name] => {
                Seat::ALL.into_iter().find(|seat| seat.to_string() == name).map(|seat| Self::Leave { seat })
            }
            [from, to] => Some(Self::Move { from: square(from)?, to: square(to)? }),
            [card, user, target] => play(card, user, target, None),
            [card, user, target, choice] => play(card, user, target, Some(kind(choice)?)),
            _ => None,
        }
    }
}

impl fmt::Display for RecordedAct {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Escape { square, face } => write!(f, "escape/{square}/{face}"),
            Self::Play(Play { card, user, target, choice: None }) => write!(f, "{card}/{user}/{target}"),
            Self::Play(Play { card, user, target, choice: Some(kind) }) => write!(f, "{card}/{user}/{target}/{kind}"),
            Self::Move { from, to } => write!(f, "{from}/{to}"),
            Self::Leave { seat } => write!(f, "out/{seat}"),
        }
    }
}

impl TryFrom<String> for RecordedAct {
    type Error = String;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text).ok_or_else(|| format!("{text} is not a move, a card or a roll"))
    }
}

impl From<RecordedAct> for String {
    fn from(deed: RecordedAct) -> Self {
        deed.to_string()
    }
}
