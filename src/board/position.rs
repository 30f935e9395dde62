//! The whole state of play, and the decisions that it accepts.

use serde::{Deserialize, Serialize};

use super::{Board, Cards, Cause, Decision, DrawRule, Ending, Illegal, PawnKind, Phase, Rules, Seat, Square, Squares};
use crate::play::{Refusal, ensure};

pub const HAND_LIMIT: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub rules: Rules,
    pub board: Board,
    pub hands: [Cards; 4],
    /// Face up. Every card that is neither here nor in a hand is in the deck, in no order.
    pub discards: Cards,
    pub mover: Seat,
    pub phase: Phase,
    /// Counts from 1, and goes up when everyone has had a turn.
    pub round: u32,
    /// Whole turns in a row with no pawn destroyed or controlled. `None` once this turn has had one.
    pub quiet_turns: Option<u32>,
    /// The pawns that moved in their owner's latest turn, which hints at the cards behind them.
    pub arrivals: Squares,
    /// The hands that the mover has spied on this turn.
    pub spied: [bool; 4],
    /// In a game with a goal, the pawns that each seat has destroyed or controlled.
    #[serde(default)]
    pub taken: [u8; 4],
}

impl Position {
    pub fn new(rules: Rules, place_by_hand: bool) -> Self {
        let mut board = Board::default();
        let placed = if place_by_hand { &[Seat::White] } else { rules.layout.seats() };
        placed.iter().for_each(|seat| rules.layout.arrange(*seat, &mut board));
        Self {
            rules,
            board,
            hands: [Cards::NONE; 4],
            discards: Cards::NONE,
            mover: Seat::White,
            phase: if place_by_hand { Phase::Placing } else { Phase::Start },
            round: 1,
            quiet_turns: Some(0),
            arrivals: Squares::NONE,
            spied: [false; 4],
            taken: [0; 4],
        }
    }

    pub fn hand(&self) -> Cards {
        self.hands[self.mover.index()]
    }

    pub fn deck(&self) -> Cards {
        self.hands.iter().fold(Cards::ALL - self.discards, |deck, hand| deck - *hand)
    }

    /// The seats that still have a free pawn.
    pub fn playing(&self) -> impl Iterator<Item = Seat> {
        Seat::ALL.into_iter().filter(|seat| !self.board.free(*seat).is_empty())
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Phase::Over(ending) = self.phase { Some(ending) } else { None }
    }

    /// The mover's choices. Resigning, a draw, a count and a limit are not listed: they belong to no turn.
    pub fn legal_decisions(&self) -> Vec<Decision> {
        let moves = || {
            let from_square = |from| self.destinations(from).iter().map(move |to| Decision::Move { from, to });
            self.board.owned_by(self.mover).iter().flat_map(from_square)
        };
        match self.phase {
            Phase::Placing => moves().chain([Decision::Ready]).collect(),
            Phase::Start => vec![Decision::BeginTurn],
            Phase::Action => self.plays().map(Decision::Play).chain([Decision::DoneActing]).collect(),
            Phase::Discard => {
                let counts = (0..=self.hand().len()).filter(|count| self.may_discard(*count));
                counts.flat_map(|count| self.hand().subsets(count)).map(|cards| Decision::Discard { cards }).collect()
            }
            Phase::Move(_) => moves().chain([Decision::EndTurn]).collect(),
            Phase::Over(_) | Phase::Deal | Phase::Escape(_) | Phase::Draw(_) | Phase::Roll => Vec::new(),
        }
    }

    /// A refused decision leaves the position as it was.
    pub fn apply(&mut self, decision: Decision) -> Result<(), Illegal> {
        match (decision, self.phase) {
            (_, Phase::Over(_)) => return Err(Illegal::Over),
            (Decision::Ready, Phase::Placing) => self.finish_placing(),
            (Decision::BeginTurn, Phase::Start) => self.begin_turn(),
            (Decision::Play(play), Phase::Action) => self.play(play)?,
            (Decision::Play(_), _) => return Err(Illegal::NotActing),
            (Decision::DoneActing, Phase::Action) => self.finish_acting(),
            (Decision::Discard { cards }, Phase::Discard) => self.discard(cards)?,
            (Decision::Move { from, to }, Phase::Placing) => {
                self.check_swap(from, to)?;
                self.board.swap(from, to);
            }
            (Decision::Move { from, to }, Phase::Move(left)) => self.walk(from, to, left)?,
            (Decision::Move { .. }, _) => return Err(Illegal::NotMoving),
            (Decision::EndTurn, Phase::Move(_)) => self.end_turn(),
            (Decision::Resign { seat }, phase) if phase != Phase::Placing => self.resign(seat)?,
            (Decision::AgreeDraw, _) => self.phase = Phase::Over(Ending { winner: None, cause: Cause::Agreement }),
            (Decision::CountPawns, phase) if phase != Phase::Placing => self.count_pawns(),
            (Decision::LimitTurns { more }, _) => self.limit_turns(more)?,
            _ => return Err(Illegal::WrongPhase),
        }
        Ok(())
    }

    /// Where the pawn on `from` can go now.
    pub fn destinations(&self, from: Square) -> Squares {
        match self.phase {
            Phase::Placing => Squares::ALL.iter().filter(|to| self.check_swap(from, *to).is_ok()).collect(),
            Phase::Move(left) if self.board.mobile(self.mover).has(from) => {
                self.board.rings(from.alone()).take(left.into()).fold(Squares::NONE, |all, ring| all | ring)
            }
            _ => Squares::NONE,
        }
    }

    /// The one pawn that can reach `to` for fewer points than any other.
    pub fn nearest_walker(&self, to: Square) -> Option<Square> {
        let able = self.board.mobile(self.mover).iter().filter(|from| self.destinations(*from).has(to));
        let least = able.clone().filter_map(|from| self.board.steps(from, to)).min()?;
        let nearest: Squares = able.filter(|from| self.board.steps(*from, to) == Some(least)).collect();
        nearest.first().filter(|_| nearest.len() == 1)
    }

    pub fn may_discard(&self, count: usize) -> bool {
        self.rules.draw == DrawRule::FillHand || count + HAND_LIMIT == self.hand().len()
    }

    /// Why the pawn on `from` can never be moved by the mover, if so.
    pub fn check_mobile(&self, from: Square) -> Result<(), Illegal> {
        self.check_free(from)?;
        if self.board.of_kind(PawnKind::Castle).has(from) { Err(Illegal::CastleMoved) } else { Ok(()) }
    }

    pub(super) fn check_free(&self, square: Square) -> Result<(), Illegal> {
        if !self.board.owned_by(self.mover).has(square) {
            return Err(Illegal::NotYours(square));
        }
        if self.board.captives().has(square) { Err(Illegal::Captive) } else { Ok(()) }
    }

    pub(super) fn note_arrival(&mut self, from: Square, to: Square) {
        self.arrivals = (self.arrivals - from.alone()) | to.alone();
    }

    fn check_swap(&self, from: Square, to: Square) -> Result<(), Illegal> {
        self.check_free(from)?;
        if from == to || !self.rules.layout.zone(self.mover).has(to) {
            return Err(Illegal::OutsideZone);
        }
        let mut swapped = self.board;
        swapped.swap(from, to);
        let bare_corners = self.rules.layout.castle_corners(self.mover) - swapped.of_kind(PawnKind::Castle);
        if bare_corners.is_empty() { Ok(()) } else { Err(Illegal::CastleCorner) }
    }

    fn walk(&mut self, from: Square, to: Square, left: u8) -> Result<(), Illegal> {
        self.check_mobile(from)?;
        if self.board.occupied().has(to) {
            return Err(Illegal::Occupied);
        }
        let cost = self.board.steps(from, to).ok_or(Illegal::NoWay(to))?;
        self.phase = Phase::Move(left.checked_sub(cost).ok_or(Illegal::TooFar { cost, left })?);
        self.board.swap(from, to);
        self.note_arrival(from, to);
        Ok(())
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        self.rules.validate()?;
        let seats = self.rules.layout.seats();
        let winner = self.ending().and_then(|ending| ending.winner);
        let held: usize = self.hands.iter().map(|hand| hand.len()).sum();
        ensure(held + self.discards.len() + self.deck().len() == Cards::ALL.len(), "A card is in two places.")?;
        for seat in Seat::ALL {
            let (hand, is_mover) = (self.hands[seat.index()], seat == self.mover);
            let absent = hand.is_empty() && self.board.owned_by(seat).is_empty() && !is_mover && winner != Some(seat);
            ensure(absent || seats.contains(&seat), "A seat is used that this game does not have.")?;
            let may_exceed = is_mover && matches!(self.phase, Phase::Discard | Phase::Over(_));
            ensure(hand.len() <= HAND_LIMIT || may_exceed, "A hand holds more than 5 cards.")?;
        }
        let last_round = self.rules.turn_limit.unwrap_or(u32::MAX);
        ensure((1..=last_round).contains(&self.round), "The turn number is out of range.")?;
        let goal = self.rules.layout.goal().unwrap_or(0);
        let is_short_of_goal = |taken: &u8| *taken < goal.max(1) || (*taken == goal && self.ending().is_some());
        ensure(self.taken.iter().all(is_short_of_goal), "More pawns are taken than the game allows.")?;
        let contested = self.playing().count() > 1 && self.playing().any(|seat| seat == self.mover);
        let sound = match self.phase {
            Phase::Placing => (self.board.occupied() - self.zones_placed()).is_empty(),
            Phase::Start | Phase::Action => contested,
            Phase::Discard => contested && (self.hand().len() > HAND_LIMIT) != (self.rules.draw == DrawRule::FillHand),
            Phase::Move(left) => contested && left <= 6,
            Phase::Over(_) => true,
            Phase::Deal | Phase::Escape(_) | Phase::Draw(_) | Phase::Roll => false,
        };
        ensure(sound, "The phase does not fit the pawns and cards.")
    }

    fn zones_placed(&self) -> Squares {
        Seat::ALL[..=self.mover.index()].iter().fold(Squares::NONE, |all, seat| all | self.rules.layout.zone(*seat))
    }
}
