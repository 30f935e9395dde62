//! The tables that were imported together.

use leptos::prelude::*;

use super::own_table::{export_csv, forget_bookmarks};
use super::{PinButton, TableList};
use crate::browser::page;
use crate::play::{Document, Id};
use crate::tables::UserTable;
use crate::ui::components::{Button, Icon};
use crate::ui::panels::confirm::confirm;
use crate::ui::state::library::{collection_entry_id, use_library};
use crate::ui::state::{use_documents, use_feedback, use_panels};

#[component]
pub fn CollectionView(id: Id, title: String) -> impl IntoView {
    let (lookup, documents, panels, feedback) = (use_library(), use_documents(), use_panels(), use_feedback());
    let listed = move || {
        lookup
            .own()
            .collected(id)
            .iter()
            .map(|(id, table)| (UserTable::table_id(*id), table.title.clone()))
            .collect::<Vec<_>>()
    };
    let file_title = title.clone();
    let export = move || export_csv(&file_title, lookup.own().collected(id).iter().map(|(_, table)| &**table));
    let ask = move || {
        let ids: Vec<Id> = lookup.own().collected(id).iter().map(|(id, _)| *id).collect();
        let (title, count) = (title.clone(), ids.len());
        confirm(
            format!("Delete {title}?"),
            format!("All {count} of its tables go to Deleted things in Settings."),
            "Delete",
            move || {
                panels.close_all();
                if let Err(error) =
                    documents.change(|store| store.vault().delete_all(UserTable::KIND, &ids, page::now()))
                {
                    return feedback.refuse(error.to_string());
                }
                documents.reload();
                let gone: Vec<String> =
                    ids.iter().map(|id| UserTable::table_id(*id)).chain([collection_entry_id(id)]).collect();
                forget_bookmarks(documents, &gone);
                feedback.tell(format!("Deleted {title}. Settings can restore it."));
            },
        );
    };
    view! {
        <div class="stack">
            <div class="tables-actions">
                <PinButton id=collection_entry_id(id) />
                <Button class="quiet" icon=Icon::DOWNLOAD on_tap=export>"Export all"</Button>
                <Button class="quiet danger" icon=Icon::BIN on_tap=ask>"Delete all"</Button>
            </div>
            <TableList tables=Signal::derive(listed) />
        </div>
    }
    .into_any()
}
