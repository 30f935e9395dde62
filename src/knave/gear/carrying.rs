//! Gaining, moving, dropping and handing over things.

use crate::dice::Die;
use crate::knave::{Campaign, Effect, Item, ItemKind, Purse, QUICK_SLOTS, ShardStatus, rounds};
use crate::play::{Choice, Halt, Id, Line, Referee, Refusal, Span, check_range, ensure};

const QUICK_RULE: &str = "knave.rule.quick-slots";
const GROUND_RULE: &str = "knave.rule.ground";

impl Campaign {
    /// Gives a character an item, which goes on the ground if there is no room.
    pub fn gain(&mut self, who: Id, mut item: Item, referee: &mut Referee) -> Result<(), Refusal> {
        item.validate()?;
        let (id, label) = (item.id, item.label());
        let in_fight = self.in_fight();
        let knave = self.knave_mut(who)?;
        item.shard_mut().into_iter().for_each(|shard| shard.taken_by(who));
        let wielded = in_fight || item.spell().is_some() || matches!(item.kind, ItemKind::Weapon(_) | ItemKind::Shield);
        if let Some(left_over) = if wielded { knave.hold(item) } else { knave.stow(item) } {
            referee.say(
                Line::plain(format!("{} has no room, so {label} is on the ground.", knave.name)).rule(GROUND_RULE),
            );
            self.ground.push(Item { position: 0, ..left_over });
            return Ok(());
        }
        let item = knave.item(id)?;
        let place = if item.at_hand() { "at hand" } else { "in the pack" };
        referee.say(Line::plain(format!("{} has {label} {place}.", knave.name)));
        if let Some(status @ ShardStatus::Claimed(..)) = item.shard().map(|shard| shard.status(Some(who))) {
            referee.say(Line::plain(format!("{}.", status.sentence())).rule("knave.rule.attuning"));
        }
        Ok(())
    }

    /// Takes an item from whoever has it, or from the ground.
    pub fn take_out(&mut self, id: Id) -> Result<Item, Refusal> {
        let item = self.item(id)?;
        ensure(!item.is_burden(), "A burden cannot be dropped or given away.")?;
        self.remove_item(id).ok_or_else(|| Refusal::new("That item is no longer here."))
    }

    pub fn drop_item(&mut self, id: Id, referee: &mut Referee) -> Result<(), Refusal> {
        self.ensure_can_handle(id)?;
        self.let_fall(id, referee)
    }

    pub fn pick_up(&mut self, who: Id, id: Id, referee: &mut Referee) -> Result<(), Refusal> {
        ensure(self.ground.iter().any(|item| item.id == id), "That is no longer on the ground.")?;
        self.give(id, who, referee)
    }

    /// Hands an item to someone on this phone. A shard keeps its aura, whose owner is still near.
    pub fn give(&mut self, id: Id, to: Id, referee: &mut Referee) -> Result<(), Refusal> {
        self.ensure_can_handle(id)?;
        let (item, taker) = (self.item(id)?, self.knave(to)?);
        ensure(!taker.is_dead(), &format!("{} is dead.", taker.name))?;
        ensure(taker.item(id).is_err(), &format!("{} already has it.", taker.name))?;
        ensure(
            taker.has_room(item.slots),
            &format!("{} has no room for {}. Drop something first.", taker.name, item.name),
        )?;
        let item = self.take_out(id)?;
        self.gain(to, item, referee)
    }

    /// Hands an item to someone who is not on this phone, and says what they must write down.
    pub fn give_away(&mut self, id: Id, referee: &mut Referee) -> Result<(), Refusal> {
        self.ensure_can_handle(id)?;
        let item = self.take_out(id)?;
        let aura = item.shard().map(|shard| shard.status(None).sentence());
        referee.say(Line::plain(format!("{} is handed over.", item.label())).working(aura.unwrap_or_default()));
        Ok(())
    }

    pub fn discard(&mut self, id: Id, referee: &mut Referee) -> Result<(), Refusal> {
        referee.say(Line::plain(format!("{} is gone.", self.take_out(id)?.label())));
        Ok(())
    }

    pub fn clear_ground(&mut self, referee: &mut Referee) -> Result<(), Refusal> {
        let left: Vec<String> = self.ground.drain(..).map(|item| item.label()).collect();
        ensure(!left.is_empty(), "Nothing is on the ground.")?;
        referee.say(Line::plain(format!("Left behind: {}.", left.join(", "))).rule(GROUND_RULE));
        Ok(())
    }

    pub fn use_one(&mut self, who: Id, id: Id, referee: &mut Referee) -> Result<(), Refusal> {
        self.ensure_can_handle(id)?;
        let knave = self.knave_mut(who)?;
        let item = knave.item(id)?;
        referee.say(Line::plain(format!("{}: {} left.", item.name, item.count - 1)));
        knave.use_one(id)
    }

    /// Repenting, or making amends.
    pub fn lift_burden(&mut self, who: Id, id: Id, referee: &mut Referee) -> Result<(), Refusal> {
        let burden = self.knave_mut(who)?.remove(id)?;
        ensure(burden.is_burden(), "That is not a burden.")?;
        referee.say(Line::good(format!("A burden lifts: {}", burden.name)).rule("knave.rule.burden"));
        Ok(())
    }

    /// Reorders the slots, which is free only outside a fight.
    pub fn move_item(&mut self, who: Id, id: Id, slot: i32, referee: &mut Referee) -> Result<(), Refusal> {
        ensure(!self.in_fight(), "In a fight the slots cannot be reordered. Search the pack instead.")?;
        let knave = self.knave_mut(who)?;
        check_range("Slot", slot, 1..=knave.capacity().into())?;
        knave.shift(id, slot);
        let item = knave.item(id)?;
        referee.say(Line::plain(format!("{} is in slot {}.", item.name, item.position)));
        Ok(())
    }

    /// `to` is none for someone who is not on this phone.
    pub fn give_coins(&mut self, from: Id, to: Option<Id>, coins: Purse, referee: &mut Referee) -> Result<(), Refusal> {
        let giver = self.knave_mut(from)?;
        giver.purse.ensure_holds(coins)?;
        giver.purse = giver.purse.with(coins, -1);
        referee.say(Line::plain(format!("{} hands over {}.", giver.name, coins.in_words())));
        to.map_or(Ok(()), |to| self.gain_coins(to, coins, referee))
    }

    pub fn gain_coins(&mut self, who: Id, coins: Purse, referee: &mut Referee) -> Result<(), Refusal> {
        coins.validate()?;
        ensure(coins != Purse::default(), "Enter how many coins.")?;
        let knave = self.knave_mut(who)?;
        knave.purse = knave.purse.with(coins, 1);
        referee.say(Line::plain(format!("{} gains {}.", knave.name, coins.in_words())));
        if knave.slots_used() > knave.capacity() {
            let working = format!("{} slots used of {}", knave.slots_used(), knave.capacity());
            referee.say(Line::bad("That is more than can be carried").working(working).rule("knave.rule.slots"));
        }
        Ok(())
    }

    /// Brings an item to hand: at once, or in a fight after a search of 1d6 rounds.
    pub(crate) fn fetch(&mut self, who: Id, id: Id, referee: &mut Referee) -> Result<(), Halt> {
        let knave = self.knave(who)?;
        knave.ensure_conscious()?;
        let item = knave.item(id)?;
        let name = item.name.clone();
        ensure(!item.at_hand(), &format!("{name} is already at hand."))?;
        ensure(item.slots <= QUICK_SLOTS, &format!("{name} is too big for the four quick slots."))?;
        let searching = knave.conditions.iter().any(|held| matches!(held.effect, Effect::Searching(..)));
        ensure(!searching, &format!("{} is already searching the pack.", knave.name))?;

        let mut places: Vec<(i32, Choice)> = Vec::new();
        for start in 1..=QUICK_SLOTS + 1 - item.slots {
            let in_the_way = |other: &&Item| other.id != id && other.overlaps(start..start + item.slots);
            let names: Vec<String> = knave.items.iter().filter(in_the_way).map(Item::label).collect();
            let label = names.join(" and ");
            if label.is_empty() {
                places = vec![(start, Choice::new(start, label))];
                break;
            } else if places.iter().all(|(_, choice)| choice.label != label) {
                places.push((start, Choice::new(start, label)));
            }
        }
        let slot = referee.choose(&format!("What goes into the pack to make room for {name}?"), places)?;

        if !self.in_fight() {
            self.knave_mut(who)?.shift(id, slot);
            referee.say(Line::plain(format!("{name} is at hand.")).rule(QUICK_RULE));
            return Ok(());
        }
        let roll = referee.roll(Die::D6, "Rounds of searching")?;
        let lasts = Span::ROUND * roll.total().unsigned_abs();
        referee.say(Line::result(format!("{} to find {name}", rounds(lasts))).dice(roll.shown()).rule(QUICK_RULE));
        let searching = Effect::Searching(id, slot);
        Ok(self.afflict(who, &format!("Searching for {name}"), "", searching, Some(lasts), referee)?)
    }

    /// In a fight, what its carrier has in the pack cannot be used.
    pub(crate) fn ensure_within_reach(&self, item: &Item) -> Result<(), Refusal> {
        let reason = format!("{} is in the pack. In a fight, finding it takes 1d6 rounds.", item.name);
        ensure(!self.in_fight() || item.at_hand(), &reason)
    }

    /// Whether an item can be used, dropped or passed on just now.
    pub(crate) fn ensure_can_handle(&self, id: Id) -> Result<(), Refusal> {
        let item = self.item(id)?;
        ensure(!item.is_burden(), "A burden cannot be dropped or given away.")?;
        if let Some(timer) = item.out_of_reach {
            return Err(Refusal::new(format!("{} cannot be picked up for {}.", item.name, rounds(timer.left))));
        }
        if self.carrier(id).is_some() { self.ensure_within_reach(item) } else { Ok(()) }
    }

    pub(crate) fn let_fall(&mut self, id: Id, referee: &mut Referee) -> Result<(), Refusal> {
        let item = self.take_out(id)?;
        referee.say(Line::plain(format!("{} is on the ground.", item.label())).rule(GROUND_RULE));
        self.ground.push(item);
        Ok(())
    }

    pub(crate) fn remove_item(&mut self, id: Id) -> Option<Item> {
        let lying = self.ground.iter().position(|item| item.id == id).map(|index| self.ground.remove(index));
        lying.or_else(|| self.party.iter_mut().find_map(|knave| knave.remove(id).ok()))
    }
}

impl Purse {
    /// Such as "2 gold, 15 copper".
    pub fn in_words(self) -> String {
        let kinds = [(self.gold, "gold"), (self.silver, "silver"), (self.copper, "copper")];
        let held: Vec<_> =
            kinds.iter().filter(|(count, _)| *count != 0).map(|(count, kind)| format!("{count} {kind}")).collect();
        if held.is_empty() { "no coins".to_owned() } else { held.join(", ") }
    }

    pub(crate) fn ensure_holds(self, coins: Self) -> Result<(), Refusal> {
        ensure(coins != Self::default(), "Enter how many coins to hand over.")?;
        check_range("Copper", coins.copper, 0..=self.copper.into())?;
        check_range("Silver", coins.silver, 0..=self.silver.into())?;
        check_range("Gold", coins.gold, 0..=self.gold.into())
    }

    fn with(self, coins: Self, sign: i32) -> Self {
        Self {
            copper: self.copper + sign * coins.copper,
            silver: self.silver + sign * coins.silver,
            gold: self.gold + sign * coins.gold,
        }
    }
}
