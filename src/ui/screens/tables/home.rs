//! What the screen shows while nothing is searched for.

use leptos::prelude::*;

use crate::tables::{Bookmarks, Found, Results, UserTable};
use crate::ui::components::{BelowFold, Button, Folded, Icon, Section};
use crate::ui::controls::show_more::ShowMore;
use crate::ui::panels::import_tables::open_add;
use crate::ui::panels::roll_log::RollLog;
use crate::ui::panels::rule::{TableList, found_item, open_rule};
use crate::ui::state::library::{
    collection_entry_id, collection_of_entry, is_catastrophe_table, is_mishap_table, use_library,
};
use crate::ui::state::{use_documents, use_panels};

const RECENT_SHOWN: usize = 5;
const ENTRIES_AT_A_TIME: usize = 40;

#[component]
pub fn Home() -> impl IntoView {
    let (lookup, panels, bookmarks) = (use_library(), use_panels(), use_documents().sole::<Bookmarks>());
    let pinned = bookmarks.part(|bookmarks| bookmarks.pinned.clone());
    // Read once: a list that reordered itself at each roll would move the button from under the thumb.
    let mut recent = bookmarks.get_untracked().recent.clone();
    // What this screen lists anyway is not listed twice.
    let (built_in, own) = untrack(|| (lookup.built_in(), lookup.own()));
    let is_mishaps = |id: &String| is_mishap_table(id) && built_in.iter().any(|table| table.id == *id);
    let is_loose = |id: &String| {
        UserTable::storage_id(id).and_then(|id| own.get(id)).is_some_and(|table| table.collection.is_none())
    };
    recent.retain(|id| !is_mishaps(id) && !is_loose(id) && collection_of_entry(id).is_none());
    let recent = Memo::new(move |_| {
        recent.iter().filter(|id| !pinned.read().contains(id)).take(RECENT_SHOWN).cloned().collect()
    });
    let open_log =
        move || panels.open("Rolls on tables", move || view! { <RollLog log=Memo::new(move |_| bookmarks.log()) /> });
    view! {
        <div class="columns">
            <div class="stack">
                <Section
                    title="Mishaps"
                    aside=move || {
                        view! {
                            <Button class="quiet" icon=Icon::LOG on_tap=open_log>
                                "Log"
                            </Button>
                        }
                    }
                >
                    <BuiltIn wanted=is_mishap_table />
                </Section>
                <Bookmarked title="Pinned" ids=pinned />
            </div>
            <div class="stack">
                <OwnTables />
                <BelowFold>
                    <Bookmarked title="Recent" ids=recent />
                    <Section title="Browse">
                        <div>
                            <Folded summary="Catastrophes">
                                <BuiltIn wanted=is_catastrophe_table />
                            </Folded>
                            <Folded summary="Traits, gear and other tables">
                                <BuiltIn wanted=is_other_table />
                            </Folded>
                            <Folded summary="Rules, foes, spells and prices">
                                <Sections />
                            </Folded>
                        </div>
                    </Section>
                </BelowFold>
            </div>
        </div>
    }
    .into_any()
}

fn is_other_table(id: &str) -> bool {
    !is_mishap_table(id) && !is_catastrophe_table(id)
}

#[component]
fn BuiltIn(wanted: fn(&str) -> bool) -> impl IntoView {
    let all = untrack(|| use_library().built_in());
    let tables: Vec<_> =
        all.iter().filter(|table| wanted(&table.id)).map(|table| (table.id.clone(), table.title.clone())).collect();
    view! { <TableList tables open=open_rule /> }
}

#[component]
fn Bookmarked(title: &'static str, ids: Memo<Vec<String>>) -> impl IntoView {
    let lookup = use_library();
    move || {
        let item = |id: &String| lookup.library_for(id).find(id).map(|found| found_item(found, &Results::default()));
        let items: Vec<_> = ids.read().iter().filter_map(item).collect();
        (!items.is_empty()).then(|| {
            view! {
                <Section title>
                    <ul class="list">{items}</ul>
                </Section>
            }
        })
    }
}

#[component]
fn OwnTables() -> impl IntoView {
    let lookup = use_library();
    let loose = Memo::new(move |_| {
        let own = lookup.own();
        let loose = own.0.iter().filter(|(_, table)| table.collection.is_none());
        loose.map(|(id, table)| (UserTable::table_id(*id), table.title.clone())).collect::<Vec<_>>()
    });
    let collections = move || {
        let own = lookup.own();
        own.collections()
            .into_iter()
            .map(|it| (collection_entry_id(it.id), it.title.clone(), own.collected(it.id).len()))
            .collect::<Vec<_>>()
    };
    let collection = |(id, title, count): (String, String, usize)| {
        let detail = format!("{count} {}", if count == 1 { "table" } else { "tables" });
        view! {
            <li>
                <Button class="list-row" icon=Icon::BOOK detail on_tap=move || open_rule(&id)>
                    <span class="tables-title">{title}</span>
                </Button>
            </li>
        }
    };
    let add = || {
        view! {
            <Button class="quiet" icon=Icon::PLUS on_tap=move || open_add(None, open_rule)>
                "Add a table"
            </Button>
        }
    };
    view! {
        <Section title="Your tables" aside=add>
            <Show when=move || lookup.own().0.is_empty()>
                <p class="hint">
                    "Type, paste or import random tables and spell lists. They can then be rolled and searched."
                </p>
            </Show>
            <div>
                <ul class="list">
                    <For each=collections key=Clone::clone children=collection />
                </ul>
                <TableList tables=loose open=open_rule />
            </div>
        </Section>
    }
    .into_any()
}

#[component]
fn Sections() -> impl IntoView {
    let (library, panels) = (untrack(|| use_library().library()), use_panels());
    let mut sections: Vec<&'static str> = Vec::new();
    for entry in &library.entries {
        if !sections.contains(&entry.section) {
            sections.push(entry.section);
        }
    }
    let row = |section: &'static str| {
        let open = move || panels.open(section, move || view! { <Entries section /> });
        view! {
            <li>
                <Button class="list-row" on_tap=open>
                    {section}
                </Button>
            </li>
        }
    };
    view! { <ul class="list">{sections.into_iter().map(row).collect_view()}</ul> }
}

#[component]
fn Entries(section: &'static str) -> impl IntoView {
    let library = untrack(|| use_library().library());
    let entries: Vec<_> = library.entries.iter().filter(|entry| entry.section == section).cloned().collect();
    let (most, count) = (RwSignal::new(ENTRIES_AT_A_TIME), entries.len());
    let shown = move || entries.iter().take(most.get()).cloned().collect::<Vec<_>>();
    view! {
        <div class="stack">
            <ul class="list">
                <For
                    each=shown
                    key=|entry| entry.id.clone()
                    children=|entry| found_item(Found::Entry(&entry), &Results::default())
                />
            </ul>
            <ShowMore most count step=ENTRIES_AT_A_TIME />
        </div>
    }
    .into_any()
}
