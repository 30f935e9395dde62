//! The JSON that Watabou's One Page Dungeon exports. Its Markdown is read like any other.

use serde::Deserialize;

use super::{Outline, Part, RoomNumber};
use crate::play::Refusal;

#[derive(Deserialize)]
struct Dungeon {
    title: Option<String>,
    #[serde(default)]
    story: String,
    notes: Vec<Note>,
}

#[derive(Deserialize)]
struct Note {
    /// Its number on the map.
    r#ref: String,
    text: String,
}

/// Nothing if the text is not JSON.
pub fn read(text: &str) -> Option<Result<Outline, Refusal>> {
    // It may have been copied with a fence around it, or a comment above.
    let is_around = |line: &str| line.starts_with("```") || line.starts_with("//");
    let text = &text.lines().map(|line| if is_around(line) { "" } else { line }).collect::<Vec<_>>().join("\n");
    text.trim_start().strip_prefix('{').filter(|inside| inside.trim_start().starts_with('"'))?;
    let refusal = |fault: serde_json::Error| {
        Refusal::new(match fault.is_data() {
            true => "The only JSON that can be read as a key is that of Watabou’s One Page Dungeon.".to_owned(),
            false => format!("This JSON is cut short or damaged, at line {}.", fault.line()),
        })
    };
    Some(serde_json::from_str(text).map(outline).map_err(refusal))
}

fn outline(Dungeon { title, story, mut notes }: Dungeon) -> Outline {
    notes.sort_by_cached_key(|note| RoomNumber::of(&note.r#ref).map(|number| number.number));
    let room = |note: Note| Part { is_room: true, text: format!("{}. {}", note.r#ref, note.text.trim()) };
    let story = Some(Part { is_room: false, text: story.trim().to_owned() }).filter(|story| !story.text.is_empty());
    let title = title.filter(|title| !title.trim().is_empty());
    Outline { title, parts: story.into_iter().chain(notes.into_iter().map(room)).collect() }
}
