//! The screen of Havokk Spellcraft.

mod card_controls;
mod card_form;
mod cards;
mod creature_form;
mod creatures;
mod grid;
mod odds;
mod playing;
mod quick;
mod table;

use std::fmt::Display;

use leptos::prelude::*;

use super::casters::{self, Casts};
use super::system::System;
use crate::havokk::{self, Command, CreatureChanges, Party};
use crate::play::Refusal;
use crate::ui::components::{BelowFold, Button, Card, Icon, Stat};
use crate::ui::state::Doc;
use cards::{Hand, Piles};
use creatures::Rosters;
use grid::Battlefield;
use table::TableCard;

pub const SYSTEM: System = System {
    game: "Havokk",
    name: "Spellcraft",
    purpose: "For the Havokk card game: what a Spirit check adds to your Spells.",
    slug: "havokk",
    parameters: &["dice", "spirit", "target_spirit", "check", "against", "mastery"],
    caster: "Hero",
    rule_ids: &["havokk."],
    entries: havokk::entries,
    screen: casters::screen::<Party>,
};

impl Casts for Party {
    const SYSTEM: &'static System = &SYSTEM;

    fn named(name: &str) -> Self {
        Self::new(name)
    }

    fn ready_made() -> Self {
        Self::example()
    }

    fn rename(doc: Doc<Self>, name: String) -> Command {
        let changes = CreatureChanges { name: Some(name), ..CreatureChanges::default() };
        Command::ChangeCreature { creature: doc.get_untracked().hero.id, changes }
    }

    fn quick(doc: Doc<Self>) -> Result<AnyView, Refusal> {
        quick::quick_casting(doc)
    }

    fn saved(doc: Doc<Self>) -> AnyView {
        let uses_grid = doc.part(|party| !party.table.cards_only);
        view! {
            <div class="columns">
                <div class="stack"><Turn doc /><Hand doc /><Rosters doc /></div>
                <div class="stack">
                    <BelowFold>
                        <Piles doc />
                        <Show when=move || uses_grid.get()><Card title="Line of sight"><Battlefield doc /></Card></Show>
                        <TableCard doc />
                    </BelowFold>
                </div>
            </div>
        }
        .into_any()
    }
}

#[component]
fn Turn(doc: Doc<Party>) -> impl IntoView {
    let turn = doc.part(|party| party.turn.to_string());
    let used = doc
        .part(|party| [("extra draw used", party.extra_draw_used), ("extra discard used", party.extra_discard_used)]);
    let badges = move || {
        used.get()
            .map(|(words, used)| used.then(|| view! { <span class="badge">{words}</span> }))
            .into_iter()
            .collect_view()
    };
    view! {
        <div class="spread">
            <div class="row"><Stat label="Turn" value=move || turn.get() /> {badges}</div>
            <Button icon=Icon::HOURGLASS on_tap=move || doc.play(Command::EndTurn)>"End turn"</Button>
        </div>
    }
    .into_any()
}

/// Options for a control, each under its own name.
fn named<T: Copy + Display>(values: &[T]) -> Vec<(T, String)> {
    values.iter().map(|value| (*value, value.to_string())).collect()
}
