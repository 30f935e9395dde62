//! A first game teaches by doing: each prompt stays until the player has done what it asks.

use serde::{Deserialize, Serialize};

use super::Decision;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lesson {
    Move,
    EndTurn,
    Keep,
    Play,
}

impl Lesson {
    pub const ALL: [Self; 4] = [Self::Move, Self::EndTurn, Self::Keep, Self::Play];

    pub fn text(self) -> &'static str {
        match self {
            Self::Move => "Only cards fight, side by side. To close in, tap a pawn, then a square.",
            Self::EndTurn => "Share the die among any pawns, then end the turn. The enemy gets to strike first.",
            Self::Keep => "A card shows its user, effect and target. Keep those that suit your pawns.",
            Self::Play => "Cards come first in a turn. Tap a bright card, then the square that it marks.",
        }
    }

    pub(super) fn is_learnt_by(self, decision: Decision) -> bool {
        matches!(
            (self, decision),
            (Self::Move, Decision::Move { .. })
                | (Self::EndTurn, Decision::EndTurn)
                | (Self::Keep, Decision::Discard { .. })
                | (Self::Play, Decision::Play(_))
        )
    }
}
