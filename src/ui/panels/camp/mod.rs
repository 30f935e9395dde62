//! Between fights: rest, light, XP, a knave's career, and loading a mount.

mod career;
mod lights;
mod things;
mod xp;

use leptos::prelude::*;

pub use career::{open_career, open_farewell};
pub use lights::LightsButton;
pub use things::{Things, open_stow};
pub use xp::{Sharers, open_xp};

use crate::knave::time::TimeCommand;
use crate::knave::{CampCommand, Command, Lodging};
use crate::ui::components::Button;
use crate::ui::state::{use_campaign, use_panels};

/// One of a panel's options. It closes the panel, and then plays its command.
#[component]
pub fn Deed(
    #[prop(into)] command: Command,
    #[prop(into)] label: String,
    #[prop(optional, into)] detail: String,
) -> impl IntoView {
    let (campaign, panels, command) = (use_campaign(), use_panels(), StoredValue::new(command));
    let play = move || {
        let command = command.get_value();
        panels.close();
        campaign.play(command);
    };
    let refusal = Memo::new(move |_| campaign.why_not(command.get_value()));
    view! { <Button detail refusal on_tap=play>{label}</Button> }
}

pub fn open_rest() {
    let panels = use_panels();
    panels.close_all();
    panels.open("Rest until dawn", || {
        let night = |lodging| CampCommand::Rest { lodging };
        view! {
            <div class="stack">
                <Deed command=night(Lodging::Camp) label="Camp" detail="Each eats a day's rations, and heals d8 + CON" />
                <Deed command=night(Lodging::Fed) label="Fed by others" detail="Heals d8 + CON, and spares the rations" />
                <Deed command=night(Lodging::Haven) label="Safe haven" detail="Heals everything" />
                <Deed command=TimeCommand::WaitForDawn label="Sit up" detail="No meal, and no healing" />
                <p class="hint">"The clock moves to the next 06:00, when doubts and spells are fresh again."</p>
            </div>
        }
    });
}
