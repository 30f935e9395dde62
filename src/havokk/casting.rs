//! The order of play: declare, line of sight, Spirit checks, then resolve and put the card away.

use super::effects::Resolving;
use super::party::all_distinct;
use super::{Area, Card, CardKind, Creature, LARGEST_NUMBER, Party, Pile, Sight, Tier};
use crate::dice::Die;
use crate::play::{Choice, Halt, Id, Line, Referee, Refusal, ensure};

impl Party {
    /// The card's area of effect, as this table plays it.
    pub fn area_of(&self, card: &Card) -> Area {
        match card.area {
            Area::Units(_) if self.table.cards_only => Area::Targets(self.creatures().count() as i32),
            area => area,
        }
    }

    pub fn needs_sight(&self, card: &Card) -> bool {
        card.needs_sight && !self.table.cards_only
    }

    /// Whether a creature caught in the card's area is left out, because friendly fire is off.
    pub fn spares(&self, card: &Card, creature: &Creature) -> bool {
        let harmful_area = matches!(self.area_of(card), Area::Units(_)) && card.only_harms();
        harmful_area && creature.side.is_friendly() && !self.table.friendly_fire
    }

    /// Whom to offer first: the card's last targets that still stand, or else the only one that it suits.
    pub fn likely_targets(&self, card: &Card) -> Vec<Id> {
        let standing = |wanted: &dyn Fn(&Creature) -> bool| -> Vec<Id> {
            let found = self.creatures().filter(|creature| self.stats(creature).hp_left > 0 && wanted(creature));
            found.map(|creature| creature.id).collect()
        };
        let last = standing(&|creature| card.last_targets.contains(&creature.id));
        let suited = standing(&|creature| if creature.side.is_friendly() { card.only_helps() } else { card.harms() });
        match self.area_of(card) {
            Area::Untargeted => Vec::new(),
            Area::Targets(most) if last.len() > most as usize => Vec::new(),
            _ if last.is_empty() && suited.len() == 1 => suited,
            _ => last,
        }
    }

    /// Says why the card cannot be played at these targets, if it cannot.
    pub fn check_play(&self, card: &Card, targets: &[Id]) -> Result<(), Refusal> {
        let (hero, hp_left) = (&self.hero.name, self.stats(&self.hero).hp_left);
        ensure(card.pile == Pile::Hand, &format!("{} is not in the hand.", card.name))?;
        ensure(hp_left > 0, &format!("{hero} is down, and cannot play a card."))?;
        if let Some(only) = card.only_for.filter(|only| *only != self.hero.alignment) {
            return Err(Refusal::new(format!(
                "Only a {only} Hero can play it, and {hero} is {}.",
                self.hero.alignment
            )));
        }
        let cost = card.anima_cost;
        ensure(cost < hp_left, &format!("{hero} has {hp_left} HP, too little to pay {cost} Anima and stay standing."))?;
        ensure(all_distinct(targets), "A target is named twice.")?;
        targets.iter().try_for_each(|id| self.creature(*id).map(drop))?;
        match self.area_of(card) {
            Area::Untargeted => ensure(targets.is_empty(), "This card takes no target."),
            Area::Targets(_) if targets.is_empty() => Err(Refusal::new("Choose a target.")),
            Area::Targets(most) => ensure(targets.len() <= most as usize, &format!("Choose no more than {most}.")),
            Area::Units(_) => ensure(!targets.is_empty(), "Tick who is caught in the area."),
        }
    }

    pub(super) fn play(&mut self, id: Id, ids: &[Id], referee: &mut Referee) -> Result<(), Halt> {
        let card = self.card(id)?.clone();
        self.check_play(&card, ids)?;
        let mut targets = ids.iter().map(|id| self.creature(*id).cloned()).collect::<Result<Vec<_>, _>>()?;
        let chosen = matches!(self.area_of(&card), Area::Targets(_));
        let at = if targets.is_empty() { String::new() } else { format!(" at {}", names(&targets)) };
        let declared = format!("{} plays the {} {}{at}.", self.hero.name, card.kind, card.name);
        referee.say(Line::plain(declared).rule("havokk.rule.order"));

        if self.needs_sight(&card)
            && let Some(hidden) = self.out_of_sight(&targets, chosen, referee)?
        {
            let line = Line::bad(format!("No line of sight to {hidden}.")).working("The card is not spent.");
            referee.say(line.rule("havokk.rule.sight"));
            return Ok(());
        }
        for spared in targets.extract_if(.., |target| self.spares(&card, target)) {
            referee
                .say(Line::plain(format!("{} is spared: friendly fire is off.", spared.name)).rule("havokk.rule.area"));
        }
        self.pay_components(&card, referee)?;

        let pile = match card.kind {
            CardKind::Spell => {
                self.cast_spell(&card, targets, chosen, referee)?;
                card.pile_after_use()
            }
            CardKind::Ritual => {
                let line = Line::good(format!("{} takes hold.", card.name)).working(card.summary());
                referee.say(line.rule("havokk.rule.rituals"));
                Pile::InPlay
            }
        };
        if !card.secondary_effect.trim().is_empty() {
            referee.say(Line::plain(format!("Secondary Effect: {}", card.secondary_effect)));
        }
        self.card_mut(id)?.last_targets = ids.to_vec();
        Ok(self.move_card(id, pile, referee)?)
    }

    /// A typed total, or the table's dice plus `spirit`.
    pub(super) fn spirit_check(&self, who: &str, spirit: i32, referee: &mut Referee) -> Result<i32, Halt> {
        let purpose = format!("Spirit check of {who}");
        let (total, line) = match &self.table.spirit_dice {
            Some(dice) => {
                let rolled = referee.roll_expression(dice, &purpose)?;
                let working =
                    if spirit == 0 { rolled.working } else { format!("{}, Spirit {spirit:+}", rolled.working) };
                let total = rolled.total.saturating_add(spirit).clamp(0, LARGEST_NUMBER);
                (total, Line::default().working(working).dice(rolled.dice))
            }
            None => {
                let counting = if spirit == 0 { String::new() } else { format!(", counting Spirit {spirit:+}") };
                let question = format!("{purpose}: the total{counting}");
                (referee.ask_number(&question, 0..=LARGEST_NUMBER, 10)?, Line::default())
            }
        };
        referee.say(Line { text: format!("{purpose}: {total}."), ..line }.rule("havokk.rule.checks"));
        Ok(total)
    }

    fn cast_spell(
        &mut self,
        card: &Card,
        targets: Vec<Creature>,
        chosen: bool,
        referee: &mut Referee,
    ) -> Result<(), Halt> {
        let check = self.spirit_check(&self.hero.name, self.stats(&self.hero).spirit, referee)?;
        let mut checked = Vec::new();
        for target in targets {
            let unwilling = !target.side.is_friendly() || card.only_harms();
            let resists = chosen && unwilling && target.id != self.hero.id;
            let spirit = self.stats(&target).spirit;
            let against = if resists { self.spirit_check(&target.name, spirit, referee)? } else { check };
            checked.push((target, against));
        }
        referee.say(Line::result(format!("{}: {}.", card.name, Tier::of(check))).rule("havokk.rule.tiers"));
        Resolving { party: self, card, check, chosen }.resolve(checked, referee)
    }

    /// Who stops the card: any chosen target that is hidden, or all of those in an area.
    fn out_of_sight(&self, targets: &[Creature], chosen: bool, referee: &mut Referee) -> Result<Option<String>, Halt> {
        let decides = if chosen { Sight::Blocked } else { Sight::Clear };
        // Whatever the grid settles alone comes first, so that nobody is asked in vain.
        let settled = targets.iter().find(|target| self.sight_to(target) == decides);
        for target in settled.into_iter().chain(targets) {
            match (self.sees(target, referee)?, chosen) {
                (false, true) => return Ok(Some(target.name.clone())),
                (true, false) => return Ok(None),
                _ => {}
            }
        }
        Ok((!chosen && !targets.is_empty()).then(|| names(targets)))
    }

    fn sees(&self, target: &Creature, referee: &mut Referee) -> Result<bool, Halt> {
        let doubt = match self.sight_to(target) {
            Sight::Clear => return Ok(true),
            Sight::Blocked => return Ok(false),
            Sight::Unclear => "The line grazes a corner.",
            Sight::Unmapped => "The grid does not show them both.",
        };
        let options = vec![
            (Some(true), Choice::new("clear", "In sight")),
            (Some(false), Choice::new("blocked", "Blocked")),
            (None, Choice::new("fate", "Fate check").detail("A coin toss, which is our ruling")),
        ];
        let question = format!("{doubt} Lore Master, can {} see {}?", self.hero.name, target.name);
        let (sees, line) = match referee.choose(&question, options)? {
            Some(sees) => (sees, Line::default().working("The Lore Master's call")),
            None => {
                let coin = referee.roll(Die::Sided(2), "Fate check: 2 is in sight")?;
                (coin.total() == 2, Line::default().working("Fate check by our coin: 2 is in sight").dice(coin.shown()))
            }
        };
        let text = format!("{} is {}.", target.name, if sees { Sight::Clear } else { Sight::Blocked }.name());
        referee.say(Line { text, ..line }.rule("havokk.rule.sight-rulings"));
        Ok(sees)
    }

    fn pay_components(&mut self, card: &Card, referee: &mut Referee) -> Result<(), Halt> {
        if card.anima_cost > 0 {
            let left = self.change_hp(self.hero.id, -card.anima_cost)?;
            let text = format!("{} pays {} Anima: {left} HP left.", self.hero.name, card.anima_cost);
            referee.say(Line::plain(text).rule("havokk.rule.components"));
        }
        if card.costs_a_discard {
            let in_hand = self.cards.iter().filter(|other| other.pile == Pile::Hand && other.id != card.id);
            let mut options: Vec<_> =
                in_hand.map(|other| (Some(other.id), Choice::new(other.id, &other.name))).collect();
            options.push((None, Choice::new("other", "A card not listed here")));
            match referee.choose("Which card do you discard to play it?", options)? {
                Some(id) => self.move_card(id, Pile::Discard, referee)?,
                None => referee.say(Line::plain("Discard a card from your hand.").rule("havokk.rule.components")),
            }
        }
        Ok(())
    }
}

fn names(creatures: &[Creature]) -> String {
    creatures.iter().map(|creature| creature.name.as_str()).collect::<Vec<_>>().join(", ")
}
