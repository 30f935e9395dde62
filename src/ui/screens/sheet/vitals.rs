//! The top of the sheet: name, hit points and armor, each with its panel.

use leptos::prelude::*;

use super::roster;
use crate::knave::{Knave, KnaveChanges, KnaveCommand, KnaveId};
use crate::ui::components::{Glyph, Icon, Meter, Stepper, signed};
use crate::ui::controls::emblem::EmblemMark;
use crate::ui::controls::finishing::CommandButton;
use crate::ui::controls::follow::follow_knave;
use crate::ui::controls::term::Meaning;
use crate::ui::state::{use_campaign, use_panels};

#[component]
pub fn Title(who: KnaveId, knave: Memo<Knave>) -> impl IntoView {
    let standing = move || {
        let knave = knave.read();
        let background = knave.traits.iter().find(|known| known.name == "Background" && !known.value.is_empty());
        let calling =
            if knave.henchman_of.is_some() { "henchman" } else { background.map_or("knave", |known| &known.value) };
        format!("Level {} {}", knave.level, calling.to_lowercase())
    };
    let emblem = Memo::new(move |_| knave.read().emblem());
    view! {
        <button type="button" class="sheet-title" on:click=move |_| roster::open_knaves(who)>
            <EmblemMark emblem />
            <span class="sheet-who">
                <bdi class="sheet-name">{move || knave.read().name.clone()}</bdi>
                " "
                <span class="sheet-standing">{standing} <Glyph icon=Icon::DOWN /></span>
                <span class="unseen">": switch knave"</span>
            </span>
        </button>
    }
}

#[component]
pub fn Vitals(who: KnaveId, knave: Memo<Knave>) -> impl IntoView {
    let armor = use_campaign().part(move |campaign| knave.read().armor_defense(&campaign.rules));
    let health = Memo::new(move |_| knave.with(|knave| f64::from(knave.hp) / f64::from(knave.max_hp)));
    let hit_points = move || {
        let words = knave.read().hp_words();
        let (now, most) = words.split_at(words.find('/').unwrap_or(words.len()));
        view! {
            <b>{now.to_owned()}</b>
            {most.to_owned()}
        }
    };
    view! {
        <div class="sheet-vitals" role="group" aria-label="Knave">
            <Title who knave />
            <button
                type="button"
                class="sheet-hp"
                class:wounded=move || knave.read().is_low_on_hp()
                aria-label=move || format!("HP {}", knave.read().hp_words())
                on:click=move |_| open_hit_points(who)
            >
                <span class="sheet-label">{move || if knave.read().hp == 0 { "Unconscious" } else { "HP" }}</span>
                " "
                <span class="sheet-hp-value">{hit_points}</span>
                <Meter full=health />
            </button>
            <button type="button" class="sheet-armor" on:click=move |_| open_armor(who)>
                <svg viewBox="0 0 48 54" preserveAspectRatio="none" aria-hidden="true">
                    <path d="M2 2h44v24c0 13-10 21-22 26C12 47 2 39 2 26z" />
                </svg>
                <span class="sheet-label">"Armor"</span>
                " "
                <b>{armor}</b>
            </button>
        </div>
    }
    .into_any()
}

/// Overrides a value from a stepper, which shows the change itself.
fn set(who: KnaveId, changes: KnaveChanges) {
    use_campaign().quiet().play(KnaveCommand::Edit { who, changes });
}

fn open_hit_points(who: KnaveId) {
    use_panels().open("Hit points", move || {
        let knave = follow_knave(who);
        let (hp, most) = (Signal::derive(move || knave.read().hp), Signal::derive(move || knave.read().max_hp));
        let set_hp = move |hp| set(who, KnaveChanges { hp: Some(hp), ..KnaveChanges::default() });
        let set_most = move |most| set(who, KnaveChanges { max_hp: Some(most), ..KnaveChanges::default() });
        let shown = move || if knave.read().is_dead() { knave.read().hp_words() } else { hp.get().to_string() };
        // A death ends attunings, so no slip of the finger may bring one.
        let alive = 0..=Knave::MAX_HP;
        let heal = |hp: i32| view! { <CommandButton command=KnaveCommand::Heal { who, hp } words=format!("+{hp}") /> };
        view! {
            <div class="stack">
                <Meaning of="HP" />
                <Stepper label="HP" value=hp allowed=alive on_change=set_hp shown />
                <Stepper label="Maximum HP" value=most allowed=Knave::MAXIMUM_HP.range() on_change=set_most />
                <h3>"Heal"</h3>
                <div class="sheet-pad" role="group" aria-label="Heal">
                    {(1..=10).map(heal).collect_view()}
                </div>
            </div>
        }
    });
}

fn open_armor(who: KnaveId) {
    use_panels().open("Armor", move || {
        let (campaign, knave) = (use_campaign(), follow_knave(who));
        let part = |name: String, value: String| {
            view! {
                <li class="spread">
                    <bdi>{name}</bdi>
                    " "
                    <b>{value}</b>
                </li>
            }
        };
        let parts = move || {
            let (knave, campaign) = (knave.get(), campaign.get());
            let terms = knave.armor_terms(&campaign.rules).into_iter();
            let pieces = terms.map(|(name, adds)| part(name.to_owned(), signed(adds)));
            let bare = part("With no armor".to_owned(), Knave::UNARMORED.to_string());
            [bare].into_iter().chain(pieces).collect_view()
        };
        let adjustment = Signal::derive(move || knave.read().armor_adjustment);
        let adjust = move |by| set(who, KnaveChanges { armor_adjustment: Some(by), ..KnaveChanges::default() });
        view! {
            <div class="stack">
                <Meaning of="Armor" />
                <ul class="list">{parts}</ul>
                <Stepper label="Adjustment" value=adjustment allowed=Knave::ARMOR_ADJUSTMENT.range() on_change=adjust />
                <p class="strong">"Armor defense " {move || knave.read().armor_defense(&campaign.get().rules)}</p>
                <p class="hint">
                    {move || {
                        (!campaign.get().rules.shield_from_any_slot).then_some("A shield counts only in slots 1 to 4.")
                    }}
                </p>
            </div>
        }
    });
}
