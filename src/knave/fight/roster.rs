//! Adding, changing, wounding and removing foes.

use super::{Foe, StatBlock, read_stat_line};
use crate::knave::Campaign;
use crate::play::{Id, Line, Referee, Refusal, check_range};

impl Campaign {
    pub fn foes(&self) -> &[Foe] {
        self.fight.as_ref().map_or(&[], |fight| &fight.foes)
    }

    pub fn fighting_foes(&self) -> impl Iterator<Item = &Foe> {
        self.foes().iter().filter(|foe| foe.is_fighting())
    }

    pub fn foe(&self, id: Id) -> Result<&Foe, Refusal> {
        self.foes().iter().find(|foe| foe.id == id).ok_or_else(foe_is_gone)
    }

    pub fn add_stat_line(&mut self, text: &str, referee: &mut Referee) -> Result<(), Refusal> {
        let descending_base = if self.rules.adnd_armor_class { 20 } else { 19 };
        self.add_foes(&read_stat_line(text, descending_base)?, referee)
    }

    pub fn add_foes(&mut self, block: &StatBlock, referee: &mut Referee) -> Result<(), Refusal> {
        let newcomers = block.foes()?;
        let fight = self.join_fight(referee)?;
        // After a beaten group, newcomers are a group of their own, with morale to match.
        if !fight.foes.iter().any(Foe::is_fighting) {
            fight.foes.clear();
            fight.weathered.clear();
        }
        let count = newcomers.len();
        if let Some(foe) = newcomers.first() {
            let text = if count == 1 {
                format!("{} joins the fight.", foe.name)
            } else {
                format!("{} ×{count} join the fight.", foe.name)
            };
            referee.say(Line::plain(text).working(&foe.remarks).rule("knave.rule.monsters"));
        }
        for foe in newcomers {
            let is_free = |name: &String| fight.foes.iter().all(|other| other.name != *name);
            let mut numbered = (if count == 1 { 2 } else { 1 }..).map(|number| format!("{} {number}", foe.name));
            let plain = Some(foe.name.clone()).filter(|name| count == 1 && is_free(name));
            let name = plain.or_else(|| numbered.find(is_free)).unwrap_or_default();
            fight.foes.push(Foe { id: referee.new_id(), name, ..foe });
        }
        Ok(())
    }

    /// The referee's override of any of a foe's values.
    pub fn change_foe(&mut self, changed: Foe, referee: &mut Referee) -> Result<(), Refusal> {
        changed.validate()?;
        referee.say(Line::plain(format!("{} is changed.", changed.name)));
        let due = self.morale_due();
        let foe = self.foe_mut(changed.id)?;
        *foe = changed;
        self.announce_turn_of_tide(due, referee);
        Ok(())
    }

    pub fn wound_foe(&mut self, id: Id, damage: i32, referee: &mut Referee) -> Result<(), Refusal> {
        check_range("Damage", damage, 1..=9999)?;
        let due = self.morale_due();
        let foe = self.foe_mut(id)?;
        let working = format!("{} HP − {damage}", foe.hp);
        foe.hp = (foe.hp - damage).max(0);
        let line = match foe.hp {
            0 => Line::good(format!("{} is down", foe.name)),
            hp => Line::plain(format!("{} has {hp} of {} HP left.", foe.name, foe.max_hp)),
        };
        referee.say(line.working(working));
        self.announce_turn_of_tide(due, referee);
        Ok(())
    }

    pub fn remove_foe(&mut self, id: Id, referee: &mut Referee) -> Result<(), Refusal> {
        referee.say(Line::plain(format!("{} is taken out of the fight.", self.foe(id)?.name)));
        self.join_fight(referee)?.foes.retain(|foe| foe.id != id);
        Ok(())
    }

    fn foe_mut(&mut self, id: Id) -> Result<&mut Foe, Refusal> {
        self.fight.iter_mut().flat_map(|fight| &mut fight.foes).find(|foe| foe.id == id).ok_or_else(foe_is_gone)
    }
}

fn foe_is_gone() -> Refusal {
    Refusal::new("That foe is no longer in the fight.")
}
