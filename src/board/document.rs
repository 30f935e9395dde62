//! A game as a stored document: its limits, and what Undo leaves alone.

use super::game::RECAP_LINES;
use super::{Cards, Command, Game, Lesson, Phase, Player};
use crate::play::{Document, Refusal, ensure};

const RECAP_LINE_LENGTH: usize = 2000;

impl Document for Game {
    type Command = Command;

    const KIND: &'static str = "game";

    fn title(&self) -> String {
        self.setup.players.iter().map(Player::introduced).collect::<Vec<_>>().join(" v ")
    }

    fn validate(&self) -> Result<(), Refusal> {
        let seats = self.position.rules.layout.seats();
        ensure(self.setup.players.len() == seats.len(), "The number of players does not fit the board.")?;
        self.setup.validate()?;
        self.record.validate()?;
        let fits = self.struck_out.is_none_or(|cards| self.can_strike_out(cards));
        ensure(fits, "A card is struck out that is not up for discarding.")?;
        ensure(self.lessons.len() <= Lesson::ALL.len(), "There are too many lessons.")?;
        let fits =
            self.recap.len() <= RECAP_LINES && self.recap.iter().all(|event| event.text.len() <= RECAP_LINE_LENGTH);
        ensure(fits, "The account of the last turns is too long.")?;
        self.position.validate()
    }

    fn keep_preferences(&mut self, present: &Self) {
        self.setup.face_mover = present.setup.face_mover;
        self.lessons.clone_from(&present.lessons);
        for (player, now) in self.setup.players.iter_mut().zip(&present.setup.players) {
            player.plays_on = now.plays_on;
        }
        self.struck_out = present.struck_out.filter(|cards| self.can_strike_out(*cards)).or(self.struck_out);
    }

    /// A replay is made from the game's own record.
    fn needs_log(&self) -> bool {
        self.position.ending().is_none()
    }

    fn deserves_spare_copy(&self) -> bool {
        self.position.ending().is_none()
    }
}

impl Game {
    fn can_strike_out(&self, cards: Cards) -> bool {
        self.position.phase == Phase::Discard && (cards - self.position.hand()).is_empty()
    }
}
