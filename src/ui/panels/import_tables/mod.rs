//! Typing, pasting and importing tables. Nothing is kept until the preview is accepted.

mod choices;
mod edit;
mod options;
mod preview;
mod spells;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use leptos::prelude::*;

pub use self::edit::open_edit;
use self::options::StandInOptions;
use self::preview::{Notes, OneOfMany, TablePreview};
use self::spells::SpellOptions;
use super::export::FileButton;
use crate::browser::page;
use crate::play::{Document, Id, Refusal};
use crate::store::{Contested, Errand};
use crate::tables::{Collection, Import, UserTable, decode_text, loop_warning, read_tables};
use crate::text::check_file_size;
use crate::ui::components::{Alert, Dropdown, Form, FormBody, TextField};
use crate::ui::state::library::{collection_entry_id, use_library};
use crate::ui::state::{use_documents, use_feedback, use_panels};
use choices::Choices;

const EXAMPLE: &str = "Weather (d6)\n1. Fog\n2-4. Rain\n5. Frost\n6. Sun";
/// A longer file would be slow to show in a field, and to read again at each key.
const LONGEST_EDITABLE: usize = 100_000;

#[derive(Clone, Default)]
struct Source {
    file_name: String,
    text: Arc<str>,
    stands_in_for: Option<String>,
}

/// `show` opens what was kept, by its id.
pub fn open_add(stands_in_for: Option<String>, show: fn(&str)) {
    open("Add a table", Source { stands_in_for, ..Source::default() }, show);
}

/// Shows how a file is read, or says why it is no table.
pub fn preview_file(file_name: &str, bytes: &[u8], show: fn(&str)) -> Result<(), Refusal> {
    open("Import tables", source_of(file_name, bytes)?, show);
    Ok(())
}

fn open(title: &str, source: Source, show: fn(&str)) {
    use_panels().open_tall(title, move || view! { <Importer source=source.clone() show /> });
}

/// A file with a fault in its rows is opened all the same, so that the fault can be put right.
fn source_of(file_name: &str, bytes: &[u8]) -> Result<Source, Refusal> {
    check_file_size(bytes.len())?;
    let text = decode_text(bytes);
    let can_be_mended =
        |refusal: &Refusal| refusal.field == Some(UserTable::ROWS.key) && text.len() <= LONGEST_EDITABLE;
    match read_tables(file_name, &text) {
        Err(refusal) if !can_be_mended(&refusal) => Err(refusal),
        _ => Ok(Source { file_name: file_name.to_owned(), text: text.into(), stands_in_for: None }),
    }
}

#[component]
fn Importer(source: Source, show: fn(&str)) -> impl IntoView {
    let (lookup, panels) = (use_library(), use_panels());
    let Source { file_name, text, stands_in_for } = source;
    let (is_typed, is_editable) = (text.is_empty(), text.len() <= LONGEST_EDITABLE);
    // A draft belongs to the very text that it started from.
    let mut origin = DefaultHasher::new();
    (&text, &stands_in_for).hash(&mut origin);
    let form = Form::new(format!("tables.import.{}", origin.finish()));
    let rows = form.lines(UserTable::ROWS, if is_editable { &text } else { "" });
    let title = form.text(UserTable::TITLE, "");
    let spell_list = form.value("spell_list", None::<bool>);
    let replaces = form.value("replaces_our_spells", false);
    let (stand_in, with_effects) = (form.value("stands_in_for", stands_in_for), form.value("with_effects", false));

    let read = Memo::new(move |_| match is_editable {
        true => read_tables(&file_name, &rows.raw()).map(Arc::new),
        false => read_tables(&file_name, &text).map(Arc::new),
    });
    let import = Memo::new(move |_| read.get().ok());
    let count = Memo::new(move |_| import.get().map_or(0, |import| import.tables.len()));
    let choices = RwSignal::new(Choices::default());
    Effect::new(move || {
        count.track();
        choices.set(Choices::default());
    });
    let ticked: Memo<Vec<String>> = Memo::new(move |_| {
        let titles = |import: Arc<Import>| choices.read().tables(&import).iter().map(|table| table.title()).collect();
        import.get().map_or_else(Vec::new, titles)
    });
    let is_several = Memo::new(move |_| ticked.read().len() > 1);
    // The title of the table that stands in. Until one of those ticked is chosen, it is the first.
    let standing = form.value("standing", String::new());
    let standing_position = move || ticked.read().iter().position(|title| *title == standing.get()).unwrap_or(0);
    let named = move || Some(title.text()).filter(|title| !title.is_empty());
    let to_keep = move || {
        let ticked = |import: Arc<Import>| choices.read().tables(&import).into_iter().cloned().collect();
        let mut tables: Vec<UserTable> = import.get().map_or_else(Vec::new, ticked);
        if let [table] = tables.as_mut_slice() {
            named().iter().for_each(|title| table.rename(title));
        }
        for table in &mut tables {
            table.spell_list = spell_list.get().unwrap_or(table.spell_list);
            table.replaces_our_spells = table.spell_list && replaces.get();
        }
        tables
    };
    let spell_lists = Memo::new(move |_| to_keep().into_iter().filter(|table| table.spell_list).collect::<Vec<_>>());

    let submit = move || {
        let import = read.get().map_err(|refusal| Refusal::new(refusal.reason))?;
        let mut tables = to_keep();
        if let Some(table) = tables.get_mut(standing_position()) {
            (table.stands_in_for, table.with_effects) = (stand_in.get(), with_effects.get());
            table.rank = table.stands_in_for.as_ref().map_or(0, |_| lookup.own().next_rank(page::now()));
        }
        keep(tables, named().unwrap_or_else(|| import.title.clone()), show)
    };
    let choose_file = Callback::new(move |(name, bytes): (String, Vec<u8>)| match source_of(&name, &bytes) {
        Ok(source) => {
            let source = Source { stands_in_for: stand_in.value.get_untracked(), ..source };
            panels.close();
            panels.open_tall("Import tables", move || view! { <Importer source=source.clone() show /> });
        }
        Err(refusal) => form.report(Err(Refusal::of_field(UserTable::ROWS, refusal.reason))),
    });
    let preview = move || match read.get() {
        Ok(import) => view! { <Preview import choices /> }.into_any(),
        Err(_) if is_editable && rows.text().is_empty() => view! {
            <p class="hint">
                "One result to a line, numbered or not. Spreadsheet cells, CSV, Markdown, HTML, Foundry, Datasworn and \
                 Roll20 work too."
            </p>
        }
        .into_any(),
        Err(refusal) => view! { <Alert text=refusal.reason /> }.into_any(),
    };
    let which_stands_in = move || {
        let options: Vec<(usize, String)> = ticked.get().into_iter().enumerate().collect();
        let chosen = standing_position;
        let on_change = move |position: usize| standing.set(ticked.read().get(position).cloned().unwrap_or_default());
        (is_several.get() && stand_in.get().is_some())
            .then(|| view! { <Dropdown label="The table that stands in" options chosen on_change /> })
    };
    let verb =
        move || if is_several.get() { format!("Import {} tables", ticked.read().len()) } else { "Import".to_owned() };
    view! {
        <FormBody form on_submit=submit>
            {is_editable
                .then(|| view! { <TextField input=rows placeholder=EXAMPLE rows=if is_typed { 6 } else { 3 } /> })}
            {is_typed.then(|| view! { <FileButton on_file=choose_file /> })}
            {preview}
            <Show when=move || count.get() != 0>
                <TextField input=title placeholder="As in the preview" />
                <SpellOptions
                    offered=Signal::derive(move || !spell_lists.read().is_empty())
                    on_offer=move |on| spell_list.set(Some(on))
                    replaces
                    tables=spell_lists
                />
                <StandInOptions stand_in with_effects editing=None />
                {which_stands_in}
                <div class="tables-foot">
                    <button class="button primary">{verb}</button>
                </div>
            </Show>
        </FormBody>
    }
    .into_any()
}

#[component]
fn Preview(import: Arc<Import>, choices: RwSignal<Choices>) -> impl IntoView {
    let own = untrack(|| use_library().own());
    let tables: Vec<&UserTable> = import.tables.iter().map(|reading| &reading.table).collect();
    let looping = loop_warning(&tables, own.0.iter().map(|(_, table)| &**table));
    let notes: Vec<String> = import.notes.iter().cloned().chain(looping).collect();
    let faults = (!import.faults.is_empty()).then(|| {
        let count = import.faults.len();
        let summary =
            if count == 1 { "One table is left out.".to_owned() } else { format!("{count} tables are left out.") };
        view! {
            <Alert text=summary />
            <Notes notes=import.faults.clone() />
        }
    });
    let count = import.tables.len();
    let title = (count > 1).then(|| view! { <h3>{format!("{}: {count} tables", import.title)}</h3> });
    let import = StoredValue::new(import);
    let table = move |position| match count {
        1 => view! { <TablePreview import position choices /> }.into_any(),
        _ => view! { <OneOfMany import position choices /> }.into_any(),
    };
    view! {
        <div class="stack tables-preview" role="group" aria-label="Preview">
            {title}
            {faults}
            <Notes notes />
            {(0..count).map(table).collect_view()}
        </div>
    }
    .into_any()
}

/// Stores all of the tables or none, and opens what was stored. Unlike play, it never goes on in memory alone.
fn keep(mut tables: Vec<UserTable>, collection_title: String, show: fn(&str)) -> Result<(), Refusal> {
    let (documents, mut luck) = (use_documents(), use_documents().luck());
    let collection = Id(luck.bits());
    if tables.len() > 1 {
        for (position, table) in tables.iter_mut().enumerate() {
            table.collection = Some(Collection { id: collection, title: collection_title.clone(), position });
        }
    }
    tables.iter().try_for_each(UserTable::validate)?;
    let tables: Vec<(Id, UserTable)> = tables.into_iter().map(|table| (Id(luck.bits()), table)).collect();
    let opened = match tables.as_slice() {
        [] => return Err(Refusal::new("Tick at least one table.")),
        [(id, _)] => UserTable::table_id(*id),
        _ => collection_entry_id(collection),
    };
    documents.change(|store| store.perform(&Errand::adding(&tables, store)?, Contested::default()))?;
    let report = use_feedback().report.get_untracked();
    show(&opened);
    // Opening a panel puts the result away.
    use_feedback().report.set(report);
    Ok(())
}
