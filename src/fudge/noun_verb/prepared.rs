//! Spells whose words are spoken, waiting for their Power roll.

use serde::{Deserialize, Serialize};

use crate::fudge::Level;
use crate::fudge::skill::check_name;
use crate::play::{Field, Refusal, id_type};

/// The most is from Legendary words and four pluses on each, against Terrible.
const BONUS: Field = Field::number("bonus", "A prepared spell's bonus", 0..=11);

id_type!(PreparedId);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prepared {
    pub id: PreparedId,
    pub name: String,
    pub difficulty: Level,
    pub bonus: u8,
}

impl Prepared {
    pub(super) fn validate(&self) -> Result<(), Refusal> {
        check_name(&self.name)?;
        BONUS.check(self.bonus)
    }
}
