//! The last choices for a knave who was just rolled.

use super::{Sheet, ability_choice};
use crate::knave::{Ability, Character, content};
use crate::ui::kit::*;

pub fn choices(sheet: Sheet, knave: &Character) -> AnyView {
    let weapons = content::catalogue().into_iter().filter_map(|item| {
        let slots = if item.slots == 1 { "slot" } else { "slots" };
        let label = format!("{}: {}, {} {slots}", item.name, item.weapon()?.die, item.slots);
        Some((item.name, label))
    });
    let rearm = move |name: String| {
        sheet.doc.quiet().edit(|campaign, referee| campaign.choose_weapon(sheet.who, &name, referee))
    };
    let held = knave.items.iter().find(|item| item.weapon().is_some());
    let choices = views![
        held.map(|item| dropdown("Weapon", weapons.collect(), &item.name, rearm)),
        knave.may_swap.then(|| button("Swap", move || open_swap(sheet)).detail("two abilities")),
    ];
    block("sheet-choices unprinted", choices)
}

pub fn done(sheet: Sheet, knave: &Character) -> Button {
    let finish = move || sheet.doc.quiet().edit(|campaign, referee| campaign.finish_knave(sheet.who, referee));
    button("Done", finish).primary().icon(Icon::CHECK).refused(super::reason(knave.ensure_boxes_chosen()))
}

fn open_swap(sheet: Sheet) {
    open_panel("Swap two abilities", move || {
        let pair = RwSignal::new((Ability::Str, Ability::Con));
        sheet.region(move |sheet, _, knave| {
            let (one, other) = pair.get();
            let swap =
                move || sheet.finish(|campaign, referee| campaign.swap_abilities(sheet.who, one, other, referee));
            let bonuses =
                format!("{one} {} with {other} {}", signed(knave.abilities[one]), signed(knave.abilities[other]));
            stack(views![
                ability_choice("First", one, move |ability| pair.write().0 = ability),
                ability_choice("Second", other, move |ability| pair.write().1 = ability),
                button("Swap", swap).detail(bonuses).primary(),
            ])
        })
    });
}
