//! A caster as a stored document: its limits and its upgrade.

use std::collections::BTreeSet;

use super::caster::KINDS;
use super::time::check_recharge_period;
use super::{Caster, Command, CrystalId, Prepared, capacity};
use crate::fudge::Level;
use crate::fudge::skill::check_name;
use crate::fudge::upgrade::gather_book;
use crate::play::{Document, Id, Refusal, ensure};

const MOST_CRYSTALS: usize = 20;

impl Document for Caster {
    type Command = Command;
    const KIND: &'static str = "caster";

    fn title(&self) -> String {
        self.name.clone()
    }

    fn validate(&self) -> Result<(), Refusal> {
        check_name(&self.name)?;
        self.book.validate(KINDS)?;
        self.validate_time()?;
        check_recharge_period(self.recharge_period)?;
        self.power.iter().try_for_each(|power| power.validate(self.now))?;

        ensure(self.crystals.len() <= MOST_CRYSTALS, "A caster can have at most 20 crystals.")?;
        for crystal in &self.crystals {
            check_name(&crystal.name)?;
            crystal.power.validate(self.now)?;
        }
        self.chosen_crystal.iter().try_for_each(|id| self.crystal(*id).map(drop))?;
        ensure(self.prepared.len() <= capacity(Some(Level::SUPERB)), "No caster can store more than 15 spells.")?;
        self.prepared.iter().try_for_each(Prepared::validate)?;
        let crystals = self.crystals.iter().map(|crystal| Id::from(crystal.id));
        let ids: BTreeSet<Id> = crystals.chain(self.prepared.iter().map(|spell| spell.id.into())).collect();
        ensure(
            ids.len() == self.crystals.len() + self.prepared.len(),
            "Two crystals or prepared spells have the same id.",
        )
    }

    fn keep_preferences(&mut self, present: &Self) {
        self.book.keep_draft(&present.book);
        let is_gone_from =
            |caster: &Self, chosen: Option<CrystalId>| chosen.is_some_and(|id| caster.crystal(id).is_err());
        let went_with_its_crystal = present.chosen_crystal.is_none() && is_gone_from(present, self.chosen_crystal);
        if !went_with_its_crystal && !is_gone_from(self, present.chosen_crystal) {
            self.chosen_crystal = present.chosen_crystal;
        }
    }

    fn upgrade(version: u64, state: &mut serde_json::Value) {
        if version == 1 {
            gather_book(state, KINDS);
        }
    }
}
