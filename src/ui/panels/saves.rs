//! Several saving at once, against a spell, a breath or a trap.

use leptos::prelude::*;

use crate::knave::fight::{FightCommand, Fighter, FoeCondition, Peril};
use crate::knave::{Ability, Campaign, Edge, Knave, Save};
use crate::play::Refusal;
use crate::ui::components::{Dropdown, Folded, Form, FormBody, Segmented, Switch, TextField, isolate_names};
use crate::ui::controls::edge::EdgeChoice;
use crate::ui::controls::struck::WhoIsStruck;
use crate::ui::state::{use_campaign, use_panels};

const USUAL_DAMAGE: [&str; 5] = ["", "1d6", "2d6", "3d6", "4d6"];

pub fn open_party_saves() {
    open_saves(Peril::to(use_campaign().get_untracked().front_line()));
}

/// It starts as `peril` has it, and all can be changed.
pub fn open_saves(peril: Peril) {
    use_panels().open_tall("Saves", move || view! { <Saves peril=peril.clone() /> });
}

/// What a save may have to beat, each with its words.
fn things_to_beat(campaign: &Campaign) -> Vec<(Option<i32>, String)> {
    let spells = campaign.living().map(|it| (it.defense(Ability::Int), format!("A spell of {}", it.name)));
    let foes = campaign.groups().iter().map(|group| (group.stats.ability_defense(), group.title()));
    let saves = [(Save::USUAL, "Ordinary".to_owned())].into_iter().chain(spells).chain(foes);
    let saves = saves.map(|(against, words)| (Some(against), isolate_names(&format!("{words}: over {against}"))));
    saves.chain([(None, "No save".to_owned())]).collect()
}

#[component]
fn Saves(peril: Peril) -> impl IntoView {
    let (campaign, by) = (use_campaign(), peril.by);
    let (chosen, halves) = (RwSignal::new(peril.targets), RwSignal::new(peril.halves));
    let ability = RwSignal::new(peril.save.map_or(Ability::Dex, |save| save.ability));
    let (edge, beaten, condition) = (RwSignal::new(Edge::Plain), RwSignal::new(0), RwSignal::new(None::<String>));
    let (numbers, words): (Vec<_>, Vec<_>) = things_to_beat(&campaign.get_untracked()).into_iter().unzip();
    let to_beat: Vec<(usize, String)> = words.into_iter().enumerate().collect();
    let save = Signal::derive(move || {
        numbers[beaten.get()].map(|against| Save { ability: ability.get(), edge: edge.get(), against })
    });
    let given = peril.damage.map(|damage| damage.to_string()).unwrap_or_default();
    let form = Form::new(format!("saves.{given}"));
    let damage = form.exact(Knave::DAMAGE, &given);
    let strikes = move |knaves: bool| chosen.read().iter().any(|it| matches!(it, Fighter::Knave(_)) == knaves);
    let roll = move || {
        let typed = Some(damage.text()).filter(|text| !text.is_empty()).map(|text| text.parse()).transpose();
        let damage = typed.map_err(|refusal: Refusal| Refusal::of_field(Knave::DAMAGE, refusal.reason))?;
        let condition = condition.get().filter(|_| strikes(false));
        let peril = Peril { targets: chosen.get(), save: save.get(), damage, halves: halves.get(), condition, by };
        campaign.try_play(FightCommand::Imperil { peril })
    };
    let abilities = || Ability::ALL.map(|ability| (ability, ability.to_string())).to_vec();
    let amounts = USUAL_DAMAGE.map(|dice| (dice.to_owned(), if dice.is_empty() { "No harm" } else { dice }.to_owned()));
    let conditions = || {
        let usual = FoeCondition::USUAL.map(|(name, _)| (Some(name.to_owned()), name.to_owned()));
        [(None, "Nothing more".to_owned())].into_iter().chain(usual).collect::<Vec<_>>()
    };
    view! {
        <div class="fight-saves">
            <FormBody form on_submit=roll>
                <WhoIsStruck chosen save />
                <Show when=move || strikes(true) && save.read().is_some()>
                    <Segmented
                        label="Ability"
                        options=abilities()
                        chosen=move || ability.get()
                        on_change=move |it| ability.set(it)
                    />
                </Show>
                <Segmented
                    label="Usual damage"
                    options=amounts.to_vec()
                    chosen=move || damage.text()
                    on_change=move |dice: String| damage.set(&dice)
                />

                <TextField input=damage placeholder="6d6, or 14" />
                <Dropdown label="Save" options=to_beat chosen=move || beaten.get() on_change=move |it| beaten.set(it) />

                <Show when=move || !damage.text().is_empty() && save.read().is_some()>
                    <Switch on=halves on_change=move |on| halves.set(on)>
                        "Half damage on a pass"
                    </Switch>
                </Show>
                <Show when=move || strikes(false)>
                    <Dropdown
                        label="A foe or ally who fails is"
                        options=conditions()
                        chosen=move || condition.get()
                        on_change=move |it| condition.set(it)
                    />
                </Show>
                <Folded summary="Advantage or disadvantage">
                    <EdgeChoice edge />
                </Folded>
                <div class="stack panel-foot">
                    <button class="button primary">{move || format!("Roll for {}", chosen.read().len())}</button>
                </div>
            </FormBody>
        </div>
    }
    .into_any()
}
