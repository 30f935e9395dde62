//! Who is casting: the quick casting or a saved caster, and the list to switch between them.

use leptos::prelude::*;

use super::address::{self, BadAddress};
use super::parts::open_naming;
use super::system::{LAST_USED, Purpose, System};
use crate::play::{Document, Id, Refusal};
use crate::ui::components::{Button, Glyph, Icon};
use crate::ui::panels::confirm::confirm;
use crate::ui::panels::export::open_export;
use crate::ui::panels::log::open_log;
use crate::ui::state::{Doc, offer_undo, use_documents, use_feedback, use_navigation, use_panels};

/// How many saved casters the quick casting offers by name.
const MOST_OFFERED: usize = 2;

/// A system's document, as the screens use it.
pub trait Casts: Document + Default {
    const SYSTEM: &'static System;

    fn named(name: &str) -> Self;

    fn ready_made() -> Self;

    fn rename(doc: Doc<Self>, name: String) -> Self::Command;

    /// The quick casting that the address describes, or what is wrong with the address.
    fn quick(doc: Doc<Self>) -> Result<AnyView, Refusal>;

    fn saved(doc: Doc<Self>) -> AnyView;
}

/// Moves on to another caster if this one is deleted, here or in another tab.
pub fn screen<D: Casts>() -> AnyView {
    let (documents, asked) = (use_documents(), address::asks_for_quick_casting());
    let saved = Memo::new(move |_| {
        let quick = asked || documents.remembered(D::KIND) == Some(Id::SOLE.to_string());
        (!quick).then(|| documents.current::<D>()).flatten()
    });
    let caster = move || {
        let saved = saved.get();
        untrack(|| saved.map_or_else(quick_screen::<D>, saved_screen))
    };
    caster.into_any()
}

fn saved_screen<D: Casts>(doc: Doc<D>) -> AnyView {
    remember_use(doc);
    view! {
        <Bar doc />
        {D::saved(doc)}
        <Purpose system=D::SYSTEM />
    }
    .into_any()
}

fn quick_screen<D: Casts>() -> AnyView {
    let (documents, system) = (use_documents(), D::SYSTEM);
    let doc = documents.sole::<D>();
    address::recall(system);
    let casting = match address::check_names(system).and_then(|()| D::quick(doc)) {
        Ok(casting) => casting,
        Err(fault) => return view! { <BadAddress system fault /> }.into_any(),
    };
    remember_use(doc);
    let offers = move || {
        let saved = documents.all::<D>();
        if saved.is_empty() {
            return ready_made_button::<D>();
        }
        let offer = |doc: Doc<D>| view! { <Button on_tap=move || choose(doc)>{doc.get().title()}</Button> };
        saved.into_iter().take(MOST_OFFERED).map(offer).collect_view().into_any()
    };
    view! {
        <Purpose system />
        <div class="actions magic-offers">{offers} {new_button::<D>()}</div>
        <Bar doc />
        {casting}
    }
    .into_any()
}

fn remember_use<D: Casts>(doc: Doc<D>) {
    let documents = use_documents();
    Effect::new(move || {
        untrack(|| {
            documents.remember(LAST_USED, D::SYSTEM.slug);
            doc.make_current();
        });
    });
}

fn choose<D: Casts>(doc: Doc<D>) {
    let navigation = use_navigation();
    doc.make_current();
    navigation.go(&D::SYSTEM.address());
}

#[component]
fn Bar<D: Casts>(doc: Doc<D>) -> impl IntoView {
    offer_undo(doc.key(), None);
    let name = doc.part(D::title);
    let label = move || format!("Switch caster: {}", name.get());
    let switch = move || use_panels().open("Casters", move || view! { <Casters open=doc /> });
    view! {
        <div class="magic-bar">
            <Button class="quiet magic-who" label on_tap=switch>
                <span>{name}</span>
                <Glyph icon=Icon::DOWN />
            </Button>
            <Button class="quiet" icon=Icon::LOG label="Log" on_tap=move || open_log(doc) />
            <Button class="quiet" icon=Icon::BOOK label="Rules" on_tap=move || D::SYSTEM.open_rules() />
        </div>
    }
    .into_any()
}

fn ready_made_button<D: Casts>() -> AnyView {
    let (documents, feedback) = (use_documents(), use_feedback());
    let create = move || feedback.show_refusal(documents.create(D::ready_made()).map(choose));
    view! { <Button on_tap=create>{format!("Ready-made {}", D::SYSTEM.caster)}</Button> }.into_any()
}

fn new_button<D: Casts>() -> AnyView {
    let title = || format!("New {}", D::SYSTEM.caster);
    let create = |name: String| use_documents().create(D::named(&name)).map(choose);
    let ask = move || open_naming(title(), format!("new.{}", D::KIND), String::new(), "Create", create);
    view! { <Button on_tap=ask>{title()}</Button> }.into_any()
}

#[component]
fn Casters<D: Casts>(open: Doc<D>) -> impl IntoView {
    let (documents, panels) = (use_documents(), use_panels());
    let row = move |doc: Doc<D>| {
        let icon = if doc == open { Icon::CHECK } else { Icon::NEXT };
        view! {
            <li>
                <Button class="list-row" icon on_tap=move || choose(doc)>
                    {doc.get().title()}
                </Button>
            </li>
        }
    };
    let rows = move || [documents.sole()].into_iter().chain(documents.all()).map(row).collect_view();
    let rename = move || {
        let name = open.get().title();
        let rename = move |name| open.quiet().try_play(D::rename(open, name));
        open_naming("Rename", format!("rename.{}", open.id()), name, "Rename", rename);
    };
    let delete = move || {
        let warning = "It goes to Deleted things in Settings.";
        confirm(format!("Delete {}?", open.get().title()), warning, "Delete", move || {
            panels.close_all();
            open.delete();
        });
    };
    let own = (open.id() != Id::SOLE).then(|| {
        view! {
            <h3>{move || open.get().title()}</h3>
            <div class="actions">
                <Button on_tap=rename>"Rename"</Button>
                <Button on_tap=move || open_export(open.key())>"Export"</Button>
                <Button class="danger" on_tap=delete>
                    "Delete"
                </Button>
            </div>
        }
    });
    view! {
        <div class="stack">
            <ul class="list">{rows}</ul>
            <div class="actions magic-offers">{ready_made_button::<D>()} {new_button::<D>()}</div>
            {own}
        </div>
    }
    .into_any()
}
