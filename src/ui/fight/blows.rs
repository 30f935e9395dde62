//! The panels for a foe's attack, a defense roll and a stunt.

use super::{campaign, foes, order};
use crate::knave::fight::{FightCommand, Foe, Stunt, defense_chance};
use crate::knave::{Ability, Character, Doubt, Edge, save_chance};
use crate::ui::kit::*;
use crate::ui::sheet;

fn edge_picker(edge: RwSignal<Edge>) -> AnyView {
    live(move || sheet::edge_choice(edge.get(), move |chosen| edge.set(chosen)))
}

/// Closes the panel and plays the command.
fn deed(label: impl Into<String>, command: FightCommand) -> Button {
    button(label, move || {
        close_panel();
        order(command.clone());
    })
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
                let knaves: Vec<_> = state.living().map(target).collect();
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
        stack(views![hint("Roll to be missed by a foe that is not entered."), edge_picker(edge), live(roll)])
    });
}

pub fn open_stunt(who: Id) {
    let state = campaign().get();
    let Ok(knave) = state.knave(who).cloned() else { return };
    open_panel(format!("Stunt by {}", knave.name), move || {
        let stunt =
            RwSignal::new(Stunt { who, foe: None, ability: Ability::Str, edge: Edge::Plain, doubt_ability: None });
        live(move || {
            let chosen = stunt.get();
            let target = |foe: &Foe| {
                let against = foe.ability_defense();
                let chance = save_chance(knave.abilities[chosen.ability], against, knave.save_edge(chosen.edge));
                let command = FightCommand::Stunt(Stunt { foe: Some(foe.id), ..chosen });
                deed(&foe.name, command).detail(format!("over {against}: {}", percent(chance))).primary().view()
            };
            stack(views![
                hint("To trip, shove or disarm: a save against the foe's defense."),
                sheet::due(&state, &knave, Doubt::Daring, chosen.doubt_ability, move |ability| stunt
                    .write()
                    .doubt_ability =
                    ability),
                sheet::edge_choice(chosen.edge, move |edge| stunt.write().edge = edge),
                sheet::ability_choice("Ability", chosen.ability, move |ability| stunt.write().ability = ability),
                deed("A foe that is not entered", FightCommand::Stunt(chosen)),
                state.fighting_foes().map(target).collect::<Vec<_>>(),
            ])
        })
    });
}
