//! Plain text: lists, lines, and cells parted by tabs, commas, semicolons or pipes.

mod layout;
mod list;
mod pages;
mod parts;
mod split;
mod sublists;

pub(super) use self::layout::Origin;
use super::cells;
use super::draft::{Contents, Draft, Place, quoted};
use super::heading_words::is_roll_heading;
use crate::play::Refusal;

/// A lone "# Title" stands over CSV too, as in our own exports.
pub(super) fn is_titled_csv(text: &str) -> bool {
    let is_header = |line: &str| line.split_once([',', ';', '\t']).is_some_and(|(first, _)| is_roll_heading(first));
    text.starts_with(['#', '"']) && text.lines().nth(1).is_some_and(is_header)
}

pub(super) fn read(text: &str) -> Contents {
    let start = Place::Line(1);
    let mut lines: Vec<&str> = text.lines().collect();
    let pages = pages::numbers(&lines);
    let note = |at: &usize| {
        format!("{} is left out as a page’s number, as is any like it: {}.", start.down(*at), quoted(lines[*at].trim()))
    };
    let notes = pages.first().map(note).into_iter().collect();
    for at in pages {
        lines[at] = "";
    }
    Contents { title: None, drafts: drafts(&lines.join("\n"), start, Origin::Plain), notes }
}

/// The tables of a text whose first line is at `start`.
pub(super) fn drafts(text: &str, start: Place, origin: Origin) -> Vec<Draft> {
    let lines: Vec<&str> = text.lines().collect();
    let mut drafts = Vec::new();
    for part in parts::tables(&lines) {
        let mut notes = Vec::new();
        let records = layout::records(&lines[part.clone()], start.down(part.start), origin, &mut notes);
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
    let records = layout::records(&text.lines().collect::<Vec<_>>(), Place::Line(1), Origin::Editor, &mut draft.notes);
    let draft = cells::plain(records, draft, true);
    match draft.left_out.first().cloned().or(draft.title.as_deref().map(quoted)) {
        Some(line) => {
            Err(Refusal::new(format!("This is in no row, and would be lost: {line}. Give it a number, or delete it.")))
        }
        None => Ok(draft),
    }
}
