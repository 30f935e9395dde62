//! The few choices that a table makes before its first evening.

use leptos::prelude::*;

use crate::knave::delve::DelveCommand;
use crate::knave::{RuleSwitch, RulesCommand};
use crate::ui::components::{Button, Icon, Switch};
use crate::ui::controls::physical_dice::PhysicalDice;
use crate::ui::route::Screen;
use crate::ui::state::{use_campaign, use_navigation, use_panels};

const MAIN_RULES: [RuleSwitch; 4] = [
    RuleSwitch::RerollLowHp,
    RuleSwitch::PlayersRollDefense,
    RuleSwitch::ShieldFromAnySlot,
    RuleSwitch::UnlimitedShardCasts,
];

pub fn open_new_game() {
    use_panels().open("Run a game", || view! { <Choices /> });
}

#[component]
fn Choices() -> impl IntoView {
    let (campaign, navigation) = (use_campaign().quiet(), use_navigation());
    let wander =
        move |on| campaign.play(DelveCommand::SetWandering { on: Some(on), chance: None, every: None, table: None });
    view! {
        <div class="stack fight-tight">
            <p class="hint">"These are fine as they stand, and can be changed later."</p>
            <PhysicalDice />
            <Switch on=campaign.part(|it| it.delve.checks().on) on_change=wander>
                "Wanderers "
                <span class="hint">"Foes may come as turns pass"</span>
            </Switch>
            {MAIN_RULES.map(rule_switch)}
            <div class="stack panel-foot">
                <Button class="primary" icon=Icon::DOOR on_tap=move || navigation.go(&Screen::Delve.address())>
                    "Begin"
                </Button>
            </div>
        </div>
    }
    .into_any()
}

pub fn rule_switch(rule: RuleSwitch) -> AnyView {
    let campaign = use_campaign().quiet();
    let on = campaign.part(move |it| it.rules.is_on(rule));
    view! {
        <Switch on on_change=move |on| campaign.play(RulesCommand::Switch { rule, on })>
            {rule.label()}
            " "
            <span class="hint">{rule.detail()}</span>
        </Switch>
    }
    .into_any()
}
