//! Running the computer player in the page: thinking between frames, and acting at a pace one can follow.

use std::time::Duration;

use leptos::prelude::*;

use super::sitting::{Picked, Sitting, turn_of};
use crate::board::bot::{self, Thinking};
use crate::board::{Decision, Level, Phase, Position};
use crate::browser::page;
use crate::ui::state::use_documents;

/// Half a frame, so that a tap never has to wait.
const SLICE_MS: u64 = 8;
const AFTER_CARD: Duration = Duration::from_millis(1300);
const AFTER_MOVE: Duration = Duration::from_millis(600);
const BETWEEN_PHASES: Duration = Duration::from_millis(300);

/// What is left of a plan, and the position from which it goes on.
#[derive(Clone)]
struct Plan {
    from: Position,
    decisions: Vec<Decision>,
    pause: Duration,
}

/// Plays the computer's turns, and begins a person's where no curtain has to be lifted first.
pub fn take_its_turns(sitting: Sitting) {
    let Sitting { doc, hurry, .. } = sitting;
    let (plan, begun, latest_run) = (StoredValue::new(None::<Plan>), StoredValue::new(None), StoredValue::new(0_u64));
    let documents = use_documents();
    Effect::new(move || {
        let (game, is_waiting, is_hurried) = (doc.get(), doc.is_waiting(), hurry.get());
        let (position, run) = (game.position, latest_run.get_value() + 1);
        latest_run.set_value(run);
        let is_current = move || latest_run.try_get_value() == Some(run);
        let Some(level) = game.computer(position.mover) else {
            if hurry.get_untracked() {
                hurry.set(false);
            }
            // Only once, so that calling off a physical roll does not ask for it again.
            let is_due = position.phase == Phase::Start && begun.get_value() != Some(turn_of(&position));
            if is_due && !game.needs_curtain() {
                begun.set_value(Some(turn_of(&position)));
                if !is_waiting {
                    set_timeout(move || untrack(|| doc.play(Decision::BeginTurn)), Duration::ZERO);
                }
            }
            return;
        };
        if is_waiting || position.ending().is_some() || game.offers_resignation() {
            return;
        }
        let left = plan.get_value().filter(|plan| plan.from == position);
        let pause = if is_hurried { Duration::ZERO } else { left.as_ref().map_or(BETWEEN_PHASES, |plan| plan.pause) };
        let carry_out = move |decisions: Vec<Decision>| {
            let act = move || {
                if let Some((decision, rest)) = decisions.split_first().filter(|_| is_current()) {
                    doc.play(*decision);
                    plan.set_value(Some(Plan {
                        from: doc.get().position,
                        decisions: rest.into(),
                        pause: pause_after(*decision),
                    }));
                }
            };
            set_timeout(move || untrack(act), pause);
        };
        match left.filter(|plan| !plan.decisions.is_empty()) {
            Some(plan) => carry_out(plan.decisions),
            None => {
                let thinking = Thinking::new(level, &position.view(position.mover), documents.luck().bits());
                think(thinking, Box::new(is_current), Box::new(carry_out));
            }
        }
    });
}

/// Shows what the hard player would do next in the mover's place, and why.
pub fn give_hint(sitting: Sitting) {
    let position = sitting.position();
    let view = sitting.doc.get().position.view(position.mover);
    let is_current = move || sitting.view.try_get().is_some_and(|view| view.known == position);
    let show = move |plan: Vec<Decision>| {
        let Some(decision) = plan.first().copied() else { return };
        let picked = match decision {
            Decision::Play(play) => Picked {
                card: Some(play.card),
                square: Some(play.user),
                advised: Some(play.target),
                ..Picked::default()
            },
            Decision::Move { from, to } => Picked { square: Some(from), advised: Some(to), ..Picked::default() },
            _ => Picked::default(),
        };
        sitting.pick(Picked { note: Some(bot::reason(&view, decision)), ..picked });
    };
    // A fixed seed, so that asking twice gives the same advice.
    think(Thinking::new(Level::Hard, &view, position.round.into()), Box::new(is_current), Box::new(show));
}

fn pause_after(decision: Decision) -> Duration {
    match decision {
        Decision::Play(_) => AFTER_CARD,
        Decision::Move { .. } => AFTER_MOVE,
        _ => BETWEEN_PHASES,
    }
}

fn think(mut thinking: Thinking, is_wanted: Box<dyn Fn() -> bool>, then: Box<dyn FnOnce(Vec<Decision>)>) {
    let slice = move || {
        let started = page::now().0;
        while is_wanted() {
            if let Some(plan) = thinking.step() {
                return then(plan);
            }
            if page::now().0.abs_diff(started) >= SLICE_MS {
                return think(thinking, is_wanted, then);
            }
        }
    };
    set_timeout(slice, Duration::ZERO);
}
