//! A wizard as a stored document: its limits and its upgrade.

use super::wizard::KINDS;
use super::{Command, Wizard};
use crate::fudge::skill::check_name;
use crate::fudge::upgrade::gather_book;
use crate::fudge::{LEVEL, Magician};
use crate::play::{Document, Refusal};

impl Document for Wizard {
    type Command = Command;
    const KIND: &'static str = "wizard";

    fn title(&self) -> String {
        self.name.clone()
    }

    fn validate(&self) -> Result<(), Refusal> {
        check_name(&self.name)?;
        self.book.validate(KINDS)?;
        match self.untrained_level().filter(|least| self.book.levels().any(|level| level < *least)) {
            Some(least) => {
                Err(Refusal::of_field(LEVEL, format!("With {}, no skill is below {least}.", self.ability.name())))
            }
            None => Ok(()),
        }
    }

    fn keep_preferences(&mut self, present: &Self) {
        self.book.keep_draft(&present.book);
    }

    fn upgrade(version: u64, state: &mut serde_json::Value) {
        if version == 1 {
            gather_book(state, KINDS);
        }
    }
}
