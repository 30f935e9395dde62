//! The app's own dice.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Die, Pool};

/// A source of chance. Only its outcomes are ever stored, since rand may change how a seed plays out.
#[derive(Clone, Debug)]
pub struct Luck(Xoshiro256PlusPlus);

impl Luck {
    pub fn seeded(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn face(&mut self, die: Die) -> i32 {
        self.0.random_range(die.faces())
    }

    pub fn faces(&mut self, pool: Pool) -> Vec<i32> {
        (0..pool.count).map(|_| self.face(pool.die)).collect()
    }

    /// A position among `count` things; zero if there are none.
    pub fn index(&mut self, count: usize) -> usize {
        self.0.random_range(0..count.max(1))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.random()
    }
}
