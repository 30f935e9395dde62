//! The attacks of one foe or of a whole group, spread over their targets.

use serde::{Deserialize, Serialize};

use super::contest::{Contest, Landing};
use super::{Amount, Foe, Foes, Routine, Strike};
use crate::knave::{Campaign, Character, Edge, KnaveId};
use crate::play::{Halt, Line, Referee, Refusal, Tone, Topic, ensure};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FoeAttack {
    pub foes: Foes,
    /// Which of their routines, from 0.
    pub routine: usize,
    /// With none, the totals are given for someone who is not on this phone.
    pub targets: Vec<KnaveId>,
    pub edge: Edge,
}

/// One blow, before it is rolled.
struct Planned {
    attacker: String,
    strike: Strike,
    bonus: i32,
    /// Its target's place in the list.
    aim: usize,
}

impl Campaign {
    /// Those who will attack: any that have yet to act this round, or else all who can.
    pub fn attackers(&self, foes: Foes) -> Result<Vec<&Foe>, Refusal> {
        let (group, name) = (self.group_of(foes)?, self.name_of_foes(foes)?);
        ensure(!group.stats.routines.is_empty(), &format!("{name}: no attack."))?;
        let fighting: Vec<&Foe> =
            group.foes.iter().filter(|foe| foes.include(group.id, foe) && foe.is_fighting()).collect();
        ensure(!fighting.is_empty(), &format!("{name}: out of the fight."))?;
        let (acted, waiting): (Vec<&Foe>, Vec<&Foe>) =
            fighting.into_iter().filter(|foe| foe.can_attack()).partition(|foe| foe.acted);
        ensure(!acted.is_empty() || !waiting.is_empty(), &format!("{name}: a condition stops every attack."))?;
        Ok(if waiting.is_empty() { acted } else { waiting })
    }

    /// How many blows are aimed at a knave.
    pub fn blows_at(&self, attack: &FoeAttack, who: KnaveId) -> usize {
        let is_aimed = |blow: &&Planned| attack.targets.get(blow.aim) == Some(&who);
        self.plan(attack).map_or(0, |blows| blows.iter().filter(is_aimed).count())
    }

    /// The chance of each blow that is aimed at a knave and rolls to hit.
    pub fn chances_at(&self, attack: &FoeAttack, knave: &Character) -> Vec<f64> {
        let is_aimed = |blow: &&Planned| attack.targets.get(blow.aim) == Some(&knave.id);
        let blows = self.plan(attack).unwrap_or_default();
        let rolled = blows.iter().filter(is_aimed).filter(|blow| blow.strike.is_rolled());
        rolled.map(|blow| self.foe_attack_chance(blow.bonus, knave, attack.edge)).collect()
    }

    pub(super) fn check_foe_attack(&self, attack: &FoeAttack) -> Result<&Routine, Refusal> {
        self.attackers(attack.foes)?;
        let targets: Vec<&Character> = attack.targets.iter().map(|who| self.knave(*who)).collect::<Result<_, _>>()?;
        if let Some(dead) = targets.first().filter(|_| targets.iter().all(|knave| knave.is_dead())) {
            return Err(Refusal::new(format!("{} is dead.", dead.name)));
        }
        self.group_of(attack.foes)?
            .stats
            .routines
            .get(attack.routine)
            .ok_or_else(|| Refusal::new("They no longer have that attack."))
    }

    /// Each foe takes the next target, or each blow does if the foes are fewer than their targets. Every round starts
    /// one target further on, so that odd blows do not always fall on the same knave.
    fn plan(&self, attack: &FoeAttack) -> Result<Vec<Planned>, Refusal> {
        let (routine, attackers) = (self.check_foe_attack(attack)?, self.attackers(attack.foes)?);
        let usual_bonus = self.group_of(attack.foes)?.stats.attack;
        let first = self.fight.as_ref().map_or(0, |fight| fight.round() as usize - 1);
        let mut blows = Vec::new();
        for (place, foe) in attackers.iter().enumerate() {
            for strike in routine.blows() {
                let turn = if attackers.len() < attack.targets.len() { blows.len() } else { place };
                let aim = (first + turn) % attack.targets.len().max(1);
                blows.push(Planned {
                    attacker: foe.name.clone(),
                    strike: strike.clone(),
                    bonus: strike.bonus.unwrap_or(usual_bonus),
                    aim,
                });
            }
        }
        Ok(blows)
    }

    /// Those whom foes last attacked in this fight, if the same knaves still stand. Otherwise all who stand.
    pub fn usual_targets(&self) -> Vec<KnaveId> {
        let standing = self.standing();
        let last = self.fight.as_ref().map(|fight| &fight.in_reach).filter(|last| {
            last.len() == standing.len()
                && standing.iter().all(|who| last.contains_key(who))
                && last.values().any(|aimed| *aimed)
        });
        standing.into_iter().filter(|who| last.is_none_or(|last| last[who])).collect()
    }

    fn standing(&self) -> Vec<KnaveId> {
        self.party.iter().filter(|knave| knave.hp > 0).map(|knave| knave.id).collect()
    }

    /// The unconscious targets whom the referee means to be struck. Again may be tapped with no thought of them.
    fn fallen_to_strike(&self, attack: &FoeAttack, referee: &mut Referee) -> Result<Vec<KnaveId>, Halt> {
        let mut struck = Vec::new();
        for knave in self.party.iter().filter(|knave| knave.hp == 0 && attack.targets.contains(&knave.id)) {
            let topic = Topic::new("strike-fallen", format!("{} is unconscious, and a hit would kill.", knave.name));
            if referee.confirm(topic, "Attack anyway", "Leave them be")? {
                struck.push(knave.id);
            }
        }
        Ok(struck)
    }

    pub(super) fn foes_attack(&mut self, attack: &FoeAttack, referee: &mut Referee) -> Result<(), Halt> {
        let (blows, fallen) = (self.plan(attack)?, self.fallen_to_strike(attack, referee)?);
        for id in self.attackers(attack.foes)?.iter().map(|foe| foe.id).collect::<Vec<_>>() {
            self.foe_mut(id)?.acted = true;
        }
        let in_reach = self.standing().into_iter().map(|who| (who, attack.targets.contains(&who))).collect();
        self.join_fight(referee).in_reach = in_reach;
        let mut dealt = Vec::new();
        for blow in &blows {
            // Foes leave a knave who falls during their attack.
            let is_open = |who: &&KnaveId| {
                self.knave(**who).is_ok_and(|knave| knave.hp > 0 || fallen.contains(who) && !knave.is_dead())
            };
            let target = attack.targets.iter().cycle().skip(blow.aim).take(attack.targets.len()).find(is_open).copied();
            if target.is_none() && !attack.targets.is_empty() {
                let unmade = blows.len() - dealt.len();
                referee.say(Line::plain(format!("No target is left standing. Blows not made: {unmade}.")));
                break;
            }
            dealt.push(self.deal(blow, target, attack.edge, blows.len() == 1, referee)?);
        }
        if blows.len() > 1 && !dealt.is_empty() {
            let can_be_summed = blows.iter().all(|blow| blow.strike.is_rolled()) && !attack.targets.is_empty();
            referee.lead_with(sum_up(&self.name_of_foes(attack.foes)?, &dealt, can_be_summed));
        }
        Ok(())
    }

    /// Says how a blow fell: as the answer if it is `alone`, or else as a step. If it hit, returns the damage taken.
    fn deal(
        &mut self,
        blow: &Planned,
        target: Option<KnaveId>,
        edge: Edge,
        alone: bool,
        referee: &mut Referee,
    ) -> Result<Option<i32>, Halt> {
        let Planned { attacker, strike, bonus, .. } = blow;
        if !strike.is_rolled() {
            return unrolled(attacker, strike, referee).map(|()| None);
        }
        let knave = target.map(|who| self.knave(who)).transpose()?;
        let Contest { landing, mut line, hits_up_to } = self.contest(attacker, *bonus, knave, edge, referee)?;
        let whom = hits_up_to.map(|armor| format!("armor {armor} or less")).or(knave.map(|knave| knave.name.clone()));
        let weapon = if strike.name.is_empty() { String::new() } else { format!(" ({})", strike.name) };
        line.text = format!("{attacker}{weapon} {}", landing.on(whom.as_deref().unwrap_or("its target")));
        if !landing.is_a_hit() {
            referee.say(Line { tone: if alone { Tone::Good } else { Tone::Step }, ..line });
            return Ok(None);
        }
        let is_critical = landing == Landing::Critical;
        let damage = roll_damage(strike, is_critical, &mut line, referee)?;
        let blocked = target.map(|who| self.offer_shield(who, damage, Some(attacker), referee)).transpose()?;
        let taken = if blocked == Some(true) { 0 } else { damage };
        // A rider is for the table to act on, so it must not hide among the workings.
        let is_for_the_table = target.is_none() || has_effect(strike);
        line.tone = if alone && taken == damage || is_for_the_table { Tone::Bad } else { Tone::Step };
        referee.say(with_effects(line, taken, strike));
        if let Some(who) = target.filter(|_| taken > 0) {
            self.suffer_hit(who, taken, is_critical, referee)?;
        }
        Ok(Some(taken))
    }
}

/// Whether its rider is more than another way to give its damage, as "or by weapon" is.
fn has_effect(strike: &Strike) -> bool {
    !strike.rider.is_empty() && !strike.rider.starts_with("or ")
}

/// Adds its dice to a blow's line, which says so far who hit whom.
fn roll_damage(strike: &Strike, is_critical: bool, line: &mut Line, referee: &mut Referee) -> Result<i32, Halt> {
    let Some(damage) = strike.damage.filter(|damage| damage.most() > 0 || !damage.is_flat()) else { return Ok(0) };
    let damage = Amount { count: damage.count + i32::from(is_critical && !damage.is_flat()), ..damage };
    let (rolled, dice) = damage.roll(Topic::new("foe-damage", format!("{}. Damage", line.text)), referee)?;
    line.working += &format!("{}{damage} damage", if line.working.is_empty() { "" } else { "; " });
    line.dice.extend(dice);
    Ok(Character::DAMAGE.clamp(rolled))
}

/// Adds the damage that was taken, and the rider, to a blow's line.
fn with_effects(line: Line, damage: i32, strike: &Strike) -> Line {
    let effects = [(damage > 0).then(|| format!("{damage} damage")), has_effect(strike).then(|| strike.rider.clone())];
    let effects: Vec<String> = effects.into_iter().flatten().collect();
    if effects.is_empty() { line } else { Line { text: format!("{}: {}", line.text, effects.join(", ")), ..line } }
}

/// A breath, a gaze or a spell: any damage is rolled, and the referee calls for the saves.
fn unrolled(attacker: &str, strike: &Strike, referee: &mut Referee) -> Result<(), Halt> {
    let mut line =
        Line::bad(format!("{attacker} uses {}", if strike.name.is_empty() { "its attack" } else { &strike.name }));
    let damage = roll_damage(strike, false, &mut line, referee)?;
    referee.say(with_effects(line, damage, strike));
    referee.say(Line::plain("The referee says who must save, and what they take.").rule("knave.rule.fight-rulings"));
    Ok(())
}

fn sum_up(name: &str, dealt: &[Option<i32>], can_be_summed: bool) -> Line {
    let hits: Vec<i32> = dealt.iter().flatten().copied().collect();
    let (blows, damage) = (dealt.len(), hits.iter().sum::<i32>());
    match hits.len() {
        _ if !can_be_summed => Line::result(format!("{name}: {blows} attacks")),
        0 => Line::good(format!("{name}: all {blows} blows miss")),
        hits => Line::bad(format!("{name}: {hits} of {blows} hit, for {damage} damage")),
    }
}
