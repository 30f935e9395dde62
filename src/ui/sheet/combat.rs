//! The panels for a save and for taking a hit.

use super::{Sheet, number_pad};
use crate::knave::{Ability, Command, Edge, Save};
use crate::ui::kit::*;

const EDGES: [(Edge, &str); 3] =
    [(Edge::Disadvantage, "Disadvantage"), (Edge::Plain, "Plain"), (Edge::Advantage, "Advantage")];

pub fn open_save(sheet: Sheet, ability: Ability) {
    open_panel(format!("{} save", ability.name()), move || {
        let against = RwSignal::new(Save::USUAL);
        sheet.region(move |sheet, _, knave| {
            let roll = |(edge, label): (Edge, &str)| {
                let save = Save { ability, edge, against: against.get() };
                let label = if edge == Edge::Plain { "Save" } else { label };
                let roll = button(label, move || sheet.play(Command::Save(sheet.who, save)));
                roll.detail(percent(knave.save_chance(save))).class(if edge == Edge::Plain { "primary" } else { "" })
            };
            let [worse, plain, better] = EDGES.map(roll);
            stack(views![
                stepper("Over", against.get(), 1..=40, move |number| against.set(number)),
                hint("For an opposed save, set this to the other side's defense."),
                carried_edge(knave.save_edge(Edge::Plain)),
                actions(views![worse, better]),
                plain.icon(Icon::DIE),
            ])
        })
    });
}

pub fn edge_choice(chosen: Edge, choose: impl Fn(Edge) + Send + Sync + 'static) -> AnyView {
    segmented("Roll with", EDGES.map(|(edge, label)| (edge, label.to_owned())).into(), &chosen, choose)
}

impl Sheet {
    pub fn open_hit(self) {
        open_panel("Take a hit", move || {
            let critical = RwSignal::new(false);
            let hit = move |damage| Command::TakeHit { who: self.who, damage, critical: critical.get() };
            let form = Form::new();
            let damage = form.number("Damage", "");
            let options = self.region(move |_, campaign, knave| {
                let armor = knave.armor_defense(&campaign.rules);
                group(views![
                    paragraph(format!("An attack over {armor} hits. How much damage?")),
                    switch("Critical hit", critical.get(), move |on| critical.set(on)).detail("Armor loses 1 quality"),
                ])
            });
            let heavy = move || form.panel(views![damage], "Take it", move || self.doc.try_play(hit(damage.number()?)));
            stack(views![
                options,
                number_pad(20, |damage| format!("{damage} damage"), move |damage| self.play(hit(damage))),
                folded("More than 20", heavy),
            ])
        });
    }
}

pub fn carried_edge(edge: Edge) -> Option<AnyView> {
    (edge != Edge::Plain).then(|| {
        prose("sheet-warning", views![format!("A condition applies: this roll is made{}.", &edge.suffix()[1..])])
    })
}
