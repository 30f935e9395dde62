//! A keyed place: a dungeon, a village, a stretch of road.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Key, read_key};
use crate::play::{Action, Document, Field, Halt, Id, Line, Referee, Refusal, check_text, ensure};

const MOST_ROOMS: usize = 1000;
const LONGEST_TEXT: usize = 20_000;
const MOST_CHARACTERS: usize = 500_000;

/// Counted up within a place and never used again, so that a tick cannot pass to another room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RoomId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyedPlace {
    pub campaign: Id,
    pub name: String,
    /// What the key says before its first room.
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlaceCommand {
    Edit { name: Option<String>, about: Option<String> },
    AddRooms { key: String },
    AddRoom { name: String, text: String },
    EditRoom { room: RoomId, name: Option<String>, text: Option<String> },
    DeleteRoom { room: RoomId },
    MoveTo { campaign: Id },
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Room {
    pub const NAME: Field = Field::new("room-name", "Name");
    pub const TEXT: Field = Field::new("room-text", "Text");
    pub(super) const LONGEST_NAME: usize = 120;
}

impl KeyedPlace {
    pub const NAME: Field = Field::new("name", "Name");
    pub const ABOUT: Field = Field::new("about", "About");
    pub const KEY: Field = Field::new("key", "Key");

    pub fn empty(campaign: Id) -> Self {
        Self { campaign, name: "The dungeon".to_owned(), about: String::new(), rooms: Vec::new(), rooms_made: 0 }
    }

    pub fn from_key(campaign: Id, key: &str) -> Result<Self, Refusal> {
        let (mut place, mut key) = (Self::empty(campaign), read_key(key));
        place.name = key.title.take().unwrap_or(place.name);
        place.take_key(key)?;
        Ok(place)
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
        self.rooms.insert(self.rooms.partition_point(|other| other.id < room.id), room);
    }

    fn position(&self, id: RoomId) -> Result<usize, Refusal> {
        self.rooms.iter().position(|room| room.id == id).ok_or_else(|| Refusal::new("That room is no longer here."))
    }

    fn add_room(&mut self, name: String, text: String) {
        self.rooms_made = self.rooms_made.saturating_add(1);
        self.rooms.push(Room { id: RoomId(self.rooms_made), name, text });
    }

    fn take_key(&mut self, key: Key) -> Result<(), Refusal> {
        if key.rooms.is_empty() {
            return Err(Refusal::of_field(Self::KEY, "Paste or type a room or more, such as “1. Cellar. It is damp.”"));
        }
        let parts = [std::mem::take(&mut self.about), key.title.unwrap_or_default(), key.about];
        self.about = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n");
        key.rooms.into_iter().for_each(|(name, text)| self.add_room(name, text));
        self.validate().map_err(|fault| Refusal::of_field(Self::KEY, fault.reason))
    }
}

impl Document for KeyedPlace {
    type Command = PlaceCommand;

    const KIND: &'static str = "place";

    fn title(&self) -> String {
        self.name.clone()
    }

    fn validate(&self) -> Result<(), Refusal> {
        check_text(Self::NAME, &self.name, 1..=Room::LONGEST_NAME)?;
        check_text(Self::ABOUT, &self.about, 0..=LONGEST_TEXT)?;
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

    fn deserves_spare_copy(&self) -> bool {
        false
    }
}

impl Action<KeyedPlace> for PlaceCommand {
    fn run(&self, place: &mut KeyedPlace, referee: &mut Referee) -> Result<(), Halt> {
        let set = |value: &mut String, new: &Option<String>| new.iter().for_each(|new| new.trim().clone_into(value));
        match self {
            Self::Edit { name, about } => {
                set(&mut place.name, name);
                set(&mut place.about, about);
            }
            Self::AddRooms { key } => {
                let key = read_key(key);
                referee.say(Line::plain(format!("Added {}.", key.count())));
                place.take_key(key)?;
            }
            Self::AddRoom { name, text } => place.add_room(name.trim().to_owned(), text.trim().to_owned()),
            Self::EditRoom { room, name, text } => {
                let position = place.position(*room)?;
                set(&mut place.rooms[position].name, name);
                set(&mut place.rooms[position].text, text);
            }
            Self::DeleteRoom { room } => {
                let position = place.position(*room)?;
                referee.say(Line::plain(format!("{} is deleted.", place.rooms.remove(position).name)));
            }
            Self::MoveTo { campaign } => place.campaign = *campaign,
        }
        Ok(())
    }

    fn describe(&self, place: &KeyedPlace) -> String {
        let name = |id: &RoomId| place.room(*id).map_or("a room", |room| &room.name);
        match self {
            Self::Edit { .. } => format!("edit {}", place.name),
            Self::AddRooms { .. } => "add rooms".to_owned(),
            Self::AddRoom { name, .. } => format!("add {name}"),
            Self::EditRoom { room, .. } => format!("edit {}", name(room)),
            Self::DeleteRoom { room } => format!("delete {}", name(room)),
            Self::MoveTo { .. } => format!("move {}", place.name),
        }
    }
}
