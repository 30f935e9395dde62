//! The town: lodging, rumours, who is for hire, trade, and a week at once.

use leptos::prelude::*;

use crate::knave::Lodging;
use crate::knave::delve::{DelveCommand, Jobseeker, RUMOURS, Town};
use crate::knave::time::TimeCommand;
use crate::ui::components::*;
use crate::ui::controls::finishing::CommandButton;
use crate::ui::panels::shop::open_shop;
use crate::ui::state::{use_campaign, use_panels};

const LODGINGS: [(Lodging, &str); 4] = [
    (Lodging::Room, "Private room"),
    (Lodging::Bed, "Common room"),
    (Lodging::Haven, "As guests"),
    (Lodging::Camp, "Rough, on rations"),
];

#[component]
pub fn InTown() -> impl IntoView {
    let campaign = use_campaign();
    let lodging = campaign.part(|it| it.delve.town.lodging);
    let options = Vec::from(LODGINGS.map(|(lodging, name)| match lodging.price() {
        0 => (lodging, format!("{name}: free")),
        price => (lodging, format!("{name}: {price} copper each")),
    }));
    let worth = campaign.part(|it| it.valuables().next().map(|_| it.worth_of_valuables().in_words()));
    let sell = move |worth: String| {
        view! { <CommandButton command=DelveCommand::SellValuables words="Sell valuables" detail=worth /> }
    };
    let rumour = move || campaign.quiet().play(DelveCommand::Improvise { table: RUMOURS.to_owned() });
    let set_lodging = move |lodging| campaign.quiet().play(DelveCommand::SetLodging { lodging });
    let week = TimeCommand::Lodge { days: Town::WEEK };
    view! {
        <div class="delve-region" role="group" aria-label="The town">
            <Dropdown
                label="Lodging, with a meal, for each night"
                options
                chosen=move || lodging.get()
                on_change=set_lodging
            />
            <div class="actions">
                <Button on_tap=rumour>"Rumour"</Button>
                <Button on_tap=open_for_hire>"For hire"</Button>
                <Button on_tap=|| open_shop(None)>"Shop"</Button>
            </div>
            <div class="actions">
                <CommandButton command=week words="+ Week" detail="7 nights" />
                {move || worth.get().map(sell)}
            </div>
        </div>
    }
    .into_any()
}

fn open_for_hire() {
    let campaign = use_campaign().quiet();
    if campaign.get_untracked().awaits_new_faces() {
        campaign.play(DelveCommand::SeekHirelings);
    }
    use_panels().open("For hire", move || {
        let town = campaign.part(|it| it.delve.town.clone());
        let row = |jobseeker: Jobseeker| {
            let detail = format!("{}. {}", jobseeker.terms(), jobseeker.quirk);
            let (words, command) = (format!("Hire {}", jobseeker.name), DelveCommand::Hire { name: jobseeker.name });
            view! {
                <li>
                    <CommandButton class="list-row" command words detail />
                </li>
            }
        };
        view! {
            <div class="stack">
                <ul class="list">{move || town.get().jobseekers.into_iter().map(row).collect_view()}</ul>
                <p class="hint">
                    {move || format!("Others come on Day {}. The shop has every trade.", town.read().new_faces_on)}
                </p>
            </div>
        }
    });
}
