//! Damage to a knave or to gear, healing, and conditions.

use crate::knave::doubt::choose_item;
use crate::knave::{Campaign, Character, Condition, Effect, Item, Timer};
use crate::play::{Halt, Id, Line, Referee, Refusal, Span, check_range, ensure};

const RULE: &str = "knave.rule.harm";

impl Campaign {
    /// An attack has hit and its damage is known, so a shield can be given up to stop it.
    pub fn take_hit(&mut self, who: Id, damage: i32, critical: bool, referee: &mut Referee) -> Result<(), Halt> {
        check_range("Damage", damage, 0..=Character::MAX_HP.into())?;
        let knave = self.knave(who)?;
        if let Some(shield) = knave.shield(&self.rules).filter(|_| knave.hp > 0 && damage > 0) {
            let outcome = match knave.hp - damage {
                ..0 => "kill".to_owned(),
                0 => "knock out".to_owned(),
                left => format!("leave {left} HP to"),
            };
            let offer = format!("{damage} damage would {outcome} {}. Splinter the shield?", knave.name);
            let shield = shield.id;
            if referee.confirm(&offer, "Splinter the shield", "Take the damage")? {
                self.knave_mut(who)?.use_one(shield)?;
                let line = Line::good("The shield splinters").working(format!("{damage} damage is ignored"));
                referee.say(line.rule("knave.rule.shield"));
                return Ok(());
            }
        }
        self.hurt(who, damage, referee)?;
        if critical {
            let worn = self.knave(who)?.armor_pieces(&self.rules).into_iter().map(|(item, _)| item);
            let pieces = worn.filter(|item| item.quality.is_some()).collect();
            if let Some(piece) = choose_item("Which armor loses 1 quality?", pieces, &Item::after_a_knock, referee)? {
                self.wear(piece, 1, referee)?;
            }
        }
        Ok(())
    }

    /// Damage that no shield can stop.
    pub fn hurt(&mut self, who: Id, damage: i32, referee: &mut Referee) -> Result<(), Refusal> {
        check_range("Damage", damage, 0..=Character::MAX_HP.into())?;
        let knave = self.knave_mut(who)?;
        let before = knave.hp;
        knave.hp = (before - damage).max(-1);
        let text = match knave.hp {
            ..0 => format!("{} is dead", knave.name),
            0 => format!("{} is unconscious", knave.name),
            hp => format!("{} is down to {hp} HP", knave.name),
        };
        referee.say(Line::bad(text).working(format!("{before} HP − {damage} damage")).rule(RULE));
        if knave.is_dead() {
            self.part_with(who, referee);
        }
        Ok(())
    }

    pub fn heal(&mut self, who: Id, hp: i32, referee: &mut Referee) -> Result<(), Refusal> {
        check_range("Healing", hp, 0..=Character::MAX_HP.into())?;
        let knave = self.knave_mut(who)?;
        ensure(!knave.is_dead(), &format!("{} is dead. To bring them back, edit their HP.", knave.name))?;
        let before = knave.hp;
        knave.hp = (before + hp).min(knave.max_hp);
        let line = Line::good(format!("{} has {} of {} HP", knave.name, knave.hp, knave.max_hp));
        referee.say(line.working(format!("{before} HP + {hp} healed")).rule(RULE));
        Ok(())
    }

    /// Takes quality from an item that has any. At 0 it is destroyed: one of it, if it is a bundle.
    pub fn wear(&mut self, id: Id, points: i32, referee: &mut Referee) -> Result<(), Refusal> {
        check_range("Quality lost", points, 0..=20)?;
        let item = self.item_mut(id)?;
        let Some(quality) = &mut item.quality else { return Ok(()) };
        quality.left -= points;
        let text = if quality.left > 0 {
            format!("{} loses {points} quality, and has {} left.", item.name, quality.left)
        } else if item.count > 1 {
            (quality.left, item.count) = (quality.full, item.count - 1);
            format!("{}: one is destroyed.", item.name)
        } else {
            format!("{} is destroyed.", self.take_out(id)?.name)
        };
        referee.say(Line::plain(text).rule("knave.rule.quality"));
        Ok(())
    }

    /// Adds a condition. Its words may come from a user's table, so they are cut to fit.
    pub fn afflict(
        &mut self,
        who: Id,
        name: &str,
        text: &str,
        effect: Effect,
        lasts: Option<Span>,
        referee: &mut Referee,
    ) -> Result<(), Refusal> {
        let (name, text) = (name.trim().chars().take(120).collect(), text.chars().take(2000).collect());
        let condition = Condition { id: referee.new_id(), name, text, effect, timer: lasts.map(Timer::new) };
        self.knave_mut(who)?.conditions.push(condition);
        Ok(())
    }

    pub fn end_condition(&mut self, who: Id, condition: Id, referee: &mut Referee) -> Result<(), Refusal> {
        let knave = self.knave_mut(who)?;
        for ended in knave.conditions.extract_if(.., |held| held.id == condition) {
            referee.say(Line::plain(format!("{}: {} is over.", knave.name, ended.name)));
        }
        Ok(())
    }
}

impl Item {
    /// What losing 1 quality would do to it, as a warning before the choice.
    pub(crate) fn after_a_knock(&self) -> String {
        match self.quality {
            Some(quality) if quality.left == 1 => "This would destroy it.".to_owned(),
            Some(quality) => format!("Its quality falls to {}.", quality.left - 1),
            None => String::new(),
        }
    }
}
