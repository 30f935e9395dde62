//! Adding knaves, switching between them, and what is done with a whole sheet.

use leptos::prelude::*;

use super::showing::{add_knave, show};
use super::values;
use crate::knave::phones::{Gift, PhonesCommand};
use crate::knave::{Emblem, Knave, KnaveCommand, KnaveId};
use crate::ui::components::{Button, Glyph, Icon};
use crate::ui::controls::emblem::EmblemMark;
use crate::ui::controls::finishing::CommandButton;
use crate::ui::controls::finishing::finish;
use crate::ui::panels::confirm::confirm;
use crate::ui::panels::sample::{SampleButton, use_is_sample};
use crate::ui::panels::{camp, code, conditions, export, give, log};
use crate::ui::state::{use_campaign, use_feedback, use_panels};

const PRINTER: Icon = Icon("M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z");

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

pub fn remove(who: KnaveId) {
    let warning = "The knave and all that they carry go to Deleted things in Settings. \
        To keep them in the graveyard instead, retire them.";
    confirm("Remove this knave?", warning, "Remove", move || finish(KnaveCommand::Remove { who }));
}

#[component]
pub fn Tools(who: KnaveId) -> impl IntoView {
    view! {
        <div class="item-deeds sheet-tools">
            <Button class="quiet" icon=Icon::QUILL on_tap=move || values::open_values(who)>
                "Edit values"
            </Button>
            <Button class="quiet" icon=Icon::HOURGLASS on_tap=move || conditions::open_condition(who, None)>
                "Add a condition"
            </Button>
            <Button class="quiet" icon=Icon::LOG on_tap=log::open_campaign_log>
                "Log"
            </Button>
            <Button class="quiet" icon=Icon::MORE on_tap=move || open_menu(who)>
                "More"
            </Button>
        </div>
    }
    .into_any()
}

fn open_menu(who: KnaveId) {
    use_panels().open("More", move || {
        let (campaign, panels) = (use_campaign(), use_panels());
        let print = move || {
            panels.close_all();
            request_animation_frame(|| window().print().unwrap_or(()));
        };
        let save = move || campaign.get().knave(who).into_iter().for_each(export::open_character_export);
        view! {
            <div class="sheet-menu">
                <Button class="list-row" icon=Icon::STAR on_tap=move || camp::open_career(who)>
                    "Levels, henchmen and retiring"
                </Button>
                <Button class="list-row" icon=Icon::PEOPLE on_tap=code::show_my_knave>
                    "Show my knave"
                </Button>
                <Button
                    class="list-row"
                    icon=Icon::CODE
                    on_tap=move || use_feedback().show_refusal(give::open_takers(Gift::Knave { who }))
                >
                    "Move to another phone"
                </Button>
                <CommandButton
                    command=PhonesCommand::MarkElsewhere {
                        who,
                    }
                    words="They live on another phone"
                    icon=Icon::DOOR
                    class="list-row"
                />
                <Button class="list-row" icon=Icon::DOWNLOAD on_tap=save>
                    "Save as a file"
                </Button>
                <Button class="list-row" icon=PRINTER on_tap=print>
                    "Print"
                </Button>
                <Button class="list-row danger" icon=Icon::BIN on_tap=move || remove(who)>
                    "Remove from this phone"
                </Button>
            </div>
        }
    });
}
