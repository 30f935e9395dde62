//! Finding, changing, wounding and removing foes and allies.

use super::allies;
use super::stats::MOST_HP;
use super::{Fight, Foe, FoeChanges, FoeGroup, FoeId, Foes, GroupId, Side, StatChanges};
use crate::knave::{Campaign, Knave};
use crate::play::{Line, Mark, Referee, Refusal};

impl Campaign {
    /// Of the foes.
    pub fn groups(&self) -> &[FoeGroup] {
        self.fight.as_ref().map_or(&[], |fight| &fight.groups)
    }

    pub fn foes(&self) -> impl Iterator<Item = &Foe> {
        self.fight.iter().flat_map(Fight::foes)
    }

    pub fn fighting_foes(&self) -> impl Iterator<Item = &Foe> {
        self.foes().filter(|foe| foe.is_fighting())
    }

    /// On either side, as with all that takes an id.
    pub fn foe(&self, id: FoeId) -> Result<&Foe, Refusal> {
        self.members(Foes::One(id)).map(|(_, foe)| foe).next().ok_or_else(foe_is_gone)
    }

    pub fn members(&self, foes: Foes) -> impl Iterator<Item = (&FoeGroup, &Foe)> {
        let on = move |side| self.groups_on(side).iter().map(move |group| (side, group));
        on(Side::Foes).chain(on(Side::Party)).flat_map(move |(side, group)| {
            group.foes.iter().filter(move |foe| foes.include(side, group.id, foe)).map(move |foe| (group, foe))
        })
    }

    pub fn group_of(&self, foes: Foes) -> Result<&FoeGroup, Refusal> {
        self.groups().iter().chain(self.allies()).find(|group| foes.are_of(group)).ok_or_else(foe_is_gone)
    }

    pub fn name_of_foes(&self, foes: Foes) -> Result<String, Refusal> {
        match foes {
            Foes::One(id) => self.foe(id).map(|foe| foe.name.clone()),
            Foes::All(_) => self.group_of(foes).map(FoeGroup::title),
            Foes::Side(side) => Ok(if side == Side::Party { "Allies" } else { "Foes" }.to_owned()),
        }
    }

    pub(crate) fn foe_mut(&mut self, id: FoeId) -> Result<&mut Foe, Refusal> {
        self.foes_among_mut(Foes::One(id)).next().ok_or_else(foe_is_gone)
    }

    pub(crate) fn group_mut(&mut self, foes: Foes) -> Result<&mut FoeGroup, Refusal> {
        self.sides_mut().flat_map(|(_, groups)| groups).find(|group| foes.are_of(group)).ok_or_else(foe_is_gone)
    }

    pub(super) fn foes_among_mut(&mut self, foes: Foes) -> impl Iterator<Item = &mut Foe> {
        let groups = self.sides_mut().flat_map(|(side, groups)| groups.iter_mut().map(move |group| (side, group)));
        groups.flat_map(move |(side, group)| {
            let id = group.id;
            group.foes.iter_mut().filter(move |foe| foes.include(side, id, foe))
        })
    }

    pub(crate) fn sides_mut(&mut self) -> impl Iterator<Item = (Side, &mut Vec<FoeGroup>)> {
        let foes = self.fight.iter_mut().map(|fight| (Side::Foes, &mut fight.groups));
        foes.chain([(Side::Party, &mut self.fights.allies)])
    }

    pub(super) fn change_group(
        &mut self,
        id: GroupId,
        changes: &StatChanges,
        referee: &mut Referee,
    ) -> Result<(), Refusal> {
        let group = self.group_mut(Foes::All(id))?;
        let old_name = group.stats.name.clone();
        group.stats.change(changes)?;
        let is_alone = group.foes.len() == 1;
        for foe in group.foes.iter_mut().filter(|_| changes.name.is_some()) {
            let number = foe
                .name
                .strip_prefix(&old_name)
                .filter(|rest| rest.trim_start().bytes().all(|byte| byte.is_ascii_digit()));
            if let Some(number) = if is_alone { Some("") } else { number } {
                foe.name = format!("{}{number}", group.stats.name);
            }
        }
        referee.say(Line::plain(format!("{}: changed.", group.title())));
        self.rename_bearers();
        Ok(())
    }

    pub(super) fn change_foe(&mut self, id: FoeId, changes: &FoeChanges, referee: &mut Referee) -> Result<(), Refusal> {
        self.change_standing(id, referee, |foe| {
            foe.name = changes.name.as_deref().unwrap_or(&foe.name).trim().to_owned();
            // Either number alone carries the other with it.
            foe.max_hp = changes.max_hp.unwrap_or(foe.max_hp.max(changes.hp.unwrap_or(0)).min(MOST_HP));
            foe.hp = changes.hp.unwrap_or(foe.hp.min(foe.max_hp));
            Line::plain(format!("{} has {} of {} HP.", foe.name, foe.hp, foe.max_hp))
        })?;
        self.rename_bearers();
        Ok(())
    }

    pub(crate) fn wound_foe(&mut self, id: FoeId, damage: i32, referee: &mut Referee) -> Result<(), Refusal> {
        let tide = self.tide();
        self.take_hp(id, damage, referee)?;
        self.announce_turn_of_tide(tide, referee);
        Ok(())
    }

    /// One wound of several, after all of which the tide is judged.
    pub(super) fn take_hp(&mut self, id: FoeId, damage: i32, referee: &mut Referee) -> Result<(), Refusal> {
        Knave::DAMAGE.check(damage)?;
        let (side, foe) = (self.side_of(id), self.foe_mut(id)?);
        let working = format!("{} HP − {damage}", foe.hp);
        foe.hp = (foe.hp - damage).max(0);
        let line = match (foe.hp, side) {
            (0, Side::Foes) => Line::good(format!("{} is down", foe.name)),
            (0, Side::Party) => Line::bad(format!("{} is down", foe.name)).mark(Mark::Fight).rule(allies::RULE),
            (hp, _) => Line::plain(format!("{} has {hp} of {} HP left", foe.name, foe.max_hp)),
        };
        referee.update(id, line.working(working));
        Ok(())
    }

    pub(crate) fn heal_foe(&mut self, id: FoeId, hp: i32, referee: &mut Referee) -> Result<(), Refusal> {
        Knave::HEALING.check(hp)?;
        self.change_standing(id, referee, |foe| {
            foe.hp = (foe.hp + hp).min(foe.max_hp);
            Line::plain(format!("{} has {} of {} HP.", foe.name, foe.hp, foe.max_hp))
        })
    }

    /// Makes a change that may turn the tide, and says the line that it returns.
    pub(super) fn change_standing(
        &mut self,
        id: FoeId,
        referee: &mut Referee,
        change: impl FnOnce(&mut Foe) -> Line,
    ) -> Result<(), Refusal> {
        let tide = self.tide();
        referee.say(change(self.foe_mut(id)?));
        self.announce_turn_of_tide(tide, referee);
        Ok(())
    }

    /// Gives a foe a group to itself, so that its numbers can differ.
    pub(super) fn set_apart(&mut self, id: FoeId, referee: &mut Referee) -> Result<(), Refusal> {
        let (stats, foe) = (self.group_of(Foes::One(id))?.stats.clone(), self.foe(id)?.clone());
        referee.say(Line::plain(format!("{} has a card of its own.", foe.name)));
        let side = self.side_of(id);
        self.take_out_foes(Foes::One(id));
        let group = FoeGroup { id: referee.new_id().into(), stats, foes: vec![foe] };
        self.groups_on_mut(side, referee).push(group);
        Ok(())
    }

    pub(super) fn remove_foes(&mut self, foes: Foes, referee: &mut Referee) -> Result<(), Refusal> {
        referee.say(Line::plain(format!("{}: taken out of the fight.", self.name_of_foes(foes)?)));
        self.take_out_foes(foes);
        Ok(())
    }

    pub(crate) fn take_out_foes(&mut self, foes: Foes) {
        for (_, groups) in self.sides_mut() {
            groups.iter_mut().for_each(|group| group.foes.retain(|foe| foes != Foes::One(foe.id)));
            groups.retain(|group| foes != Foes::All(group.id) && !group.foes.is_empty());
        }
    }
}

fn foe_is_gone() -> Refusal {
    Refusal::new("That foe is no longer in the fight.")
}
