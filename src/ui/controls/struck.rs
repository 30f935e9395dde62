//! Choosing who is struck, among knaves, allies and foes.

use leptos::prelude::*;

use crate::knave::fight::{Fighter, Foes, Side};
use crate::knave::{Campaign, Save};
use crate::ui::components::{Checkbox, whole_percent};
use crate::ui::state::use_campaign;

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
pub fn WhoIsStruck(
    chosen: RwSignal<Vec<Fighter>>,
    /// Whoever is ticked shows their chance of passing it.
    save: Signal<Option<Save>>,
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
            let save = save.get().filter(|_| is_on())?;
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
