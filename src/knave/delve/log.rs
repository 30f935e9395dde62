//! A log as it is read: searched, with runs of passing time folded.

use crate::play::{Mark, Outcome, fold};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogRow {
    /// The position of its first outcome in the log.
    pub index: usize,
    /// One, or a run in which only time passed. The latest comes first.
    pub outcomes: Vec<Outcome>,
}

/// The outcomes that have every word of `query`, latest first. `log` is oldest first.
pub fn log_rows(log: &[Outcome], query: &str) -> Vec<LogRow> {
    let query = fold(query);
    let is_found = |outcome: &Outcome| {
        let text = fold(&outcome.text());
        query.split_whitespace().all(|word| text.contains(word))
    };
    let only_time = |outcome: &Outcome| outcome.lines.iter().all(|line| line.mark == Some(Mark::Time));
    let found = log.iter().enumerate().filter(|(_, outcome)| !outcome.lines.is_empty() && is_found(outcome));
    let found: Vec<_> = found.collect();
    let runs = found.chunk_by(|(at, one), (next, other)| at + 1 == *next && only_time(one) && only_time(other));
    let row = |run: &[(usize, &Outcome)]| LogRow {
        index: run[0].0,
        outcomes: run.iter().rev().map(|(_, outcome)| (*outcome).clone()).collect(),
    };
    runs.rev().map(row).collect()
}
