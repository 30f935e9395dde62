//! What the shared parts need to know of a magic system.

use leptos::prelude::*;

use crate::tables::Entry;
use crate::ui::components::{Folded, Ours};
use crate::ui::state::use_panels;

/// The name under which the last system is remembered.
pub const LAST_USED: &str = "magic";

pub struct System {
    pub game: &'static str,
    pub name: &'static str,
    /// What it is for, in a line.
    pub purpose: &'static str,
    /// Its part of the address.
    pub slug: &'static str,
    /// What a quick casting's address may set.
    pub parameters: &'static [&'static str],
    /// What it calls a saved character.
    pub caster: &'static str,
    /// The starts of the ids of its rules.
    pub rule_ids: &'static [&'static str],
    pub entries: fn() -> Vec<Entry>,
    pub screen: fn() -> AnyView,
}

impl System {
    pub fn address(&self) -> String {
        format!("#/magic/{}", self.slug)
    }

    /// The name under which its last quick casting is remembered.
    pub fn memory(&self) -> String {
        format!("{LAST_USED}.{}", self.slug)
    }

    pub fn open_rules(&'static self) {
        use_panels().open_tall(format!("Rules of {} {}", self.game, self.name), move || {
            let own = |entry: &Entry| self.rule_ids.iter().any(|start| entry.id.starts_with(start));
            (self.entries)().into_iter().filter(own).map(|entry| view! { <Rule entry /> }).collect_view()
        });
    }
}

#[component]
fn Rule(entry: Entry) -> impl IntoView {
    let Entry { title, text, ours, .. } = entry;
    let text = StoredValue::new(text);
    let badge = move || ours.then(|| view! { <Ours /> });
    view! { <Folded summary=title>{badge()} <p class="magic-rule">{text.get_value()}</p></Folded> }
}

#[component]
pub fn Purpose(system: &'static System) -> impl IntoView {
    view! {
        <p class="hint">
            "This tab holds other games' magic. Knave's " <a href="#/sheet">"shards are on the sheet"</a> ". "
            {system.purpose}
        </p>
    }
}
