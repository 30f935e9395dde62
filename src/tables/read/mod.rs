//! Reading tables as people type, paste, save and publish them.
//!
//! Each format has a file that turns it into [`draft::Draft`]s, and `check` makes a table of each, or a refusal.
//! Whatever is assumed or left out goes into the notes.

mod cells;
mod check;
mod datasworn;
mod draft;
mod foundry;
mod html;
mod inline;
mod json;
mod markdown;
mod numbering;
mod outline;
mod range;
mod roll20;
mod stranger;
mod text;
mod titles;

use self::draft::Draft;
use super::UserTable;
use super::user_table::{MOST_BYTES, no_rows, too_large};
use crate::play::{Refusal, ensure};

pub const LARGEST_FILE: usize = 4_000_000;
/// Numbers, quotes and separators come on top of the text that a table's limit counts.
const LARGEST_TEXT: usize = 5 * MOST_BYTES;
const MOST_LINES: usize = 30_000;
const MOST_TABLES: usize = 500;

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

/// A table with what its reader should be told before keeping it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub table: UserTable,
    pub notes: Vec<String>,
    /// The other way to read it, if numbers in its rows were taken for weights.
    pub unweighted: Option<UserTable>,
    /// It may be a list that was never meant to be rolled, so it is not ticked at first.
    pub doubtful: bool,
}

/// What a format finds in a file.
#[derive(Default)]
struct Contents {
    title: Option<String>,
    drafts: Vec<Draft>,
    notes: Vec<String>,
}

/// Reads every table in `text`. The name of its file, which may be empty, titles what has no title.
pub fn read_tables(file_name: &str, text: &str) -> Result<Import, Refusal> {
    let text = tidied(text)?;
    let Contents { title, drafts, notes } = contents(&text)?;
    let mut drafts = draft::joined_up(drafts);
    let count = drafts.len();
    ensure(count <= MOST_TABLES, &format!("This has {count} tables, and at most {MOST_TABLES} can come in at once."))?;
    let title = title.unwrap_or_else(|| titles::of_file(file_name, if count > 1 { "My tables" } else { "My table" }));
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
    Ok(Import { title: titles::shortened(&title), tables, faults, notes })
}

/// Reads a text that must hold one table, and no more.
pub fn read_table(file_name: &str, text: &str) -> Result<Reading, Refusal> {
    let mut import = read_tables(file_name, text)?;
    let count = import.tables.len() + import.faults.len();
    ensure(count == 1, &format!("This has {count} tables, where one is wanted."))?;
    Ok(import.tables.remove(0))
}

/// Reads the rows in the editor. Every line is kept as typed, or else refused, and the dice follow the rows.
pub fn read_edited(text: &str) -> Result<Reading, Refusal> {
    let text = tidied(text)?;
    check_length(&text)?;
    let draft = text::edited(&text)?;
    check::checked(Draft { title: Some("Edited".to_owned()), rows_outrank_dice: true, ..draft })
}

fn contents(text: &str) -> Result<Contents, Refusal> {
    if let Some(contents) = json::read(text) {
        return contents;
    }
    if html::is_html(text) {
        return html::read(text);
    }
    check_length(text)?;
    if let Some(contents) = roll20::read(text) {
        return contents;
    }
    let contents = markdown::read(text).unwrap_or_else(|| Ok(text::read(text)));
    let names_dice = contents.as_ref().is_ok_and(|contents| contents.drafts.iter().any(|draft| draft.dice.is_some()));
    stranger::check(text, names_dice)?;
    contents
}

fn check_length(text: &str) -> Result<(), Refusal> {
    if text.len() > LARGEST_TEXT {
        return Err(too_large());
    }
    let lines = text.lines().count();
    ensure(lines <= MOST_LINES, &format!("This has {lines} lines, and at most {MOST_LINES} can be read at once."))
}

fn tidied(text: &str) -> Result<String, Refusal> {
    check_file_size(text.len())?;
    stranger::check_is_text(text)?;
    let text = text.trim_end_matches('\u{1a}').replace(['\u{feff}', '\u{200b}'], "").replace("\r\n", "\n");
    Ok(text.replace(['\r', '\u{b}', '\u{c}', '\u{2028}', '\u{2029}'], "\n").replace(['\u{a0}', '\u{202f}'], " "))
}

pub fn check_file_size(bytes: usize) -> Result<(), Refusal> {
    ensure(
        bytes <= LARGEST_FILE,
        &format!("This is too large: a file of tables can be at most {} MB.", LARGEST_FILE / 1_000_000),
    )
}

/// The start of a text in quotation marks, for a message.
fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("“{start}{}”", if start.len() < text.len() { "…" } else { "" })
}
