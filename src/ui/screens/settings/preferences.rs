//! What the phone's owner chooses.

use leptos::prelude::*;

use crate::save::{SettingsCommand, Tab, Theme};
use crate::ui::components::{Checkbox, Section, Segmented};
use crate::ui::controls::physical_dice::PhysicalDice;
use crate::ui::state::use_settings;
use strum::VariantArray;

#[component]
pub fn Preferences() -> impl IntoView {
    let settings = use_settings();
    let themes = [(Theme::System, "System"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
    let options = themes.map(|(theme, name)| (theme, name.to_owned())).to_vec();
    view! {
        <Section title="At the table">
            <Segmented
                label="Theme"
                options
                chosen=move || settings.get().theme
                on_change=move |theme| settings.play(SettingsCommand::SetTheme { theme })
            />
            <PhysicalDice />
        </Section>
    }
    .into_any()
}

#[component]
pub fn ShownTabs() -> impl IntoView {
    let settings = use_settings();
    let choice = move |&tab: &Tab| {
        let on = settings.part(move |settings| !settings.hidden_tabs.contains(&tab));
        let show = move |shown| settings.play(SettingsCommand::ShowTab { tab, shown });
        view! {
            <Checkbox on on_change=show>
                {tab.to_string()}
            </Checkbox>
        }
    };
    view! {
        <Section title="Tabs">
            <div class="settings-tabs">{Tab::VARIANTS.iter().map(choice).collect_view()}</div>
            <p class="hint">"A hidden tab keeps all that is in it."</p>
        </Section>
    }
    .into_any()
}
