//! Getting a first knave, switching between them, and what is done with a whole sheet.

use leptos::prelude::*;

use super::{SHOWN, values};
use crate::knave::phones::{Gift, PhonesCommand};
use crate::knave::{Character, KnaveCommand, KnaveId};
use crate::play::Refusal;
use crate::ui::components::{Button, FirstStep, Glyph, Icon};
use crate::ui::panels::confirm::confirm;
use crate::ui::panels::emblem::EmblemMark;
use crate::ui::panels::item::Deed;
use crate::ui::panels::{camp, code, conditions, export, give, log};
use crate::ui::state::{use_campaign, use_documents, use_feedback, use_panels};

const PRINTER: Icon = Icon("M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z");

#[component]
pub fn FirstKnave() -> impl IntoView {
    view! {
        <FirstStep icon=Icon::SACK title="Every tale needs a knave" words="No class, no prospects, and a sack of odds and ends. One tap rolls the lot.">
            <WaysToAdd />
        </FirstStep>
    }
}

#[component]
fn WaysToAdd() -> impl IntoView {
    view! {
        <Button class="primary" icon=Icon::DIE on_tap=|| use_feedback().show_refusal(add_knave(KnaveCommand::Roll))>"Roll a knave"</Button>
        <Button icon=Icon::QUILL on_tap=values::open_new>"Type one in from paper"</Button>
        <a class="button" href="#/receive"><Glyph icon=Icon::CAMERA /> "Receive from another phone"</a>
    }
}

/// Plays a command that adds a knave, and opens their sheet.
pub fn add_knave(command: KnaveCommand) -> Result<(), Refusal> {
    let campaign = use_campaign();
    campaign.quiet().try_play(command)?;
    campaign.make_current();
    campaign.get_untracked().party.last().into_iter().for_each(|knave| show(knave.id));
    Ok(())
}

fn show(who: KnaveId) {
    use_documents().remember(SHOWN, who);
    use_panels().close_all();
}

pub fn open_characters(shown: KnaveId) {
    use_panels().open("Characters", move || {
        let entry = move |knave: &Character| {
            let (who, emblem, name) = (knave.id, knave.emblem(), knave.name.clone());
            let home = if knave.lives_elsewhere() { ", on another phone" } else { "" };
            let detail = format!("Level {}, HP {}{home}", knave.level, knave.hp_words());
            view! {
                <li>
                    <Button class="list-row" on_tap=move || show(who)>
                        <EmblemMark emblem />
                        <span class="button-text"><bdi>{name}</bdi> " " <span class="button-detail">{detail}</span></span>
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
                {here.then(|| view! { <Button icon=Icon::QUILL on_tap=move || values::open_values(shown)>"Edit this knave"</Button> })}
                <WaysToAdd />
            </div>
        }
    });
}

pub fn remove(who: KnaveId) {
    let (campaign, panels) = (use_campaign(), use_panels());
    let warning = "The character and all that they carry go to Deleted things in Settings. \
        To keep them in the graveyard instead, retire them.";
    confirm("Remove this character?", warning, "Remove", move || {
        panels.close_all();
        campaign.play(KnaveCommand::Remove { who });
    });
}

#[component]
pub fn Tools(who: KnaveId) -> impl IntoView {
    view! {
        <div class="item-deeds sheet-tools">
            <Button class="quiet" icon=Icon::QUILL on_tap=move || values::open_values(who)>"Edit values"</Button>
            <Button class="quiet" icon=Icon::HOURGLASS on_tap=move || conditions::open_condition(who, None)>"Add a condition"</Button>
            <Button class="quiet" icon=Icon::LOG on_tap=log::open_campaign_log>"Log"</Button>
            <Button class="quiet" icon=Icon::MORE on_tap=move || open_menu(who)>"More"</Button>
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
                <Button class="list-row" icon=Icon::STAR on_tap=move || camp::open_career(who)>"Levels, henchmen and retiring"</Button>
                <Button class="list-row" icon=Icon::PEOPLE on_tap=code::show_my_knave>"Show my knave"</Button>
                <Button class="list-row" icon=Icon::CODE on_tap=move || use_feedback().show_refusal(give::open_takers(Gift::Knave { who }))>"Move to another phone"</Button>
                <Deed command=PhonesCommand::MarkElsewhere { who } words="They live on another phone" icon=Icon::DOOR class="list-row" />
                <Button class="list-row" icon=Icon::DOWNLOAD on_tap=save>"Save as a file"</Button>
                <Button class="list-row" icon=PRINTER on_tap=print>"Print"</Button>
                <Button class="list-row danger" icon=Icon::BIN on_tap=move || remove(who)>"Remove from this phone"</Button>
            </div>
        }
    });
}
