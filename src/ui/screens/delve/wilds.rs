//! The journey: terrain, weather and miles, and what a day can be spent on.

use leptos::prelude::*;

use crate::knave::delve::{DelveCommand, Journey, Terrain, is_dark};
use crate::knave::time::TimeCommand;
use crate::knave::{CampCommand, Lodging};
use crate::ui::components::*;
use crate::ui::controls::finishing::CommandButton;
use crate::ui::state::{use_campaign, use_panels};
use strum::VariantArray;

#[component]
pub fn Wilds() -> impl IntoView {
    let campaign = use_campaign().quiet();
    let (terrain, miles) = (campaign.part(|it| it.delve.journey.terrain), campaign.part(|it| it.delve.journey.miles));
    let worded = |terrain: &Terrain| (*terrain, format!("{terrain}: {} miles a watch", terrain.going().miles));
    let options: Vec<_> = Terrain::VARIANTS.iter().map(worded).collect();
    let weather = campaign.part(|it| it.journey_today().map_or("Not rolled yet".to_owned(), |it| it.weather.clone()));
    let today = campaign.part(|it| it.journey_today().map_or(0, |journey| journey.miles_today));
    let (is_lost, is_late) = (campaign.part(|it| it.delve.journey.is_lost), campaign.part(|it| is_dark(it.clock.now)));
    let set_terrain = move |terrain| campaign.play(DelveCommand::SetTerrain { terrain });
    let camp = CampCommand::Rest { lodging: Lodging::Camp };
    view! {
        <div class="delve-region" role="group" aria-label="The journey">
            <div class="spread">
                <p class="delve-miles">
                    <Stat label="Miles today" value=move || today.get().to_string() />
                    <Stat label="From town" value=move || miles.get().to_string() />
                    <Show when=move || is_lost.get()>
                        <strong class="delve-lost">"Lost"</strong>
                    </Show>
                </p>
                <Button class="quiet" icon=Icon::QUILL label="Set the miles" on_tap=open_miles />
            </div>
            <div class="spread">
                <p>
                    <span class="stat-label">"Weather "</span>
                    {weather}
                </p>
                <Button
                    class="quiet"
                    icon=Icon::DIE
                    label="Roll the weather again"
                    on_tap=move || campaign.play(DelveCommand::RollWeather)
                />
            </div>
            <Dropdown label="Terrain" options chosen=move || terrain.get() on_change=set_terrain />
            <div class="actions party-deeds" class:delve-dusk=is_late>
                <CommandButton command=TimeCommand::March words="Travel a day" detail="and camp" />
                <CommandButton command=TimeCommand::Forage words="Forage" detail="a watch" />
                <CommandButton command=camp words="Camp" detail="until dawn" class="delve-camp" />
            </div>
        </div>
    }
    .into_any()
}

fn open_miles() {
    use_panels().open("Set the miles", || {
        let (campaign, form) = (use_campaign().quiet(), Form::new("miles"));
        let input = form.number(Journey::MILES, campaign.get_untracked().delve.journey.miles);
        let set = move || campaign.try_play(DelveCommand::SetMiles { miles: input.number()? });
        view! {
            <FormBody form verb="Set" on_submit=set>
                <TextField input />
            </FormBody>
        }
    });
}
