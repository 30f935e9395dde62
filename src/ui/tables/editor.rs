//! Typing, pasting, importing and editing a table, with a preview of how it is read.

use std::cell::RefCell;
use std::sync::Arc;

use super::library::{built_in_tables, is_mishap_table, standing_in_for, takes_stand_in};
use super::{detail, table};
use crate::browser::page;
use crate::play::Document;
use crate::save::SaveError;
use crate::tables::{LARGEST_FILE, Reading, UserTable, decode_text, read_table};
use crate::ui::kit::*;
use crate::ui::settings;

const ROWS_PREVIEWED: usize = 6;
const EXAMPLE: &str = "Weather (d6)\n1. Fog\n2-4. Rain\n5. Frost\n6. Sun";

thread_local! {
    /// The rows of a table that is being added, so that a stray tap outside the panel loses no typing.
    static DRAFT: RefCell<String> = RefCell::default();
}

/// What the editor starts from.
#[derive(Default)]
struct Start {
    file_name: String,
    text: String,
    stands_in_for: Option<String>,
    replacing: Option<Doc<UserTable>>,
}

pub fn add(stands_in_for: Option<String>) {
    open_panel("Add a table", move || editor(Start { stands_in_for, ..Start::default() }));
}

pub fn edit(doc: Doc<UserTable>) {
    let table = doc.get();
    let (text, stands_in_for) = (table.to_markdown(), table.stands_in_for.clone());
    open_panel("Edit the table", move || {
        editor(Start { text, stands_in_for, replacing: Some(doc), ..Start::default() })
    });
}

/// Shows how a file is read, and keeps nothing until "Import" is tapped.
pub fn preview_import(name: &str, text: &str) {
    let start = Start { file_name: name.to_owned(), text: text.to_owned(), ..Start::default() };
    open_panel("Import a table", move || beyond_mending(&start.text).map_or_else(|| editor(start), alert));
}

/// Why a file cannot be read, if it is also too large or too strange to correct by hand.
fn beyond_mending(text: &str) -> Option<String> {
    let unfit = text.trim().is_empty() || text.len() > LARGEST_FILE / 5 || text.contains('\0');
    unfit.then(|| read_table("", text).err()).flatten().map(|refusal| refusal.into_reason())
}

fn editor(start: Start) -> AnyView {
    let Start { file_name, text, stands_in_for, replacing } = start;
    let before = replacing.map(Doc::get);
    let form = Form::new();
    let adding = text.is_empty();
    let rows = form.lines("Rows", &if adding { DRAFT.take() } else { text }).placeholder(EXAMPLE);
    let title = form.text("Title", before.as_ref().map_or("", |table| &table.title)).placeholder("As in the preview");
    let (file_name, stands_in_for) = (RwSignal::new(file_name), RwSignal::new(stands_in_for));
    let spell_list = RwSignal::new(before.map(|table| table.spell_list));
    let reading = Memo::new(move |_| {
        if adding {
            DRAFT.set(rows.raw());
        }
        read_table(&file_name.get(), &rows.raw()).map(Arc::new)
    });
    let settled = move |reading: &Reading| UserTable {
        title: Some(title.text()).filter(|title| !title.is_empty()).unwrap_or_else(|| reading.table.title.clone()),
        spell_list: spell_list.get().unwrap_or(reading.table.spell_list),
        stands_in_for: stands_in_for.get(),
        ..reading.table.clone()
    };

    let preview = live(move || match reading.get() {
        Err(_) if rows.text().is_empty() => {
            hint("One result to a line, numbered or not. Cells copied from a spreadsheet, CSV and Markdown work too.")
        }
        Err(refusal) => alert(refusal.into_reason()),
        Ok(reading) => preview(&settled(&reading), &reading.notes),
    });
    let options = live(move || {
        let guessed = reading.get().is_ok_and(|reading| reading.table.spell_list);
        let spells =
            switch("Offer its rows as spells", spell_list.get().unwrap_or(guessed), move |on| spell_list.set(Some(on)));
        stack(views![spells, stand_in_choice(stands_in_for, replacing)])
    });
    let children = views![
        block("tables-source", views![rows]),
        adding.then(|| file_chooser(form, rows, file_name)),
        preview,
        title,
        options
    ];
    let verb = if replacing.is_some() { "Save" } else { "Import" };
    let form = form.staying(views![block("stack tables-fields", children)], verb, move || match reading.get() {
        Ok(reading) => {
            keep(&settled(&reading), replacing)?;
            if adding {
                DRAFT.take();
            }
            Ok(())
        }
        Err(refusal) => Err(Refusal::of_field(
            "Rows",
            if rows.text().is_empty() { refusal.into_reason() } else { "Correct the rows first.".to_owned() },
        )),
    });
    block("tables-editor", views![form])
}

fn preview(table: &UserTable, notes: &[String]) -> AnyView {
    let count = table.rows.len();
    let size = badge(format!("{} · {count} {}", table.dice, if count == 1 { "row" } else { "rows" }));
    let head = block("card-head", views![subheading(&table.title), size]);
    let notes: Vec<_> = notes.iter().map(|note| prose("caution", views![note.clone()])).collect();
    let rows = table::preview(table.to_random_table(Id::SOLE), ROWS_PREVIEWED);
    Block::new("card", views![head, notes, rows]).role("group").label("Preview").view()
}

fn stand_in_choice(chosen: RwSignal<Option<String>>, replacing: Option<Doc<UserTable>>) -> AnyView {
    let mut options = vec![(None, "No built-in table".to_owned())];
    let tables = built_in_tables();
    options.extend(
        tables
            .iter()
            .filter(|table| takes_stand_in(&table.id))
            .map(|table| (Some(table.id.clone()), table.title.clone())),
    );
    let id = chosen.get();
    let displaced = id.as_deref().and_then(standing_in_for).filter(|other| Some(*other) != replacing);
    stack(views![
        dropdown("Stands in for", options, &id, move |id| chosen.set(id)),
        displaced.map(|other| hint(format!("It takes the place of “{}”, which you keep.", other.get().title))),
        id.filter(|id| is_mishap_table(id))
            .map(|_| hint("Its rows are shown and logged. You apply their effects yourself.")),
    ])
}

fn file_chooser(form: Form, rows: Field, file_name: RwSignal<String>) -> AnyView {
    settings::file_button(Box::new(move |name, bytes| {
        let text = decode_text(bytes);
        let fault = beyond_mending(&text);
        if fault.is_none() {
            file_name.set(name.to_owned());
            rows.set(&text);
        }
        form.report(fault.map_or(Ok(()), |reason| Err(Refusal::of_field("Rows", reason))));
    }))
}

fn keep(table: &UserTable, replacing: Option<Doc<UserTable>>) -> Result<(), Refusal> {
    table.validate()?;
    let displaced = table.stands_in_for.as_deref().and_then(standing_in_for).filter(|other| Some(*other) != replacing);
    match replacing {
        Some(doc) => {
            doc.try_edit(|stored, referee| {
                stored.clone_from(table);
                referee.say(Line::plain(format!("Saved {}.", table.title)));
                Ok(())
            })?;
            close_panel();
        }
        None => {
            let id = store_new(table)?;
            close_panels();
            detail::open(&UserTable::table_id(id));
            store::tell(&format!("Added {} to your tables.", table.title));
        }
    }
    displaced.map_or(Ok(()), |other| {
        other.silent().try_edit(|other, _| {
            other.stands_in_for = None;
            Ok(())
        })
    })
}

/// Unlike play, which goes on in memory when storage is full, an import with no room is refused.
fn store_new(table: &UserTable) -> Result<Id, Refusal> {
    let id = Id(store::with_luck(|luck| luck.bits()));
    store::with_vault(|vault| vault.write(id, 0, table, None, page::now())).map_err(|error| match error {
        SaveError::Full => Refusal::new(SaveError::NoRoomForImport.to_string()),
        other => Refusal::new(other.to_string()),
    })?;
    store::reload_all();
    Ok(id)
}
