//! Attacks, defense rolls, stunts and saves between knaves and foes.

use serde::{Deserialize, Serialize};

use super::{Damage, Foe};
use crate::dice::RolledDie;
use crate::knave::{Ability, Attack, Campaign, Character, Doubt, Edge, Save, Scene, Target, save_chance};
use crate::play::{Halt, Id, Line, Referee, Refusal, check_range, ensure};

/// An opposed save to trip, shove or disarm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stunt {
    pub who: Id,
    /// None for a foe that was not entered.
    pub foe: Option<Id>,
    pub ability: Ability,
    pub edge: Edge,
    pub doubt_ability: Option<Ability>,
}

/// What an attack on a knave came to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Landing {
    Miss,
    Hit,
    Critical,
}

/// The chance that d20 + `bonus` beats `against`, when a 20 always does and a 1 never does.
fn contest_chance(bonus: i32, against: i32, edge: Edge) -> f64 {
    save_chance(0, (against - bonus).clamp(1, 19), edge)
}

/// The chance of a defense roll turning an attack aside.
pub fn defense_chance(armor_defense: i32, attack_bonus: i32, edge: Edge) -> f64 {
    contest_chance(armor_defense - 10, attack_bonus.saturating_add(10).clamp(-99, 99), edge)
}

impl Campaign {
    /// The chance that a knave is hit, whichever side rolls.
    pub fn foe_attack_chance(&self, foe: &Foe, knave: &Character, edge: Edge) -> f64 {
        let armor = knave.armor_defense(&self.rules);
        if self.rules.players_roll_defense {
            1.0 - defense_chance(armor, foe.attack, opposite(edge))
        } else {
            contest_chance(foe.attack, armor, edge)
        }
    }

    pub(super) fn attack_foe(&mut self, attack: &Attack, foe: Id, referee: &mut Referee) -> Result<(), Halt> {
        let target = self.foe(foe)?;
        ensure(!target.is_down(), &format!("{} is already down.", target.name))?;
        let target = Target { name: target.name.clone(), armor: Some(target.armor) };
        let blow = self.attack(attack, &target, referee)?;
        if blow.damage > 0 {
            self.wound_foe(foe, blow.damage, referee)?;
        }
        Ok(())
    }

    /// `edge` is the foe's, so a defender who rolls has its opposite.
    pub(super) fn foe_attacks(
        &mut self,
        foe: Id,
        target: Option<Id>,
        edge: Edge,
        referee: &mut Referee,
    ) -> Result<(), Halt> {
        let foe = self.foe(foe)?.clone();
        ensure(foe.is_fighting(), &format!("{} is out of the fight.", foe.name))?;
        let Some(who) = target else { return attack_someone_else(&foe, edge, referee) };
        let landing = if self.rules.players_roll_defense {
            self.roll_defense(who, &foe.name, foe.attack, opposite(edge), referee)?
        } else {
            self.roll_foe_attack(&foe, who, edge, referee)?
        };
        if landing != Landing::Miss {
            let damage = roll_damage(&foe.name, foe.damage, landing, referee)?;
            self.take_hit(who, damage, landing == Landing::Critical, referee)?;
        }
        Ok(())
    }

    pub(super) fn defend_alone(&mut self, who: Id, attack: i32, edge: Edge, referee: &mut Referee) -> Result<(), Halt> {
        check_range("Foe's attack bonus", attack, -10..=50)?;
        let landing = self.roll_defense(who, "The foe", attack, edge, referee)?;
        if landing != Landing::Miss {
            let damage = referee.ask_number("How much damage does the referee say?", 1..=99, 4)?;
            self.take_hit(who, damage, landing == Landing::Critical, referee)?;
        }
        Ok(())
    }

    pub(super) fn stunt(&mut self, stunt: Stunt, referee: &mut Referee) -> Result<(), Halt> {
        let Stunt { who, foe, ability, edge, doubt_ability } = stunt;
        self.knave(who)?.ensure_conscious()?;
        let (target, against) = match foe {
            Some(foe) => self.foe(foe).map(|foe| (foe.name.clone(), foe.ability_defense()))?,
            None => (
                "the foe".to_owned(),
                referee.ask_number("What is the foe's defense? It is 10 + its hit dice.", 10..=30, 11)?,
            ),
        };
        let mishap_due = self.face_doubt(who, Doubt::Daring, doubt_ability, referee)?;
        let saved = self.save(who, Save { ability, edge, against }, &format!("Stunt against {target}"), referee)?;
        let text = if saved.passed { "The stunt works. The referee says what it does." } else { "The stunt fails." };
        referee.say(Line::plain(text).rule("knave.rule.stunt"));
        if mishap_due {
            self.mishap(who, Doubt::Daring, &Scene { target, ..Scene::default() }, referee)?;
        }
        Ok(())
    }

    pub(super) fn foe_saves(&self, foe: Id, against: i32, referee: &mut Referee) -> Result<(), Halt> {
        check_range("Against", against, 1..=40)?;
        let Foe { name, hit_dice, .. } = self.foe(foe)?;
        let chance = save_chance(*hit_dice, against, Edge::Plain);
        let (natural, dice) = Edge::Plain.roll(&format!("Save of {name}"), Some(chance), referee)?;
        let passed = natural + hit_dice > against;
        let line = Line::result(format!("{name} {} the save", if passed { "passes" } else { "fails" }));
        referee.say(line.working(contest(natural, "HD", *hit_dice, against)).dice(dice).rule("knave.rule.monsters"));
        Ok(())
    }

    /// The name and armor defense of a knave who can still be attacked.
    fn defender(&self, who: Id) -> Result<(&str, i32), Refusal> {
        let knave = self.knave(who)?;
        ensure(!knave.is_dead(), &format!("{} is dead.", knave.name))?;
        Ok((&knave.name, knave.armor_defense(&self.rules)))
    }

    fn roll_foe_attack(&self, foe: &Foe, who: Id, edge: Edge, referee: &mut Referee) -> Result<Landing, Halt> {
        let (name, armor) = self.defender(who)?;
        let chance = contest_chance(foe.attack, armor, edge);
        let (natural, dice) = edge.roll(&format!("{} attacks {name}", foe.name), Some(chance), referee)?;
        let landing = match natural {
            20 => Landing::Critical,
            1 => Landing::Miss,
            _ if natural + foe.attack > armor => Landing::Hit,
            _ => Landing::Miss,
        };
        let line = landing_line(&foe.name, name, landing, natural == 1, dice);
        referee.say(line.working(natural_or(natural, contest(natural, "attack", foe.attack, armor))));
        Ok(landing)
    }

    fn roll_defense(
        &self,
        who: Id,
        attacker: &str,
        attack: i32,
        edge: Edge,
        referee: &mut Referee,
    ) -> Result<Landing, Halt> {
        let (name, armor) = self.defender(who)?;
        let (bonus, against) = (armor - 10, attack + 10);
        let (natural, dice) =
            edge.roll(&format!("Defense of {name}"), Some(defense_chance(armor, attack, edge)), referee)?;
        let landing = match natural {
            1 => Landing::Critical,
            20 => Landing::Miss,
            _ if natural + bonus > against => Landing::Miss,
            _ => Landing::Hit,
        };
        let line = landing_line(attacker, name, landing, natural == 20, dice).rule("knave.rule.defense");
        referee.say(line.working(natural_or(natural, contest(natural, "armor", bonus, against))));
        Ok(landing)
    }
}

/// Their armor is on another phone, so this gives the total and the damage for them to take.
fn attack_someone_else(foe: &Foe, edge: Edge, referee: &mut Referee) -> Result<(), Halt> {
    let (natural, dice) = edge.roll(&format!("{} attacks", foe.name), None, referee)?;
    let total = natural + foe.attack;
    let working = natural_or(natural, format!("{natural} + attack {} = {total}", foe.attack));
    let (landing, line) = match natural {
        1 => (Landing::Miss, landing_line(&foe.name, "its target", Landing::Miss, true, dice)),
        20 => (Landing::Critical, landing_line(&foe.name, "its target", Landing::Critical, false, dice)),
        _ => {
            let line = Line::result(format!("{} hits armor {} or less", foe.name, total - 1));
            (Landing::Hit, line.dice(dice).rule("knave.rule.attack"))
        }
    };
    referee.say(line.working(working));
    if landing != Landing::Miss {
        roll_damage(&foe.name, foe.damage, landing, referee)?;
    }
    Ok(())
}

fn roll_damage(attacker: &str, damage: Damage, landing: Landing, referee: &mut Referee) -> Result<i32, Halt> {
    let damage = Damage { count: damage.count + u16::from(landing == Landing::Critical), ..damage };
    let roll = referee.roll(damage.pool(), &format!("Damage of {attacker}"))?;
    let total = (roll.total() + damage.bonus).clamp(1, Character::MAX_HP);
    referee.say(Line::result(format!("{total} damage")).working(damage.to_string()).dice(roll.shown()));
    Ok(total)
}

fn landing_line(attacker: &str, defender: &str, landing: Landing, fumbled: bool, dice: Vec<RolledDie>) -> Line {
    let (line, rule) = match landing {
        Landing::Critical => {
            (Line::bad(format!("{attacker} lands a critical hit on {defender}")), "knave.rule.critical")
        }
        Landing::Hit => (Line::bad(format!("{attacker} hits {defender}")), "knave.rule.attack"),
        Landing::Miss if fumbled => {
            (Line::good(format!("{attacker} misses {defender}, and its weapon loses 1 quality")), "knave.rule.critical")
        }
        Landing::Miss => (Line::good(format!("{attacker} misses {defender}")), "knave.rule.attack"),
    };
    line.dice(dice).rule(rule)
}

fn contest(natural: i32, label: &str, bonus: i32, against: i32) -> String {
    let total = natural + bonus;
    format!("{natural} + {label} {bonus} = {total}, {} {against}", if total > against { "over" } else { "not over" })
}

/// The sum does not matter on a 1 or a 20.
fn natural_or(natural: i32, sum: String) -> String {
    if matches!(natural, 1 | 20) { format!("a natural {natural}") } else { sum }
}

fn opposite(edge: Edge) -> Edge {
    match edge {
        Edge::Plain => Edge::Plain,
        Edge::Advantage => Edge::Disadvantage,
        Edge::Disadvantage => Edge::Advantage,
    }
}
