//! One visit to a game: who has the phone, and what they have picked so far.

use crate::board::{Action, Card, Cards, Effect, Game, Illegal, Kind, Phase, Play, Position, Seat, Square, View, bot};
use crate::browser::{page, wake_lock};
use crate::ui::kit::*;

/// A choice in the making. It is forgotten whenever the position changes.
#[derive(Clone, Default, PartialEq)]
pub struct Picked {
    pub card: Option<Card>,
    pub square: Option<Square>,
    /// A play that waits for its kind of Man.
    pub unfinished: Option<Play>,
    /// The player's own, in place of the suggested ones.
    pub discards: Option<Cards>,
    /// Where a hint points.
    pub advised: Option<Square>,
    /// Shown in place of the usual instruction.
    pub note: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Sitting {
    pub doc: Doc<Game>,
    /// The seat whose hand is on show.
    pub holder: Memo<Option<Seat>>,
    /// All that may be drawn. No part of the screen reads hands from anywhere else.
    pub view: Memo<View>,
    pub picked: RwSignal<Picked>,
    /// Whether the computer's turn is being skipped through.
    pub hurry: RwSignal<bool>,
    /// The turn for which the curtain was lifted.
    uncovered: RwSignal<Option<(Seat, u32)>>,
}

pub fn turn_of(position: &Position) -> (Seat, u32) {
    (position.mover, position.round)
}

/// An action may take away the button that has the focus. The board, just before the buttons, then gets it.
fn keep_keyboard_focus() {
    if matches!(document().query_selector(":focus-visible"), Ok(Some(_))) {
        request_animation_frame(|| page::focus("body:not(:focus-within) .board-cell[tabindex='0']"));
    }
}

impl Sitting {
    pub fn new(doc: Doc<Game>) -> Self {
        let uncovered = RwSignal::new(None);
        let holder = Memo::new(move |_| {
            let game = doc.get();
            let mover = game.people().find(|seat| *seat == game.position.mover);
            if game.needs_curtain() {
                mover.filter(|_| uncovered.get() == Some(turn_of(&game.position)) && game.position.ending().is_none())
            } else {
                mover.or(game.people_playing().next())
            }
        });
        let view = Memo::new(move |_| doc.get().view_for(holder.get()));
        let (picked, hurry) = (RwSignal::new(Picked::default()), RwSignal::new(false));
        let sitting = Self { doc: doc.quiet(), holder, view, picked, hurry, uncovered };
        effect(move |_| {
            view.track();
            untrack(|| sitting.pick(Picked::default()));
        });
        let listener = window_event_listener_untyped("visibilitychange", move |_| {
            if document().hidden() {
                uncovered.set(None);
            } else {
                sitting.keep_awake();
            }
        });
        on_cleanup(move || {
            listener.remove();
            wake_lock::let_sleep();
        });
        sitting
    }

    pub fn position(self) -> Position {
        self.view.get().known
    }

    /// Whether whoever has the phone is the one to decide.
    pub fn is_deciding(self) -> bool {
        let Position { mover, phase, .. } = self.position();
        match phase {
            Phase::Placing => self.doc.get().computer(mover).is_none(),
            Phase::Over(_) => false,
            _ => self.holder.get() == Some(mover),
        }
    }

    pub fn lift_curtain(self) {
        let position = self.position();
        self.uncovered.set(Some(turn_of(&position)));
        if position.phase == Phase::Start {
            self.doc.play(Action::BeginTurn);
        }
    }

    pub fn discards(self) -> Cards {
        self.picked.read().discards.unwrap_or_else(|| bot::suggested_discards(&self.position()))
    }

    pub fn pick(self, picked: Picked) {
        self.keep_awake();
        if *self.picked.read_untracked() != picked {
            self.picked.set(picked);
        }
    }

    pub fn tap_card(self, card: Card) {
        let (position, is_deciding) = (self.position(), self.is_deciding());
        if is_deciding && position.phase == Phase::Discard {
            let discards = Some(self.discards().toggled(card));
            return self.pick(Picked { card: Some(card), discards, ..Picked::default() });
        }
        if self.picked.read().card == Some(card) {
            return self.pick(Picked::default());
        }
        let (square, note) = match position.ready_users(card) {
            _ if !is_deciding => (None, Some(format!("{card}. {}", card.text()))),
            Err(reason) => (None, Some(reason.to_string())),
            Ok(_) if position.phase != Phase::Action => (None, Some(Illegal::NotActing.to_string())),
            Ok(users) => (users.first().filter(|_| users.len() == 1), None),
        };
        self.pick(Picked { card: Some(card), square, note, ..Picked::default() });
    }

    pub fn tap_square(self, square: Square) {
        let (position, picked) = (self.position(), self.picked.get());
        let is_own = position.board.owned_by(position.mover).has(square);
        match (position.phase, picked.card, picked.square) {
            _ if !self.is_deciding() => self.inspect(square),
            (Phase::Action, Some(card), user) if position.ready_users(card).is_ok() => self.aim(card, user, square),
            (_, _, Some(from)) if from == square => {
                self.pick(Picked { discards: picked.discards, ..Picked::default() })
            }
            (Phase::Placing, _, Some(from)) if position.board.owned_by(position.mover).has(from) => {
                self.attempt(Action::Move(from, square));
            }
            (Phase::Move(_), _, Some(from)) if !is_own && position.check_mobile(from).is_ok() => {
                self.attempt(Action::Move(from, square));
            }
            _ => self.inspect(square),
        }
    }

    /// Picks up a pawn, or just says what it is.
    pub fn inspect(self, square: Square) {
        let (position, discards) = (self.position(), self.picked.read().discards);
        let Some(pawn) = position.board.pawn(square) else {
            return self.pick(Picked { discards, ..Picked::default() });
        };
        let is_own = self.is_deciding() && pawn.owner == position.mover;
        let remark = match (position.phase, position.check_mobile(square)) {
            _ if is_own && !position.destinations(square).is_empty() => None,
            (Phase::Move(_), Err(reason)) if is_own => Some(reason.to_string()),
            (Phase::Move(0), _) if is_own => Some("No move points are left.".to_owned()),
            (Phase::Move(_), _) if is_own => Some("It is hemmed in.".to_owned()),
            (Phase::Placing, _) if is_own => Some(Illegal::CastleCorner.to_string()),
            (Phase::Action | Phase::Discard, Ok(())) if is_own => Some(Illegal::NotMoving.to_string()),
            _ if pawn.captive => Some("A captive, until it rolls a 1 or is freed.".to_owned()),
            _ => Some(pawn.kind.powers()),
        };
        let note = remark.map(|remark| format!("{}'s {}. {remark}", self.doc.get().name(pawn.owner), pawn.kind));
        self.pick(Picked { square: Some(square), discards, note, ..Picked::default() });
    }

    pub fn finish_play(self, play: Play, kind: Kind) {
        self.attempt(Action::Play(Play { choice: Some(kind), ..play }));
    }

    /// A refusal goes where the instruction was, so that nothing rises over the board.
    pub fn attempt(self, action: Action) {
        keep_keyboard_focus();
        if let Err(refusal) = self.doc.try_play(action) {
            self.pick(Picked { note: Some(refusal.into_reason()), ..self.picked.get() });
        }
    }

    fn aim(self, card: Card, user: Option<Square>, target: Square) {
        let position = self.position();
        let users = position.ready_users(card).unwrap_or_default();
        let picked = Picked { card: Some(card), square: user, ..Picked::default() };
        // Which of several pawns plays a card makes no difference, unless the card moves it.
        let stand_ins = users.iter().filter(|_| card.effect() != Effect::Transport);
        match user.into_iter().chain(stand_ins).find(|user| position.targets(card, *user).has(target)) {
            Some(user) if card.effect().offers_choice() => {
                self.pick(Picked { unfinished: Some(Play { card, user, target, choice: None }), ..picked });
            }
            Some(user) => self.attempt(Action::Play(Play { card, user, target, choice: None })),
            None if users.has(target) => self.pick(Picked { square: Some(target), ..picked }),
            None if user.is_none() && card.effect() == Effect::Transport => self.pick(picked),
            None => self.pick(Picked { note: Some(Illegal::NoTarget(card).to_string()), ..picked }),
        }
    }

    /// Only a person's turn counts as play: computers left to themselves could go on all night.
    fn keep_awake(self) {
        let game = untrack(|| self.doc.get());
        if game.position.ending().is_some() {
            wake_lock::let_sleep();
        } else if game.computer(game.position.mover).is_none() {
            wake_lock::keep_awake();
        }
    }
}
