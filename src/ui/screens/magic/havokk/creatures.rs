//! The foes and the party: a tile for each, and the panel that it opens.

use leptos::prelude::*;

use super::creature_form::{open_creature, open_newcomer};
use crate::havokk::{ActiveBoost, Command, CreatureId, Party};
use crate::ui::components::{Button, Icon, Meter, Section};
use crate::ui::state::{Doc, use_panels};

#[component]
pub fn Targets(doc: Doc<Party>) -> impl IntoView {
    let ids: Memo<Vec<CreatureId>> = doc.part(|party| party.by_side(true).map(|creature| creature.id).collect());
    let any_fallen = Memo::new(move |_| doc.why_not(Command::RemoveFallen).is_none());
    let open = move || open_newcomer(doc);
    let add = move || {
        view! {
            <Button class="quiet" icon=Icon::PLUS label="Add a character" on_tap=open>
                "Add"
            </Button>
        }
    };
    view! {
        <Section title="Targets" aside=add>
            <div class="havokk-tiles">
                <For each=move || ids.get() key=|id| *id let:id>
                    <Tile doc id />
                </For>
            </div>
            <Show when=move || any_fallen.get()>
                <Button on_tap=move || doc.play(Command::RemoveFallen)>"Remove the fallen"</Button>
            </Show>
        </Section>
    }
    .into_any()
}

/// What is shown of a creature.
#[derive(Clone, Default, PartialEq)]
struct Shown {
    name: String,
    is_foe: bool,
    side: String,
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
        Some(Self {
            name: creature.name.clone(),
            is_foe: !creature.side.is_friendly(),
            side: creature.side.to_string(),
            about: format!(
                "ATK\u{a0}{} · AC\u{a0}{} · Spirit\u{a0}{} · {}",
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
fn Tile(doc: Doc<Party>, id: CreatureId) -> impl IntoView {
    let shown = doc.part(move |party| Shown::of(party, id).unwrap_or_default());
    let open = move |_| use_panels().open(shown.get_untracked().name, move || view! { <Member doc id /> });
    let full = Signal::derive(move || shown.with(|it| f64::from(it.hp_left) / f64::from(it.hp.max(1))));
    let boost = |active: ActiveBoost| {
        view! {
            " "
            <small>{format!("{} {}", active.boost, active.lasts)}</small>
        }
    };
    view! {
        <button
            type="button"
            class="havokk-tile"
            class:foe=move || shown.read().is_foe
            class:down=move || shown.read().hp_left == 0
            on:click=open
        >
            <span class="havokk-tile-name">{move || shown.get().name}</span>
            " "
            <small>{move || shown.with(|it| format!("{} · {} of {} HP", it.side, it.hp_left, it.hp))}</small>
            <Meter full />
            {move || shown.get().boosts.into_iter().map(boost).collect_view()}
        </button>
    }
    .into_any()
}

#[component]
fn Member(doc: Doc<Party>, id: CreatureId) -> impl IntoView {
    let (shown, panels) = (doc.part(move |party| Shown::of(party, id).unwrap_or_default()), use_panels());
    let name = move || shown.get().name;
    let step = move |verb: &'static str, icon, by: i32| {
        let command = move || Command::ChangeHp { creature: id, by };
        let (label, refusal) = (move || format!("{verb} {}", name()), Memo::new(move |_| doc.why_not(command())));
        view! { <Button icon label refusal on_tap=move || doc.quiet().play(command()) /> }
    };
    let boost = move |ActiveBoost { id: boost, source, boost: amount, lasts }| {
        let end = move || doc.play(Command::EndBoost { creature: id, boost });
        let label = format!("End {source} on {}", name());
        view! {
            <div class="magic-line">
                <p class="hint">{format!("{source}: {amount} {lasts}")}</p>
                <Button class="quiet" label on_tap=end>
                    "End"
                </Button>
            </div>
        }
    };
    let edit = move || {
        panels.close();
        open_creature(doc, id);
    };
    view! {
        <div class="stack">
            <div class="havokk-health" data-repeats>
                {step("Hurt", Icon::MINUS, -1)}
                <span>
                    <span class="stat-value">{move || shown.read().hp_left}</span>
                    " "
                    <span class="hint">{move || format!("of {} HP", shown.read().hp)}</span>
                </span>
                {step("Heal", Icon::PLUS, 1)}
            </div>
            <p>{move || shown.get().about}</p>
            {move || shown.get().rituals.map(|text| view! { <p class="hint">{text}</p> })}
            {move || shown.get().boosts.into_iter().map(boost).collect_view()}
            <Button icon=Icon::QUILL on_tap=edit>
                "Edit"
            </Button>
        </div>
    }
    .into_any()
}
