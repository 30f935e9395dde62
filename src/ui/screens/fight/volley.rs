//! The panel in which foes or allies choose their targets and attack.

use leptos::prelude::*;

use crate::knave::Edge;
use crate::knave::fight::{FightCommand, Fighter, FoeAttack, Foes, Peril, Routine};
use crate::ui::components::{Button, Checkbox, Icon, isolate_names, whole_percent};
use crate::ui::controls::edge::EdgeChoice;
use crate::ui::controls::finishing::Close;
use crate::ui::panels::saves::open_saves;
use crate::ui::state::{use_campaign, use_panels};

pub fn open(foes: Foes) {
    let name = use_campaign().get_untracked().name_of_foes(foes).unwrap_or_default();
    use_panels().open(isolate_names(&format!("{name}: attack")), move || view! { <Volley foes /> });
}

#[component]
fn Volley(foes: Foes) -> impl IntoView {
    let campaign = use_campaign();
    let targets = RwSignal::new(campaign.get_untracked().usual_targets(foes));
    let edge = RwSignal::new(Edge::Plain);
    let attack = move |routine| FoeAttack { foes, routine, targets: targets.get(), edge: edge.get() };
    let in_reach = campaign.part(move |it| it.targets_for(foes));
    let routines = campaign.part(move |it| {
        it.group_of(foes).map(|group| (group.stats.routines.clone(), group.stats.attack)).unwrap_or_default()
    });

    let roll = move |place: usize, routine: Option<Routine>, label: String, by_whom: String| {
        let command = move || FightCommand::FoesAttack { attack: attack(place) };
        let detail = move || {
            let count = campaign.get().count_blows(&attack(place));
            format!("{count} {}{by_whom}", if count == 1 { "blow" } else { "blows" })
        };
        // A breath is saved against, by those whom this phone knows.
        let peril =
            move || Peril::of_routine(routine.as_ref()?, foes, targets.get()).filter(|it| !it.targets.is_empty());
        let tapped = move || match peril() {
            Some(peril) => {
                use_panels().close();
                open_saves(peril);
            }
            None => Close::Top.play(use_campaign(), command()),
        };
        view! {
            <Button class="primary" icon=Icon::DIE detail refusal=move || campaign.why_not(command()) on_tap=tapped>
                {label}
            </Button>
        }
    };
    let rolls = move || {
        let (routines, bonus) = routines.get();
        if routines.is_empty() {
            // A whole side has no routine in common, and each makes their first.
            let state = campaign.get();
            let names: Vec<&str> = state.attackers(foes).into_iter().flatten().map(|it| it.1.name.as_str()).collect();
            return vec![roll(0, None, "Roll".to_owned(), isolate_names(&format!(": {}", names.join("; "))))];
        }
        let is_the_only = routines.len() == 1;
        let button = |(place, routine): (usize, Routine)| {
            let strikes =
                routine.strikes.iter().map(|it| format!("{} {}", it.name, it.numbers(bonus)).trim().to_owned());
            let words = strikes.collect::<Vec<_>>().join(", ");
            match is_the_only {
                true => roll(place, Some(routine), "Roll".to_owned(), format!(": {words}")),
                false => roll(place, Some(routine), format!("Roll {words}"), String::new()),
            }
        };
        routines.into_iter().enumerate().map(button).collect::<Vec<_>>()
    };
    let note = move || {
        if targets.read().is_empty() {
            "With nobody ticked, you get the totals and the damage, for someone not on this phone."
        } else if routines.read().0.len() > 1 {
            "The blows and chances shown are those of the first attack below."
        } else {
            "The blows are spread as shown, with their chances to hit."
        }
    };
    view! {
        <div class="stack fight-tight">
            <div role="group" aria-label="Targets">
                <For each=move || in_reach.get() key=|who| *who let:who>
                    <Target who targets attack=Signal::derive(move || attack(0)) />
                </For>
            </div>
            <p class="hint fight-two-lines">{note}</p>
            <EdgeChoice edge />
            <div class="stack panel-foot">{rolls}</div>
        </div>
    }
    .into_any()
}

/// Such as ", 3 × 45%". A breath or a gaze is among the `blows`, but has no chance to show.
fn blows_in_words(blows: usize, chances: &[f64]) -> String {
    let ends = chances.iter().copied().reduce(f64::min).zip(chances.iter().copied().reduce(f64::max));
    let rolled = match ends.map(|(least, most)| (whole_percent(least), whole_percent(most))) {
        None => String::new(),
        Some((least, most)) if least == most => format!(", {}\u{a0}×\u{a0}{least}", chances.len()),
        Some((least, most)) => format!(", {}\u{a0}×\u{a0}{least}–{most}", chances.len()),
    };
    match blows.saturating_sub(chances.len()) {
        0 => rolled,
        unrolled => format!("{rolled}, {unrolled} with no roll to hit"),
    }
}

#[component]
fn Target(who: Fighter, targets: RwSignal<Vec<Fighter>>, attack: Signal<FoeAttack>) -> impl IntoView {
    let campaign = use_campaign();
    let name = campaign.part(move |it| it.fighter_name(who).to_owned());
    let detail = move || {
        let (state, attack) = (campaign.get(), attack.get());
        let blows = blows_in_words(state.blows_at(&attack, who), &state.chances_at(&attack, who));
        Some(format!("Armor {}, HP {}{blows}", state.armor_of(who).ok()?, state.hp_of(who).ok()?))
    };
    let choose = move |chosen: bool| {
        let is_target = |other: &Fighter| if *other == who { chosen } else { targets.read_untracked().contains(other) };
        let in_order =
            campaign.get_untracked().targets_for(attack.get_untracked().foes).into_iter().filter(is_target).collect();
        targets.set(in_order);
    };
    view! {
        <div class="fight-target">
            <Checkbox on=move || targets.read().contains(&who) on_change=choose>
                <bdi class="strong">{name}</bdi>
                " "
                <span class="hint">{detail}</span>
            </Checkbox>
            <Button class="quiet" label=move || format!("Only {}", name.get()) on_tap=move || targets.set(vec![who])>
                "Only"
            </Button>
        </div>
    }
    .into_any()
}
