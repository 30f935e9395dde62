//! Picking gear, treasure, a shard or a spell book: for a knave's slots, or for anywhere else.

mod colours;
mod picker;
mod spells;
mod things;

use leptos::prelude::*;

pub use colours::open_found_shard;

use crate::knave::{GearCommand, Item, KnaveId};
use crate::play::Refusal;
use crate::ui::components::{SearchField, Segmented};
use crate::ui::controls::finishing::Close;
use crate::ui::state::{use_campaign, use_panels};
use picker::Picker;

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Gear,
    Treasure,
    Shard,
    Book,
}

/// What is added goes to `slot`, if it fits there.
pub fn open_add(who: KnaveId, slot: Option<i32>) {
    use_panels().open_tall("Add an item", move || {
        let campaign = use_campaign();
        let add = move |item| campaign.try_play(GearCommand::Add { who, item, slot });
        let on_pick = Callback::new(move |item| Close::All.after(add(item)));
        picker(Picker { on_pick, sheet: Some((who, slot)) })
    });
}

/// The item has no id yet. Unless `on_pick` refuses it, the panel that asked is back on top.
pub fn open_picker(title: &str, on_pick: Callback<Item, Result<(), Refusal>>) {
    let panels = use_panels();
    let depth = panels.depth();
    panels.open_tall(title.to_owned(), move || {
        let on_pick = Callback::new(move |item| on_pick.run(item).map(|()| panels.close_to(depth)));
        picker(Picker { on_pick, sheet: None })
    });
}

fn picker(picker: Picker) -> AnyView {
    let (wanted, search, hidden) = (RwSignal::new(Wanted::Gear), RwSignal::new(String::new()), RwSignal::new(false));
    let options = [
        (Wanted::Gear, "Gear"),
        (Wanted::Treasure, "Treasure"),
        (Wanted::Shard, "Shard"),
        (Wanted::Book, "Spell book"),
    ];
    let options: Vec<_> = options.map(|(wanted, name)| (wanted, name.to_owned())).into();
    let matches = move || {
        let typed = search.read().trim().to_owned();
        match wanted.get() {
            Wanted::Gear => things::gear(picker, &typed),
            Wanted::Treasure => things::treasure(picker, &typed, hidden),
            Wanted::Shard => spells::shards(picker, &typed),
            Wanted::Book => spells::spells(picker, &typed, Item::new_book),
        }
    };
    view! {
        <div class="stack">
            <Segmented label="Kind" options chosen=move || wanted.get() on_change=move |other| wanted.set(other) />
            <SearchField label="Search" text=search placeholder="3 torches, sword +1, ruby worth 500" />
            {matches}
        </div>
    }
    .into_any()
}
