//! What can be done with a table of the user's.

use leptos::prelude::*;

use crate::play::Id;
use crate::save::file_stem;
use crate::store::DocKey;
use crate::tables::{UserTable, tables_to_csv};
use crate::ui::components::{Button, Icon};
use crate::ui::panels::export;
use crate::ui::panels::import_tables::open_edit;
use crate::ui::state::library::use_library;
use crate::ui::state::{use_documents, use_panels};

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
        documents.open::<UserTable>(id).into_iter().for_each(|doc| doc.delete());
    };
    view! {
        <div class="tables-actions">
            <Button class="quiet" icon=Icon::QUILL on_tap=move || open_edit(id)>
                "Edit"
            </Button>
            <Button class="quiet" icon=Icon::DOWNLOAD on_tap=export>
                "Export"
            </Button>
            <Button
                class="quiet"
                icon=Icon::CODE
                label="To another phone"
                on_tap=move || export::show_document(DocKey::of::<UserTable>(id))
            />
            <Button class="quiet danger" icon=Icon::BIN label="Delete" on_tap=delete />
        </div>
    }
    .into_any()
}

pub fn export_csv<'a>(title: &str, tables: impl IntoIterator<Item = &'a UserTable>) {
    let name = file_stem(title);
    export::open_file(title, &format!("{name}.csv"), &tables_to_csv(tables));
}
