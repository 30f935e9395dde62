//! A pool as it fell.

use crate::dice::{Pool, RolledDie};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roll {
    pub pool: Pool,
    pub faces: Vec<i32>,
}

impl Roll {
    pub fn total(&self) -> i32 {
        self.faces.iter().fold(0, |sum, face| sum.saturating_add(*face))
    }

    pub fn highest(&self) -> i32 {
        self.faces.iter().copied().max().unwrap_or(0)
    }

    pub fn lowest(&self) -> i32 {
        self.faces.iter().copied().min().unwrap_or(0)
    }

    pub fn shown(&self) -> Vec<RolledDie> {
        self.faces.iter().map(|face| self.pool.die.showing(*face)).collect()
    }

    /// The dice with all but one that shows `kept` marked as dropped.
    pub fn shown_keeping(&self, kept: i32) -> Vec<RolledDie> {
        let position = self.faces.iter().position(|face| *face == kept);
        let marked = |(index, die)| RolledDie { dropped: Some(index) != position, ..die };
        self.shown().into_iter().enumerate().map(marked).collect()
    }
}
