//! Making a knave: by the dice, or from a paper sheet.

use crate::dice::Die;
use crate::knave::{Ability, Campaign, Character, Item, ItemKind, Trait, content};
use crate::play::{Halt, Id, Line, Referee, Refusal, ensure};

const RULE: &str = "knave.rule.creation";

impl Character {
    pub const STARTING_BOXES: i32 = 2;

    pub fn ensure_boxes_chosen(&self) -> Result<(), Refusal> {
        ensure(self.boxes_ticked() >= Self::STARTING_BOXES, "Tick two doubt boxes first.")
    }
}

impl Campaign {
    /// Always with the app's dice: a whole knave takes some forty.
    pub fn roll_knave(&mut self, referee: &mut Referee) -> Result<Id, Halt> {
        referee.with_app_dice(|referee| {
            let id = referee.new_id();
            let mut knave =
                Character { unfinished: true, may_swap: true, ..Character::new(id, content::roll_name(referee)) };
            for ability in Ability::ALL {
                knave.abilities[ability] = referee.roll(Die::D6.times(3), ability.name())?.lowest();
            }
            let least = if self.rules.reroll_low_hp { 5 } else { 1 };
            knave.max_hp = 0;
            while knave.max_hp < least {
                knave.max_hp = referee.roll(Die::D8, "Hit points")?.total();
            }
            knave.hp = knave.max_hp;
            knave.traits = content::roll_traits(referee)?;
            if self.rules.start_with_copper {
                knave.purse.copper = referee.roll(Die::D6.times(3), "Copper")?.total() * 20;
            } else {
                self.outfit(&mut knave, referee)?;
            }
            let bonuses = Ability::ALL.map(|ability| format!("{ability} +{}", knave.abilities[ability])).join(", ");
            let line = Line::plain(format!("{} is rolled.", knave.name)).working(format!("{bonuses}, {} HP", knave.hp));
            referee.say(line.rule(RULE));
            self.party.push(knave);
            Ok(id)
        })
    }

    /// Adds a character whose values were typed in, with blank traits to fill.
    pub fn add_knave(&mut self, knave: Character, referee: &mut Referee) -> Result<(), Refusal> {
        let blank = content::trait_tables().into_iter().map(|table| Trait { name: table.title, value: String::new() });
        self.party.push(Character { id: referee.new_id(), traits: blank.collect(), ..knave });
        Ok(())
    }

    pub fn swap_abilities(
        &mut self,
        who: Id,
        one: Ability,
        other: Ability,
        referee: &mut Referee,
    ) -> Result<(), Refusal> {
        ensure(self.knave(who)?.may_swap, "Only a new knave may swap two abilities, and only once.")?;
        ensure(one != other, "Choose two different abilities.")?;
        referee.say(Line::plain(format!("{one} and {other} are swapped.")).rule(RULE));
        let swap = |knave: &mut Character| {
            knave.abilities.0.swap(one as usize, other as usize);
            knave.may_swap = false;
        };
        self.edit_knave(who, &swap, referee)
    }

    /// Exchanges a new knave's weapon for another from the price list. A bow comes with its arrows.
    pub fn choose_weapon(&mut self, who: Id, name: &str, referee: &mut Referee) -> Result<(), Refusal> {
        ensure(self.knave(who)?.unfinished, "Only a new knave chooses a weapon for free.")?;
        let chosen = content::catalogue().into_iter().find(|item| item.name == name && item.weapon().is_some());
        let chosen = chosen.ok_or_else(|| Refusal::new(format!("{name} is not a weapon on the price list.")))?;
        let exchange = |knave: &mut Character| {
            if let Some(weapon) = knave.items.iter_mut().find(|item| item.weapon().is_some()) {
                *weapon = Item { id: weapon.id, position: weapon.position, ..chosen.clone() };
            }
        };
        let arrows = self.knave(who)?.ammunition();
        let needs_arrows = chosen.weapon().is_some_and(|weapon| weapon.needs_ammunition);
        if let Some(arrows) = arrows.filter(|_| !needs_arrows) {
            self.remove_item(arrows);
        }
        self.edit_knave(who, &exchange, referee)?;
        if needs_arrows && arrows.is_none() {
            let arrows = Item { id: referee.new_id(), ..content::ARROWS.item(content::ARROWS.count) };
            // With a full pack they would land on the ground again at every change of mind.
            if let Some(arrows) = self.knave_mut(who)?.stow(arrows)
                && !self.ground.iter().any(|item| item.kind == ItemKind::Ammunition)
            {
                self.ground.push(arrows);
            }
        }
        Ok(())
    }

    pub fn finish_knave(&mut self, who: Id, _referee: &mut Referee) -> Result<(), Refusal> {
        let knave = self.knave_mut(who)?;
        knave.ensure_boxes_chosen()?;
        (knave.unfinished, knave.may_swap) = (false, false);
        Ok(())
    }

    /// Weapon and shield go to hand, armor and then the rest into the pack, and the surplus on the ground.
    fn outfit(&mut self, knave: &mut Character, referee: &mut Referee) -> Result<(), Halt> {
        let rank = |item: &Item| match item.kind {
            ItemKind::Weapon(_) => 0,
            ItemKind::Shield => 1,
            ItemKind::Armor(_) | ItemKind::Helmet => 2,
            _ => 3,
        };
        let gear = content::roll_gear(referee)?;
        for turn in 0..=3 {
            for item in gear.iter().filter(|item| rank(item) == turn) {
                let item = Item { id: referee.new_id(), ..item.clone() };
                self.ground.extend(if turn < 2 { knave.hold(item) } else { knave.stow(item) });
            }
        }
        Ok(())
    }
}
