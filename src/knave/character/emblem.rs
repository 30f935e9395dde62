//! A sign by which a knave is known at a glance.

use serde::{Deserialize, Serialize};

use crate::knave::{Campaign, Character};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Emblem {
    Moon,
    Key,
    Tower,
    Crown,
    Skull,
    Candle,
    Eye,
    Star,
    Dagger,
    Goblet,
    Fish,
    Acorn,
    Bell,
    Mushroom,
    Anchor,
    Bird,
}

impl Emblem {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Character {
    /// The one that was chosen, or else one that follows from the id, and so is the same on every phone.
    pub fn emblem(&self) -> Emblem {
        self.emblem.unwrap_or(Emblem::ALL[(self.id.0 % Emblem::ALL.len() as u64) as usize])
    }
}

impl Campaign {
    /// An emblem for a newcomer that nobody in the party bears, while there are any.
    pub(super) fn free_emblem(&self, newcomer: &Character) -> Option<Emblem> {
        let mut from_their_own = Emblem::ALL.iter().cycle().skip(newcomer.emblem() as usize).take(Emblem::ALL.len());
        from_their_own.find(|emblem| self.party.iter().all(|knave| knave.emblem() != **emblem)).copied()
    }
}
