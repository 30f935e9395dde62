//! The panels that say who strikes whom, and how.

use super::{campaign, foes, order};
use crate::knave::fight::{FightCommand, Foe, defense_chance};
use crate::knave::{Ability, Attack, Campaign, Character, Doubt, Edge, Item, Weapon, save_chance};
use crate::ui::kit::*;

fn edge_picker(edge: RwSignal<Edge>) -> AnyView {
    let edges = [(Edge::Disadvantage, "Disadvantage"), (Edge::Plain, "Plain"), (Edge::Advantage, "Advantage")];
    live(move || {
        segmented("Roll with", edges.map(|(edge, name)| (edge, name.to_owned())).into(), &edge.get(), move |chosen| {
            edge.set(chosen)
        })
    })
}

/// Closes the panel and plays the command.
fn deed(label: impl Into<String>, command: FightCommand) -> Button {
    button(label, move || {
        close_panel();
        order(command.clone());
    })
}

fn doubt_warning(state: &Campaign, knave: &Character, doubt: Doubt) -> Option<AnyView> {
    knave.confidence(doubt).needs_save().then(|| badge(format!("{} save first", state.rules.doubt(doubt).name)))
}

pub fn open_attack(id: Id) {
    foes::open_for(
        id,
        |name| format!("Attack {name}"),
        |foe| {
            let (edge, ideal) = (RwSignal::new(Edge::Plain), RwSignal::new(false));
            let attackers = move || {
                let state = campaign().get();
                let able = state.party.iter().filter(|knave| knave.ensure_conscious().is_ok());
                let rows: Vec<_> = able.map(|knave| attacker(&state, knave, &foe, edge.get(), ideal.get())).collect();
                if rows.is_empty() { paragraph("Nobody on this phone is conscious.") } else { list(rows) }
            };
            let ideal_switch =
                move || switch("Ideal weapon", ideal.get(), move |on| ideal.set(on)).detail("Adds a damage die").view();
            stack(views![edge_picker(edge), live(ideal_switch), live(attackers)])
        },
    );
}

fn attacker(state: &Campaign, knave: &Character, foe: &Foe, edge: Edge, ideal: bool) -> AnyView {
    let strike = |item: Option<&Item>| {
        let attack = Attack { who: knave.id, weapon: item.map(|item| item.id), edge, ideal, doubt_ability: None };
        let weapon = item.and_then(Item::weapon).unwrap_or(Weapon::UNARMED);
        let unready = state.ready_weapon(knave.id, attack.weapon).err().map(|refusal| refusal.reason);
        let label = item.map_or("Bare hands", |item| &item.name);
        let strike = deed(label, FightCommand::Attack(attack, foe.id)).spoken(format!("{label}: {}", knave.name));
        let strike = if item.is_some() { strike.primary() } else { strike };
        strike
            .detail(format!("{}, {}", percent(knave.hit_chance(weapon, foe.armor, edge)), weapon.die))
            .refused(unready)
            .view()
    };
    let weapons = knave.items.iter().filter(|item| item.weapon().is_some());
    stack(views![
        spread(views![subheading(&knave.name), doubt_warning(state, knave, Doubt::Wounding)]),
        actions(weapons.map(Some).chain([None]).map(strike).collect()),
    ])
}

pub fn open_foe_attack(id: Id) {
    foes::open_for(
        id,
        |name| format!("{name} attacks"),
        move |foe| {
            let edge = RwSignal::new(Edge::Plain);
            let targets = move || {
                let (state, edge) = (campaign().get(), edge.get());
                let target = |knave: &Character| {
                    let chance = percent(state.foe_attack_chance(&foe, knave, edge));
                    let detail =
                        format!("Armor {}, HP {}: {chance} to be hit", knave.armor_defense(&state.rules), knave.hp);
                    deed(&knave.name, FightCommand::FoeAttack(id, Some(knave.id), edge)).detail(detail).view()
                };
                let knaves: Vec<_> = state.party.iter().filter(|knave| !knave.is_dead()).map(target).collect();
                stack(views![knaves, deed("Someone not on this phone", FightCommand::FoeAttack(id, None, edge))])
            };
            stack(views![edge_picker(edge), live(targets)])
        },
    );
}

pub fn open_defense(who: Id) {
    let state = campaign().get();
    let Ok(knave) = state.knave(who) else { return };
    let armor = knave.armor_defense(&state.rules);
    open_panel(format!("{} defends", knave.name), move || {
        let (edge, attack) = (RwSignal::new(Edge::Plain), RwSignal::new(1));
        let roll = move || {
            let chance = percent(defense_chance(armor, attack.get(), edge.get()));
            stack(views![
                stepper("Foe's attack bonus", attack.get(), 0..=20, move |bonus| attack.set(bonus)),
                deed("Roll defense", FightCommand::Defend(who, attack.get(), edge.get()))
                    .primary()
                    .detail(format!("{chance} to be missed")),
            ])
        };
        stack(views![hint("Roll to be missed by a foe that is not entered here."), edge_picker(edge), live(roll)])
    });
}

pub fn open_stunt(who: Id) {
    let state = campaign().get();
    let Ok(knave) = state.knave(who).cloned() else { return };
    open_panel(format!("Stunt by {}", knave.name), move || {
        let (edge, ability) = (RwSignal::new(Edge::Plain), RwSignal::new(Ability::Str));
        let warning = doubt_warning(&state, &knave, Doubt::Daring).map(|warning| row(views![warning, ours_badge()]));
        let targets = move || {
            let (edge, chosen) = (edge.get(), ability.get());
            let target = |foe: &Foe| {
                let chance = save_chance(knave.abilities[chosen], foe.ability_defense(), knave.save_edge(edge));
                let detail = format!("over {}: {}", foe.ability_defense(), percent(chance));
                deed(&foe.name, FightCommand::Stunt(who, Some(foe.id), chosen, edge)).detail(detail).view()
            };
            let abilities = Ability::ALL.map(|ability| (ability, ability.short().to_owned())).into();
            stack(views![
                segmented("Ability", abilities, &chosen, move |chosen| ability.set(chosen)),
                subheading("Against"),
                state.foes().iter().filter(|foe| foe.is_fighting()).map(target).collect::<Vec<_>>(),
                deed("A foe not entered here", FightCommand::Stunt(who, None, chosen, edge)),
            ])
        };
        stack(views![warning, edge_picker(edge), live(targets)])
    });
}
