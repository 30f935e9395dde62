//! Adding gear, a shard or a spell book to the slots.

use super::{Sheet, crystal, item_form, pack};
use crate::knave::{Item, ItemKind, Lasts, School, Spell, content};
use crate::ui::kit::*;
use crate::ui::{handover, tables};

/// How many matches are drawn at a time.
const SHOWN: usize = 25;

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Gear,
    Shard,
    Book,
}

impl Sheet {
    pub fn open_add(self) {
        open_panel("Add an item", move || {
            let (form, sort) = (Form::new(), RwSignal::new(Sort::Gear));
            let search = form.exact("Search", "");
            let sorts = [(Sort::Gear, "Gear"), (Sort::Shard, "Shard"), (Sort::Book, "Spell book")];
            let tabs = move || {
                segmented("Kind", sorts.map(|(sort, name)| (sort, name.to_owned())).into(), &sort.get(), move |other| {
                    sort.set(other)
                })
            };
            let matches = move || match sort.get() {
                Sort::Gear => gear(self, search.text()),
                Sort::Shard => spells(self, search.text(), Item::new_shard, true),
                Sort::Book => spells(self, search.text(), Item::new_book, false),
            };
            block("stack sheet-adding", views![live(tabs), form.staying(views![search], "", || Ok(())), live(matches)])
        });
    }
}

fn gear(sheet: Sheet, typed: String) -> AnyView {
    let wanted = typed.to_ascii_lowercase();
    let found = content::catalogue().into_iter().filter(|item| item.name.to_ascii_lowercase().contains(&wanted));
    let row = |item: Item| {
        let (label, summary) = (item.label(), pack::summary(&item));
        let add = move || sheet.finish(|campaign, referee| campaign.add_item(sheet.who, item.clone(), referee));
        button(label, add).detail(summary).list_row().view()
    };
    let own = move || item_form::open_new(sheet, Item::new(Id::SOLE, typed.clone(), ItemKind::Gear), false);
    let others = views![
        button("Something else", own).icon(Icon::QUILL),
        button("From another phone", handover::receive).icon(Icon::CAMERA),
    ];
    group(views![actions(others), first_few(found.map(row))])
}

fn spells(sheet: Sheet, typed: String, contain: fn(Id, Spell) -> Item, shards: bool) -> AnyView {
    let (campaign, wanted) = (sheet.doc.get(), typed.to_ascii_lowercase());
    let open = move |spell: &Spell, settled| item_form::open_new(sheet, contain(Id::SOLE, spell.clone()), settled);
    let unschooled = |name: String, text: String| Spell { name, text, school: School::Diabolism, lasts: Lasts::USUAL };
    let known = campaign.known_spells().into_iter();
    let known =
        known.filter(|spell| format!("{} {}", spell.name, spell.school.name()).to_ascii_lowercase().contains(&wanted));
    let known = known.map(|spell| {
        let words = views![span("button-label", spell.name.clone()), " ", span("button-detail", spell.school.name())];
        let content = views![crystal(spell.school), inline("button-text", words)];
        button("", move || open(&spell, true)).showing(content).list_row().view()
    });
    let imported =
        tables::spell_lists().into_iter().flat_map(|list| list.spells.into_iter().zip(std::iter::repeat(list.title)));
    let imported =
        imported.filter(|(spell, _)| spell.name.to_ascii_lowercase().contains(&wanted)).map(|(spell, title)| {
            let spell = unschooled(spell.name, spell.text.chars().take(Spell::LONGEST_TEXT).collect());
            button(spell.name.clone(), move || open(&spell, false)).detail(title).list_row().view()
        });
    let blank = unschooled(typed.clone(), String::new());
    let find = move || sheet.finish(|campaign, referee| campaign.find_shard(sheet.who, referee));
    let others = views![
        button("A spell of my own", move || open(&blank, false)).icon(Icon::QUILL),
        shards.then(|| button("A random shard", find).icon(Icon::DIE)),
    ];
    group(views![actions(others), first_few(known.chain(imported))])
}

fn first_few(mut rows: impl Iterator<Item = AnyView>) -> AnyView {
    let shown: Vec<_> = rows.by_ref().take(SHOWN).collect();
    let footer =
        if shown.is_empty() { Some("Nothing by that name.") } else { rows.next().map(|_| "Search to find more.") };
    group(views![list(shown), footer.map(hint)])
}
