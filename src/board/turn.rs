//! How one phase leads to the next, and the dice and draws in between.

use super::{Cards, Decision, DrawRule, HAND_LIMIT, Illegal, PawnKind, Phase, Position, Seat, Square, Squares};
use crate::dice::Luck;

/// A step that nobody decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chance {
    Escape(Square),
    /// One card of the deck, for this seat.
    Card(Seat),
    MovePoints,
}

impl Position {
    pub fn chance(&self) -> Option<Chance> {
        match self.phase {
            Phase::Deal => self.owed_opening_card().map(Chance::Card),
            Phase::Escape(unrolled) => unrolled.first().map(Chance::Escape),
            Phase::Draw(_) => Some(Chance::Card(self.mover)),
            Phase::Roll => Some(Chance::MovePoints),
            _ => None,
        }
    }

    /// The number of equally likely ways in which the chance at hand can fall.
    pub fn outcomes(&self) -> usize {
        if matches!(self.chance(), Some(Chance::Card(_))) { self.drawable().len() } else { 6 }
    }

    /// Settles the chance at hand. Outcomes count from 0, so a die's is its face less one.
    pub fn resolve(&mut self, outcome: usize) {
        match (self.chance(), self.phase) {
            (Some(Chance::Escape(square)), Phase::Escape(unrolled)) => {
                self.board.change(square, |pawn| pawn.captive = outcome != 0);
                self.await_escapes(unrolled - square.alone());
                if outcome == 0 {
                    self.draw_if_deadlocked();
                }
            }
            (Some(Chance::Card(seat)), Phase::Draw(left)) => {
                self.take_card(seat, outcome);
                self.await_cards(left - 1);
            }
            (Some(Chance::Card(seat)), _) => {
                self.take_card(seat, outcome);
                self.await_deal();
            }
            (Some(Chance::MovePoints), _) => self.phase = Phase::Move(outcome.min(5) as u8 + 1),
            _ => {}
        }
    }

    /// Rolls and draws until someone has to decide.
    pub fn resolve_all(&mut self, luck: &mut Luck) {
        while self.chance().is_some() {
            self.resolve(luck.index(self.outcomes()));
        }
    }

    /// The way out of a phase that holds nothing to decide. A turn never ends by itself, so that its cards are seen.
    pub fn forced_decision(&self) -> Option<Decision> {
        match self.phase {
            Phase::Action if self.hand().iter().all(|card| self.ready_users(card).is_err()) => {
                Some(Decision::DoneActing)
            }
            Phase::Discard if self.hand().is_empty() => Some(Decision::Discard { cards: Cards::NONE }),
            _ => None,
        }
    }

    pub(super) fn finish_placing(&mut self) {
        match self.rules.layout.seats().get(self.mover.index() + 1) {
            Some(next) => {
                self.mover = *next;
                self.rules.layout.arrange(*next, &mut self.board);
            }
            None => (self.mover, self.phase) = (Seat::White, Phase::Start),
        }
    }

    pub(super) fn begin_turn(&mut self) {
        self.arrivals -= self.board.owned_by(self.mover);
        let is_first_turn = self.round == 1 && self.playing().next() == Some(self.mover);
        if is_first_turn && self.deck() == Cards::ALL { self.await_deal() } else { self.begin_escapes() }
    }

    pub(super) fn finish_acting(&mut self) {
        let castles = self.board.owned_by(self.mover) & self.board.of_kind(PawnKind::Castle);
        match self.rules.draw {
            DrawRule::Three => self.await_cards(3),
            DrawRule::Two => self.await_cards(2),
            DrawRule::One => self.await_cards(1),
            DrawRule::OnePlusCastles => self.await_cards(1 + castles.len() as usize),
            DrawRule::FillHand => self.phase = Phase::Discard,
        }
    }

    pub(super) fn discard(&mut self, cards: Cards) -> Result<(), Illegal> {
        if !(cards - self.hand()).is_empty() {
            return Err(Illegal::NotInHand);
        }
        if !self.may_discard(cards.len()) {
            return Err(Illegal::WrongDiscards);
        }
        self.throw_away(self.mover, cards);
        self.await_cards(HAND_LIMIT.saturating_sub(self.hand().len()));
        Ok(())
    }

    pub(super) fn end_turn(&mut self) {
        self.quiet_turns = Some(self.quiet_turns.map_or(0, |turns| turns.saturating_add(1)));
        self.spied = [false; 4];
        self.phase = Phase::Start;
        let later = self.playing().find(|seat| seat.index() > self.mover.index());
        match later {
            Some(seat) => self.mover = seat,
            None if self.rules.turn_limit == Some(self.round) => self.count_pawns(),
            None => {
                let first = self.playing().next();
                self.mover = first.unwrap_or(self.mover);
                self.round = self.round.saturating_add(1);
            }
        }
    }

    pub(super) fn throw_away(&mut self, seat: Seat, cards: Cards) {
        self.hands[seat.index()] = self.hands[seat.index()] - cards;
        self.discards = self.discards | cards;
    }

    fn owed_opening_card(&self) -> Option<Seat> {
        self.playing().find(|seat| self.hands[seat.index()].len() < self.rules.dealt_to(*seat).into())
    }

    fn await_deal(&mut self) {
        if self.owed_opening_card().is_some() { self.phase = Phase::Deal } else { self.begin_escapes() }
    }

    fn begin_escapes(&mut self) {
        self.await_escapes(self.board.owned_by(self.mover) & self.board.captives());
    }

    fn await_escapes(&mut self, unrolled: Squares) {
        self.phase = if unrolled.is_empty() { Phase::Action } else { Phase::Escape(unrolled) };
    }

    fn await_cards(&mut self, count: usize) {
        self.phase = match count {
            1.. => Phase::Draw(count),
            0 if self.hand().len() > HAND_LIMIT => Phase::Discard,
            0 if self.board.has_room_to_move(self.mover) => Phase::Roll,
            // Nothing can move, so the die would decide nothing.
            0 => Phase::Move(0),
        };
    }

    fn drawable(&self) -> Cards {
        let deck = self.deck();
        if deck.is_empty() { self.discards } else { deck }
    }

    fn take_card(&mut self, seat: Seat, outcome: usize) {
        if self.deck().is_empty() {
            self.discards = Cards::NONE;
        }
        if let Some(card) = self.deck().iter().nth(outcome) {
            self.hands[seat.index()] = self.hands[seat.index()] | card.alone();
        }
    }
}
