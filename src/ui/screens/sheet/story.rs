//! What is looked at now and then: XP, coins, traits, marks and notes.

use leptos::prelude::*;

use super::{coins, values};
use crate::knave::{Condition, ConditionEffect, Item, Knave, KnaveId, Trait};
use crate::ui::components::{Button, Icon, Meter, Section};
use crate::ui::panels::camp::open_xp;
use crate::ui::panels::conditions::open_condition;

#[component]
pub fn Standing(who: KnaveId, knave: Memo<Knave>) -> impl IntoView {
    let to_next_level = move || knave.with(|knave| f64::from(knave.xp_for_next_level() - knave.xp));
    let progress = Signal::derive(move || 1.0 - to_next_level() / f64::from(Knave::XP_A_LEVEL));
    view! {
        <div class="sheet-tallies">
            <button type="button" on:click=move |_| open_xp(Some(who))>
                <span class="sheet-label">"XP"</span>
                " "
                <span>
                    <b>{move || knave.read().xp}</b>
                    " of "
                    {move || knave.read().xp_for_next_level()}
                </span>
                <Meter full=progress />
            </button>
            <button type="button" on:click=move |_| coins::open_coins(who)>
                <span class="sheet-label">"Coins"</span>
                " "
                <span>
                    <b>{move || knave.read().purse.worth()}</b>
                    " copper"
                </span>
            </button>
        </div>
    }
    .into_any()
}

#[component]
pub fn Story(who: KnaveId, knave: Memo<Knave>) -> impl IntoView {
    let traits = Memo::new(move |_| {
        let knave = knave.read();
        let service =
            knave.henchman_of.iter().map(|master| Trait { name: "Henchman of".to_owned(), value: master.name.clone() });
        knave.traits.iter().filter(|known| !known.value.is_empty()).cloned().chain(service).collect::<Vec<_>>()
    });
    let marks = Memo::new(move |_| {
        knave
            .read()
            .conditions
            .iter()
            .filter(|held| held.effect == ConditionEffect::Lasting)
            .cloned()
            .collect::<Vec<_>>()
    });
    let printed = Memo::new(move |_| for_print(&knave.read()));
    let known = |Trait { name, value }| {
        view! {
            <div>
                <dt>{name}</dt>
                <dd>{value}</dd>
            </div>
        }
    };
    let mark = move |Condition { id, name, text, .. }| {
        view! {
            <li>
                <Button class="list-row" detail=text on_tap=move || open_condition(who, Some(id))>
                    {name}
                </Button>
            </li>
        }
    };
    let aside = move || {
        view! {
            <Button class="quiet" icon=Icon::QUILL label="Edit traits and notes" on_tap=move || values::open_story(who)>
                "Edit"
            </Button>
        }
    };
    view! {
        <Section title="Traits and notes" aside>
            <dl class="sheet-traits">{move || traits.get().into_iter().map(known).collect_view()}</dl>
            <ul class="list" aria-label="Lasting marks">
                {move || marks.get().into_iter().map(mark).collect_view()}
            </ul>
            <p class="sheet-notes" dir="auto">
                {move || knave.read().notes.clone()}
            </p>
        </Section>
        <dl class="sheet-printed">{move || printed.get().into_iter().map(known).collect_view()}</dl>
    }
    .into_any()
}

/// What takes a tap to see on the screen, and so is written out on paper.
fn for_print(knave: &Knave) -> Vec<Trait> {
    let coins = ("Coins".to_owned(), knave.purse.in_words());
    let spells =
        knave.items.iter().filter_map(Item::spell).map(|spell| (spell.name.clone(), spell.in_full(Some(knave.level))));
    let notes = knave.items.iter().map(|item| (item.name.clone(), item.description(Some(knave.level))));
    let passing = knave.conditions.iter().filter(|held| held.effect != ConditionEffect::Lasting);
    let all = [coins].into_iter().chain(spells).chain(notes).chain(passing.map(|held| {
        let effect = held.effect.in_words().map(|what| format!(" Effect: {what}.")).unwrap_or_default();
        (held.name.clone(), format!("{}{effect}", held.text))
    }));
    all.filter(|(_, value)| !value.is_empty()).map(|(name, value)| Trait { name, value }).collect()
}
