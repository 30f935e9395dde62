//! The computer player. It is handed a [`View`], so it cannot see other hands or the deck.

mod easy;
mod hand;
mod medium;
mod outlook;
mod reason;
mod search;
mod threat;
mod worth;

pub use hand::suggested_discards;
pub use reason::reason;

use self::search::Search;
use super::{Decision, Level, Phase, View};

/// A decision being made for the mover, a little at a time, so that a screen can stay responsive.
pub struct Thinking(Progress);

enum Progress {
    Decided(Vec<Decision>),
    Searching(Box<Search>),
}

impl Thinking {
    /// The same view and seed always give the same plan.
    pub fn new(level: Level, view: &View, seed: u64) -> Self {
        let position = &view.known;
        let is_careful = match level {
            Level::Easy => false,
            Level::Medium => medium::takes_care(position),
            Level::Hard => true,
        };
        Self(match (is_careful, position.phase) {
            (true, Phase::Action | Phase::Move(_)) => Progress::Searching(Box::new(Search::new(view, seed))),
            (true, Phase::Discard) => {
                Progress::Decided(vec![Decision::Discard { cards: suggested_discards(position) }])
            }
            _ => Progress::Decided(easy::choose(position).into_iter().collect()),
        })
    }

    /// Does a small, bounded piece of work. In the end it gives the next decisions, all of one phase.
    pub fn step(&mut self) -> Option<Vec<Decision>> {
        match &mut self.0 {
            Progress::Decided(plan) => Some(plan.clone()),
            Progress::Searching(search) => search.step(),
        }
    }

    /// All the steps at once, for tests and benchmarks, where no screen waits.
    pub fn finish(mut self) -> Vec<Decision> {
        loop {
            if let Some(plan) = self.step() {
                return plan;
            }
        }
    }
}
