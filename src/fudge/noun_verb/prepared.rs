//! Spells whose words are spoken, waiting for their Power roll.

use serde::{Deserialize, Serialize};

use super::Caster;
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

impl Caster {
    pub fn prepared_spell(&self, id: PreparedId) -> Result<&Prepared, Refusal> {
        self.prepared
            .iter()
            .find(|spell| spell.id == id)
            .ok_or_else(|| Refusal::new("That spell is no longer prepared."))
    }

    pub(super) fn take_prepared(&mut self, id: PreparedId) -> Result<Prepared, Refusal> {
        let spell = self.prepared_spell(id)?.clone();
        self.prepared.retain(|other| other.id != id);
        Ok(spell)
    }
}
