//! A key cut into rooms, before they are added.

use serde::{Deserialize, Serialize};

use super::line::Line;
use super::name_and_text;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outline {
    pub title: Option<String>,
    /// All of the key's text, in its order.
    pub parts: Vec<Part>,
}

/// A room, or else some words about the whole place.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Part {
    pub is_room: bool,
    /// A room's starts with its number and name.
    pub text: String,
}

impl Outline {
    /// Each one's name and text.
    pub fn rooms(&self) -> impl Iterator<Item = (String, String)> {
        self.parts.iter().filter(|part| part.is_room).map(|part| name_and_text(&part.text))
    }

    pub fn about(&self) -> String {
        self.parts.iter().filter(|part| !part.is_room).map(|part| part.text.as_str()).collect::<Vec<_>>().join("\n\n")
    }

    pub(super) fn room_count(&self) -> usize {
        self.parts.iter().filter(|part| part.is_room).count()
    }

    /// Such as "8 rooms".
    pub fn count(&self) -> String {
        let count = self.room_count();
        format!("{count} room{}", if count == 1 { "" } else { "s" })
    }

    /// Joins a part to the one above. The first has none, and becomes words about the place.
    pub fn join(&mut self, part: usize) {
        match self.parts.get_mut(..=part) {
            Some([.., above, joined]) => {
                above.text = format!("{}\n{}", above.text, joined.text);
                self.parts.remove(part);
            }
            Some([first]) => first.is_room = false,
            _ => {}
        }
    }

    /// Starts a room at one of a part's [`Part::lines`].
    pub fn split(&mut self, part: usize, line: usize) {
        let Some(old) = self.parts.get_mut(part) else { return };
        let Some((above, below)) = Part::cut(&old.text, line) else { return };
        let room = Part { is_room: true, text: below };
        if above.is_empty() {
            *old = room;
        } else {
            old.text = above;
            self.parts.insert(part + 1, room);
        }
    }
}

impl Part {
    pub fn name(&self) -> String {
        name_and_text(&self.text).0
    }

    /// The lines of a text at which a room could start: the place of each, and its words.
    pub fn lines(text: &str) -> Vec<(usize, String)> {
        let words = text.lines().map(|line| Line::new(line).words());
        words.enumerate().filter(|(_, words)| !words.is_empty()).collect()
    }

    /// What is above one of those lines, and the rest.
    pub fn cut(text: &str, line: usize) -> Option<(String, String)> {
        let (above, below) = text.split_at(text.split_inclusive('\n').take(line).map(str::len).sum());
        (!below.trim().is_empty()).then(|| (above.trim().to_owned(), below.trim().to_owned()))
    }
}
