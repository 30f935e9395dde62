//! What lies on the ground.

use leptos::prelude::*;

use crate::knave::delve::LootCommand;
use crate::knave::{GearCommand, Item};
use crate::ui::components::*;
use crate::ui::panels::camp::Things;
use crate::ui::panels::item::Deed;
use crate::ui::panels::term::Meaning;
use crate::ui::state::{use_campaign, use_panels};

#[component]
pub fn GroundButton() -> impl IntoView {
    let lying = use_campaign().part(|it| match it.ground.as_slice() {
        [] => "Nothing".to_owned(),
        lying => lying.iter().map(Item::label).collect::<Vec<_>>().join(", "),
    });
    view! {
        <Button class="list-row party-tile" icon=Icon::SACK detail=move || lying.get() on_tap=open>
            "On the ground"
        </Button>
    }
}

fn open() {
    use_panels().open_tall("On the ground", || {
        let things = use_campaign().part(|it| it.ground.clone());
        view! {
            <div class="stack">
                <Meaning of="Ground" />
                <div class="actions">
                    <Deed command=LootCommand::GatherGround words="Add it to the loot" />
                    <Deed command=GearCommand::ClearGround words="Leave it all behind" />
                </div>
                <Things things />
            </div>
        }
    });
}
