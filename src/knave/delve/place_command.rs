//! Every change to a keyed place.

use serde::{Deserialize, Serialize};

use super::{KeyedPlace, RoomId};
use crate::knave::read::{Outline, Part, name_and_text};
use crate::play::{Action, Document, Halt, Id, Line, Parting, Referee, Refusal, ensure};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlaceCommand {
    Edit {
        name: Option<String>,
        about: Option<String>,
    },
    AddRooms {
        outline: Outline,
    },
    AddRoom {
        name: String,
        text: String,
    },
    /// To the one above it.
    JoinRoom {
        room: RoomId,
    },
    /// Starts a new room at one of the [`Part::lines`] of its text.
    SplitRoom {
        room: RoomId,
        line: usize,
    },
    EditRoom {
        room: RoomId,
        name: Option<String>,
        text: Option<String>,
    },
    DeleteRoom {
        room: RoomId,
    },
    MoveTo {
        campaign: Id,
    },
}

impl Action<KeyedPlace> for PlaceCommand {
    fn run(&self, place: &mut KeyedPlace, referee: &mut Referee) -> Result<(), Halt> {
        let set = |value: &mut String, new: &Option<String>| new.iter().for_each(|new| new.trim().clone_into(value));
        match self {
            Self::Edit { name, about } => {
                set(&mut place.name, name);
                set(&mut place.about, about);
            }
            Self::AddRooms { outline } => {
                place.add_rooms(outline)?;
                referee.say(Line::plain(format!("Added {}.", outline.count())));
            }
            Self::JoinRoom { room } => {
                referee.say(place.join(*room)?);
                referee.part_with(Parting::Joined(Id(room.0.into())));
            }
            Self::SplitRoom { room, line } => referee.say(place.split(*room, *line)?),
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

    fn check(&self, place: &KeyedPlace) -> Result<(), Refusal> {
        match self {
            Self::JoinRoom { room } => ensure(place.position(*room)? > 0, "No room is above this one."),
            _ => Ok(()),
        }
    }

    fn describe(&self, place: &KeyedPlace) -> String {
        let name = |id: &RoomId| place.room(*id).map_or("a room", |room| &room.name);
        match self {
            Self::Edit { .. } => format!("edit {}", place.name),
            Self::AddRooms { .. } => "add rooms".to_owned(),
            Self::AddRoom { name, .. } => format!("add {name}"),
            Self::JoinRoom { room } => format!("join {} to the room above", name(room)),
            Self::SplitRoom { room, .. } => format!("split {}", name(room)),
            Self::EditRoom { room, .. } => format!("edit {}", name(room)),
            Self::DeleteRoom { room } => format!("delete {}", name(room)),
            Self::MoveTo { .. } => format!("move {}", place.name),
        }
    }
}

impl KeyedPlace {
    fn join(&mut self, room: RoomId) -> Result<Line, Refusal> {
        let position = self.position(room)?;
        let joined = self.rooms.remove(position);
        let above = &mut self.rooms[position - 1];
        above.text = format!("{}\n{}", above.text, joined.whole()).trim_start().to_owned();
        Ok(Line::plain(format!("{} is now part of {}.", joined.name, above.name)))
    }

    fn split(&mut self, room: RoomId, line: usize) -> Result<Line, Refusal> {
        let position = self.position(room)?;
        let (above, below) =
            Part::cut(&self.rooms[position].text, line).ok_or_else(|| Refusal::new("That line is no longer here."))?;
        let (name, text) = name_and_text(&below);
        let said = Line::plain(format!("{name} is a room of its own."));
        self.rooms[position].text = above;
        self.add_room(name, text);
        self.rooms[position + 1..].rotate_right(1);
        Ok(said)
    }
}

impl Document for KeyedPlace {
    type Command = PlaceCommand;

    const KIND: &'static str = "place";

    fn title(&self) -> String {
        self.name.clone()
    }

    fn validate(&self) -> Result<(), Refusal> {
        self.check_limits()
    }

    fn deserves_spare_copy(&self) -> bool {
        false
    }
}
