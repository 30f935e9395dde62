//! The parts of a campaign that the bin keeps, and the way back for each.

use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;

use super::kind::CHARACTER;
use super::part::Part;
use super::summary::Summary;
use crate::dice::Luck;
use crate::knave::delve::{KeyedPlace, Room};
use crate::knave::{Campaign, Item, Knave, Spell};
use crate::play::{self, Id, RealTime, Refusal, ensure};

impl Part for Knave {
    type Home = Campaign;

    const NAME: &'static str = CHARACTER.name;
    const LABEL: &'static str = CHARACTER.label;

    fn ids(campaign: &Campaign) -> Vec<Id> {
        campaign.everyone().filter(|knave| !knave.lives_elsewhere()).map(|knave| knave.id.into()).collect()
    }

    fn copy(campaign: &Campaign, id: Id, _: &Summary) -> Option<Self> {
        campaign.everyone().find(|knave| knave.id == id.into()).cloned()
    }

    fn title(&self) -> String {
        self.name.clone()
    }

    fn put_back(self, campaign: &mut Campaign, now: RealTime) -> Result<String, Refusal> {
        let admit = |campaign: &mut Campaign, referee: &mut play::Referee| campaign.admit(&self, referee);
        *campaign = play::edit(campaign, &mut Luck::seeded(now.0), now, &admit)?.state;
        Ok(format!("{} is in {}.", self.name, campaign.name))
    }
}

/// The card of a knave who lives on another phone.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct KeptCard(Knave);

impl Part for KeptCard {
    type Home = Campaign;

    const NAME: &'static str = "knave-card";
    const LABEL: &'static str = "Card of a knave";

    fn ids(campaign: &Campaign) -> Vec<Id> {
        campaign.everyone().filter(|knave| knave.lives_elsewhere()).map(|knave| knave.id.into()).collect()
    }

    /// One that gives way to the knave's own sheet is not missed.
    fn copy(campaign: &Campaign, id: Id, other: &Summary) -> Option<Self> {
        Knave::copy(campaign, id, other).filter(|_| !other.has_sheet_of(id)).map(Self)
    }

    fn title(&self) -> String {
        self.0.name.clone()
    }

    fn is_in(&self, campaign: &Campaign, _: Id) -> bool {
        campaign.everyone().any(|knave| knave.id == self.0.id)
    }

    fn put_back(self, campaign: &mut Campaign, now: RealTime) -> Result<String, Refusal> {
        self.0.put_back(campaign, now)
    }
}

impl Part for Item {
    type Home = Campaign;

    const NAME: &'static str = "item";
    const LABEL: &'static str = "Item";

    fn ids(campaign: &Campaign) -> Vec<Id> {
        let items = campaign.everyone().flat_map(|knave| &knave.items).chain(campaign.delve.items());
        items.filter(|item| !item.is_burden()).map(|item| item.id.into()).collect()
    }

    /// What leaves with its owner is kept with them.
    fn copy(campaign: &Campaign, id: Id, other: &Summary) -> Option<Self> {
        let staying = campaign.everyone().filter(|knave| other.has_sheet_of(knave.id.into()));
        staying.flat_map(|knave| &knave.items).chain(campaign.delve.items()).find(|item| item.id == id.into()).cloned()
    }

    fn title(&self) -> String {
        self.label()
    }

    /// The loot always has a slot free, which its last owner may not.
    fn put_back(self, campaign: &mut Campaign, _: RealTime) -> Result<String, Refusal> {
        let words = format!("{} is in the loot in {}.", self.label(), campaign.name);
        campaign.delve.loot.things.push(Self { position: 0, out_of_reach: None, ..self });
        Ok(words)
    }
}

impl Part for Spell {
    type Home = Campaign;

    const NAME: &'static str = "spell";
    const LABEL: &'static str = "Spell";

    fn ids(campaign: &Campaign) -> Vec<Id> {
        campaign.own_spells.iter().map(id_from_name).collect()
    }

    fn copy(campaign: &Campaign, id: Id, _: &Summary) -> Option<Self> {
        campaign.own_spells.iter().find(|spell| id_from_name(spell) == id).cloned()
    }

    fn title(&self) -> String {
        self.name.clone()
    }

    fn put_back(self, campaign: &mut Campaign, _: RealTime) -> Result<String, Refusal> {
        ensure(campaign.own_spells.iter().all(|own| own.name != self.name), "There is a spell of that name already.")?;
        let words = format!("{} is among the spells of {} again.", self.name, campaign.name);
        campaign.own_spells.push(self);
        Ok(words)
    }
}

/// A Knave spell has no id: its name is what tells it apart. The id is stored, and std's hasher may change with Rust.
fn id_from_name(spell: &Spell) -> Id {
    Id(SipHasher13::new().hash(spell.name.as_bytes()))
}

impl Part for Room {
    type Home = KeyedPlace;

    const NAME: &'static str = "room";
    const LABEL: &'static str = "Room";

    fn ids(place: &KeyedPlace) -> Vec<Id> {
        place.rooms.iter().map(|room| Id(room.id.0.into())).collect()
    }

    fn copy(place: &KeyedPlace, id: Id, _: &Summary) -> Option<Self> {
        place.rooms.iter().find(|room| u64::from(room.id.0) == id.0).cloned()
    }

    fn title(&self) -> String {
        self.name.clone()
    }

    /// After an Undo, a new room may have taken its id.
    fn is_in(&self, place: &KeyedPlace, _: Id) -> bool {
        place.rooms.contains(self)
    }

    fn put_back(self, place: &mut KeyedPlace, _: RealTime) -> Result<String, Refusal> {
        let words = format!("{} is in {} again.", self.name, place.name);
        place.put_back(self);
        Ok(words)
    }
}
