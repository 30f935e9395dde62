//! The ways in which a game ends.

use std::sync::LazyLock;

use super::{Board, CardEffect, Cards, Cause, Ending, Illegal, PawnKind, PawnKinds, Phase, Position, Rules, Seat};

/// What a count compares, in this order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score {
    pub taken: u32,
    pub free: u32,
    pub owned: u32,
}

impl Position {
    /// After this many turns with no Destroy or Control, counting every player's, a count of the pawns is suggested.
    pub const QUIET_TURNS: u32 = 60;

    pub fn has_gone_quiet(&self) -> bool {
        self.ending().is_none() && self.quiet_turns >= Some(Self::QUIET_TURNS)
    }

    /// The mover's turns left under a limit, this one included.
    pub fn turns_left(&self) -> Option<u32> {
        self.rules.turn_limit.map(|limit| (limit + 1).saturating_sub(self.round))
    }

    /// False only if no run of cards and dice could give this seat the game, short of an opponent's help.
    pub fn can_win(&self, seat: Seat) -> bool {
        if self.rules.turn_limit.is_some() {
            return true;
        }
        let kinds = attainable_kinds(&self.board);
        let others = || self.playing().filter(|other| *other != seat);
        // Opponents may wear each other down, but the last blow has to be this seat's own.
        let can_finish = |other: Seat| beaten_by(kinds[seat.index()]).meets(kinds[other.index()]);
        let can_outlast = || others().all(|other| can_be_beaten(&self.board, other, &kinds));
        (self.rules.layout.goal().is_some() || can_outlast()) && others().any(can_finish)
    }

    pub(super) fn resign(&mut self, seat: Seat) -> Result<(), Illegal> {
        if self.board.free(seat).is_empty() {
            return Err(Illegal::NotPlaying);
        }
        if self.playing().count() <= 2 {
            let winner = self.playing().find(|other| *other != seat);
            self.phase = Phase::Over(Ending { winner, cause: Cause::Resignation });
            return Ok(());
        }
        self.remove_player(seat);
        if seat == self.mover {
            self.end_turn();
        }
        self.draw_if_deadlocked();
        Ok(())
    }

    pub(super) fn limit_turns(&mut self, more: u32) -> Result<(), Illegal> {
        let last = (self.round - 1).saturating_add(more);
        if more == 0 || last > Rules::MOST_TURNS {
            return Err(Illegal::BadLimit);
        }
        self.rules.turn_limit = Some(last);
        Ok(())
    }

    pub(super) fn drop_beaten_players(&mut self) {
        if self.rules.layout.goal() == Some(self.taken[self.mover.index()]) {
            self.phase = Phase::Over(Ending { winner: Some(self.mover), cause: Cause::Goal });
            return;
        }
        if self.playing().count() == 1 {
            self.phase = Phase::Over(Ending { winner: Some(self.mover), cause: Cause::Conquest });
            return;
        }
        for seat in self.rules.layout.seats() {
            if self.board.free(*seat).is_empty() {
                self.remove_player(*seat);
            }
        }
    }

    pub(super) fn draw_if_deadlocked(&mut self) {
        if self.ending().is_none() && !self.playing().any(|seat| self.can_win(seat)) {
            self.phase = Phase::Over(Ending { winner: None, cause: Cause::Deadlock });
        }
    }

    pub(super) fn score(&self, seat: Seat) -> Score {
        let (free, owned) = (self.board.free(seat).len(), self.board.owned_by(seat).len());
        Score { taken: self.taken[seat.index()].into(), free, owned }
    }

    pub(super) fn count_pawns(&mut self) {
        let best = self.playing().map(|seat| self.score(seat)).max();
        let leaders: Vec<Seat> = self.playing().filter(|seat| Some(self.score(*seat)) == best).collect();
        let winner = leaders.first().copied().filter(|_| leaders.len() == 1);
        self.phase = Phase::Over(Ending { winner, cause: Cause::Count });
    }

    fn remove_player(&mut self, seat: Seat) {
        self.arrivals -= self.board.owned_by(seat);
        self.board.clear(self.board.owned_by(seat));
        self.throw_away(seat, self.hands[seat.index()]);
    }
}

/// What the cards let a kind of pawn do. Converting a neighbour is left out, since every kind
/// that can do so can beat all eight kinds anyway.
#[derive(Clone, Copy, Default)]
struct Powers {
    beats: PawnKinds,
    controls: PawnKinds,
    makes: PawnKinds,
}

static POWERS: LazyLock<[Powers; 8]> = LazyLock::new(|| {
    let mut all = [Powers::default(); 8];
    for card in Cards::ALL.iter() {
        let powers = &mut all[card.user() as usize];
        powers.beats = powers.beats.or(card.effect().victims());
        match card.effect() {
            CardEffect::Control(kinds) => powers.controls = powers.controls.or(kinds),
            CardEffect::Gain(_) | CardEffect::Become(_) => powers.makes = powers.makes.or(card.effect().makes()),
            _ => {}
        }
    }
    all
});

fn powers(kind: PawnKind) -> &'static Powers {
    &POWERS[kind as usize]
}

/// The kinds of enemy that some card lets these kinds destroy, capture or control.
pub(super) fn beaten_by(kinds: PawnKinds) -> PawnKinds {
    kinds.iter().fold(PawnKinds::NONE, |all, kind| all.or(powers(kind).beats))
}

/// For each seat, every kind that it could come to own. It errs towards too many.
fn attainable_kinds(board: &Board) -> [PawnKinds; 4] {
    let mut attainable = Seat::ALL.map(|seat| board.kinds_on(board.owned_by(seat)));
    loop {
        let anyones = attainable.into_iter().fold(PawnKinds::NONE, PawnKinds::or);
        let acquire = |all: PawnKinds, powers: &Powers| all.or(powers.makes).or(powers.controls.among(anyones));
        let grown = attainable.map(|own| own.iter().map(powers).fold(own, acquire));
        if grown == attainable {
            return attainable;
        }
        attainable = grown;
    }
}

fn can_be_beaten(board: &Board, seat: Seat, attainable: &[PawnKinds; 4]) -> bool {
    let hostile = Seat::ALL.into_iter().filter(|other| *other != seat).map(|other| attainable[other.index()]);
    let beatable = beaten_by(hostile.fold(PawnKinds::NONE, PawnKinds::or));
    board.kinds_on(board.free(seat)).iter().all(|kind| beatable.has(kind))
}
