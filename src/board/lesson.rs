//! A first game teaches by doing: each prompt stays until the player has done what it asks.

use serde::{Deserialize, Serialize};

use super::{Decision, Game, Phase};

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

impl Game {
    /// What the person to play has yet to learn about this moment.
    pub fn lesson(&self) -> Option<Lesson> {
        let position = &self.position;
        let fits = |lesson: &Lesson| match (lesson, position.phase) {
            (Lesson::Move, Phase::Move(1..)) | (Lesson::Keep, Phase::Discard) => true,
            (Lesson::EndTurn, Phase::Move(_)) => position.board.has_room_to_move(position.mover),
            (Lesson::Play, _) => !position.playable().is_empty(),
            _ => false,
        };
        self.lessons.iter().copied().find(fits).filter(|_| self.computer(position.mover).is_none())
    }
}
