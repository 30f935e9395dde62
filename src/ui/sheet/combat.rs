//! The panels for a save, an attack, and taking a hit.

use super::{Sheet, doubts, number_pad, reason};
use crate::knave::{Ability, Attack, Command, Doubt, Edge, Item, Save, Weapon};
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

pub fn open_attack(sheet: Sheet) {
    open_panel("Attack with", move || {
        let attack = Attack { who: sheet.who, weapon: None, edge: Edge::Plain, ideal: false, doubt_ability: None };
        let attack = RwSignal::new(attack);
        sheet.region(move |sheet, campaign, knave| {
            let chosen = attack.get();
            let strike = |name: &str, id: Option<Id>, weapon: Weapon| {
                let sums = format!("{} to hit, {} damage", signed(knave.abilities[weapon.ability()]), weapon.die);
                let strike = button(name, move || sheet.play(Command::Attack(Attack { weapon: id, ..chosen })));
                strike.detail(sums).refused(reason(campaign.ready_weapon(sheet.who, id)))
            };
            let armed = |item: &Item| Some(strike(&item.name, Some(item.id), item.weapon()?).primary().view());
            let edges = EDGES.map(|(edge, label)| (edge, label.to_owned())).into();
            let by_weapon = campaign.wounding_ability(Weapon::UNARMED);
            stack(views![
                doubts::due(campaign, knave, Doubt::Wounding, chosen.doubt_ability, by_weapon, move |ability| {
                    attack.write().doubt_ability = Some(ability);
                }),
                segmented("Edge", edges, &chosen.edge, move |edge| attack.write().edge = edge),
                carried_edge(knave.attack_edge(Edge::Plain)),
                switch("Ideal weapon", chosen.ideal, move |on| attack.write().ideal = on).detail("One more damage die"),
                strike("Bare hands", None, Weapon::UNARMED),
                knave.items.iter().rev().filter_map(armed).collect::<Vec<_>>(),
            ])
        })
    });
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

fn carried_edge(edge: Edge) -> Option<AnyView> {
    (edge != Edge::Plain).then(|| {
        prose("sheet-warning", views![format!("A condition applies: this roll is made{}.", &edge.suffix()[1..])])
    })
}
