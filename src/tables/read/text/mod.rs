//! Plain text: lists, lines, and cells parted by tabs, commas, semicolons or pipes.

mod layout;
mod list;
mod parts;
mod split;

pub(super) use self::layout::pipe_records;
use super::draft::{Draft, Place};
use super::{Contents, cells, quoted};
use crate::play::Refusal;

pub(super) fn read(text: &str) -> Contents {
    Contents { drafts: drafts(text, Place::Line(1)), ..Contents::default() }
}

/// The tables of a text whose first line is at `start`.
pub(super) fn drafts(text: &str, start: Place) -> Vec<Draft> {
    let lines: Vec<&str> = text.lines().collect();
    let mut drafts = Vec::new();
    for part in parts::tables(&lines) {
        let mut notes = Vec::new();
        let records = layout::records(&lines[part.clone()], start.down(part.start), false, &mut notes);
        let mut found = cells::drafts(records);
        if let Some(first) = found.first_mut() {
            first.notes.splice(..0, notes);
        }
        drafts.append(&mut found);
    }
    drafts
}

/// One table, with no markup read and nothing left out.
pub(super) fn edited(text: &str) -> Result<Draft, Refusal> {
    let mut draft = Draft::default();
    let records = layout::records(&text.lines().collect::<Vec<_>>(), Place::Line(1), true, &mut draft.notes);
    let draft = cells::plain(records, draft, true);
    match draft.left_out.first().cloned().or(draft.title.as_deref().map(quoted)) {
        Some(line) => {
            Err(Refusal::new(format!("This is in no row, and would be lost: {line}. Give it a number, or delete it.")))
        }
        None => Ok(draft),
    }
}
