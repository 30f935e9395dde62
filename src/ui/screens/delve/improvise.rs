//! Our tables, and what they last gave.

use leptos::{html, prelude::*};

use super::key_text::Passage;
use super::notes::keep_as_note;
use crate::knave::delve::{self, DelveCommand, Hoard, LootCommand, Region, Sighted, Sighting};
use crate::knave::read::{Tap, listed_spans, spans};
use crate::ui::components::*;
use crate::ui::controls::finishing::Close;
use crate::ui::controls::foes::FightThese;
use crate::ui::panels::saves::open_party_saves;
use crate::ui::state::library::use_library;
use crate::ui::state::{use_campaign, use_panels};

#[component]
pub fn ImproviseButton() -> impl IntoView {
    view! {
        <Button class="list-row party-tile" icon=Icon::DIE detail="Foes, treasure…" on_tap=open_tables>
            "Improvise"
        </Button>
    }
}

fn open_tables() {
    // The sighting shows what was rolled, so no result need rise as well.
    let (campaign, panels) = (use_campaign().quiet(), use_panels());
    panels.open("Improvise", move || {
        let roll = move |label: String, command: DelveCommand| {
            let roll = move || Close::Top.play(campaign, command.clone());
            view! { <Button on_tap=roll>{label}</Button> }.into_any()
        };
        let on = move |label: String, table: &str| roll(label, DelveCommand::Improvise { table: table.to_owned() });
        let of_region: &[(&str, &str)] = match campaign.get_untracked().delve.region {
            Region::Dungeon => &[("Room", delve::ROOMS), ("Trap", delve::TRAPS)],
            Region::Wilds | Region::Town => &[("Rumour", delve::RUMOURS)],
        };
        let of_region = of_region.iter().map(|(label, table)| on((*label).to_owned(), table)).collect_view();
        let depths = (1..).zip(delve::TREASURE).map(|(depth, table)| on(format!("Depth {depth}"), table));
        view! {
            <div class="stack">
                <div class="actions party-deeds">
                    {roll("Foes".to_owned(), DelveCommand::MeetWanderers)}
                    {roll("Stranger".to_owned(), DelveCommand::MeetStranger)} {of_region}
                </div>
                <h3>"Treasure"</h3>
                <div class="actions">{depths.collect_view()}</div>
            </div>
        }
        .into_any()
    });
}

#[component]
pub fn LatestSighting() -> impl IntoView {
    let sighting = use_campaign().part(|it| it.delve.sighting.as_ref().map(Sighting::as_rolled));
    let area = NodeRef::<html::Div>::new();
    // It may come below a long room, or while the key is scrolled far down.
    Effect::watch(
        move || sighting.read().is_some(),
        move |is_some, _, _| {
            if let Some(area) = area.get_untracked().filter(|_| *is_some) {
                request_animation_frame(move || area.scroll_into_view_with_bool(false));
            }
        },
        false,
    );
    view! {
        <div aria-live="polite" node_ref=area>
            {move || sighting.get().map(card)}
        </div>
    }
}

fn card(sighting: Sighting) -> AnyView {
    let (note_title, Sighting { title, detail, text, sort, .. }) = (sighting.note_title(), sighting);
    let (campaign, from, is_treasure) = (use_campaign(), Hoard::Sighting, sort == Sighted::Treasure);
    let note = format!("{detail}\n{text}");
    let own = use_library().own_foes();
    let spans = if is_treasure { listed_spans(&text, &own) } else { spans(&text, &own) };
    let finds = spans.iter().filter_map(|span| if let Some(Tap::Gather(find)) = &span.tap { Some(find) } else { None });
    let all = StoredValue::new(LootCommand::Gather { from, finds: finds.cloned().collect() });
    view! {
        <div class="delve-sighting" role="group" aria-label="Last roll">
            <div class="delve-sighting-head">
                <h2>{title}</h2>
                <Button
                    class="quiet"
                    icon=Icon::QUILL
                    label="Keep as a note"
                    on_tap=move || keep_as_note(&note_title, &note)
                />
                <Button
                    class="quiet"
                    icon=Icon::CLOSE
                    label="Put away"
                    on_tap=move || campaign.quiet().play(DelveCommand::ClearSighting)
                />
            </div>
            {(!detail.is_empty()).then(|| view! { <p class="strong">{detail}</p> })}
            <Passage spans from />
            <Show when=move || is_treasure && campaign.why_not(all.get_value()).is_none()>
                <Button icon=Icon::COINS on_tap=move || campaign.play(all.get_value())>
                    "Gather it all"
                </Button>
            </Show>
            <Show when=move || sort == Sighted::Trap>
                <Button icon=Icon::DIE on_tap=open_party_saves>
                    "The party saves"
                </Button>
            </Show>
            {(sort != Sighted::Rumour).then(|| view! { <FightThese text /> })}
        </div>
    }
    .into_any()
}
