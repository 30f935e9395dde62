//! What the screen shows while nothing is searched for.

use super::library::{built_in_tables, is_catastrophe_table, is_mishap_table, library};
use super::{editor, listing};
use crate::tables::{Bookmarks, Found, RandomTable, Results, UserTable};
use crate::ui::kit::*;

const RECENT_SHOWN: usize = 5;

pub fn view() -> AnyView {
    let bookmarks = Doc::<Bookmarks>::sole();
    let pinned = bookmarks.part(|bookmarks| bookmarks.pinned.clone());
    // Read once: a list that reordered itself at each roll would move the button from under the thumb.
    let mut recent = untrack(|| bookmarks.get().recent.clone());
    recent.retain(|id| !built_in_tables().iter().any(|table| table.id == *id && is_mishap_table(id)));
    let recent = move || {
        let unpinned = recent.iter().filter(|id| !pinned.read().contains(id)).take(RECENT_SHOWN);
        bookmarked("Recent", &unpinned.cloned().collect::<Vec<_>>())
    };
    let log = button("Log", move || open_log(bookmarks)).icon(Icon::LOG).quiet();
    let mishaps = card_with("Mishaps", log, views![built_in(is_mishap_table)]);
    let more = views![
        folded("Catastrophes", || built_in(is_catastrophe_table)),
        folded("Traits, gear and other tables", || built_in(|id| !is_mishap_table(id) && !is_catastrophe_table(id))),
        folded("Rules, spells and prices", sections),
    ];
    columns(
        views![mishaps, live(move || bookmarked("Pinned", &pinned.get())), live(recent)],
        views![live(own_tables), card("Browse", views![block("", more)])],
    )
}

fn tables_list<'a>(tables: impl Iterator<Item = &'a RandomTable>) -> AnyView {
    list(tables.map(|table| listing::table_item(table, span("tables-title", &table.title))).collect())
}

fn built_in(wanted: fn(&str) -> bool) -> AnyView {
    tables_list(built_in_tables().iter().filter(|table| wanted(&table.id)))
}

fn bookmarked(title: &str, ids: &[String]) -> AnyView {
    if ids.is_empty() {
        return nothing();
    }
    let library = library();
    let found = ids.iter().filter_map(|id| library.find(id));
    let items: Vec<_> = found.map(|found| listing::item(found, &Results::default())).collect();
    (!items.is_empty()).then(|| card(title, views![list(items)])).view()
}

fn own_tables() -> AnyView {
    let tables: Vec<_> = Doc::<UserTable>::all().into_iter().map(super::library::own_table).collect();
    let rows = match tables.is_empty() {
        true => hint("Type, paste or import a random table or a spell list. It can then be rolled and searched."),
        false => tables_list(tables.iter()),
    };
    card_with("Your tables", button("Add a table", || editor::add(None)).icon(Icon::PLUS).quiet(), views![rows])
}

fn sections() -> AnyView {
    let mut sections: Vec<&'static str> = Vec::new();
    for entry in &library().entries {
        if !sections.contains(&entry.section) {
            sections.push(entry.section);
        }
    }
    let row = |section: &'static str| {
        button(section, move || open_panel(section, move || entries_of(section))).list_row().view()
    };
    list(sections.into_iter().map(row).collect())
}

fn entries_of(section: &'static str) -> AnyView {
    super::table::paged(move |most| {
        let library = library();
        let entries = || library.entries.iter().filter(|entry| entry.section == section);
        (
            entries().take(most).map(|entry| listing::item(Found::Entry(entry), &Results::default())).collect(),
            entries().count(),
        )
    })
}
