//! Whom a card can be played at, and whom it harms or helps.

use super::fields::all_distinct;
use super::{Area, CardKind, Creature, CreatureId, HavokkCard, Party, Reach};
use crate::play::{Choice, Halt, Referee, Refusal, Topic, ensure};

impl Party {
    /// The card's area of effect, as this table plays it.
    pub fn area_of(&self, card: &HavokkCard) -> Area {
        match card.area_in_use() {
            Area::Units(_) if self.table.cards_only => Area::Targets(self.creatures().count() as i32),
            area => area,
        }
    }

    pub fn needs_sight(&self, card: &HavokkCard) -> bool {
        card.needs_sight && !self.table.cards_only && card.area_in_use() != Area::Untargeted
    }

    /// Whether a creature caught in the card's area escapes its harm, because friendly fire is off.
    pub fn spares(&self, card: &HavokkCard, creature: &Creature) -> bool {
        let harmful_area = matches!(self.area_of(card), Area::Units(_)) && card.harms();
        harmful_area && creature.side.is_friendly() && !self.table.friendly_fire
    }

    /// Whom to offer first: the card's last targets that still stand, or else the only one that it suits.
    pub fn likely_targets(&self, card: &HavokkCard) -> Vec<CreatureId> {
        let standing = |wanted: &dyn Fn(&Creature) -> bool| -> Vec<CreatureId> {
            let found = self.standing().filter(|creature| wanted(creature));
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

    /// Whether the card could only harm someone who is down already.
    pub fn is_wasted_on(&self, card: &HavokkCard, creature: &Creature) -> bool {
        card.harms() && self.is_down(creature) && !(card.helps() && creature.side.is_friendly())
    }

    /// The targets, with another of their side asked for in place of each on whom the card is wasted.
    pub(super) fn replace_the_fallen(
        &self,
        card: &HavokkCard,
        ids: &[CreatureId],
        referee: &mut Referee,
    ) -> Result<Vec<Creature>, Halt> {
        let named = ids.iter().map(|id| self.creature(*id).cloned()).collect::<Result<Vec<_>, _>>()?;
        let (fallen, mut targets): (Vec<_>, Vec<_>) = named.into_iter().partition(|it| self.is_wasted_on(card, it));
        for gone in &fallen {
            let is_free = |other: &&Creature| !targets.contains(other);
            let same_side = self.standing().filter(|other| other.side.is_friendly() == gone.side.is_friendly());
            let choice = |other: &Creature| {
                let detail = format!("{} HP", self.stats(other).hp_left);
                (Some(other.clone()), Choice::new(other.id, &other.name).detail(detail))
            };
            let options = same_side.filter(is_free).map(choice).chain([(None, Choice::new("nobody", "Nobody"))]);
            let question = format!("{} is down. Who is the target of {} instead?", gone.name, card.name);
            let chosen = referee.choose(Topic::new(format!("instead.{}", gone.id), question), options.collect())?;
            targets.extend(chosen);
        }
        Ok(targets)
    }

    /// Says why the card cannot be played at these targets, if it cannot.
    pub(super) fn check_play(&self, card: &HavokkCard, targets: &[CreatureId]) -> Result<(), Refusal> {
        let (hero, hp_left) = (&self.hero.name, self.stats(&self.hero).hp_left);
        ensure(card.pile.can_play(), &format!("{} is not in the hand.", card.name))?;
        ensure(hp_left > 0, &format!("{hero} is down, and cannot play a card."))?;
        if let Some(only) = card.only_for.filter(|only| *only != self.hero.alignment) {
            let reason = format!("Only a {only} Hero can play it, and {hero} is {}.", self.hero.alignment);
            return Err(Refusal::new(reason));
        }
        let cost = card.anima_cost;
        ensure(cost < hp_left, &format!("{hero} has {hp_left} HP, too little to pay {cost} Anima and stay standing."))?;
        ensure(all_distinct(targets), "A target is named twice.")?;
        targets.iter().try_for_each(|id| self.creature(*id).map(drop))?;
        let has_numbers_for_a_target = card.kind == CardKind::Spell && (card.harms() || card.helps());
        match self.area_of(card) {
            Area::Untargeted => ensure(targets.is_empty(), "This card takes no target."),
            _ if targets.is_empty() && !has_numbers_for_a_target => Ok(()),
            Area::Targets(_) if targets.is_empty() => Err(Refusal::new("Choose a target.")),
            Area::Targets(most) => ensure(targets.len() <= most as usize, &format!("Choose no more than {most}.")),
            Area::Units(_) => ensure(!targets.is_empty(), "Tick who is caught in the area."),
        }
    }

    /// Whether the card's targets are chosen, not caught in an area.
    pub(super) fn chooses_targets(&self, card: &HavokkCard) -> bool {
        matches!(self.area_of(card), Area::Targets(_))
    }

    /// Whether a target makes a Spirit check against the card.
    pub(super) fn resists(&self, card: &HavokkCard, target: &Creature) -> bool {
        let unwilling = !target.side.is_friendly() || card.only_harms();
        self.chooses_targets(card) && unwilling && target.id != self.hero.id
    }

    pub(super) fn harmed_among<'a>(&self, card: &HavokkCard, targets: &'a [Creature]) -> Vec<&'a Creature> {
        let picks_out_foes =
            self.chooses_targets(card) && card.helps() && targets.iter().any(|target| !target.side.is_friendly());
        let escapes = |target: &Creature| self.spares(card, target) || (picks_out_foes && target.side.is_friendly());
        targets.iter().filter(|target| card.harms() && !escapes(target)).collect()
    }

    /// With no lead counted yet.
    pub(super) fn damage_reach(&self, card: &HavokkCard, harmed: usize) -> Reach {
        match harmed {
            1 if self.chooses_targets(card) => Reach::Single { lead: 0 },
            0 | 1 => Reach::Other,
            _ => Reach::Several,
        }
    }
}
