//! What lies on the ground in a fight.

use leptos::prelude::*;

use crate::knave::{GearCommand, Item, ItemId};
use crate::ui::components::{Button, Card};
use crate::ui::state::{use_campaign, use_panels};

#[component]
pub fn Ground() -> impl IntoView {
    let things = use_campaign().part(|it| it.ground.iter().map(|item| (item.id, in_words(item))).collect::<Vec<_>>());
    let is_empty = Memo::new(move |_| things.with(Vec::is_empty));
    let thing = move |(item, words): (ItemId, String)| {
        let title = words.clone();
        view! { <Button on_tap=move || use_panels().open(title.clone(), move || view! { <PickUp item /> })>{words}</Button> }
    };
    move || {
        (!is_empty.get()).then(|| {
            view! {
                <Card title="On the ground">
                    <div class="row">
                        <For each=move || things.get() key=Clone::clone children=thing />
                    </div>
                </Card>
            }
        })
    }
}

fn in_words(item: &Item) -> String {
    let name = if item.count > 1 { format!("{} ×{}", item.name, item.count) } else { item.name.clone() };
    item.out_of_reach.map_or(name.clone(), |timer| format!("{name}, out of reach for {}", timer.in_words()))
}

#[component]
fn PickUp(item: ItemId) -> impl IntoView {
    let (campaign, panels) = (use_campaign(), use_panels());
    let state = campaign.get_untracked();
    let buttons = state.living().filter(|knave| !knave.lives_elsewhere()).map(|knave| {
        let (who, name) = (knave.id, knave.name.clone());
        let pick_up = move || {
            panels.close();
            campaign.play(GearCommand::PickUp { who, item });
        };
        view! {
            <Button refusal=move || campaign.why_not(GearCommand::PickUp { who, item }) on_tap=pick_up>
                <bdi>{name}</bdi>
            </Button>
        }
    });
    view! {
        <div class="stack fight-tight">
            <p>"Who picks it up?"</p>
            {buttons.collect_view()}
        </div>
    }
    .into_any()
}
