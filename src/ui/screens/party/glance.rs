//! How everyone stands, in a few lines each.

use leptos::prelude::*;

use crate::knave::{CampCommand, Campaign, Knave, KnaveId, MagicCommand};
use crate::play::Span;
use crate::ui::components::*;
use crate::ui::controls::emblem::EmblemMark;
use crate::ui::controls::time::{in_minutes, use_uncounted};
use crate::ui::panels::camp::{open_career, open_farewell};
use crate::ui::state::use_campaign;

/// A row's words.
#[derive(Clone, Default, PartialEq)]
struct Glance {
    name: String,
    hp: String,
    health: f64,
    low_on_hp: bool,
    armor: String,
    facts: String,
    overloaded: bool,
    light: Option<String>,
    effects: String,
    may_level_up: bool,
    needs_burial: bool,
}

impl Glance {
    fn of(state: &Campaign, knave: &Knave, uncounted: Span) -> Self {
        let (armor, facts) = match knave.card() {
            Some(card) => (card.armor, format!("Level {} · card of {}", knave.level, card.dated)),
            None => {
                let facts = format!("Slots {}/{} · XP {}", knave.slots_used(), knave.capacity(), knave.xp);
                (knave.armor_defense(&state.rules), facts)
            }
        };
        let conditions = knave.conditions.iter().map(|held| match held.timer {
            Some(timer) => format!("{} {}", held.name, timer.after(uncounted).in_words()),
            None => held.name.clone(),
        });
        let notices = [
            (knave.hp == 0).then(|| "Unconscious".to_owned()),
            knave.unfinished.then(|| "Not finished".to_owned()),
            state.is_behind(knave.id).then(|| "Has news to scan".to_owned()),
        ];
        let master = knave.henchman_of.as_ref().map(|master| format!("Henchman of {}", master.name));
        Self {
            name: knave.name.clone(),
            hp: knave.hp_words(),
            health: f64::from(knave.likely_hp()) / f64::from(knave.max_hp),
            low_on_hp: knave.is_low_on_hp(),
            armor: armor.to_string(),
            facts,
            overloaded: knave.slots_used() > knave.capacity(),
            light: knave.light_left(state.clock.now).map(|left| in_minutes(left - uncounted)),
            effects: isolate_names(
                &notices.into_iter().flatten().chain(conditions).chain(master).collect::<Vec<_>>().join(" · "),
            ),
            may_level_up: knave.may_level_up(),
            needs_burial: knave.is_dead(),
        }
    }
}

#[component]
pub fn Knaves() -> impl IntoView {
    let party = use_campaign().part(|it| it.party.iter().map(|knave| knave.id).collect::<Vec<_>>());
    let uncounted = use_uncounted();
    view! {
        <div class="party-knaves">
            <For
                each=move || party.get()
                key=|who| *who
                children=move |who| view! { <KnaveAtAGlance who uncounted /> }
            />
        </div>
        <Show when=move || party.read().is_empty()>
            <div class="stack party-nobody">
                <p>"Nobody is here yet. Roll a knave, or scan the players' cards."</p>
                <a class="button primary" href="#/sheet">
                    "Go to the sheet"
                </a>
            </div>
        </Show>
    }
}

#[component]
fn KnaveAtAGlance(who: KnaveId, uncounted: Memo<Span>) -> impl IntoView {
    let campaign = use_campaign();
    let glance =
        campaign.part(move |it| it.knave(who).map(|knave| Glance::of(it, knave, uncounted.get())).unwrap_or_default());
    let emblem = campaign.part(move |it| it.knave(who).ok().map(Knave::emblem));
    let name = move || glance.read().name.clone();
    let light = move || {
        glance.get().light.map(|left| {
            view! {
                <span class="party-light">
                    <Glyph icon=Icon::FLAME />
                    <span class="unseen">"Light "</span>
                    {left}
                </span>
            }
        })
    };
    view! {
        <div class="party-knave" class:low=move || glance.read().low_on_hp role="group" aria-label=name>
            <button type="button" class="party-row" on:click=move |_| open_career(who)>
                <span class="party-emblem">{move || emblem.get().map(|emblem| view! { <EmblemMark emblem /> })}</span>
                <span class="party-name">
                    <bdi>{name}</bdi>
                </span>
                " "
                <span class="party-hp">
                    <Stat label="HP" value=move || glance.read().hp.clone() />
                    <Meter full=Signal::derive(move || glance.read().health) />
                </span>
                " "
                <Stat label="Armor" value=move || glance.read().armor.clone() />
                " "
                <span class="party-facts">
                    <span class:overloaded=move || glance.read().overloaded>{move || glance.read().facts.clone()}</span>
                    " "
                    {light}
                </span>
                " "
                <span class="party-effects">{move || glance.read().effects.clone()}</span>
            </button>
            <Show when=move || glance.read().may_level_up>
                <Button
                    class="primary"
                    icon=Icon::STAR
                    label=move || format!("Level up: {}", name())
                    on_tap=move || campaign.play(CampCommand::LevelUp { who })
                />
            </Show>
            <Show when=move || glance.read().needs_burial>
                <Button
                    icon=Icon::TOWER
                    label=move || format!("Lay to rest: {}", name())
                    on_tap=move || open_farewell(who)
                />
            </Show>
        </div>
    }
    .into_any()
}

#[component]
pub fn RunningSpells() -> impl IntoView {
    let (campaign, uncounted) = (use_campaign(), use_uncounted());
    let spells =
        campaign.part(|it| it.active_spells.iter().map(|spell| (spell.id, spell.name.clone())).collect::<Vec<_>>());
    let row = move |(spell, name): (_, String)| {
        let detail = campaign.part(move |it| {
            let running = it.active_spells.iter().find(|running| running.id == spell)?;
            let left = running.timer.after(uncounted.get()).in_words();
            Some(isolate_names(&format!("{}, {left} left", running.caster)))
        });
        let label = format!("End {name}");
        view! {
            <li class="spread">
                <p>{name} " " <span class="hint">{detail}</span></p>
                <Button class="quiet" label on_tap=move || campaign.play(MagicCommand::EndSpell { spell })>
                    "End"
                </Button>
            </li>
        }
    };
    view! {
        <Show when=move || !spells.read().is_empty()>
            <Section title="Running spells">
                <ul class="list">
                    <For each=move || spells.get() key=Clone::clone children=row />
                </ul>
            </Section>
        </Show>
    }
    .into_any()
}
