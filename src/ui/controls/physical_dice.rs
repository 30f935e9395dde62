//! The choice between the app's dice and the table's.

use leptos::prelude::*;

use crate::save::SettingsCommand;
use crate::ui::components::Switch;
use crate::ui::state::use_settings;

#[component]
pub fn PhysicalDice() -> impl IntoView {
    let settings = use_settings();
    let set = move |on| settings.play(SettingsCommand::UsePhysicalDice { on });
    view! {
        <Switch on=settings.part(|it| it.physical_dice) on_change=set>
            "Physical dice "
            <span class="hint">"Roll your own, and tap the faces"</span>
        </Switch>
    }
}
