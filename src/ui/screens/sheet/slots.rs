//! The numbered slots, and what can be picked up.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use crate::knave::delve::LootCommand;
use crate::knave::{GearCommand, Item, ItemId, Knave, KnaveId, Purse, QUICK_SLOTS};
use crate::ui::components::{Button, Glyph, Icon, Section};
use crate::ui::controls::follow::follow_item;
use crate::ui::controls::item_picture::glance;
use crate::ui::controls::term::Terms;
use crate::ui::panels::add::open_add;
use crate::ui::panels::item::open_item;
use crate::ui::state::use_campaign;

/// One or more slots that are drawn as one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Cell {
    first: i32,
    last: i32,
    holds: Contents,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Contents {
    Nothing,
    Coins,
    Item(ItemId),
}

/// Coins have no slots of their own, so they are drawn in the last that are empty.
fn cells(knave: &Knave, slots: RangeInclusive<i32>) -> Vec<Cell> {
    let empty = (1..=knave.capacity()).rev().filter(|slot| knave.item_in(*slot).is_none());
    let with_coins: Vec<i32> = empty.take(knave.purse.slots().unsigned_abs() as usize).collect();
    let mut cells: Vec<Cell> = Vec::new();
    for slot in slots {
        let otherwise = if with_coins.contains(&slot) { Contents::Coins } else { Contents::Nothing };
        let holds = knave.item_in(slot).map_or(otherwise, |item| Contents::Item(item.id));
        match cells.last_mut() {
            Some(cell) if cell.holds == holds && holds != Contents::Nothing => cell.last = slot,
            _ => cells.push(Cell { first: slot, last: slot, holds }),
        }
    }
    cells
}

#[component]
pub fn QuickSlots(who: KnaveId, knave: Memo<Knave>) -> impl IntoView {
    let cells = Memo::new(move |_| cells(&knave.read(), 1..=QUICK_SLOTS));
    view! {
        <div class="sheet-slots quick" role="group" aria-label="At hand">
            <For each=move || cells.get() key=|cell| *cell children=move |cell| slot_button(who, cell) />
        </div>
    }
}

#[component]
pub fn Pack(who: KnaveId, knave: Memo<Knave>) -> impl IntoView {
    let cells = Memo::new(move |_| knave.with(|knave| cells(knave, QUICK_SLOTS + 1..=knave.capacity())));
    let trifles =
        move || knave.read().items.iter().filter(|item| item.slots == 0).map(|item| item.id).collect::<Vec<_>>();
    let trifle = move |id| slot_button(who, Cell { first: 0, last: 0, holds: Contents::Item(id) });
    let over = move || knave.with(|knave| knave.slots_used() - knave.capacity());
    let aside = move || {
        view! {
            <span class="hint">
                {move || knave.with(|knave| format!("{} of {} ", knave.slots_used(), knave.capacity()))}
                <Terms text="slots" />
            </span>
            <Button class="quiet" icon=Icon::PLUS label="Add an item" on_tap=move || open_add(who, None)>
                "Add"
            </Button>
        }
    };
    view! {
        <Section title="Pack" aside>
            {move || {
                (over() > 0)
                    .then(|| {
                        view! { <p class="sheet-warning">"Too many coins to carry. Slots over: " {over()} "."</p> }
                    })
            }}
            <div class="sheet-slots">
                <For each=move || cells.get() key=|cell| *cell children=move |cell| slot_button(who, cell) />
                <For each=trifles key=|id| *id children=trifle />
            </div>
        </Section>
    }
    .into_any()
}

fn slot_button(who: KnaveId, Cell { first, last, holds }: Cell) -> AnyView {
    let name = match first {
        0 => "No slot: ".to_owned(),
        ..=QUICK_SLOTS => format!("Quick slot {first}: "),
        _ => format!("Slot {first}: "),
    };
    let (class, inside) = match holds {
        Contents::Nothing => (
            "sheet-slot empty",
            view! {
                <Glyph icon=Icon::PLUS />
                <span class="unseen">"empty"</span>
            }
            .into_any(),
        ),
        Contents::Coins => (
            "sheet-slot",
            view! {
                <Glyph icon=Icon::COINS />
                <span class="thing-name">"Coins"</span>
            }
            .into_any(),
        ),
        Contents::Item(id) => {
            let item = follow_item(id);
            let straddles = move || {
                (first <= QUICK_SLOTS && !item.read().at_hand())
                    .then(|| view! { <span class="sheet-straddles">"not at hand"</span> })
            };
            let class = if item.read_untracked().is_burden() { "sheet-slot burden" } else { "sheet-slot" };
            (
                class,
                view! {
                    {move || glance(&item.read())}
                    {straddles}
                }
                .into_any(),
            )
        }
    };
    let open = move |_| match holds {
        Contents::Nothing => open_add(who, Some(first)),
        Contents::Coins => super::coins::open_coins(who),
        Contents::Item(id) => open_item(who, id),
    };
    let numbers = (first..=last).map(|slot| view! { <span>{(slot > 0).then_some(slot)}</span> }).collect_view();
    view! {
        <button type="button" class=class style=format!("grid-row:span {}", last - first + 1) on:click=open>
            <span class="unseen">{name}</span>
            <span class="sheet-numbers" aria-hidden="true">
                {numbers}
            </span>
            {inside}
        </button>
    }
    .into_any()
}

#[component]
pub fn LootCard(who: KnaveId) -> impl IntoView {
    let campaign = use_campaign();
    let lying = campaign.part(|campaign| campaign.delve.loot.things.iter().map(|item| item.id).collect::<Vec<_>>());
    let coins = campaign.part(|campaign| campaign.delve.loot.coins);
    let row = move |id: ItemId| {
        let (item, command) = (follow_item(id), move || GearCommand::PickUp { who, item: id });
        let (label, refusal) =
            (move || format!("Pick up {}", item.read().name), Signal::derive(move || campaign.why_not(command())));
        let wait = move || {
            item.with(|item: &Item| {
                item.out_of_reach.map(|timer| format!("in {}", timer.in_words())).unwrap_or_default()
            })
        };
        view! {
            <li class="entry">
                <Button class="list-row" on_tap=move || open_item(who, id)>
                    {move || glance(&item.read())}
                </Button>
                <Button label refusal detail=wait on_tap=move || campaign.play(command())>
                    "Pick up"
                </Button>
            </li>
        }
    };
    let aside = move || {
        view! {
            <Button class="quiet" on_tap=move || campaign.play(LootCommand::LeaveBehind)>
                "Leave it all"
            </Button>
        }
    };
    view! {
        <Show when=move || !lying.read().is_empty()>
            <Section title="Loot" class="sheet-loot" aside>
                <ul class="list things">
                    <For each=move || lying.get() key=|id| *id children=row />
                </ul>
                <Show when=move || coins.get() != Purse::default()>
                    <p class="hint">"And " {move || coins.get().in_words()} ", to split on Party."</p>
                </Show>
            </Section>
        </Show>
    }
    .into_any()
}
