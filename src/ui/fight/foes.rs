//! The list of foes, and all that can be done to one.

use super::{blows, campaign, foe_form, order};
use crate::knave::fight::{FightCommand, Foe};
use crate::knave::{Ability, Edge, Save, save_chance};
use crate::ui::kit::*;
use crate::ui::sheet;

pub fn rows() -> AnyView {
    let state = campaign().get();
    let (fighting, out): (Vec<&Foe>, Vec<&Foe>) = state.foes().iter().partition(|foe| foe.is_fighting());
    // Like foes share their remarks, which need saying only once.
    let mut said = "";
    let mut rows = Vec::new();
    for foe in fighting {
        rows.push(fighting_row(
            foe,
            std::mem::replace(&mut said, &foe.remarks) != foe.remarks,
            !state.party.is_empty(),
        ));
    }
    rows.extend(out.into_iter().map(beaten_row));
    (!rows.is_empty()).then(|| list(rows)).view()
}

/// Its name and how it stands, as one button that opens the rest.
fn head(foe: &Foe, standing: Option<&str>, health: Option<AnyView>) -> Button {
    let id = foe.id;
    let name = views![span("unseen", "More about "), span("fight-name", &foe.name), " ", standing.map(badge)];
    button("", move || open_details(id)).showing(views![name, health, Icon::MORE]).list_row()
}

fn fighting_row(foe: &Foe, with_remarks: bool, has_knaves: bool) -> AnyView {
    let Foe { id, name, .. } = foe;
    let id = *id;
    let numbers = views![
        stat("Armor", foe.armor.to_string()),
        stat("HP", foe.hp.to_string()),
        stat("Attack", format!("{} {}", signed(foe.attack), foe.damage)),
        stat("Morale", foe.morale.to_string()),
    ];
    let deed = |label: &str, tap: fn(Id)| button(label, move || tap(id)).spoken(format!("{label}: {name}"));
    let health = meter(format!("{} of {} hit points", foe.hp, foe.max_hp), f64::from(foe.hp) / f64::from(foe.max_hp));
    let content = views![
        head(foe, foe.leader.then_some("leader"), Some(health)),
        block("fight-numbers", numbers),
        (with_remarks && !foe.remarks.is_empty()).then(|| hint(&foe.remarks)),
        block(
            "actions fight-deeds",
            views![
                has_knaves.then(|| deed("Attack it", |id| sheet::open_attack(campaign(), None, Some(id)))),
                deed("It attacks", blows::open_foe_attack),
                deed("Wound", open_wound),
            ]
        ),
    ];
    Block::new("fight-row", content).role("group").label(name).view()
}

fn beaten_row(foe: &Foe) -> AnyView {
    let state = if foe.is_down() { "down" } else { "fled or parleying" };
    Block::new("fight-beaten", views![head(foe, Some(state), None)]).role("group").label(&foe.name).view()
}

/// Opens a panel about a foe, if it is still there.
pub fn open_for(id: Id, title: fn(&str) -> String, body: impl FnOnce(Foe) -> AnyView + 'static) {
    if let Ok(foe) = campaign().get().foe(id).cloned() {
        open_panel(title(&foe.name), move || body(foe));
    }
}

fn open_wound(id: Id) {
    open_for(
        id,
        |name| format!("Wound {name}"),
        move |_| {
            let wound = move |damage| campaign().try_edit(|state, referee| state.wound_foe(id, damage, referee));
            let form = Form::new();
            let typed = form.number("Damage", "");
            let key = move |damage| form.report(wound(damage).map(|()| close_panel()));
            stack(views![
                hint("For damage from a spell, or from someone not on this phone."),
                sheet::number_pad(20, |damage| format!("{damage} damage"), key),
                folded("More than 20", move || form.panel(views![typed], "Wound", move || wound(typed.number()?))),
            ])
        },
    );
}

fn open_details(id: Id) {
    open_for(id, str::to_owned, move |foe| {
        let change = |changed: Foe| {
            move || {
                close_panel();
                campaign().edit(|state, referee| state.change_foe(changed.clone(), referee));
            }
        };
        let save = |label: String, against: i32| {
            let roll = move || {
                close_panel();
                order(FightCommand::FoeSave(id, against));
            };
            let chance = save_chance(foe.hit_dice, against, Edge::Plain);
            button(label, roll).detail(format!("over {against}: {}", percent(chance))).view()
        };
        let state = campaign().get();
        let spells = state
            .party
            .iter()
            .map(|knave| save(format!("Against a spell of {}", knave.name), knave.abilities.defense(Ability::Int)));
        let remove = move || {
            close_panel();
            campaign().edit(|state, referee| state.remove_foe(id, referee));
        };
        let edit = move || {
            close_panel();
            foe_form::open_edit(id);
        };
        stack(views![
            (!foe.notes.is_empty()).then(|| prose("fight-notes", views![foe.notes.clone()])),
            hint(format!("{} hit dice, {} of {} HP. {}", foe.hit_dice, foe.hp, foe.max_hp, foe.remarks)),
            actions(views![
                button(
                    if foe.leader { "Not the leader" } else { "Make leader" },
                    change(Foe { leader: !foe.leader, ..foe.clone() })
                ),
                button(
                    if foe.fled { "It fights on" } else { "It flees" },
                    change(Foe { fled: !foe.fled, ..foe.clone() })
                ),
            ]),
            actions(views![button("Edit", edit).icon(Icon::QUILL), button("Remove", remove).icon(Icon::BIN).danger()]),
            subheading("Its saves"),
            save("Ordinary save".to_owned(), Save::USUAL),
            spells.collect::<Vec<_>>(),
        ])
    });
}
