//! Foes and allies join a fight: how many, under what names, and with what HP.

use super::plural;
use super::stats::MOST_HP;
use super::{Foe, MOST_FOES, Side, StatBlock, Stats};
use crate::knave::Campaign;
use crate::knave::read::stat_line::{ADND_BASE, BX_BASE, OwnFoes, STAT_LINE, read_foes};
use crate::play::{Halt, Line, Mark, Referee, Refusal, Topic};

impl Campaign {
    /// The foes in some stat lines, or the bestiary's that a text names, by this table's rule for descending armor.
    pub fn read_foes(&self, text: &str) -> Result<Vec<StatBlock>, Refusal> {
        self.read_foes_knowing(text, &OwnFoes::default())
    }

    /// The same, where a name may also be that of one of the user's `own` foes.
    pub fn read_foes_knowing(&self, text: &str, own: &OwnFoes) -> Result<Vec<StatBlock>, Refusal> {
        read_foes(text, if self.rules.adnd_armor_class { ADND_BASE } else { BX_BASE }, own)
    }

    pub(super) fn add_foes(&mut self, blocks: &[StatBlock], referee: &mut Referee) -> Result<(), Halt> {
        // After a beaten side, newcomers are a fight of their own, with its own rounds and morale.
        if !self.groups().is_empty() && self.fighting_foes().next().is_none() {
            self.end_fight(referee)?;
        }
        let arrivals = self.add_blocks(blocks, Side::Foes, referee)?;
        referee.lead_with(Line::result(format!("{arrivals} the fight")).mark(Mark::Fight).rule("knave.rule.monsters"));
        Ok(())
    }

    /// Returns words such as "3 Goblins and Ogre join".
    pub(super) fn add_blocks(
        &mut self,
        blocks: &[StatBlock],
        side: Side,
        referee: &mut Referee,
    ) -> Result<String, Halt> {
        blocks.iter().try_for_each(StatBlock::validate)?;
        let mut arrivals = Vec::new();
        for block in blocks {
            arrivals.push(self.add_group(block, side, referee)?);
            self.fights.remember(block);
        }
        let verb = if matches!(arrivals[..], [(1, _)]) { "joins" } else { "join" };
        let names: Vec<String> = arrivals.into_iter().map(|(_, name)| name).collect();
        Ok(format!("{} {verb}", names.join(" and ")))
    }

    /// Returns how many came, and what to call them.
    fn add_group(&mut self, block: &StatBlock, side: Side, referee: &mut Referee) -> Result<(usize, String), Halt> {
        let stats = &block.stats;
        let count = self.roll_number(block, side, referee)?;
        let rolls_hp = self.fights.rolls_hp;
        let taken: Vec<String> = self.foes().chain(self.all_on(Side::Party)).map(|foe| foe.name.clone()).collect();
        let group = self.group_for(side, stats, referee);
        let is_plain_taken = taken.contains(&stats.name);
        let plain = (count == 1 && group.foes.is_empty()).then(|| stats.name.clone());
        let numbered = (1 + usize::from(is_plain_taken)..).map(|number| format!("{} {number}", stats.name));
        for (index, name) in
            plain.into_iter().chain(numbered).filter(|name| !taken.contains(name)).take(count).enumerate()
        {
            let hp = match block.given_hp(index) {
                Some(hp) => hp,
                None if rolls_hp => roll_hp(stats, &name, referee)?,
                None => stats.usual_hp(),
            };
            group.foes.push(Foe::new(referee.new_id().into(), name, hp));
        }
        if !stats.remarks.is_empty() {
            referee.say(Line::step(&stats.name).working(&stats.remarks));
        }
        Ok((count, if count == 1 { stats.name.clone() } else { format!("{count} {}", plural(&stats.name)) }))
    }

    /// A rolled number is cut to the room in the fight. One that was asked for is refused.
    fn roll_number(&self, block: &StatBlock, side: Side, referee: &mut Referee) -> Result<usize, Halt> {
        let room = MOST_FOES.saturating_sub(self.all_on(side).count());
        let who = if side == Side::Party { "allies" } else { "foes" };
        let topic = Topic::new("number-appearing", format!("Number of {}", plural(&block.stats.name)));
        let (rolled, dice) = block.number.roll(topic, referee)?;
        let count = rolled as usize;
        if room == 0 || block.number.is_flat() && count > room {
            return Err(Refusal::of_field(
                STAT_LINE,
                format!("A fight can have at most {MOST_FOES} {who}, and has room for {room} more."),
            )
            .into());
        }
        if !block.number.is_flat() {
            referee.say(Line::step("Number appearing").working(format!("{rolled} on {}", block.number)).dice(dice));
        }
        if count > room {
            referee
                .say(Line::plain(format!("{} more wait their turn: a fight holds {MOST_FOES} {who}.", count - room)));
        }
        Ok(count.min(room))
    }
}

/// Nobody wants to tap in the hit dice of thirty goblins, so the app rolls these.
fn roll_hp(stats: &Stats, name: &str, referee: &mut Referee) -> Result<i32, Halt> {
    let (hp, _) = referee
        .with_app_dice(|referee| stats.hp_dice.roll(Topic::new("foe-hp", format!("Hit points of {name}")), referee))?;
    Ok(hp.min(MOST_HP))
}
