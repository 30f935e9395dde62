//! Several saving at once, against a spell, a breath or a trap.

use leptos::prelude::*;

use crate::knave::fight::{FightCommand, Fighter, FoeCondition, Foes, Peril, Side};
use crate::knave::{Ability, Campaign, Edge, Knave, Save};
use crate::play::Refusal;
use crate::ui::components::{
    Checkbox, Dropdown, Folded, Form, FormBody, Segmented, Switch, TextField, isolate_names, whole_percent,
};
use crate::ui::controls::edge::EdgeChoice;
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
                <Ticks chosen save />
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

/// Those who can be struck, by kind: the knaves, the allies, and each group of foes.
fn ranks(campaign: &Campaign) -> Vec<(String, Vec<Fighter>)> {
    let (knaves, allies) =
        campaign.fighters_on(Side::Party).into_iter().partition(|it| matches!(it, Fighter::Knave(_)));
    let foes = campaign.groups().iter().map(|group| (group.title(), campaign.fighters_among(Foes::All(group.id))));
    let all = foes.chain([("Knaves".to_owned(), knaves), ("Allies".to_owned(), allies)]);
    all.filter(|(_, fighters)| !fighters.is_empty()).collect()
}

/// Everyone who can be struck, to be ticked one by one or a rank at a time.
#[component]
pub fn Ticks(
    chosen: RwSignal<Vec<Fighter>>,
    /// Whoever is ticked shows their chance of passing it.
    #[prop(optional)]
    save: Option<Signal<Option<Save>>>,
) -> impl IntoView {
    let campaign = use_campaign();
    let ranks = campaign.part(ranks);
    let tick = move |these: &[Fighter], on: bool| {
        let is_chosen = |it: &Fighter| if these.contains(it) { on } else { chosen.read_untracked().contains(it) };
        let in_order = campaign.get_untracked().fighters().into_iter().filter(is_chosen).collect();
        chosen.set(in_order);
    };
    let chip = move |fighter: Fighter| {
        let state = campaign.get_untracked();
        let (name, hp) = (state.fighter_name(fighter).to_owned(), state.hp_of(fighter).unwrap_or_default());
        let (called, unticked) = (name.clone(), format!("{name}: {hp} HP"));
        let is_on = move || chosen.read().contains(&fighter);
        let chance = move || {
            let save = save?.get().filter(|_| is_on())?;
            campaign.get().chance_to_save(fighter, save).ok().map(whole_percent)
        };
        view! {
            <button
                type="button"
                class="fight-chip"
                aria-label=move || chance().map_or(unticked.clone(), |chance| format!("{called}: {chance} to pass"))
                aria-pressed=move || is_on().to_string()
                on:click=move |_| tick(&[fighter], !untrack(is_on))
            >
                <bdi class="fight-chip-name">{name}</bdi>
                " "
                <span class="fight-chip-hp">{move || chance().unwrap_or(hp.clone())}</span>
            </button>
        }
    };
    let rank = move |(title, fighters): (String, Vec<Fighter>)| {
        let (chips, all) = (fighters.iter().copied().map(chip).collect_view(), StoredValue::new(fighters));
        let are_all_on = move || all.with_value(|all| all.iter().all(|it| chosen.read().contains(it)));
        view! {
            <div class="fight-rank">
                <Checkbox on=are_all_on on_change=move |on| tick(&all.get_value(), on)>
                    <bdi class="strong">{title}</bdi>
                </Checkbox>
                <div class="fight-chips" data-repeats>
                    {chips}
                </div>
            </div>
        }
    };
    view! {
        <div role="group" aria-label="Who is struck">
            <For each=move || ranks.get() key=Clone::clone children=rank />
        </div>
    }
    .into_any()
}
