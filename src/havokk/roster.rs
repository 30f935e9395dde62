//! Who is at the table, their HP, and the boosts on them.

use super::fields::MOST_OTHERS;
use super::{ActiveBoost, BoostId, Creature, CreatureChanges, CreatureId, Party, Side};
use crate::play::{Line, Referee, Refusal};

impl Party {
    /// Someone to add, under a name that nobody has yet, such as "Foe 2".
    pub fn newcomer(&self, side: Side) -> Creature {
        let mut names = (1..=MOST_OTHERS + 2).map(|number| format!("{side} {number}"));
        let free = names.find(|name| self.creatures().all(|creature| creature.name != *name));
        Creature::new(&free.unwrap_or_default(), side)
    }

    pub fn is_down(&self, creature: &Creature) -> bool {
        self.stats(creature).hp_left == 0
    }

    pub(super) fn standing(&self) -> impl Iterator<Item = &Creature> {
        self.creatures().filter(|creature| !self.is_down(creature))
    }

    /// Heads the result with those who are down now and `stood` before, by damage or by the end of a boost.
    pub(super) fn tell_falls(&self, stood: &[CreatureId], referee: &mut Referee) {
        for fallen in self.by_side(true).filter(|creature| stood.contains(&creature.id) && self.is_down(creature)) {
            let text = format!("{} is down.", fallen.name);
            referee.lead_with(if fallen.side.is_friendly() { Line::grave(text) } else { Line::good(text) });
        }
    }

    pub fn fallen_foes(&self) -> Vec<CreatureId> {
        let fallen = self.others.iter().filter(|other| other.side == Side::Foe && self.is_down(other));
        fallen.map(|foe| foe.id).collect()
    }

    pub(super) fn add_creature(&mut self, side: Side, changes: &CreatureChanges, referee: &mut Referee) {
        let mut creature = Creature { id: referee.new_id().into(), ..self.newcomer(side) };
        creature.change(changes);
        referee.say(Line::result(format!("{} is added.", creature.name)));
        self.others.push(creature);
    }

    pub(super) fn change_creature(
        &mut self,
        id: CreatureId,
        changes: &CreatureChanges,
        referee: &mut Referee,
    ) -> Result<(), Refusal> {
        let creature = self.creature_mut(id)?;
        creature.change(changes);
        referee.say(Line::result(format!("{} is changed.", creature.name)));
        Ok(())
    }

    pub(super) fn remove_creatures(&mut self, ids: &[CreatureId], referee: &mut Referee) -> Result<(), Refusal> {
        for id in ids {
            referee.say(Line::result(format!("{} is removed.", self.creature(*id)?.name)));
        }
        self.others.retain(|other| !ids.contains(&other.id));
        self.cards.iter_mut().for_each(|card| card.last_targets.retain(|target| !ids.contains(target)));
        Ok(())
    }

    /// Heals or hurts, within the creature's HP. Returns what it has left.
    pub(super) fn change_hp(&mut self, id: CreatureId, change: i32) -> Result<i32, Refusal> {
        let stats = self.stats(self.creature(id)?);
        let left = stats.hp_left.saturating_add(change).clamp(0, stats.hp);
        self.creature_mut(id)?.damage = stats.hp - left;
        Ok(left)
    }

    pub(super) fn adjust_hp(&mut self, id: CreatureId, change: i32, referee: &mut Referee) -> Result<(), Refusal> {
        let left = self.change_hp(id, change)?;
        referee.say(Line::result(format!("{} has {left} HP.", self.creature(id)?.name)));
        Ok(())
    }

    pub(super) fn end_boost(&mut self, id: CreatureId, boost: BoostId, referee: &mut Referee) -> Result<(), Refusal> {
        let creature = self.creature_mut(id)?;
        referee.say(worn_off(&creature.name, creature.active_boost(boost)?));
        creature.boosts.retain(|active| active.id != boost);
        Ok(())
    }

    pub(super) fn end_turn(&mut self, referee: &mut Referee) {
        referee.say(Line::result(format!("Turn {} ends.", self.turn)).rule("havokk.rule.turn"));
        for creature in self.creatures_mut() {
            for active in std::mem::take(&mut creature.boosts) {
                match active.lasts.after_a_turn() {
                    Some(lasts) => creature.boosts.push(ActiveBoost { lasts, ..active }),
                    None => referee.say(worn_off(&creature.name, &active)),
                }
            }
        }
        (self.extra_draw_used, self.extra_discard_used) = (false, false);
        self.turn = self.turn.saturating_add(1);
    }
}

impl Creature {
    fn change(&mut self, changes: &CreatureChanges) {
        changes.apply_to(self);
        self.name = self.name.trim().to_owned();
    }
}

fn worn_off(name: &str, active: &ActiveBoost) -> Line {
    Line::plain(format!("{name}: {} from {} wears off.", active.boost, active.source))
}
