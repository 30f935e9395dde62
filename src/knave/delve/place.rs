//! A keyed place: a dungeon, a village, a stretch of road.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::knave::read::{KEY, Mention, Outline, OwnFoes, RoomNumber, foes_under, read_key};
use crate::play::{Field, Id, Refusal, check_text, ensure};
use crate::text::cut;

const MOST_ROOMS: usize = 1000;
const LONGEST_TEXT: usize = 20_000;
const LONGEST_ABOUT: usize = 100_000;
const MOST_CHARACTERS: usize = 500_000;

/// Counted up within a place and never used again, so that a tick cannot pass to another room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RoomId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyedPlace {
    pub campaign: Id,
    pub name: String,
    /// What the key says besides its rooms.
    pub about: String,
    pub rooms: Vec<Room>,
    pub rooms_made: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub id: RoomId,
    /// With its number, if it has one: "3. Guard room".
    pub name: String,
    pub text: String,
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Room {
    pub const NAME: Field = Field::new("room-name", "Name");
    pub const TEXT: Field = Field::new("room-text", "Text");
    const LONGEST_NAME: usize = 120;

    /// What its name starts with, if that is a number.
    pub fn number(&self) -> Option<RoomNumber> {
        RoomNumber::of(&self.name)
    }

    /// Whom it offers to fight.
    pub fn foes(&self, own: &OwnFoes) -> Vec<Mention> {
        foes_under(self.title(), &self.text, own)
    }

    /// Its name, less its number.
    pub fn title(&self) -> &str {
        RoomNumber::after(&self.name)
    }

    /// Its name and text as one, without saying twice a first sentence that serves as its name.
    pub(super) fn whole(&self) -> String {
        let title = self.title();
        let is_repeated = !title.is_empty() && self.text.replace("**", "").starts_with(title.trim_end_matches('…'));
        match self.name.strip_suffix(title).filter(|_| is_repeated) {
            Some(number) => format!("{number}{}", self.text),
            None => format!("{}\n{}", self.name, self.text).trim_end().to_owned(),
        }
    }
}

impl KeyedPlace {
    pub const NAME: Field = Field::new("name", "Name");
    pub const ABOUT: Field = Field::new("about", "About");

    pub fn empty(campaign: Id) -> Self {
        Self { campaign, name: "The dungeon".to_owned(), about: String::new(), rooms: Vec::new(), rooms_made: 0 }
    }

    pub fn from_outline(campaign: Id, mut outline: Outline) -> Result<Self, Refusal> {
        let mut place = Self::empty(campaign);
        place.name = outline.title.take().map_or(place.name, |title| cut(&title, Room::LONGEST_NAME));
        place.add_rooms(&outline)?;
        Ok(place)
    }

    pub fn from_key(campaign: Id, key: &str) -> Result<Self, Refusal> {
        Self::from_outline(campaign, read_key(key)?)
    }

    /// A small dungeon of our own.
    pub fn sample(campaign: Id) -> Self {
        Self::from_key(campaign, include_str!("sample.md")).expect("the sample is a sound key")
    }

    pub fn room(&self, id: RoomId) -> Result<&Room, Refusal> {
        Ok(&self.rooms[self.position(id)?])
    }

    /// Returns a deleted room to where it stood, or adds it anew if its id is no longer its own.
    pub fn put_back(&mut self, room: Room) {
        if room.id.0 > self.rooms_made || self.room(room.id).is_ok() {
            return self.add_room(room.name, room.text);
        }
        let older = self.rooms.iter().rposition(|other| other.id < room.id);
        self.rooms.insert(older.map_or(0, |older| older + 1), room);
    }

    pub(super) fn check_limits(&self) -> Result<(), Refusal> {
        check_text(Self::NAME, &self.name, 1..=Room::LONGEST_NAME)?;
        check_text(Self::ABOUT, &self.about, 0..=LONGEST_ABOUT)?;
        ensure(self.rooms.len() <= MOST_ROOMS, &format!("A place can have at most {MOST_ROOMS} rooms."))?;
        let mut ids = BTreeSet::new();
        for room in &self.rooms {
            ensure(room.id.0 <= self.rooms_made && ids.insert(room.id), "The rooms' ids are in disorder.")?;
            check_text(Room::NAME, &room.name, 1..=Room::LONGEST_NAME)?;
            check_text(Room::TEXT.called(format!("The text of {}", room.name)), &room.text, 0..=LONGEST_TEXT)?;
        }
        let characters: usize = self.rooms.iter().map(|room| room.text.chars().count()).sum();
        ensure(characters <= MOST_CHARACTERS, &format!("A place can hold at most {MOST_CHARACTERS} characters."))
    }

    pub(super) fn position(&self, id: RoomId) -> Result<usize, Refusal> {
        self.rooms.iter().position(|room| room.id == id).ok_or_else(|| Refusal::new("That room is no longer here."))
    }

    pub(super) fn add_room(&mut self, name: String, text: String) {
        self.rooms_made = self.rooms_made.saturating_add(1);
        self.rooms.push(Room { id: RoomId(self.rooms_made), name, text });
    }

    pub(super) fn add_rooms(&mut self, outline: &Outline) -> Result<(), Refusal> {
        let rooms: Vec<_> = outline.rooms().take(MOST_ROOMS + 1).collect();
        if rooms.is_empty() {
            return Err(Refusal::of_field(KEY, "Paste or type a room or more, such as “1. Cellar. It is damp.”"));
        }
        let parts = [std::mem::take(&mut self.about), outline.title.clone().unwrap_or_default(), outline.about()];
        self.about = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n");
        rooms.into_iter().for_each(|(name, text)| self.add_room(name, text));
        self.check_limits().map_err(|fault| Refusal::of_field(KEY, fault.reason))
    }
}
