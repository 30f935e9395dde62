//! Who is casting: the quick casting or a saved caster, and the list to switch between them.

use std::sync::Arc;

use super::{LAST_USED, System, open_naming, quick, update};
use crate::play::Document;
use crate::ui::kit::*;
use crate::ui::settings::offer_export;

/// A system's document, as the screens use it.
pub trait Casts: Document + Default {
    const SYSTEM: &'static System;

    fn named(name: &str) -> Self;

    fn name_mut(&mut self) -> &mut String;

    /// The quick casting that the address describes, or what is wrong with the address.
    fn quick(doc: Doc<Self>) -> Result<AnyView, String>;

    fn saved(doc: Doc<Self>) -> AnyView;
}

/// One row of the list of casters.
struct Listed {
    name: String,
    open: bool,
    choose: Tap,
}

/// Moves on to another caster if this one is deleted, here or in another tab.
pub fn screen<D: Casts>() -> AnyView {
    live(|| {
        let saved = untrack(saved_caster::<D>);
        Memo::new(move |_| saved.and_then(|doc| Doc::<D>::open(doc.id())).is_some()).get();
        untrack(|| caster_screen(saved))
    })
}

/// `None` stands for the quick casting.
fn saved_caster<D: Casts>() -> Option<Doc<D>> {
    let prefers_quick = store::remembered(D::KIND) == Some(Id::SOLE.to_string());
    Doc::<D>::current().filter(|doc| doc.id() != Id::SOLE && !prefers_quick && !quick::is_asked_for())
}

fn caster_screen<D: Casts>(saved: Option<Doc<D>>) -> AnyView {
    let system = D::SYSTEM;
    let doc = saved.unwrap_or_else(Doc::sole);
    let body = match saved {
        Some(doc) => Ok(D::saved(doc)),
        None => {
            quick::recall(system);
            D::quick(doc)
        }
    };
    let body = match body {
        Ok(body) => {
            store::remember(LAST_USED, system.slug);
            doc.make_current();
            body
        }
        Err(fault) => quick::bad_address(system, fault),
    };
    let bar = move || {
        let name = saved.map_or_else(|| "Quick casting".to_owned(), |doc| doc.get().title());
        let actions =
            [(move || open_casters(doc)).shared(), (move || doc.undo()).shared(), (move || open_log(doc)).shared()];
        bar(system, name, doc.can_undo(), actions)
    };
    let invitation = saved.is_none().then(|| new_caster_button::<D>().quiet());
    group(views![live(bar), body, invitation])
}

fn bar(system: &'static System, name: String, can_undo: bool, [switch, undo, log]: [Tap; 3]) -> AnyView {
    let tool = |label: &str, icon, tap| Button::new(label.to_owned(), tap).icon(icon).icon_only().quiet();
    let who = Button::new(format!("Switch caster: {name}"), switch).showing(views![span("", name), Icon::DOWN]);
    block(
        "magic-bar",
        views![
            who.quiet().class("magic-who"),
            can_undo.then(|| tool("Take back the last change", Icon::UNDO, undo)),
            tool("Log", Icon::LOG, log),
            tool("Rules", Icon::BOOK, Arc::new(|| system.open_rules())),
        ],
    )
}

fn choose<D: Casts>(doc: Doc<D>) {
    doc.make_current();
    route::go(&D::SYSTEM.address());
}

fn new_caster_button<D: Casts>() -> Button {
    let title = format!("New {}", D::SYSTEM.caster);
    let label = title.clone();
    let create = |name: &str| Doc::create(D::named(name)).map(choose);
    button(label, move || open_naming(title.clone(), String::new(), "Create", create)).icon(Icon::PLUS)
}

fn open_casters<D: Casts>(open: Doc<D>) {
    open_panel("Casters", move || {
        live(move || {
            let listed = |name, doc: Doc<D>| Listed { name, open: doc == open, choose: Arc::new(move || choose(doc)) };
            let mut casters = vec![listed("Quick casting".to_owned(), Doc::sole())];
            casters.extend(Doc::<D>::all().into_iter().map(|doc| listed(doc.get().title(), doc)));
            let own = (open.id() != Id::SOLE).then(|| own_actions(open));
            stack(views![caster_list(casters), new_caster_button::<D>().primary(), own])
        })
    });
}

fn caster_list(casters: Vec<Listed>) -> AnyView {
    let caster = |Listed { name, open, choose }| {
        let mark = if open { Icon::CHECK } else { Icon::NEXT };
        Button::new(name, choose).icon(mark).list_row().view()
    };
    list(casters.into_iter().map(caster).collect())
}

fn own_actions<D: Casts>(doc: Doc<D>) -> AnyView {
    let rename = move || {
        open_naming("Rename".to_owned(), doc.get().title(), "Rename", move |name| {
            update(doc, format!("Renamed to {name}."), &|state| name.clone_into(state.name_mut()))
        });
    };
    let delete = move || {
        let warning = "It goes to the bin, from which Settings can restore it.";
        confirm(format!("Delete {}?", doc.get().title()), warning, "Delete", move || {
            close_panels();
            doc.delete();
        });
    };
    let buttons = views![
        button("Rename", rename),
        button("Export", move || offer_export(D::KIND, doc.id())),
        button("Delete", delete).danger(),
    ];
    group(views![subheading(doc.get().title()), actions(buttons)])
}
