//! Meals, sleep and light.

use serde::{Deserialize, Serialize};

use crate::dice::Die;
use crate::knave::content::{LAMP_OIL, LANTERN};
use crate::knave::{Ability, Campaign, Character, Item, ItemKind};
use crate::play::{Choice, Halt, Id, Line, Referee, Refusal, ensure};

const RULE: &str = "knave.rule.rest";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lodging {
    /// Each eats a day's rations.
    Camp,
    /// The meal is bought, hunted or given.
    Fed,
    /// A safe haven heals everything.
    Haven,
}

impl Character {
    pub fn days_of_rations(&self) -> i32 {
        self.items.iter().filter(|item| item.kind == ItemKind::Rations).map(|item| item.count).sum()
    }
}

impl Item {
    pub fn is_lit(&self) -> bool {
        matches!(self.kind, ItemKind::Light(light) if light.lit)
    }
}

impl Campaign {
    pub fn set_light(&mut self, id: Id, lit: bool, referee: &mut Referee) -> Result<(), Refusal> {
        if lit {
            self.ensure_can_handle(id)?;
        }
        // The lantern may be on another phone, so its lack is no reason to refuse.
        let wants_lantern =
            lit && self.item(id)?.name == LAMP_OIL.name && !self.items().any(|item| item.name == LANTERN.name);
        let item = self.item_mut(id)?;
        let ItemKind::Light(light) = &mut item.kind else { return Err(Refusal::new("That gives no light.")) };
        light.lit = lit;
        let text = format!("{} is {}, with {} left.", item.name, if lit { "lit" } else { "put out" }, light.fuel.left);
        let proviso = if wants_lantern { "It needs a lantern, and nobody on this phone has one" } else { "" };
        referee.say(Line::plain(text).working(proviso).rule("knave.rule.light"));
        Ok(())
    }

    pub(super) fn rest(&mut self, lodging: Lodging, referee: &mut Referee) -> Result<(), Halt> {
        if self.in_fight() {
            ensure(self.fighting_foes().next().is_none(), "Nobody can rest with foes about. End the fight first.")?;
            self.end_fight(referee)?;
        }
        let dawn = self.clock.now.next_dawn();
        referee.say(Line::result(dawn.to_string()).working("after a night's rest").rule(RULE));
        for light in self.items().filter(|item| item.is_lit()).map(|item| item.id).collect::<Vec<_>>() {
            self.set_light(light, false, referee)?;
        }
        let sleepers = |with_food| self.living().filter(move |knave| (knave.days_of_rations() > 0) == with_food);
        // Those with food eat first, so that only what is really spare is offered to the rest.
        for who in sleepers(true).chain(sleepers(false)).map(|knave| knave.id).collect::<Vec<_>>() {
            if lodging != Lodging::Camp || self.find_a_meal(who, referee)? {
                self.recover(who, lodging, referee)?;
            }
        }
        Ok(self.advance(self.clock.now.until(dawn), referee)?)
    }

    /// Returns whether they ate.
    fn find_a_meal(&mut self, who: Id, referee: &mut Referee) -> Result<bool, Halt> {
        enum Meal {
            RationsOf(Id),
            Elsewhere,
            None,
        }
        let knave = self.knave(who)?;
        let name = knave.name.clone();
        let meal = if knave.days_of_rations() > 0 {
            Meal::RationsOf(who)
        } else {
            let offer = |giver: &Character| {
                let choice = Choice::new(giver.id, format!("Rations from {}", giver.name));
                (Meal::RationsOf(giver.id), choice.detail(format!("{} left", giver.days_of_rations())))
            };
            let mut meals: Vec<_> = self.party.iter().filter(|giver| giver.days_of_rations() > 0).map(offer).collect();
            meals.push((Meal::Elsewhere, Choice::new("elsewhere", "Food from someone not on this phone")));
            meals.push((Meal::None, Choice::new("hungry", "Nothing").detail("No healing tonight")));
            referee.choose(&format!("{name} has no rations. What is there to eat?"), meals)?
        };
        match meal {
            Meal::RationsOf(giver) => {
                let giver = self.knave_mut(giver)?;
                if let Some(rations) = giver.items.iter().rfind(|item| item.kind == ItemKind::Rations) {
                    giver.use_one(rations.id)?;
                }
                let whose = if giver.id == who { String::new() } else { format!(" from {}", giver.name) };
                referee
                    .say(Line::plain(format!("{name} eats a day's rations{whose}: {} left.", giver.days_of_rations())));
            }
            Meal::Elsewhere => referee.say(Line::plain(format!("{name} is fed."))),
            Meal::None => {
                referee.say(Line::bad(format!("{name} goes hungry")).working("no healing tonight").rule(RULE))
            }
        }
        Ok(!matches!(meal, Meal::None))
    }

    fn recover(&mut self, who: Id, lodging: Lodging, referee: &mut Referee) -> Result<(), Halt> {
        let knave = self.knave_mut(who)?;
        let missing = knave.max_hp - knave.hp;
        if missing == 0 {
            return Ok(());
        }
        let (healed, working, dice) = if lodging == Lodging::Haven {
            (missing, "a safe haven heals all".to_owned(), Vec::new())
        } else {
            let roll = referee.roll(Die::D8, &format!("Healing of {}", knave.name))?;
            let (face, bonus) = (roll.total(), knave.abilities[Ability::Con]);
            (missing.min(face + bonus), format!("{face} + CON {bonus} = {}", face + bonus), roll.shown())
        };
        knave.hp += healed;
        let text = format!("{} heals {healed}, to {} of {} HP.", knave.name, knave.hp, knave.max_hp);
        referee.say(Line::plain(text).working(working).dice(dice).rule(RULE));
        Ok(())
    }
}
