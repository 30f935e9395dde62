//! Giving foes a condition.

use leptos::prelude::*;

use crate::knave::fight::{FightCommand, FoeCondition, Foes};
use crate::ui::components::{Button, Folded, Form, FormBody, Stepper, Switch, TextField};
use crate::ui::controls::finishing::Close;
use crate::ui::state::{use_campaign, use_panels};

pub fn open(foes: Foes) {
    use_panels().open("Condition", move || view! { <Conditions foes /> });
}

#[component]
fn Conditions(foes: Foes) -> impl IntoView {
    let campaign = use_campaign();
    let rounds = RwSignal::new(0);
    let command = move |name: String, stops_attacks| FightCommand::AddCondition {
        foes,
        name,
        stops_attacks,
        rounds: Some(rounds.get_untracked()).filter(|rounds| *rounds > 0),
    };
    let usual = move |(name, stops_attacks): (&'static str, bool)| {
        let detail = if stops_attacks { "cannot attack" } else { "" };
        view! {
            <Button detail on_tap=move || Close::Top.play(use_campaign(), command(name.to_owned(), stops_attacks))>
                {name}
            </Button>
        }
    };
    let form = Form::new("foe-condition");
    let (name, stops_attacks) = (form.text(FoeCondition::NAME, ""), form.value("stops_attacks", false));
    view! {
        <div class="stack fight-tight">
            <Stepper
                label=FoeCondition::ROUNDS.label.into_owned()
                value=rounds
                allowed={0..=*FoeCondition::ROUNDS.range().end()}
                shown=move || if rounds.get() == 0 { "∞".to_owned() } else { rounds.get().to_string() }
                on_change=move |count| rounds.set(count)
            />
            <div class="fight-deeds">{FoeCondition::USUAL.map(usual).collect_view()}</div>
            <p class="hint">"The rest are reminders, for you to play out."</p>
            <Folded summary="Your own">
                <FormBody
                    form
                    verb="Give it"
                    on_submit=move || campaign.try_play(command(name.text(), stops_attacks.get()))
                >
                    <TextField input=name />
                    <Switch on=stops_attacks.value on_change=move |on| stops_attacks.set(on)>
                        "It cannot attack"
                    </Switch>
                </FormBody>
            </Folded>
        </div>
    }
    .into_any()
}
