//! Adding gear, a shard or a spell book to the slots.

mod crystals;

use leptos::prelude::*;

pub use crystals::open_found_shard;

use crate::knave::{GearCommand, Item, ItemId, ItemKind, KnaveId, QUICK_SLOTS, School, Spell, content};
use crate::play::{Id, fold};
use crate::ui::components::{Button, Icon, SearchField, Segmented};
use crate::ui::panels::item::{Deed, finish, glance, open_fetch, open_new_item, spell_row};
use crate::ui::state::library::use_library;
use crate::ui::state::{use_campaign, use_panels};

/// How many matches are drawn at a time.
const SHOWN: usize = 25;

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Gear,
    Shard,
    Book,
}

/// What is added goes to `slot`, if it fits there.
pub fn open_add(who: KnaveId, slot: Option<i32>) {
    use_panels().open_tall("Add an item", move || {
        let (wanted, search) = (RwSignal::new(Wanted::Gear), RwSignal::new(String::new()));
        let options = [(Wanted::Gear, "Gear"), (Wanted::Shard, "Shard"), (Wanted::Book, "Spell book")];
        let options: Vec<_> = options.map(|(wanted, name)| (wanted, name.to_owned())).into();
        let matches = move || {
            let typed = search.read().trim().to_owned();
            match wanted.get() {
                Wanted::Gear => gear(who, slot, typed),
                Wanted::Shard if typed.is_empty() => view! { <crystals::Crystals who place=slot /> }.into_any(),
                Wanted::Shard => spells(who, slot, &typed, Item::new_shard),
                Wanted::Book => spells(who, slot, &typed, Item::new_book),
            }
        };
        view! {
            <div class="stack">
                <Segmented label="Kind" options chosen=move || wanted.get() on_change=move |other| wanted.set(other) />
                <SearchField label="Search" text=search />
                {matches}
            </div>
        }
    });
}

fn gear(who: KnaveId, slot: Option<i32>, typed: String) -> AnyView {
    let found = content::gear_called(&typed);
    let is_listed = typed.is_empty() || found.iter().any(|item| fold(&item.name) == fold(&typed));
    let own = Item::new(Id::SOLE.into(), &typed, ItemKind::Gear);
    let as_typed = (!is_listed).then(|| {
        let command = GearCommand::Add { who, item: own.clone(), slot };
        let (words, class) = (format!("Add \"{typed}\""), if found.is_empty() { "primary" } else { "" });
        view! { <Deed command words class icon=Icon::PLUS /> }
    });
    let from_pack = (typed.is_empty() && slot.is_some_and(|slot| slot <= QUICK_SLOTS)).then(|| {
        view! {
            <Button icon=Icon::UP on_tap=move || open_fetch(who, slot)>
                "From the pack"
            </Button>
        }
    });
    let row = |item: Item| {
        let inside = glance(&item);
        let add = move || finish(GearCommand::Add { who, item: item.clone(), slot });
        view! {
            <li>
                <Button class="list-row" on_tap=add>
                    {inside}
                </Button>
            </li>
        }
        .into_any()
    };
    let others = view! {
        <div class="actions">
            {from_pack} {as_typed} <Button icon=Icon::QUILL on_tap=move || open_new_item(who, own.clone(), slot, false)>
                "Describe it"
            </Button>
        </div>
    };
    // What was searched for and found comes first.
    let list_first = !typed.is_empty() && !found.is_empty();
    let list = first_few(found.into_iter().map(row));
    if list_first { (list, others).into_any() } else { (others, list).into_any() }
}

fn spells(who: KnaveId, slot: Option<i32>, typed: &str, contain: fn(ItemId, Spell) -> Item) -> AnyView {
    let wanted = fold(typed);
    let open = move |spell: Spell, settled: bool| {
        let item = contain(Id::SOLE.into(), spell);
        Callback::new(move |()| match item.shard() {
            None if settled => finish(GearCommand::Add { who, item: item.clone(), slot }),
            _ => open_new_item(who, item.clone(), slot, settled),
        })
    };
    let unschooled = |name: &str, text: &str| Spell {
        name: name.to_owned(),
        text: text.chars().take(Spell::LONGEST_TEXT).collect(),
        ..Spell::unknown(School::Diabolism)
    };
    let known = use_campaign().get_untracked().known_spells().into_iter();
    let known = known.filter(|spell| fold(&format!("{} {}", spell.name, spell.school.name())).contains(&wanted));
    let known = known.map(|spell| spell_row(&spell, spell.school.name().to_owned(), open(spell.clone(), true)));
    let lists = use_library().spell_lists();
    let imported = lists.iter().flat_map(|list| list.spells.iter().map(|spell| (spell, list.title.clone())));
    let imported = imported.filter(|(spell, _)| fold(&spell.name).contains(&wanted)).map(|(spell, detail)| {
        let (name, on_tap) = (spell.name.clone(), open(unschooled(&spell.name, &spell.text), false));
        view! {
            <li>
                <Button class="list-row" detail on_tap>
                    {name}
                </Button>
            </li>
        }
        .into_any()
    });
    let (own, rows) = (open(unschooled(typed, ""), false), first_few(known.chain(imported)));
    view! {
        <Button icon=Icon::QUILL on_tap=own>
            "A spell of my own"
        </Button>
        {rows}
    }
    .into_any()
}

fn first_few(mut rows: impl Iterator<Item = AnyView>) -> AnyView {
    let shown: Vec<_> = rows.by_ref().take(SHOWN).collect();
    let footer = if shown.is_empty() {
        Some("Nothing on the list has that name.")
    } else {
        rows.next().map(|_| "Search to find more.")
    };
    view! {
        <ul class="list things">{shown}</ul>
        <p class="hint">{footer}</p>
    }
    .into_any()
}
