//! The panel for an attack, from the sheet or from the Fight screen.

use super::{Sheet, combat, doubts, reason};
use crate::knave::fight::{FightCommand, Foe};
use crate::knave::{Attack, Campaign, Character, Command, Doubt, Edge, Item, Weapon};
use crate::ui::kit::*;

/// What has been chosen so far. The weapon comes last, and rolls.
#[derive(Clone, Copy)]
struct Aim {
    attack: RwSignal<Attack>,
    foe: RwSignal<Option<Id>>,
}

/// With no `attacker`, everyone conscious is offered. With no `foe`, so is every foe that is fighting.
pub fn open_attack(doc: Doc<Campaign>, attacker: Option<Id>, foe: Option<Id>) {
    let campaign = doc.get();
    let named = foe.and_then(|id| campaign.foe(id).ok());
    let first = named.or(campaign.fighting_foes().next()).map(|foe| foe.id);
    open_panel(named.map_or("Attack".to_owned(), |foe| format!("Attack {}", foe.name)), move || {
        let attack = Attack { who: Id::SOLE, weapon: None, edge: Edge::Plain, ideal: false, doubt_ability: None };
        let aim = Aim { attack: RwSignal::new(attack), foe: RwSignal::new(first) };
        live(move || {
            let (campaign, chosen) = (doc.get(), aim.attack.get());
            let offered = |knave: &&Character| attacker.map_or(knave.hp > 0, |who| who == knave.id);
            let row = |knave: &Character| {
                let name = attacker.is_none().then(|| subheading(&knave.name));
                stack(views![name, weapons(Sheet { doc, who: knave.id }, &campaign, knave, aim)])
            };
            let rows: Vec<_> = campaign.party.iter().filter(offered).map(row).collect();
            let ideal = switch("Ideal weapon", chosen.ideal, move |on| aim.attack.write().ideal = on);
            stack(views![
                (foe.is_none() && first.is_some()).then(|| targets(&campaign, aim)),
                combat::edge_choice(chosen.edge, move |edge| aim.attack.write().edge = edge),
                ideal.detail("One more damage die"),
                if rows.is_empty() { paragraph("Nobody on this phone is conscious.") } else { list(rows) },
            ])
        })
    });
}

fn targets(campaign: &Campaign, aim: Aim) -> AnyView {
    let option = |foe: &Foe| (Some(foe.id), format!("{} (armor {}, {} HP)", foe.name, foe.armor, foe.hp));
    let options = campaign.fighting_foes().map(option).chain([(None, "A foe that is not entered".to_owned())]);
    dropdown("Target", options.collect(), &aim.foe.get(), move |foe| aim.foe.set(foe))
}

fn weapons(sheet: Sheet, campaign: &Campaign, knave: &Character, aim: Aim) -> AnyView {
    let (who, chosen) = (knave.id, aim.attack.get());
    let doubt_ability = chosen.doubt_ability.filter(|_| chosen.who == who);
    let foe = aim.foe.get().and_then(|id| campaign.foe(id).ok());
    let strike = |item: Option<&Item>| {
        let attack = Attack { who, weapon: item.map(|item| item.id), doubt_ability, ..chosen };
        let weapon = item.and_then(Item::weapon).unwrap_or(Weapon::UNARMED);
        let (command, odds) = match foe {
            Some(foe) => (
                Command::Fight(FightCommand::Attack(attack, foe.id)),
                percent(knave.hit_chance(weapon, foe.armor, attack.edge)),
            ),
            None => (Command::Attack(attack), signed(knave.abilities[weapon.ability()])),
        };
        let (label, sums) = (item.map_or("Bare hands", |item| &item.name), format!("{odds} to hit, {}", weapon.die));
        let strike = button(label, move || sheet.play(command.clone()));
        strike
            .spoken(format!("{}: {label} {sums}", knave.name))
            .detail(sums)
            .class(if item.is_some() { "primary" } else { "" })
            .refused(reason(campaign.ready_weapon(who, attack.weapon)))
            .view()
    };
    let armed = knave.items.iter().filter(|item| item.weapon().is_some());
    let choose = move |doubt_ability| aim.attack.update(|attack| *attack = Attack { who, doubt_ability, ..*attack });
    group(views![
        doubts::due(campaign, knave, Doubt::Wounding, doubt_ability, choose),
        combat::carried_edge(knave.attack_edge(Edge::Plain)),
        actions([None].into_iter().chain(armed.map(Some)).map(strike).collect()),
    ])
}
