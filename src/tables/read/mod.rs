//! Reading tables as people type, paste, save and publish them.
//!
//! They start from a [`Source`]. Each format has a file that turns it into [`draft::Draft`]s, and `check` makes a table
//! of each, or a refusal. Whatever is assumed or left out goes into the notes.

mod cells;
mod check;
mod draft;
mod heading_words;
mod json;
mod named_dice;
mod numbering;
mod outline;
mod range;
mod roll20;
mod stranger;
mod text;
mod titles;

pub use self::check::Reading;
use self::draft::{Contents, Draft, MOST_TABLES};
use super::UserTable;
use super::user_table::{MOST_BYTES, no_rows, too_large};
use crate::play::{Refusal, ensure};
use crate::text::{Format, Source, tidy};

/// Numbers, quotes and separators come on top of the text that a table's limit counts.
const LARGEST_TEXT: usize = 5 * MOST_BYTES;
const MOST_LINES: usize = 30_000;

/// All that a file or a paste holds. There is at least one table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    /// For the collection that several tables make.
    pub title: String,
    pub tables: Vec<Reading>,
    /// Why each table that cannot be read is not among them.
    pub faults: Vec<String>,
    pub notes: Vec<String>,
}

/// Reads every table in `text`. The name of its file, which may be empty, titles what has no title.
pub fn read_tables(file_name: &str, text: &str) -> Result<Import, Refusal> {
    let source = Source::new(text)?;
    ensure(file_name.is_empty() || !source.text.trim().is_empty(), "This file is empty.")?;
    let Contents { title, drafts, notes } = contents(&source)?;
    let mut drafts = draft::joined_up(drafts);
    let count = drafts.len();
    ensure(count <= MOST_TABLES, &format!("This has {count} tables, and at most {MOST_TABLES} can come in at once."))?;
    let title = source
        .title
        .or(title)
        .unwrap_or_else(|| titles::of_file(file_name, if count > 1 { "My tables" } else { "My table" }));
    let title = titles::shortened(&title);
    titles::settle(&mut drafts, &title);

    let (mut tables, mut faults) = (Vec::new(), Vec::new());
    for draft in drafts {
        let name = draft.title.clone().unwrap_or_default();
        match check::checked(draft) {
            Ok(reading) => tables.push(reading),
            Err(refusal) if count == 1 => return Err(Refusal::of_field(UserTable::ROWS, refusal.reason)),
            Err(refusal) => faults.push(format!("“{name}” cannot be read. {refusal}")),
        }
    }
    if tables.is_empty() {
        return Err(faults.first().map_or_else(no_rows, |fault| Refusal::of_field(UserTable::ROWS, fault)));
    }
    if tables.iter().all(|reading| reading.doubtful) {
        tables.iter_mut().for_each(|reading| reading.doubtful = false);
    }
    Ok(Import { title, tables, faults, notes })
}

/// Reads the rows in the editor. Every line is kept as typed, or else refused, and the dice follow the rows.
pub fn read_edited(text: &str) -> Result<Reading, Refusal> {
    let text = tidy(text)?;
    check_length(&text)?;
    let draft = text::edited(&text)?;
    check::checked(Draft { title: Some("Edited".to_owned()), rows_outrank_dice: true, ..draft })
}

fn contents(source: &Source) -> Result<Contents, Refusal> {
    let text = source.text.as_str();
    if let Some(contents) = json::read(text) {
        return contents;
    }
    if source.format == Format::Html {
        let contents = outline::read(&source.blocks()?, "a web page or an XML file");
        if !has_draft(&contents, |draft| !draft.unnumbered) {
            stranger::check_is_no_character(text)?;
        }
        return contents;
    }
    check_length(text)?;
    if let Some(contents) = roll20::read(text) {
        return contents;
    }
    // The quotes and tabs of a spreadsheet's cells mean nothing to Markdown, so plain text is read by its lines.
    let blocks =
        if source.format == Format::Markdown && !text::is_titled_csv(text) { source.blocks()? } else { Vec::new() };
    let contents =
        if outline::is_document(&blocks) { outline::read(&blocks, "a document") } else { Ok(text::read(text)) };
    stranger::check(text, has_draft(&contents, |draft| draft.dice.is_some()))?;
    contents
}

fn has_draft(contents: &Result<Contents, Refusal>, holds: fn(&Draft) -> bool) -> bool {
    contents.as_ref().is_ok_and(|contents| contents.drafts.iter().any(holds))
}

fn check_length(text: &str) -> Result<(), Refusal> {
    if text.len() > LARGEST_TEXT {
        return Err(too_large());
    }
    let lines = text.lines().count();
    ensure(lines <= MOST_LINES, &format!("This has {lines} lines, and at most {MOST_LINES} can be read at once."))
}
