//! Hirelings, mounts, carts, chests and other allies: a line each.

use leptos::prelude::*;

use super::bearer_forms::{open_add, open_hire};
use super::bearer_panel::{line, open_bearer};
use crate::knave::delve::BearerId;
use crate::knave::fight::FoeGroup;
use crate::ui::components::*;
use crate::ui::route::Screen;
use crate::ui::state::{use_campaign, use_navigation};

#[component]
pub fn Bearers() -> impl IntoView {
    let ids = use_campaign().part(|it| it.delve.bearers.iter().map(|bearer| bearer.id).collect::<Vec<_>>());
    let followers = use_campaign().part(|it| it.followers().map(follower_words).collect::<Vec<_>>());
    view! {
        <Section title="Hirelings and mounts">
            <ul class="list">
                <For each=move || ids.get() key=|id| *id children=row />
                {move || followers.get().into_iter().map(follower_row).collect_view()}
            </ul>
            <div class="actions party-deeds">
                <Button class="quiet" icon=Icon::PLUS on_tap=open_hire>
                    "Hireling"
                </Button>
                <Button class="quiet" icon=Icon::PLUS on_tap=open_add>
                    "Mount or chest"
                </Button>
            </div>
        </Section>
    }
    .into_any()
}

fn row(id: BearerId) -> AnyView {
    let words = use_campaign()
        .part(move |it| it.bearer(id).map(|bearer| (bearer.name.clone(), line(it, bearer))).unwrap_or_default());
    view! {
        <li>
            <Button class="list-row" detail=move || words.get().1 on_tap=move || open_bearer(id)>
                {move || words.get().0}
            </Button>
        </li>
    }
    .into_any()
}

fn follower_words(group: &FoeGroup) -> (String, String) {
    let hp: Vec<_> = group.foes.iter().map(|ally| format!("{}/{}", ally.hp, ally.max_hp)).collect();
    (group.title(), format!("Under Allies, on Fight · HP {} · Armor {}", hp.join(", "), group.stats.armor))
}

fn follower_row((name, detail): (String, String)) -> AnyView {
    let navigation = use_navigation();
    view! {
        <li>
            <Button class="list-row" detail on_tap=move || navigation.go(&Screen::Fight.address())>
                {name}
            </Button>
        </li>
    }
    .into_any()
}
