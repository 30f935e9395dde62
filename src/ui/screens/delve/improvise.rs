//! Our tables, a tap each, and what they last gave.

use leptos::{html, prelude::*};

use super::key_text::KeyText;
use super::notes::keep_as_note;
use crate::knave::delve::{self, DelveCommand, Sighting};
use crate::ui::components::*;
use crate::ui::state::{use_campaign, use_feedback, use_panels};

fn roll_on(table: &str) -> DelveCommand {
    DelveCommand::Improvise { table: table.to_owned() }
}

#[component]
pub fn Improvise() -> impl IntoView {
    // The sighting shows what was rolled, so no result need rise as well.
    let campaign = use_campaign().quiet();
    let roll = move |label: &'static str, command: DelveCommand| {
        view! { <Button on_tap=move || campaign.play(command.clone())>{label}</Button> }
    };
    view! {
        <div class="delve-rolls" role="group" aria-label="Improvise">
            {roll("Foes", DelveCommand::MeetWanderers)}
            {roll("Stranger", DelveCommand::MeetStranger)}
            {roll("Room", roll_on(delve::ROOMS))}
            {roll("Trap", roll_on(delve::TRAPS))}
            <Button on_tap=open_treasure>"Treasure"</Button>
        </div>
    }
    .into_any()
}

fn open_treasure() {
    let (campaign, panels) = (use_campaign().quiet(), use_panels());
    panels.open("Treasure", move || {
        let depth = |(depth, table): (usize, &'static str)| {
            let roll = move || {
                panels.close();
                campaign.play(roll_on(table));
            };
            view! { <Button on_tap=roll>{format!("Depth {depth}")}</Button> }
        };
        view! { <div class="actions">{(1..).zip(delve::TREASURE).map(depth).collect_view()}</div> }
    });
}

#[component]
pub fn LatestSighting() -> impl IntoView {
    let sighting = use_campaign().part(|it| it.delve.sighting.clone());
    let area = NodeRef::<html::Div>::new();
    // A turn's wanderers may come while the key is scrolled far down, and its result must not cover them.
    let feedback = use_feedback();
    Effect::watch(
        move || sighting.get(),
        move |now, _, _| {
            let has_result = now.is_some() && feedback.report.read_untracked().is_some();
            if let Some(area) = area.get_untracked().filter(|_| has_result) {
                request_animation_frame(move || area.scroll_into_view());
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

fn card(Sighting { title, detail, text }: Sighting) -> AnyView {
    let campaign = use_campaign().quiet();
    let (note_title, note) = (title.clone(), format!("{detail}\n{text}"));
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
                    on_tap=move || campaign.play(DelveCommand::ClearSighting)
                />
            </div>
            {(!detail.is_empty()).then(|| view! { <p class="strong">{detail}</p> })}
            <KeyText text />
        </div>
    }
    .into_any()
}
