//! The searching player: a beam search over the rest of the phase, and for moves an expectimax
//! over the opponents' replies, with their hands sampled.

use super::hand::has_pawns_enough;
use super::outlook::{caution, outlook};
use super::threat::Threats;
use super::{easy, worth};
use crate::board::{CardEffect, Decision, Phase, Play, Position, Seat, View};
use crate::dice::Luck;

/// Lines kept at each depth.
const BEAM: usize = 5;
/// Actions weighed in one step, which keeps a step far shorter than a frame.
const ACTIONS_A_STEP: usize = 16;
/// The best whole plans that are played on through the opponents' turns.
const FINALISTS: usize = 6;
/// Deals of the unseen cards on which each of those is tried.
const SAMPLES: usize = 40;
/// How much the sampled replies count against the evaluation.
const TRUST_IN_SAMPLES: f32 = 0.5;
/// The worth of a move point not yet spent, for choosing which lines to extend.
const MOVE_POINT: f32 = 3.0;
/// A move has to achieve at least this, so that pawns do not fidget.
const FIDGET: f32 = 0.05;
/// While cards are being played the move phase is still to come, and can mend much.
const OUTLOOK_BEFORE_MOVING: f32 = 0.45;
const SPYING: f32 = 5.0;

#[derive(Clone)]
struct Line {
    position: Position,
    plan: Vec<Decision>,
    score: f32,
}

impl Line {
    fn promise(&self) -> f32 {
        self.score + if let Phase::Move(left) = self.position.phase { MOVE_POINT * f32::from(left) } else { 0.0 }
    }

    /// The legal decisions that are worth weighing. No pawn moves twice, since one move goes as far.
    fn continuations(&self) -> Vec<Decision> {
        let mut decisions = self.position.legal_decisions();
        decisions.retain(|decision| match *decision {
            Decision::Play(play) => has_a_point(&self.position, play),
            Decision::Move { from, .. } => {
                !self.plan.iter().any(|done| matches!(done, Decision::Move { to, .. } if *to == from))
            }
            _ => false,
        });
        decisions
    }
}

pub struct Search {
    root: Position,
    threats: Threats,
    luck: Luck,
    /// The line being extended, and the decisions not yet tried on it.
    current: Line,
    untried: std::vec::IntoIter<Decision>,
    /// Lines of the current depth that are still to be extended, and the best of the next depth.
    open: Vec<Line>,
    next: Vec<Line>,
    finalists: Vec<Line>,
    sampled_totals: [f32; FINALISTS],
    samples_taken: usize,
}

impl Search {
    pub fn new(view: &View, seed: u64) -> Self {
        let (root, threats) = (view.known, Threats::new(view));
        let start = Line { position: root, plan: Vec::new(), score: score(&root, &root, &threats) };
        Self {
            root,
            threats,
            luck: Luck::seeded(seed),
            current: start.clone(),
            untried: Vec::new().into_iter(),
            open: vec![start.clone()],
            next: Vec::new(),
            finalists: vec![start],
            sampled_totals: [0.0; FINALISTS],
            samples_taken: 0,
        }
    }

    /// Weighs a few decisions or tries one deal. Every decision uses up a card or a move point, which
    /// bounds the depth.
    pub fn step(&mut self) -> Option<Vec<Decision>> {
        if self.untried.len() > 0 {
            for _ in 0..ACTIONS_A_STEP {
                let decision = self.untried.next()?;
                self.weigh(decision);
            }
            return None;
        }
        if self.open.is_empty() {
            self.open = std::mem::take(&mut self.next);
        }
        if let Some(line) = self.open.pop() {
            self.untried = line.continuations().into_iter();
            self.current = line;
        } else if self.root.phase != Phase::Action && self.finalists.len() > 1 && self.samples_taken < SAMPLES {
            self.try_a_deal();
        } else {
            return Some(self.best_plan());
        }
        None
    }

    fn weigh(&mut self, decision: Decision) {
        let Line { mut position, ref plan, .. } = self.current;
        if position.apply(decision).is_err() {
            return;
        }
        let score = score(&self.root, &position, &self.threats) - FIDGET * (plan.len() + 1) as f32;
        let mut longer = Line { position, plan: Vec::new(), score };
        let is_finalist = self.finalists.get(FINALISTS - 1).is_none_or(|last| score > last.score);
        let goes_on = position.phase != Phase::Move(0)
            && self.next.get(BEAM - 1).is_none_or(|last| longer.promise() > last.promise());
        if is_finalist || goes_on {
            longer.plan = plan.iter().copied().chain([decision]).collect();
        }
        if goes_on {
            rank(&mut self.next, &longer, BEAM, Line::promise);
        }
        if is_finalist {
            rank(&mut self.finalists, &longer, FINALISTS, |line| line.score);
        }
    }

    fn try_a_deal(&mut self) {
        let hands = self.threats.sample(&mut self.luck).hands;
        // Every plan meets the same cards and dice, so that luck cancels out of the comparison.
        let seed = self.luck.bits();
        for (line, total) in self.finalists.iter().zip(&mut self.sampled_totals) {
            *total += play_on(Position { hands, ..line.position }, self.root.mover, &mut Luck::seeded(seed));
        }
        self.samples_taken += 1;
    }

    fn best_plan(&self) -> Vec<Decision> {
        let trust = TRUST_IN_SAMPLES * caution(&self.root);
        let merit = |(line, total): &(&Line, f32)| (1.0 - trust) * line.score + trust * total / SAMPLES as f32;
        let lines = self.finalists.iter().zip(self.sampled_totals).rev();
        let best = lines.max_by(|one, other| merit(one).total_cmp(&merit(other)));
        let Some((line, _)) = best else { return Vec::new() };
        let last = match line.position.phase {
            Phase::Action => Some(Decision::DoneActing),
            Phase::Move(_) => Some(Decision::EndTurn),
            _ => None,
        };
        line.plan.iter().copied().chain(last).collect()
    }
}

fn score(root: &Position, position: &Position, threats: &Threats) -> f32 {
    let lead = worth::lead(position, root.mover);
    match position.phase {
        Phase::Action => {
            let spying = if position.spied == root.spied { 0.0 } else { SPYING };
            lead + OUTLOOK_BEFORE_MOVING * outlook(position, threats) + spying
        }
        Phase::Move(_) => lead + outlook(position, threats),
        _ => lead,
    }
}

/// A Transport, or a pawn too many, is only considered where another card can follow at once.
fn has_a_point(position: &Position, play: Play) -> bool {
    let Position { board, mover, .. } = position;
    let arriving = match play.card.effect() {
        CardEffect::Transport => Some(play.card.user()),
        CardEffect::Gain(_) if has_pawns_enough(board, *mover) => play.made(),
        _ => return true,
    };
    let mut followers = position.hand().iter().filter(|card| Some(card.user()) == arriving);
    followers.any(|card| play.target.beside().meets(board.marks(*mover, card) & board.enemies_of(*mover)))
}

/// Puts a line into a list that is kept best first, unless it only repeats a better one.
fn rank(lines: &mut Vec<Line>, line: &Line, most: usize, merit: fn(&Line) -> f32) {
    let place = lines.partition_point(|other| merit(other) >= merit(line));
    let repeats = |other: &Line| other.position.board == line.position.board || other.score == line.score;
    if !lines[..place].iter().any(repeats) {
        lines.insert(place, line.clone());
        lines.truncate(most);
    }
}

/// The seat's lead once the greedy player has taken the others' turns and the seat's next cards.
fn play_on(mut position: Position, seat: Seat, luck: &mut Luck) -> f32 {
    let mut decision = Some(Decision::EndTurn);
    while decision.is_some_and(|decision| position.apply(decision).is_ok()) {
        position.resolve_all(luck);
        let is_out = position.board.free(seat).is_empty();
        decision =
            easy::choose(&position).filter(|next| !is_out && (position.mover, *next) != (seat, Decision::DoneActing));
    }
    // A win that rests on the opponent standing still is not worth every risk.
    let start = worth::lead(&Position { phase: Phase::Start, ..position }, seat);
    worth::lead(&position, seat).max(start - 1000.0).min(start + 200.0)
}
