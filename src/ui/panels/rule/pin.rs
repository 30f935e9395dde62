//! Pinning what was looked up.

use leptos::prelude::*;

use crate::tables::{Bookmarks, Found};
use crate::ui::components::{Button, Icon};
use crate::ui::state::library::use_library;
use crate::ui::state::use_documents;

pub fn title_of(id: &str) -> Option<String> {
    Some(match use_library().library_for(id).find(id)? {
        Found::Entry(entry) => entry.title.clone(),
        Found::Table(table) | Found::Row(table, _) => table.title.clone(),
    })
}

#[component]
pub(super) fn PinButton(id: String) -> impl IntoView {
    let (bookmarks, pinned_id) = (use_documents().sole::<Bookmarks>().silent(), id.clone());
    let pinned = bookmarks.part(move |bookmarks| bookmarks.is_pinned(&pinned_id));
    let toggle = move || bookmarks.play(bookmarks.get().toggling(&id, &|id| title_of(id).is_none()));
    view! {
        <Button icon=Icon::STAR pressed=pinned on_tap=toggle>
            "Pin"
        </Button>
    }
}
