//! The Delve screen: where the party is, what comes, the loot and the key.

mod improvise;
mod key_text;
mod notes;
mod outline;
mod places;
mod previously;
mod room_forms;
mod rooms;
mod town;
mod turns;
mod wilds;

use leptos::{html, prelude::*};
use strum::VariantArray;

use crate::knave::delve::{DelveCommand, KeyedPlace, Region};
use crate::ui::components::*;
use crate::ui::panels::log::open_campaign_log;
use crate::ui::panels::loot::LootButton;
use crate::ui::route;
use crate::ui::state::{use_campaign, use_documents};

#[component]
pub fn DelveScreen() -> impl IntoView {
    if let Some(note) = route::query("note").and_then(|id| use_documents().open(id.parse().ok()?)) {
        Effect::new(move || untrack(|| notes::open_note(Some(note))));
    }
    let (in_play, top) = (rooms::InPlay::new(), NodeRef::<html::Div>::new());
    provide_context(in_play);
    // The next room may have been chosen from far down the key.
    let to_top = move || top.get_untracked().iter().for_each(|top| top.scroll_into_view());
    Effect::watch(move || in_play.room.track(), move |(), _, _| to_top(), false);
    let region = use_campaign().part(|it| it.delve.region);
    let of_region = move || match region.get() {
        Region::Dungeon => None,
        Region::Wilds => Some(view! { <wilds::Wilds /> }.into_any()),
        Region::Town => Some(view! { <town::InTown /> }.into_any()),
    };
    view! {
        <div class="delve-top" node_ref=top>
            <RegionSwitch region />
            <previously::AfterABreak />
            <notes::DueThreads />
        </div>
        <div class="columns" class:underground=move || region.get() == Region::Dungeon>
            <div class="delve-table">
                {of_region} <rooms::RoomInPlay /> <improvise::LatestSighting /> <turns::Turns region />
                <div class="party-tiles">
                    <improvise::ImproviseButton />
                    <LootButton />
                </div> <div class="delve-tools">
                    <Button class="quiet" icon=Icon::QUILL on_tap=notes::open_notes>
                        "Notes"
                    </Button>
                    <Button class="quiet" icon=Icon::LOG on_tap=open_campaign_log>
                        "Log"
                    </Button>
                    <previously::PreviouslyButton />
                </div>
            </div>
            <places::CurrentPlace />
        </div>
    }
    .into_any()
}

#[component]
fn RegionSwitch(region: Memo<Region>) -> impl IntoView {
    let (campaign, documents) = (use_campaign().quiet(), use_documents());
    let options: Vec<_> = Region::VARIANTS.iter().map(|region| (*region, region.to_string())).collect();
    let switch = move |region| {
        campaign.play(DelveCommand::SetRegion { region });
        let marked = campaign.get_untracked().delve.here();
        let place = marked.and_then(|here| untrack(|| documents.open::<KeyedPlace>(here.place)));
        place.into_iter().for_each(|place| place.make_current());
    };
    view! { <Segmented label="Where the party is" options chosen=move || region.get() on_change=switch /> }
}
