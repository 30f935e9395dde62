//! Adding knaves, and switching between them.

use leptos::prelude::*;

use super::showing::{add_knave, show};
use super::values;
use crate::knave::{Emblem, Knave, KnaveCommand, KnaveId};
use crate::ui::components::{Button, Glyph, Icon};
use crate::ui::controls::emblem::EmblemMark;
use crate::ui::panels::sample::{SampleButton, use_is_sample};
use crate::ui::state::{use_campaign, use_feedback, use_panels};

/// With several knaves on the phone, a tap on one's emblem shows their sheet.
#[component]
pub fn Emblems(shown: Signal<Option<KnaveId>>) -> impl IntoView {
    let here = use_campaign().part(|campaign| {
        let here = campaign.party.iter().filter(|knave| !knave.lives_elsewhere());
        here.map(|knave| (knave.id, knave.emblem(), knave.name.clone())).collect::<Vec<_>>()
    });
    let button = move |(who, emblem, name): (KnaveId, Emblem, String)| {
        let pressed = move || (shown.get() == Some(who)).to_string();
        view! {
            <button
                type="button"
                aria-label=format!("Switch to {name}")
                aria-pressed=pressed
                on:click=move |_| show(who)
            >
                <EmblemMark emblem />
            </button>
        }
    };
    let is_sample = use_is_sample();
    view! {
        <Show when=move || { here.read().len() > 1 }>
            <div class="sheet-party">
                <div class="emblem-choice" data-repeats>
                    <For
                        each=move || here.get()
                        key=|(who, emblem, name)| (*who, *emblem as u8, name.clone())
                        children=button
                    />
                </div>
                {move || is_sample.get().then(|| view! { <SampleButton class="quiet" /> })}
            </div>
        </Show>
    }
    .into_any()
}

pub fn roll() {
    use_feedback().show_refusal(add_knave(KnaveCommand::Roll));
}

pub fn open_knaves(shown: KnaveId) {
    use_panels().open("Knaves", move || {
        let entry = move |knave: &Knave| {
            let (who, emblem, name) = (knave.id, knave.emblem(), knave.name.clone());
            let home = if knave.lives_elsewhere() { ", on another phone" } else { "" };
            let detail = format!("Level {}, HP {}{home}", knave.level, knave.hp_words());
            view! {
                <li>
                    <Button class="list-row" on_tap=move || show(who)>
                        <EmblemMark emblem />
                        <span class="button-text">
                            <bdi>{name}</bdi>
                            " "
                            <span class="button-detail">{detail}</span>
                        </span>
                        {(who == shown).then(|| view! { <Glyph icon=Icon::CHECK /> })}
                    </Button>
                </li>
            }
        };
        let here = use_campaign().get_untracked().knave_here(shown).is_ok();
        let campaign = use_campaign();
        let party = move || campaign.get().party.iter().map(entry).collect_view();
        view! {
            <div class="stack">
                <ul class="list things">{party}</ul>
                {here
                    .then(|| {
                        view! {
                            <Button icon=Icon::QUILL on_tap=move || values::open_values(shown)>
                                "Edit this knave"
                            </Button>
                        }
                    })}
                <Button class="primary" icon=Icon::DIE on_tap=roll>
                    "Roll a knave"
                </Button>
                <Button icon=Icon::QUILL on_tap=values::open_new>
                    "Type one in from paper"
                </Button>
                <a class="button" href="#/receive">
                    <Glyph icon=Icon::CAMERA />
                    "Receive from another phone"
                </a>
            </div>
        }
    });
}
