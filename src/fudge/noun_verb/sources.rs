//! What drives a caster's spells: their own Power, and their crystals.

use super::{Caster, Crystal, CrystalId, Power};
use crate::fudge::Level;
use crate::play::{Line, Referee, Refusal};

impl Caster {
    /// Prepared spells beyond the new capacity are kept.
    pub(super) fn set_power(&mut self, level: Option<Level>, referee: &mut Referee) {
        let (before, now) = (self.power, self.now);
        self.power = level.map(|level| before.map_or(Power::full(level, now), |power| power.with_level(level)));
        let name = level.map_or_else(|| "Non-Existent".to_owned(), |level| level.to_string());
        referee.say(Line::result(format!("Permanent Power is {name}.")).rule("fudge.noun-verb.power"));
    }

    pub(super) fn lose_power(&mut self, reason: &str, referee: &mut Referee) {
        let lost = self.power.as_mut().and_then(|power| power.lose_level(self.now).then_some(*power));
        referee.say(match lost {
            Some(power) => power.tell_loss(reason),
            None => Line::plain(format!("{} has no Power to lose.", self.name)).working(reason),
        });
    }

    pub(super) fn restore_power(&mut self, referee: &mut Referee) {
        if let Some(power) = &mut self.power {
            power.lost = power.lost.saturating_sub(1);
            referee.say(power.tell_return("Power"));
        }
    }

    pub(super) fn add_crystal(&mut self, name: &str, level: Level, spent: u8, referee: &mut Referee) {
        let power = Power { lost: spent, ..Power::full(level, self.now) };
        let crystal = Crystal { id: referee.new_id().into(), name: name.trim().to_owned(), power };
        referee.say(crystal.tell());
        self.crystals.push(crystal);
    }

    pub(super) fn change_crystal(
        &mut self,
        id: CrystalId,
        name: Option<&str>,
        level: Option<Level>,
        spent: Option<u8>,
        referee: &mut Referee,
    ) {
        let Some(crystal) = self.crystals.iter_mut().find(|crystal| crystal.id == id) else { return };
        if let Some(name) = name {
            name.trim().clone_into(&mut crystal.name);
        }
        // A full crystal has had nothing to rest from, so its first period starts now.
        if crystal.power.lost == 0 {
            crystal.power.resting_since = self.now;
        }
        crystal.power = crystal.power.with_level(level.unwrap_or(crystal.power.level));
        crystal.power.lost = spent.unwrap_or(crystal.power.lost);
        referee.say(crystal.tell());
    }

    pub(super) fn remove_crystal(&mut self, id: CrystalId, referee: &mut Referee) -> Result<(), Refusal> {
        referee.say(Line::result(format!("{} is removed.", self.crystal(id)?.name)));
        self.crystals.retain(|crystal| crystal.id != id);
        self.chosen_crystal.take_if(|chosen| *chosen == id);
        Ok(())
    }

    pub(super) fn drain_crystal(&mut self, id: Option<CrystalId>, referee: &mut Referee) {
        if let Some(crystal) = self.crystals.iter_mut().find(|crystal| Some(crystal.id) == id) {
            crystal.power.lose_level(self.now);
            let text = format!("{} drops a level: it is now {}.", crystal.name, crystal.power.present_name());
            referee.say(Line::plain(text).rule("fudge.noun-verb.crystals"));
        }
    }
}

impl Crystal {
    fn tell(&self) -> Line {
        Line::result(format!("{} is {}.", self.name, self.power.present_name()))
    }
}
