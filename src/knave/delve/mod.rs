//! Running a campaign: dungeon, wilds and town, the key, hirelings, loot, threads and the recap. Knave rules none of
//! it, so it is ours.

mod bearer;
mod bearer_command;
mod bearer_joining;
mod bearer_upkeep;
mod checks;
mod coins;
mod command;
mod evenings;
mod exits;
mod gathering;
mod improvise;
mod log;
mod loot;
mod loot_command;
mod note;
mod place;
mod place_command;
mod previously;
mod recap;
mod reference;
mod region;
mod ruling;
mod sighting;
mod tables;
mod thread;
mod thread_keeping;
mod town;
mod town_days;
mod trail;
mod travel;
mod upgrade;
mod walking;
mod wandering;
mod wilds;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use bearer::{Bearer, BearerChanges, BearerId, Hireling};
pub use bearer_command::BearerCommand;
pub(super) use checks::SMALL_HOURS;
pub use coins::{Coin, Sum};
pub use command::DelveCommand;
pub use evenings::Evenings;
pub use exits::Exit;
pub use gathering::Hoard;
pub use log::{LogRow, log_rows};
pub use loot::Loot;
pub use loot_command::LootCommand;
pub use note::{CampaignNote, NoteCommand};
pub use place::{KeyedPlace, Room, RoomId};
pub use place_command::PlaceCommand;
pub use previously::Previously;
pub use recap::Recap;
pub use reference::entries;
pub use region::Region;
pub use ruling::Ruling;
pub use sighting::{Sighted, Sighting};
pub use tables::{ROOMS, RUMOURS, TRAPS, TREASURE, is_of_wanderers, tables};
pub use thread::Thread;
pub use town::{Jobseeker, Town};
pub use trail::{NamedRoom, RoomMemory, RoomRef, Trail};
pub(super) use upgrade::upgrade;
pub use wandering::{Check, Turn, Wandering};
pub use wilds::{Journey, Terrain, is_dark};

use super::is_default;
use crate::knave::{Item, ItemId};
use crate::play::{GameTime, Id, Refusal, ensure};

/// What a campaign keeps of its delving. Places and notes are documents of their own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Delve {
    #[serde(skip_serializing_if = "is_default")]
    pub region: Region,
    /// The dungeon's. The journey and the town have their own.
    pub wandering: Wandering,
    #[serde(skip_serializing_if = "is_default")]
    pub journey: Journey,
    #[serde(skip_serializing_if = "is_default")]
    pub town: Town,
    pub switched_off: BTreeSet<Ruling>,
    /// The last few, oldest first.
    pub turns: Vec<Turn>,
    /// When the party meant to wake, from a night that wanderers broke.
    #[serde(skip_serializing_if = "is_default")]
    pub night_broken_until: Option<GameTime>,
    pub sighting: Option<Sighting>,
    /// By place. Like trails and memories, they are kept here so that a tick does not rewrite a whole key.
    pub visited: BTreeMap<Id, BTreeSet<RoomId>>,
    #[serde(skip_serializing_if = "is_default")]
    pub trails: Vec<Trail>,
    #[serde(skip_serializing_if = "is_default")]
    pub memories: Vec<RoomMemory>,
    #[serde(skip_serializing_if = "is_default")]
    pub threads: Vec<Thread>,
    #[serde(skip_serializing_if = "is_default")]
    pub evenings: Evenings,
    pub bearers: Vec<Bearer>,
    pub loot: Loot,
}

impl Delve {
    pub fn follows(&self, ruling: Ruling) -> bool {
        !self.switched_off.contains(&ruling)
    }

    /// Those of the region that the party is in.
    pub fn checks(&self) -> &Wandering {
        [&self.wandering, &self.journey.wandering, &self.town.wandering][self.region as usize]
    }

    fn checks_mut(&mut self) -> &mut Wandering {
        match self.region {
            Region::Dungeon => &mut self.wandering,
            Region::Wilds => &mut self.journey.wandering,
            Region::Town => &mut self.town.wandering,
        }
    }

    /// What hirelings, mounts and chests hold, and the loot.
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.bearers.iter().flat_map(|bearer| &bearer.items).chain(&self.loot.things)
    }

    pub fn items_mut(&mut self) -> impl Iterator<Item = &mut Item> {
        self.bearers.iter_mut().flat_map(|bearer| &mut bearer.items).chain(&mut self.loot.things)
    }

    pub(crate) fn remove_item(&mut self, id: ItemId) -> Option<Item> {
        let mut heaps = self.bearers.iter_mut().map(|bearer| &mut bearer.items).chain([&mut self.loot.things]);
        heaps.find_map(|heap| Some(heap.remove(heap.iter().position(|item| item.id == id)?)))
    }

    /// Keeps only what is the party's own, so that a player's copy knows no room or thread, and makes no check.
    pub(crate) fn hide_secrets(&mut self) {
        let Self { switched_off, bearers, loot, .. } = std::mem::take(self);
        *self = Self { switched_off, bearers, loot, ..Self::default() };
    }

    pub(crate) fn validate(&self) -> Result<(), Refusal> {
        self.wandering.validate()?;
        self.journey.validate()?;
        self.town.validate()?;
        ensure(self.turns.len() <= Turn::KEPT, "Too many turns are remembered.")?;
        self.sighting.iter().try_for_each(Sighting::validate)?;
        self.validate_rooms()?;
        Thread::validate_all(&self.threads)?;
        Bearer::validate_all(&self.bearers)?;
        self.loot.validate()?;
        self.items().try_for_each(Item::validate)?;
        ensure(!self.items().any(Item::is_burden), "A burden cannot be put down.")
    }
}
