//! The Magic screen: three systems, each with a quick casting and saved casters.

mod casters;
mod havokk;
mod ladder;
mod means_ends;
mod noun_verb;
mod power;
mod quick;
mod ready;
mod skills;
mod spell;
mod time;

use super::kit::*;
use crate::play::{Document, Referee};
use crate::tables::Entry;

const LAST_USED: &str = "magic";

/// What the shared parts need to know of a system.
struct System {
    name: &'static str,
    /// Its part of the address.
    slug: &'static str,
    /// The name under which its last quick casting is remembered.
    memory: &'static str,
    /// What it calls a saved character.
    caster: &'static str,
    /// The starts of the ids of its rules.
    rule_ids: &'static [&'static str],
    entries: fn() -> Vec<Entry>,
    screen: fn() -> AnyView,
}

static SYSTEMS: [&System; 3] = [&means_ends::SYSTEM, &noun_verb::SYSTEM, &havokk::SYSTEM];

impl System {
    fn address(&self) -> String {
        format!("#/magic/{}", self.slug)
    }

    fn open_rules(&'static self) {
        let rule = |entry: Entry| {
            let Entry { title, text, ours, .. } = entry;
            folded(title, move || block("magic-rule", views![ours.then(ours_badge), paragraph(&text)]))
        };
        let own = |entry: &Entry| self.rule_ids.iter().any(|start| entry.id.starts_with(start));
        open_panel(format!("Rules of {}", self.name), move || {
            group((self.entries)().into_iter().filter(own).map(rule).collect())
        });
    }
}

pub fn screen() -> AnyView {
    let named = |slug: &str| SYSTEMS.into_iter().find(|system| system.slug.eq_ignore_ascii_case(slug));
    let system = match route::segment(1) {
        Some(slug) => named(&slug),
        None => {
            let last = store::remembered(LAST_USED).and_then(|slug| named(&slug)).unwrap_or(SYSTEMS[0]);
            route::rewrite(&last.address());
            Some(last)
        }
    };
    let tab = |other: &System| {
        let open = system.is_some_and(|system| system.slug == other.slug);
        anchor("magic-system", other.address(), open, views![other.name])
    };
    let tabs = Block::new("magic-systems", SYSTEMS.map(tab).into()).role("navigation").label("Magic systems");
    let unknown = || alert("The address names no magic system that is here. Choose one of the three above.");
    page("Magic", views![tabs, system.map_or_else(unknown, |system| (system.screen)())])
}

/// Makes a change that the rules do not word themselves, and logs it as `told`.
fn change<D: Document>(
    doc: Doc<D>,
    told: String,
    make: &dyn Fn(&mut D, &mut Referee) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    doc.try_edit(|state, referee| {
        referee.say(Line::plain(told.clone()));
        make(state, referee)
    })
}

/// A [`change`] that only the document's own bounds can refuse.
fn update<D: Document>(doc: Doc<D>, told: String, make: &dyn Fn(&mut D)) -> Result<(), Refusal> {
    change(doc, told, &|state, _| {
        make(state);
        Ok(())
    })
}

/// For an action with no form to show its refusal in.
fn report(result: Result<(), Refusal>) {
    if let Err(refusal) = result {
        store::refuse(&refusal.reason);
    }
}

/// A panel's button that closes it, acts, and leaves the result on the screen.
fn closing(label: &str, act: impl Fn() -> Result<(), Refusal> + Send + Sync + 'static) -> Button {
    button(label, move || {
        close_panel();
        report(act());
    })
}

/// Takes `item` out of the list, or adds it.
fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if list.contains(&item) {
        list.retain(|listed| *listed != item);
    } else {
        list.push(item);
    }
}

fn chip(label: impl Into<String>, ticked: bool, tap: impl Handler) -> Button {
    button(label, tap).checked("checkbox", ticked).class("magic-chip")
}

/// A labelled set of controls.
fn section(label: &str, controls: Vec<AnyView>) -> AnyView {
    Block::new("magic-section", views![span("field-label", label), row(controls)]).role("group").label(label).view()
}

/// A control under a visible label.
fn captioned(label: &str, control: AnyView) -> AnyView {
    block("magic-section", views![span("field-label", label), control])
}

fn open_naming(
    title: String,
    name: String,
    verb: &'static str,
    take: impl Fn(&str) -> Result<(), Refusal> + Send + Sync + 'static,
) {
    open_panel(title, move || {
        let form = Form::new();
        let field = form.text("Name", &name);
        form.panel(views![field], verb, move || take(&field.text()))
    });
}
