//! The panel in which foes choose their targets and attack.

use leptos::prelude::*;

use super::close_and_play;
use crate::knave::fight::{FightCommand, FoeAttack, Foes, Routine};
use crate::knave::{Edge, KnaveId};
use crate::ui::components::{Button, Checkbox, Icon, isolate_names, whole_percent};
use crate::ui::panels::attack::EdgeChoice;
use crate::ui::state::{use_campaign, use_panels};

pub fn open(foes: Foes) {
    let name = use_campaign().get_untracked().name_of_foes(foes).unwrap_or_default();
    use_panels().open(isolate_names(&format!("{name}: attack")), move || view! { <Volley foes /> });
}

#[component]
fn Volley(foes: Foes) -> impl IntoView {
    let campaign = use_campaign();
    let targets = RwSignal::new(campaign.get_untracked().usual_targets());
    let edge = RwSignal::new(Edge::Plain);
    let attack = move |routine| FoeAttack { foes, routine, targets: targets.get(), edge: edge.get() };
    let living = campaign.part(|it| it.living().map(|knave| knave.id).collect::<Vec<_>>());
    let routines = campaign.part(move |it| {
        it.group_of(foes).map(|group| (group.stats.routines.clone(), group.stats.attack)).unwrap_or_default()
    });
    let attackers = campaign.part(move |it| it.attackers(foes).map_or(0, |attackers| attackers.len()));

    let roll = move |(place, routine): (usize, &Routine), bonus: i32, is_the_only: bool| {
        let command = move || FightCommand::FoesAttack { attack: attack(place) };
        let blows = routine.blows().count();
        let words: Vec<String> = routine
            .strikes
            .iter()
            .map(|strike| format!("{} {}", strike.name, strike.numbers(bonus)).trim().to_owned())
            .collect();
        let words = words.join(", ");
        let label = if is_the_only { "Roll".to_owned() } else { format!("Roll {words}") };
        let detail = move || {
            let count = blows * attackers.get();
            let count = format!("{count} {}", if count == 1 { "blow" } else { "blows" });
            if is_the_only { format!("{count}: {words}") } else { count }
        };
        let tapped = move || close_and_play(command());
        view! {
            <Button class="primary" icon=Icon::DIE detail refusal=move || campaign.why_not(command()) on_tap=tapped>
                {label}
            </Button>
        }
    };
    let rolls = move || {
        let (routines, bonus) = routines.get();
        routines.iter().enumerate().map(|routine| roll(routine, bonus, routines.len() == 1)).collect_view()
    };
    let note = move || {
        if targets.read().is_empty() {
            "With no knave chosen, you get the totals and the damage, for someone not on this phone."
        } else if routines.read().0.len() > 1 {
            "The blows and chances shown are those of the first attack below."
        } else {
            "The blows are spread as shown, with their chances to hit."
        }
    };
    view! {
        <div class="stack fight-tight">
            <div role="group" aria-label="Targets">
                <For each=move || living.get() key=|who| *who let:who>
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
fn Target(who: KnaveId, targets: RwSignal<Vec<KnaveId>>, attack: Signal<FoeAttack>) -> impl IntoView {
    let campaign = use_campaign();
    let name = campaign.part(move |it| it.knave(who).map(|knave| knave.name.clone()).unwrap_or_default());
    let detail = move || {
        let (state, attack) = (campaign.get(), attack.get());
        let knave = state.knave(who).ok()?;
        let blows = blows_in_words(state.blows_at(&attack, who), &state.chances_at(&attack, knave));
        Some(format!("Armor {}, HP {}{blows}", knave.armor_defense(&state.rules), knave.hp_words()))
    };
    let choose = move |chosen: bool| {
        let is_target = |other: &KnaveId| if *other == who { chosen } else { targets.read_untracked().contains(other) };
        let in_order = campaign.get_untracked().party.iter().map(|knave| knave.id).filter(is_target).collect();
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
