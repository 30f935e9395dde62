//! What can be done with a table of the user's.

use leptos::prelude::*;

use crate::play::{Document, Id};
use crate::tables::{Bookmarks, BookmarksCommand, UserTable, slug, tables_to_csv};
use crate::ui::components::{Button, Icon};
use crate::ui::panels::import_tables::open_edit;
use crate::ui::panels::{code, export};
use crate::ui::state::library::use_library;
use crate::ui::state::{Documents, use_documents, use_panels};

#[component]
pub fn OwnActions(id: Id) -> impl IntoView {
    let (documents, panels) = (use_documents(), use_panels());
    let lookup = use_library();
    let export = move || {
        if let Some(table) = lookup.own().get(id) {
            export_csv(&table.title, [&**table]);
        }
    };
    let delete = move || {
        panels.close();
        forget_bookmarks(documents, &[UserTable::table_id(id)]);
        documents.open::<UserTable>(id).into_iter().for_each(|doc| doc.delete());
    };
    view! {
        <div class="tables-actions">
            <Button class="quiet" icon=Icon::QUILL on_tap=move || open_edit(id)>"Edit"</Button>
            <Button class="quiet" icon=Icon::DOWNLOAD on_tap=export>"Export"</Button>
            <Button class="quiet" icon=Icon::CODE label="To another phone" on_tap=move || code::show_document(UserTable::KIND, id) />
            <Button class="quiet danger" icon=Icon::BIN label="Delete" on_tap=delete />
        </div>
    }
    .into_any()
}

pub fn export_csv<'a>(title: &str, tables: impl IntoIterator<Item = &'a UserTable>) {
    let name = Some(slug(title)).filter(|name| !name.is_empty()).unwrap_or_else(|| "table".to_owned());
    export::open_file(title, &format!("{name}.csv"), &tables_to_csv(tables));
}

/// Drops the bookmarks of these things and of their rows.
pub fn forget_bookmarks(documents: Documents, gone: &[String]) {
    let bookmarks = documents.sole::<Bookmarks>().silent();
    let marked = bookmarks.get_untracked();
    let ids = marked.pinned.iter().chain(&marked.recent).filter(|id| gone.iter().any(|gone| id.starts_with(gone)));
    bookmarks.play(BookmarksCommand::Forget { ids: ids.cloned().collect() });
}
