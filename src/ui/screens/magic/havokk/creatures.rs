//! The Hero, the party and the foes.

use leptos::prelude::*;

use super::creature_form::{open_creature, open_newcomer};
use crate::havokk::{ActiveBoost, Command, CreatureId, Party, Side};
use crate::ui::components::{Button, Card, Icon};
use crate::ui::state::Doc;

#[component]
pub fn Rosters(doc: Doc<Party>) -> impl IntoView {
    let any_fallen = Memo::new(move |_| doc.why_not(Command::RemoveFallen).is_none());
    view! {
        <Roster doc title="Foes" side=Side::Foe adding="Add a foe" />
        <Show when=move || any_fallen.get()>
            <Button on_tap=move || doc.play(Command::RemoveFallen)>"Remove the fallen"</Button>
        </Show>
        <Roster doc title="Party" side=Side::Ally adding="Add an Ally" />
    }
}

#[component]
fn Roster(doc: Doc<Party>, title: &'static str, side: Side, adding: &'static str) -> impl IntoView {
    let ids: Memo<Vec<CreatureId>> = doc.part(move |party| {
        party.creatures().filter(|it| it.side.is_friendly() == side.is_friendly()).map(|it| it.id).collect()
    });
    let add = move || {
        view! { <Button class="quiet" icon=Icon::PLUS label=adding on_tap=move || open_newcomer(doc, side)>"Add"</Button> }
    };
    view! {
        <Card title aside=add>
            <ul class="list magic-list"><For each=move || ids.get() key=|id| *id let:id><Member doc id /></For></ul>
            <Show when=move || ids.read().is_empty()><p class="hint">"Add whoever you cast at."</p></Show>
        </Card>
    }
    .into_any()
}

/// What a creature's row shows.
#[derive(Clone, Default, PartialEq)]
struct Shown {
    name: String,
    about: String,
    hp_left: i32,
    hp: i32,
    rituals: Option<String>,
    boosts: Vec<ActiveBoost>,
}

impl Shown {
    fn of(party: &Party, id: CreatureId) -> Option<Self> {
        let creature = party.creature(id).ok()?;
        let (stats, rituals) = (party.stats(creature), party.ritual_boost(creature.side));
        let role = if creature.side == Side::Foe { String::new() } else { format!("{} · ", creature.side) };
        Some(Self {
            name: creature.name.clone(),
            about: format!(
                "{role}ATK\u{a0}{} · AC\u{a0}{} · Spirit\u{a0}{} · {}",
                stats.attack, stats.armor, stats.spirit, creature.alignment
            ),
            hp_left: stats.hp_left,
            hp: stats.hp,
            rituals: (!rituals.is_none()).then(|| format!("Rituals: {rituals}")),
            boosts: creature.boosts.clone(),
        })
    }
}

#[component]
fn Member(doc: Doc<Party>, id: CreatureId) -> impl IntoView {
    let shown = doc.part(move |party| Shown::of(party, id).unwrap_or_default());
    let (name, detail) = (move || shown.read().name.clone(), move || shown.read().about.clone());
    let step = move |verb: &'static str, icon, by: i32| {
        let command = move || Command::ChangeHp { creature: id, by };
        let (label, refusal) = (move || format!("{verb} {}", name()), Memo::new(move |_| doc.why_not(command())));
        view! { <Button class="quiet" icon label refusal on_tap=move || doc.quiet().play(command()) /> }
    };
    let boost = move |ActiveBoost { id: boost, source, boost: amount, lasts }| {
        let end = move || doc.play(Command::EndBoost { creature: id, boost });
        let label = format!("End {source} on {}", name());
        view! {
            <div class="magic-line">
                <p class="hint">{format!("{source}: {amount} {lasts}")}</p>
                <Button class="quiet" label on_tap=end>"End"</Button>
            </div>
        }
    };
    view! {
        <li>
            <div role="group" aria-label=name class:havokk-down=move || shown.read().hp_left == 0>
                <div class="magic-line">
                    <Button class="list-row" detail on_tap=move || open_creature(doc, id)>{name}</Button>
                    <div class="havokk-health">
                        {step("Hurt", Icon::MINUS, -1)}
                        <span class="havokk-hp">
                            <span class="stat-value">{move || shown.read().hp_left}</span>
                            " "
                            <span class="hint">{move || format!("of {} HP", shown.read().hp)}</span>
                        </span>
                        {step("Heal", Icon::PLUS, 1)}
                    </div>
                </div>
                {move || shown.get().rituals.map(|text| view! { <p class="hint">{text}</p> })}
                {move || shown.get().boosts.into_iter().map(boost).collect_view()}
            </div>
        </li>
    }
    .into_any()
}
