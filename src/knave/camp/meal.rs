//! Finding a knave something to eat.

use crate::knave::{Campaign, ItemId, ItemKind, Knave, KnaveId};
use crate::play::{Choice, Halt, Line, Referee, Topic};

impl Knave {
    pub fn days_of_rations(&self) -> i32 {
        self.items.iter().filter(|item| item.kind == ItemKind::Rations).map(|item| item.count).sum()
    }
}

impl Campaign {
    /// Returns whether they ate.
    pub(super) fn find_a_meal(&mut self, who: KnaveId, referee: &mut Referee) -> Result<bool, Halt> {
        enum Meal {
            RationsOf(KnaveId),
            Stored(ItemId),
            Elsewhere,
            None,
        }
        let knave = self.knave(who)?;
        let name = knave.name.clone();
        let meal = if knave.days_of_rations() > 0 {
            Meal::RationsOf(who)
        } else {
            let offer = |giver: &Knave| {
                let choice = Choice::new(giver.id, format!("Rations from {}", giver.name));
                (Meal::RationsOf(giver.id), choice.detail(format!("{} left", giver.days_of_rations())))
            };
            let mut meals: Vec<_> = self.party.iter().filter(|giver| giver.days_of_rations() > 0).map(offer).collect();
            let stored = self.delve.bearers.iter().filter_map(|bearer| {
                let rations = bearer.items.iter().rfind(|item| item.kind == ItemKind::Rations)?;
                Some((Meal::Stored(rations.id), Choice::new(bearer.id, format!("Rations from {}", bearer.name))))
            });
            meals.extend(stored);
            let spare =
                self.delve.loot.things.iter().rfind(|it| it.kind == ItemKind::Rations && it.out_of_reach.is_none());
            meals.extend(spare.map(|rations| (Meal::Stored(rations.id), Choice::new("loot", "Rations from the loot"))));
            meals.push((Meal::Elsewhere, Choice::new("elsewhere", "Food from someone not on this phone")));
            meals.push((Meal::None, Choice::new("hungry", "Nothing").detail("No healing tonight")));
            referee.choose(Topic::new("rest.meal", format!("{name} has no rations. What is there to eat?")), meals)?
        };
        match meal {
            Meal::RationsOf(giver) => {
                let giver = self.knave_mut(giver)?;
                if let Some(rations) = giver.items.iter().rfind(|item| item.kind == ItemKind::Rations) {
                    giver.use_one(rations.id)?;
                }
                let whose = if giver.id == who { String::new() } else { format!(" from {}", giver.name) };
                referee.sum_up(&format!("{who} eats from {}", giver.id), 1, &|days| {
                    let days = if days == 1 { "a day's".to_owned() } else { format!("{days} days'") };
                    Line::plain(format!("{name} eats {days} rations{whose}: {} left.", giver.days_of_rations()))
                });
            }
            Meal::Stored(id) => {
                let store = self.bearer_of(id).map_or("the loot", |bearer| &bearer.name);
                referee.say(Line::plain(format!("{name} eats a day's rations from {store}.")));
                match self.item_mut(id)? {
                    bundle if bundle.count > 1 => bundle.set_count(bundle.count - 1),
                    _ => drop(self.take_out(id)?),
                }
            }
            Meal::Elsewhere => referee.say(Line::plain(format!("{name} is fed."))),
            Meal::None => referee
                .say(Line::bad(format!("{name} goes hungry")).working("no healing tonight").rule("knave.rule.rest")),
        }
        Ok(!matches!(meal, Meal::None))
    }
}
