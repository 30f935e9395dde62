//! Using, moving, fetching and parting with an item.

use leptos::prelude::*;

use super::{Deed, finish, follow_knave, form, glance};
use crate::knave::phones::Gift;
use crate::knave::{CampCommand, Character, Doubt, GearCommand, Item, ItemId, ItemKind, KnaveId};
use crate::ui::components::{Button, Icon};
use crate::ui::panels::{attack, camp, give};
use crate::ui::state::{use_campaign, use_feedback, use_panels};

#[component]
pub(super) fn Deeds(who: KnaveId, item: Memo<Item>) -> impl IntoView {
    let campaign = use_campaign();
    let id = item.read_untracked().id;
    let carried = campaign.part(move |campaign| campaign.carrier(id).is_some_and(|knave| knave.id == who));
    let in_fight = campaign.part(|campaign| campaign.in_fight());
    move || {
        let item = item.get();
        let edit = view! {
            <Button class="quiet" icon=Icon::QUILL on_tap=move || form::open_edit(who, id)>
                "Edit"
            </Button>
        };
        if let ItemKind::Burden(doubt) = item.kind {
            let words = if doubt == Doubt::Wounding { "Repent" } else { "Make amends" };
            let command = GearCommand::LiftBurden { who, item: id };
            return view! { <div class="actions">{edit} <Deed command words class="primary" /></div> }.into_any();
        }
        let handling = carried.get().then(|| {
            let movable = item.slots > 0 && !in_fight.get();
            view! {
                <Deed command=GearCommand::Drop { item: id } words="Drop" icon=Icon::DOWN class="quiet" />
                {movable
                    .then(|| {
                        view! {
                            <Button class="quiet" icon=Icon::LOG on_tap=move || open_move(who, id)>
                                "Move"
                            </Button>
                        }
                    })}
            }
        });
        view! {
            <div class="actions">{uses(who, &item, carried.get(), in_fight.get())}</div>
            <div class="item-deeds">
                {handling} <Button class="quiet" icon=Icon::PEOPLE on_tap=move || open_give(id)>
                    "Give"
                </Button> {edit}
                <Deed
                    command=GearCommand::Discard { item: id }
                    words="Throw away"
                    icon=Icon::BIN
                    class="quiet danger"
                />
            </div>
        }
        .into_any()
    }
}

/// What it is there for.
fn uses(who: KnaveId, thing: &Item, carried: bool, in_fight: bool) -> Vec<AnyView> {
    let item = thing.id;
    if !carried {
        return vec![
            view! { <Deed command=GearCommand::PickUp { who, item } words="Pick up" class="primary" /> }.into_any(),
        ];
    }
    let mut uses = Vec::new();
    if !thing.at_hand() {
        let (words, detail) = if in_fight { ("Search the pack", "1d6 rounds") } else { ("Bring to hand", "") };
        uses.push(
            view! {
                <Deed
                    command=GearCommand::Fetch {
                        who,
                        item,
                        slot: None,
                    }
                    words
                    detail
                    icon=Icon::UP
                />
            }
            .into_any(),
        );
    }
    if thing.count > 1 || matches!(thing.kind, ItemKind::Rations | ItemKind::Ammunition) {
        uses.push(
            view! { <Deed command=GearCommand::UseOne { who, item } words="Use one" icon=Icon::MINUS /> }.into_any(),
        );
    }
    if let ItemKind::Light(light) = thing.kind {
        let (command, words) =
            (CampCommand::SetLight { item, lit: !light.lit }, if light.lit { "Put out" } else { "Light" });
        uses.push(view! { <Deed command words icon=Icon::FLAME class="primary" /> }.into_any());
    }
    if thing.weapon().is_some() {
        let aim = move || {
            use_panels().close_all();
            attack::open_attack(who);
        };
        uses.push(
            view! {
                <Button class="primary" icon=Icon::SWORD on_tap=aim>
                    "Attack"
                </Button>
            }
            .into_any(),
        );
    }
    uses
}

fn open_move(who: KnaveId, item: ItemId) {
    use_panels().open("Move to a slot", move || {
        let (campaign, knave) = (use_campaign(), follow_knave(who));
        let place = move |slot: i32| {
            let command = move || GearCommand::Move { who, item, slot };
            let detail = knave.read().item_in(slot).map_or("empty".to_owned(), |held| held.name.clone());
            let (label, refusal) =
                (format!("Slot {slot}: {detail}"), Signal::derive(move || campaign.why_not(command())));
            view! {
                <Button label detail refusal on_tap=move || finish(command())>
                    {slot}
                </Button>
            }
        };
        view! {
            <div class="stack">
                <p class="hint">"Slots 1 to 4 are at hand. Whatever is in the way makes room."</p>
                <div class="item-places">{move || (1..=knave.with(Character::capacity)).map(place).collect_view()}</div>
            </div>
        }
    });
}

/// All that a knave has in the pack, to bring one thing to hand: to `slot`, if one was chosen.
pub fn open_fetch(who: KnaveId, slot: Option<i32>) {
    use_panels().open("From the pack", move || {
        let (campaign, knave) = (use_campaign(), follow_knave(who));
        let row = move |thing: Item| {
            let item = thing.id;
            let refusal = Signal::derive(move || campaign.why_not(GearCommand::Fetch { who, item, slot }));
            let fetch = move || finish(GearCommand::Fetch { who, item, slot });
            view! {
                <li>
                    <Button class="list-row" refusal on_tap=fetch>
                        {glance(&thing)}
                    </Button>
                </li>
            }
        };
        let packed =
            Memo::new(move |_| knave.get().items.into_iter().filter(|item| !item.at_hand()).collect::<Vec<_>>());
        let words = move || match (packed.read().is_empty(), campaign.get().in_fight()) {
            (true, _) => "The pack is empty.",
            (false, true) => "In a fight, finding something takes 1d6 rounds.",
            (false, false) => "Tap what to bring to hand.",
        };
        view! {
            <p class="hint">{words}</p>
            <ul class="list things">{move || packed.get().into_iter().map(row).collect_view()}</ul>
        }
    });
}

fn open_give(item: ItemId) {
    use_panels().open("Give to", move || {
        let campaign = use_campaign().get_untracked();
        let companion = |other: &Character| {
            let detail = format!("{} of {} slots filled", other.slots_used(), other.capacity());
            view! {
                <Deed
                    command=GearCommand::Give {
                        item,
                        to: Some(other.id),
                    }
                    words=other.name.clone()
                    detail
                />
            }
        };
        let others = campaign.at_home().filter(|other| !other.is_dead() && other.item(item).is_err());
        let (companions, gift) = (others.map(companion).collect_view(), Gift::Item { item });
        let stow = (!campaign.delve.bearers.is_empty()).then(|| {
            view! {
                <Button icon=Icon::SACK on_tap=move || camp::open_stow(item)>
                    "A hireling or a mount"
                </Button>
            }
        });
        view! {
            <div class="stack">
                {companions} <give::Fellows gift /> {stow}
                <Button
                    icon=Icon::CODE
                    detail="They scan a code"
                    on_tap=move || use_feedback().show_refusal(give::open_takers(gift))
                >
                    "To another phone"
                </Button>
                <Deed
                    command=GearCommand::Give {
                        item,
                        to: None,
                    }
                    words="Someone not on this phone"
                    detail="It leaves this sheet, and they write it in"
                />
            </div>
        }
    });
}
