//! Taking a hit, and rolling to be missed.

use leptos::prelude::*;

use crate::knave::fight::{FightCommand, Stats, defense_chance};
use crate::knave::{Edge, Knave, KnaveCommand, KnaveId};
use crate::play::Refusal;
use crate::ui::components::{Button, Folded, Form, FormBody, Icon, Stepper, Switch, TextField, signed, whole_percent};
use crate::ui::controls::edge::EdgeChoice;
use crate::ui::controls::finishing::Close;
use crate::ui::state::{use_campaign, use_panels};

pub fn open_hit(who: KnaveId) {
    use_panels().open("Take a hit", move || view! { <Hit who /> });
}

pub fn open_defense(who: KnaveId) {
    use_panels().open("Defend", move || view! { <Defense who /> });
}

/// A grid of the usual amounts of damage, and a field for more. It closes its panel when one is given.
#[component]
pub fn DamagePad(
    /// Names the draft of its field.
    #[prop(into)]
    name: String,
    #[prop(into)] on_damage: Callback<(i32,), Result<(), Refusal>>,
) -> impl IntoView {
    let key = move |damage: i32| {
        let tapped = move |_| Close::Top.or_refuse(on_damage.run((damage,)));
        view! {
            <button type="button" aria-label=format!("{damage} damage") on:click=tapped>
                {damage}
            </button>
        }
    };
    let form = Form::new(format!("damage.{name}"));
    let typed = form.number(Knave::DAMAGE, "");
    view! {
        <div class="fight-pad">{(1..=20).map(key).collect_view()}</div>
        <Folded summary="More than 20">
            <FormBody form verb="Deal it" on_submit=move || on_damage.run((typed.number()?,))>
                <TextField input=typed />
            </FormBody>
        </Folded>
    }
    .into_any()
}

#[component]
fn Hit(who: KnaveId) -> impl IntoView {
    let (campaign, panels) = (use_campaign(), use_panels());
    let armor = campaign.part(move |it| it.knave(who).ok().map(|knave| knave.armor_defense(&it.rules)));
    let critical = RwSignal::new(false);
    let take =
        move |damage: i32| campaign.try_play(KnaveCommand::TakeHit { who, damage, critical: critical.get_untracked() });
    let defend = move || {
        panels.close();
        open_defense(who);
    };
    view! {
        <div class="stack fight-tight">
            <div class="spread">
                <p>"An attack over " <strong>{armor}</strong> " hits. How much damage?"</p>
                <Button icon=Icon::SHIELD on_tap=defend>
                    "Defend"
                </Button>
            </div>
            <Switch on=critical on_change=move |on| critical.set(on)>
                "Critical hit "
                <span class="hint">"Armor loses 1 quality"</span>
            </Switch>
            <DamagePad name=who.to_string() on_damage=take />
        </div>
    }
    .into_any()
}

#[component]
fn Defense(who: KnaveId) -> impl IntoView {
    let campaign = use_campaign();
    let armor = campaign.part(move |it| it.knave(who).map_or(0, |knave| knave.armor_defense(&it.rules)));
    let (edge, attack) = (RwSignal::new(Edge::Plain), RwSignal::new(1));
    let defend = move || FightCommand::Defend { who, attack: attack.get(), edge: edge.get() };
    let chance =
        move || format!("{} to be missed", whole_percent(defense_chance(armor.get(), attack.get(), edge.get())));
    let roll = move || Close::Top.play(campaign, defend());
    view! {
        <div class="stack">
            <p class="hint">"Roll to be missed by a foe that is not entered."</p>
            <EdgeChoice edge />
            <Stepper
                label="Foe’s attack bonus"
                value=attack
                allowed=Stats::ATTACK.range()
                shown=move || signed(attack.get())
                on_change=move |bonus| attack.set(bonus)
            />
            <Button class="primary" icon=Icon::DIE detail=chance refusal=move || campaign.why_not(defend()) on_tap=roll>
                "Roll defense"
            </Button>
        </div>
    }
    .into_any()
}
