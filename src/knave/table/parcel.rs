//! What one phone can hand to another. Timers hold the time left, so the clocks need not agree.

use serde::{Deserialize, Serialize};

use crate::knave::{ActiveSpell, Campaign, Character, HouseRules, Item, ItemId, KnaveId, Purse};
use crate::play::{Clock, GameTime, Id, Line, Referee, Refusal, ensure};

/// The id beside an item or coins names this one handing-over, so that it is taken only once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Parcel {
    Character(Character),
    Item(Id, Item),
    Coins(Id, Purse),
    Table(TableState),
}

/// What all the phones at a table must agree on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableState {
    pub now: GameTime,
    pub running: bool,
    pub rules: HouseRules,
    pub active_shards: Vec<ActiveSpell>,
}

impl Parcel {
    /// One line, to show before it is accepted.
    pub fn describe(&self) -> String {
        match self {
            Self::Character(knave) => {
                format!("{}, level {}, {} of {} HP", knave.name, knave.level, knave.hp, knave.max_hp)
            }
            Self::Item(_, item) => match item.shard() {
                Some(shard) => {
                    format!("{} ({}). {}", item.name, shard.spell.school.name(), shard.status(None).sentence())
                }
                None => item.label(),
            },
            Self::Coins(_, coins) => coins.in_words(),
            Self::Table(table) => {
                let names: Vec<&str> = table.active_shards.iter().map(|spell| spell.name.as_str()).collect();
                let active = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
                format!("{}, with the house rules. Active shards: {active}", table.now)
            }
        }
    }

    /// Whether [`Campaign::receive`] must be told which character takes it.
    pub fn needs_taker(&self) -> bool {
        matches!(self, Self::Item(..) | Self::Coins(..))
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        match self {
            Self::Character(knave) => knave.validate(),
            Self::Item(_, item) => {
                ensure(!item.is_burden(), "A burden cannot be given away.")?;
                item.validate()
            }
            Self::Coins(_, coins) => coins.validate(),
            Self::Table(table) => {
                Clock { now: table.now, running_since: None }.validate()?;
                table.rules.validate()?;
                table.active_shards.iter().try_for_each(ActiveSpell::validate)
            }
        }
    }
}

impl Campaign {
    pub(crate) const PARCELS_REMEMBERED: usize = 200;

    pub fn pack_character(&self, who: KnaveId) -> Result<Parcel, Refusal> {
        Ok(Parcel::Character(self.knave(who)?.clone()))
    }

    /// `handover` is a fresh random id.
    pub fn pack_item(&self, item: ItemId, handover: Id) -> Result<Parcel, Refusal> {
        self.ensure_can_handle(item)?;
        Ok(Parcel::Item(handover, Item { position: 0, ..self.item(item)?.clone() }))
    }

    /// `handover` is a fresh random id.
    pub fn pack_coins(&self, who: KnaveId, coins: Purse, handover: Id) -> Result<Parcel, Refusal> {
        self.knave(who)?.purse.ensure_holds(coins)?;
        Ok(Parcel::Coins(handover, coins))
    }

    pub fn pack_table(&self) -> Parcel {
        Parcel::Table(TableState {
            now: self.clock.now,
            running: self.clock.running_since.is_some(),
            rules: self.rules.clone(),
            active_shards: self.active_spells.iter().filter(|spell| spell.shard.is_some()).cloned().collect(),
        })
    }

    /// With no `taker`, an item goes on the ground. A character who is already here is brought up to date.
    pub fn receive(&mut self, parcel: &Parcel, taker: Option<KnaveId>, referee: &mut Referee) -> Result<(), Refusal> {
        parcel.validate()?;
        match parcel {
            Parcel::Character(knave) => self.receive_character(knave, referee),
            Parcel::Item(handover, item) => {
                self.sign_for(*handover)?;
                // A giver who forgot to let go still has a stale copy when the item comes back.
                self.forget_item(item.id);
                let Some(taker) = taker else {
                    referee.say(Line::plain(format!("{} is on the ground.", item.label())));
                    self.ground.push(Item { position: 0, ..item.clone() });
                    return Ok(());
                };
                self.gain(taker, item.clone(), referee)
            }
            Parcel::Coins(handover, coins) => {
                self.sign_for(*handover)?;
                self.gain_coins(
                    taker.ok_or_else(|| Refusal::new("Coins need a character to take them."))?,
                    *coins,
                    referee,
                )
            }
            Parcel::Table(table) => {
                self.move_clock_to(table.now, referee)?;
                self.rules = table.rules.clone();
                self.active_spells.retain(|known| table.active_shards.iter().all(|spell| spell.id != known.id));
                self.active_spells.extend(table.active_shards.iter().cloned());
                referee.say(Line::plain("The clock, house rules and active shards now match the other phone."));
                self.run_with_real_time(table.running, referee)
            }
        }
    }

    /// The giver's side, once the other phone has it. `giver` matters only for coins.
    pub fn let_go(&mut self, parcel: &Parcel, giver: Option<KnaveId>, referee: &mut Referee) -> Result<(), Refusal> {
        match parcel {
            Parcel::Character(knave) => self.remove_knave(knave.id, referee),
            Parcel::Item(_, item) => self.discard(item.id, referee),
            Parcel::Coins(_, coins) => self.give_coins(
                giver.ok_or_else(|| Refusal::new("Coins need a character to give them."))?,
                None,
                *coins,
                referee,
            ),
            Parcel::Table(_) => Ok(()),
        }
    }

    fn receive_character(&mut self, knave: &Character, referee: &mut Referee) -> Result<(), Refusal> {
        self.graveyard.retain(|grave| grave.character.id != knave.id);
        knave.items.iter().for_each(|item| self.forget_item(item.id));
        let news = match self.knave_mut(knave.id) {
            Ok(known) => {
                known.clone_from(knave);
                "is brought up to date"
            }
            Err(_) => {
                self.party.push(knave.clone());
                "joins the party"
            }
        };
        referee.say(Line::good(format!("{} {news}", knave.name)));
        Ok(())
    }

    fn forget_item(&mut self, id: ItemId) {
        self.remove_item(id);
        self.graveyard.iter_mut().for_each(|grave| grave.character.items.retain(|item| item.id != id));
    }

    fn sign_for(&mut self, handover: Id) -> Result<(), Refusal> {
        ensure(!self.parcels_received.contains(&handover), "This phone has already received that.")?;
        self.parcels_received.insert(0, handover);
        self.parcels_received.truncate(Self::PARCELS_REMEMBERED);
        Ok(())
    }
}
