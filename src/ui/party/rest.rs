//! A night's rest, and the party's lights.

use super::{campaign, play};
use crate::knave::{CampCommand, Command, Item, ItemKind, Lodging};
use crate::ui::kit::*;
use crate::ui::sheet::countdown;

pub fn open_rest() {
    open_panel("Rest until dawn", || {
        let night = |label: &str, detail: &str, lodging| {
            let sleep = move || {
                close_panel();
                play(Command::Camp(CampCommand::Rest(lodging)));
            };
            button(label, sleep).detail(detail)
        };
        stack(views![
            night("Camp", "Each eats a day's rations, and heals d8 + CON", Lodging::Camp).primary(),
            night("Fed by others", "Heals d8 + CON, and spares the rations", Lodging::Fed),
            night("Safe haven", "Heals everything", Lodging::Haven),
            hint("The clock moves to the next 06:00, when doubts and spells are fresh again."),
        ])
    });
}

pub fn lights() -> AnyView {
    let state = campaign().get();
    let light = |item: &Item| {
        let ItemKind::Light(light) = item.kind else { return None };
        let id = item.id;
        let place = state.carrier(id).map_or("On the ground", |knave| &knave.name);
        let detail = if light.lit { place.to_owned() } else { format!("{place}: good for {}", light.fuel.left) };
        let set = move |lit| campaign().edit(|state, referee| state.set_light(id, lit, referee));
        Some(group(views![
            switch(item.label(), light.lit, set).icon(Icon::FLAME).detail(detail),
            light.lit.then(|| countdown(campaign(), light.fuel)),
        ]))
    };
    let rows: Vec<_> = state.items().filter_map(light).collect();
    (!rows.is_empty()).then(|| card("Lights", views![list(rows)])).view()
}
