//! What stands between the rooms or after them, and is about the whole place.

use super::label::Label;
use super::line::Line;

/// The lines on which such text starts. It runs to the next room.
pub fn starts(lines: &[Line], rooms: &[usize]) -> Vec<usize> {
    let before = &lines[..rooms[0]];
    // Rooms that are not headings stand under one, and end at its like.
    let heading_over = before.iter().skip(1).rev().find_map(|line| line.level);
    let is_lettered = |label: &Label| label.number.is_letter;
    let lettered_part = before.iter().filter_map(|line| line.label.as_ref()).rfind(|label| is_lettered(label));
    let mut rooms_hold_their_level = false;
    let mut starts = Vec::new();
    for (index, &room) in rooms.iter().enumerate() {
        let end = rooms.get(index + 1).copied();
        let ends_the_room = |at: &usize| {
            let line = &lines[*at];
            let is_a_part = line.label.as_ref().zip(lettered_part).is_some_and(|(label, first)| {
                is_lettered(label) && label.number.is_after(&first.number) && label.look == first.look
            });
            let is_closing_matter = end.is_none() && line.heads_other_matter();
            match (lines[room].level, line.level) {
                (Some(own), Some(level)) if level == own => {
                    line.is_a_section()
                        || line.heads_other_matter() && lines[room].label.is_none()
                        || is_closing_matter
                        || end.is_none() && !rooms_hold_their_level
                }
                (Some(own), Some(level)) => level < own,
                (Some(_), None) => false,
                (None, Some(level)) => {
                    let is_a_foe = lines.get(at + 1).is_some_and(Line::has_stats);
                    heading_over.map_or(!is_a_foe, |over| level <= over) || line.is_a_section()
                }
                (None, None) => {
                    let is_over_rooms = line.is_a_section() && !line.body.ends_with(':') || is_a_part;
                    is_over_rooms && end.is_some() || is_closing_matter
                }
            }
        };
        let text = room + 1..end.unwrap_or(lines.len());
        let start = text.clone().find(ends_the_room);
        rooms_hold_their_level |=
            (text.start..start.unwrap_or(text.end)).any(|at| lines[at].level == lines[room].level);
        starts.extend(start);
    }
    starts
}
