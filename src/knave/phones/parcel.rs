//! What one phone can hand to another. Timers hold the time left, so the clocks need not agree.

use serde::{Deserialize, Serialize};

use super::{Bulletin, Gift, brief};
use crate::knave::{ActiveSpell, Campaign, Character, HouseRules, Item, KnaveId, Purse};
use crate::play::{Clock, GameTime, Halt, Id, Line, RealTime, Referee, Refusal, Topic, ensure};

/// The id beside an item or coins names this one handing-over, so that it is taken only once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Parcel {
    Character(Character),
    Item(Id, Item),
    Coins(Id, Purse),
    /// The table code of format 1, which has no news.
    Table(TableState),
    Cards(#[serde(with = "brief::each")] Vec<Character>),
    News(Bulletin),
}

/// What all the phones at a table must agree on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableState {
    pub now: GameTime,
    #[serde(default, skip_serializing_if = "super::is_default")]
    pub running: bool,
    #[serde(default, with = "brief", skip_serializing_if = "super::is_default")]
    pub rules: HouseRules,
    #[serde(default, skip_serializing_if = "super::is_default")]
    pub active_shards: Vec<ActiveSpell>,
}

impl TableState {
    pub(super) fn validate(&self) -> Result<(), Refusal> {
        Clock { now: self.now, running_since: None }.validate()?;
        self.rules.validate()?;
        self.active_shards.iter().try_for_each(ActiveSpell::validate)
    }
}

impl Parcel {
    /// One line that says what it is.
    pub fn describe(&self) -> String {
        match self {
            Self::Character(knave) => format!("{}, level {}", knave.name, knave.level),
            Self::Item(_, item) => item.label(),
            Self::Coins(_, coins) => coins.in_words(),
            Self::Table(state) | Self::News(Bulletin { state, .. }) => format!("The table at {}", state.now),
            Self::Cards(cards) => {
                let names: Vec<&str> = cards.iter().map(|card| card.name.as_str()).collect();
                format!("The {} of {}", if names.len() == 1 { "card" } else { "cards" }, names.join(", "))
            }
        }
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        match self {
            Self::Character(knave) => knave.validate(),
            Self::Item(_, item) => {
                ensure(!item.is_burden(), "A burden cannot be given away.")?;
                item.validate()
            }
            Self::Coins(_, coins) => coins.validate(),
            Self::Table(state) => state.validate(),
            Self::Cards(cards) => cards.iter().try_for_each(|card| {
                ensure(card.lives_elsewhere() && card.items.is_empty(), "A card holds a whole knave.")?;
                card.validate()
            }),
            Self::News(bulletin) => bulletin.validate(),
        }
    }
}

impl Campaign {
    pub(crate) const PARCELS_REMEMBERED: usize = 200;

    /// The cards of all who live on this phone.
    pub fn pack_cards(&self, now: RealTime) -> Result<Parcel, Refusal> {
        let cards: Vec<Character> = self.at_home().map(|knave| self.card_of(knave, now)).collect();
        ensure(!cards.is_empty(), "No knave lives on this phone. Roll one on the Sheet first.")?;
        Ok(Parcel::Cards(cards))
    }

    pub(super) fn table_state(&self) -> TableState {
        TableState {
            now: self.clock.now,
            running: self.clock.running_since.is_some(),
            rules: self.rules.clone(),
            active_shards: self.active_spells.iter().filter(|spell| spell.shard.is_some()).cloned().collect(),
        }
    }

    /// Takes in a whole knave, in the place of any other version of them. An item that someone else here now has stays
    /// where it is.
    pub fn admit(&mut self, knave: &Character, referee: &mut Referee) -> Result<(), Refusal> {
        knave.validate()?;
        if knave.lives_elsewhere() {
            self.receive_card(knave, referee);
            return Ok(());
        }
        let (who, mut arriving) = (knave.id, knave.clone());
        let known = self.everyone().find(|known| known.id == who);
        let was_card = known.is_some_and(Character::lives_elsewhere);
        let news = if known.is_some() && !was_card { "is brought up to date" } else { "now lives on this phone" };
        referee.say(Line::good(format!("{} {news}", knave.name)));
        // Emptied first, so that only what others hold is in the way.
        self.seat_in_party(Character { items: Vec::new(), ..knave.clone() });
        self.close_offer(Gift::Knave { who });
        for item in &knave.items {
            if !self.make_way_for(item.id) {
                let holder = self.holder_of(item.id).unwrap_or_default();
                referee.say(Line::plain(format!("{} stays {holder}.", item.label())));
                arriving.remove(item.id)?;
            }
        }
        self.seat_in_party(arriving);
        if was_card && !self.table.returned.contains(&who) {
            self.table.returned.push(who);
        }
        Ok(())
    }

    pub(super) fn ensure_may_accept(&self, parcel: &Parcel, taker: Option<KnaveId>) -> Result<(), Refusal> {
        match parcel {
            Parcel::News(bulletin) => self.plan_catch_up(bulletin).map(drop),
            Parcel::Item(handover, _) | Parcel::Coins(handover, _) => {
                self.ensure_not_received(*handover)?;
                match taker {
                    Some(who) => self.knave_here(who)?.ensure_alive(),
                    None => ensure(matches!(parcel, Parcel::Item(..)), "Coins need a knave to take them."),
                }
            }
            _ => Ok(()),
        }
    }

    pub(super) fn ensure_not_received(&self, handover: Id) -> Result<(), Refusal> {
        ensure(!self.table.offers.iter().any(|offer| offer.handover == handover), "That is this phone's own code.")?;
        ensure(!self.parcels_received.contains(&handover), "This phone has already received that.")
    }

    /// With no `taker`, an item goes on the ground.
    pub(super) fn accept(
        &mut self,
        parcel: &Parcel,
        taker: Option<KnaveId>,
        referee: &mut Referee,
    ) -> Result<(), Halt> {
        parcel.validate()?;
        if let Parcel::Item(handover, _) | Parcel::Coins(handover, _) = parcel {
            self.parcels_received.insert(0, *handover);
            self.parcels_received.truncate(Self::PARCELS_REMEMBERED);
        }
        match parcel {
            Parcel::Character(knave) => self.accept_knave(knave, referee)?,
            Parcel::Item(_, item) => self.accept_item(item, taker, referee)?,
            Parcel::Coins(_, coins) => taker.map_or(Ok(()), |who| self.gain_coins(who, *coins, referee))?,
            Parcel::Table(state) => self.accept_state(state, referee)?,
            Parcel::Cards(cards) => cards.iter().for_each(|card| self.receive_card(card, referee)),
            Parcel::News(bulletin) => self.accept_table(bulletin, false, referee)?,
        }
        Ok(())
    }

    fn accept_knave(&mut self, knave: &Character, referee: &mut Referee) -> Result<(), Halt> {
        for (item, place) in self.contested_items(knave) {
            let topic = Topic::new("contested", format!("{place}. Who has it now?"));
            if !referee.confirm(topic, "Leave it where it is", &format!("Give it back to {}", knave.name))? {
                self.forget_item(item);
            }
        }
        Ok(self.admit(knave, referee)?)
    }

    fn accept_item(&mut self, item: &Item, taker: Option<KnaveId>, referee: &mut Referee) -> Result<(), Halt> {
        if !self.make_way_for(item.id) {
            let (label, holder) = (item.label(), self.holder_of(item.id).unwrap_or_default());
            let topic = Topic::new("contested", format!("{label} is already on this phone, {holder}. Move it?"));
            if !referee.confirm(topic, "Move it", "Leave it where it is")? {
                referee.say(Line::result(format!("{label} stays {holder}")));
                return Ok(());
            }
            self.forget_item(item.id);
        }
        match taker {
            Some(who) => self.gain(who, item.clone(), referee)?,
            None => {
                referee.say(Line::plain(format!("{} is on the ground.", item.label())));
                self.ground.push(Item { position: 0, ..item.clone() });
            }
        }
        Ok(())
    }

    fn accept_state(&mut self, state: &TableState, referee: &mut Referee) -> Result<(), Refusal> {
        self.move_clock_to(state.now, referee)?;
        self.rules = state.rules.clone();
        self.active_spells.retain(|known| state.active_shards.iter().all(|spell| spell.id != known.id));
        self.active_spells.extend(state.active_shards.iter().cloned());
        referee.say(Line::plain("The clock, house rules and active shards now match the other phone."));
        self.run_with_real_time(state.running, referee)
    }
}
