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

/// What came of a blow.
struct Dealt {
    line: Line,
    damage: i32,
    has_hit: bool,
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

    pub(super) fn foes_attack(&mut self, attack: &FoeAttack, referee: &mut Referee) -> Result<(), Halt> {
        let blows = self.plan(attack)?;
        for id in self.attackers(attack.foes)?.iter().map(|foe| foe.id).collect::<Vec<_>>() {
            self.foe_mut(id)?.acted = true;
        }
        let stands = |campaign: &Self, who: KnaveId| campaign.knave(who).is_ok_and(|knave| knave.hp > 0);
        let fallen_before: Vec<KnaveId> = attack.targets.iter().copied().filter(|who| !stands(self, *who)).collect();
        let mut dealt = Vec::new();
        for blow in &blows {
            // Foes leave a knave who falls during their attack, and strike one who was down only if told to.
            let is_open = |who: &&KnaveId| {
                stands(self, **who)
                    || fallen_before.contains(who) && self.knave(**who).is_ok_and(|knave| !knave.is_dead())
            };
            let target = attack.targets.iter().cycle().skip(blow.aim).take(attack.targets.len()).find(is_open).copied();
            if target.is_none() && !attack.targets.is_empty() {
                referee.say(Line::plain(format!(
                    "No target is left standing. Blows not made: {}.",
                    blows.len() - dealt.len()
                )));
                break;
            }
            dealt.push(self.deal(blow, target, attack.edge, referee)?);
        }
        let name = self.name_of_foes(attack.foes)?;
        let all_rolled = blows.iter().all(|blow| blow.strike.is_rolled());
        tell(&name, dealt, all_rolled && !attack.targets.is_empty(), referee);
        Ok(())
    }

    fn deal(
        &mut self,
        blow: &Planned,
        target: Option<KnaveId>,
        edge: Edge,
        referee: &mut Referee,
    ) -> Result<Dealt, Halt> {
        let Planned { attacker, strike, bonus, .. } = blow;
        if !strike.is_rolled() {
            return unrolled(attacker, strike, referee);
        }
        let knave = target.map(|who| self.knave(who)).transpose()?;
        let Contest { landing, mut line, hits_up_to } = self.contest(attacker, *bonus, knave, edge, referee)?;
        let whom = hits_up_to.map(|armor| format!("armor {armor} or less")).or(knave.map(|knave| knave.name.clone()));
        let weapon = if strike.name.is_empty() { String::new() } else { format!(" ({})", strike.name) };
        line.text = format!("{attacker}{weapon} {}", landing.on(whom.as_deref().unwrap_or("its target")));
        line.tone = if landing.is_a_hit() { Tone::Bad } else { Tone::Good };
        let mut damage = 0;
        if landing.is_a_hit() {
            damage = roll_damage(attacker, strike, landing == Landing::Critical, &mut line, referee)?;
            if let Some(who) = target.filter(|_| damage > 0) {
                self.take_hit(who, damage, landing == Landing::Critical, referee)?;
            }
        }
        // A rider is for the table to act on, so it must not hide among the workings.
        let is_for_the_table = landing.is_a_hit() && (target.is_none() || has_effect(strike));
        Ok(Dealt {
            line: if is_for_the_table { line } else { Line { tone: Tone::Step, ..line } },
            damage,
            has_hit: landing.is_a_hit(),
        })
    }
}

/// Whether its rider is more than another way to give its damage, as "or by weapon" is.
fn has_effect(strike: &Strike) -> bool {
    !strike.rider.is_empty() && !strike.rider.starts_with("or ")
}

/// Adds the damage and the rider to a blow's line.
fn roll_damage(
    attacker: &str,
    strike: &Strike,
    is_critical: bool,
    line: &mut Line,
    referee: &mut Referee,
) -> Result<i32, Halt> {
    let mut effects = Vec::new();
    let mut total = 0;
    if let Some(damage) = strike.damage.filter(|damage| damage.most() > 0 || !damage.is_flat()) {
        let damage = Amount { count: damage.count + i32::from(is_critical && !damage.is_flat()), ..damage };
        let (rolled, dice) = damage.roll(Topic::new("foe-damage", format!("Damage of {attacker}")), referee)?;
        total = rolled.min(Character::MAX_HP);
        effects.push(format!("{total} damage"));
        line.working += &format!("{}{damage} damage", if line.working.is_empty() { "" } else { "; " });
        line.dice.extend(dice);
    }
    effects.extend(has_effect(strike).then(|| strike.rider.clone()));
    if !effects.is_empty() {
        line.text += &format!(": {}", effects.join(", "));
    }
    Ok(total)
}

/// A breath, a gaze or a spell: any damage is rolled, and the referee calls for the saves.
fn unrolled(attacker: &str, strike: &Strike, referee: &mut Referee) -> Result<Dealt, Halt> {
    let mut line =
        Line::bad(format!("{attacker} uses {}", if strike.name.is_empty() { "its attack" } else { &strike.name }));
    roll_damage(attacker, strike, false, &mut line, referee)?;
    referee.say(Line::plain("The referee says who must save, and what they take.").rule("knave.rule.fight-rulings"));
    Ok(Dealt { line, damage: 0, has_hit: false })
}

/// One blow heads the result itself. Several are summed up, and follow.
fn tell(name: &str, mut dealt: Vec<Dealt>, can_be_summed: bool, referee: &mut Referee) {
    let hits = dealt.iter().filter(|blow| blow.has_hit).count();
    let tone = if hits == 0 && can_be_summed { Tone::Good } else { Tone::Bad };
    if dealt.len() == 1 {
        let Dealt { line, .. } = dealt.remove(0);
        return referee
            .lead_with(Line { tone: if line.tone == Tone::Step && hits == 0 { Tone::Good } else { tone }, ..line });
    }
    let damage: i32 = dealt.iter().map(|blow| blow.damage).sum();
    let text = match hits {
        _ if !can_be_summed => format!("{name}: {} attacks", dealt.len()),
        0 => format!("{name}: all {} blows miss", dealt.len()),
        _ => format!("{name}: {hits} of {} hit, for {damage} damage", dealt.len()),
    };
    referee.lead_with(Line::new(tone, text));
    dealt.into_iter().for_each(|blow| referee.say(blow.line));
}
