//! An outcome in the order that it matters. Rules say things as they happen, and need not think of this.

use super::{Line, Mark, Outcome, Tone};

/// Every line of an outcome but its steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary<'a> {
    /// What matters most.
    pub headline: &'a Line,
    /// The headline's own, or bad if anything hurts.
    pub tone: Tone,
    /// The gravest first.
    pub harms: Vec<&'a Line>,
    pub rest: Vec<&'a Line>,
}

impl Line {
    pub fn hurts(&self) -> bool {
        matches!(self.tone, Tone::Bad | Tone::Grave)
    }

    /// Its claim to be the headline. Among equals, the first that was said has it.
    fn weight(&self) -> u8 {
        match (self.tone, self.mark) {
            (Tone::Grave, Some(Mark::Death)) => 4,
            (Tone::Grave, _) => 3,
            (Tone::Plain | Tone::Step, _) => 0,
            (_, Some(Mark::Time)) => 1,
            _ => 2,
        }
    }
}

impl Outcome {
    pub fn hurts(&self) -> bool {
        self.lines.iter().any(Line::hurts)
    }

    /// None if it has only steps.
    pub fn summary(&self) -> Option<Summary<'_>> {
        let mut told: Vec<_> = self.lines.iter().filter(|line| line.tone != Tone::Step).enumerate().collect();
        let &(leader, headline) = told.iter().rev().max_by_key(|(_, line)| line.weight())?;
        // What follows a mishap explains it, and so comes next after the answer.
        let mishap = told.iter().rposition(|(_, line)| line.mark == Some(Mark::Mishap)).unwrap_or(0);
        told.remove(leader);
        told.sort_by_key(|(place, _)| (1..mishap).contains(place));
        let (mut harms, rest): (Vec<_>, Vec<_>) = told.into_iter().map(|(_, line)| line).partition(|line| line.hurts());
        harms.sort_by_key(|line| std::cmp::Reverse(line.weight()));
        Some(Summary { headline, tone: if self.hurts() { Tone::Bad } else { headline.tone }, harms, rest })
    }
}
