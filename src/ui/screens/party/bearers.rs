//! Hirelings, mounts, carts and chests: a line each.

use leptos::prelude::*;

use super::bearer_panel::{open_add, open_bearer, open_hire};
use crate::knave::Item;
use crate::knave::delve::{Bearer, BearerId};
use crate::ui::components::*;
use crate::ui::state::use_campaign;

#[component]
pub fn Bearers() -> impl IntoView {
    let ids = use_campaign().part(|it| it.delve.bearers.iter().map(|bearer| bearer.id).collect::<Vec<_>>());
    view! {
        <Card title="Hirelings and mounts">
            <ul class="list">
                <For each=move || ids.get() key=|id| *id children=row />
            </ul>
            <div class="actions party-deeds">
                <Button class="quiet" icon=Icon::PLUS on_tap=open_hire>
                    "Hireling"
                </Button>
                <Button class="quiet" icon=Icon::PLUS on_tap=open_add>
                    "Mount or chest"
                </Button>
            </div>
        </Card>
    }
    .into_any()
}

fn row(id: BearerId) -> AnyView {
    let words = use_campaign()
        .part(move |it| it.bearer(id).map(|bearer| (bearer.name.clone(), line(bearer))).unwrap_or_default());
    view! {
        <li>
            <Button class="list-row" detail=move || words.get().1 on_tap=move || open_bearer(id)>
                {move || words.get().0}
            </Button>
        </li>
    }
    .into_any()
}

pub fn line(bearer: &Bearer) -> String {
    let numbers = bearer.hireling.map(|it| {
        format!("HP {}/{} · Armor {} · Morale {} · {} c a day", it.hp, it.max_hp, it.armor, it.morale, it.wage)
    });
    let owed = bearer.hireling.filter(|it| it.owed > 0).map(|it| format!("owed {} c", it.owed));
    let slots = (bearer.slots > 0).then(|| format!("Slots {}/{}", bearer.slots_used(), bearer.slots));
    let light = bearer.items.iter().any(Item::is_lit).then(|| "holds a light".to_owned());
    [numbers, owed, slots, light].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
