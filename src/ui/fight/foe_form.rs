//! A foe from a few numbers, and changing one.

use super::{campaign, foes};
use crate::knave::fight::{Foe, StatBlock};
use crate::ui::kit::*;

pub fn open_new() {
    open_panel("New foe", || {
        let form = Form::new();
        let name = form.text("Name", "").placeholder("Foe");
        let number = |label, usual| form.number(label, "").placeholder(usual);
        let (count, hit_dice, armor) = (number("Number", "1"), number("Hit dice", "1"), number("Armor", "11"));
        let (hp, attack, morale) = (number("HP", "4 a hit die"), number("Attack", "hit dice"), number("Morale", "7"));
        let damage = form.exact("Damage", "").placeholder("d6");
        let fields = views![
            name,
            block("fight-fields", views![count, hit_dice, armor, damage, hp, attack, morale]),
            hint("Whatever you leave empty takes its default."),
        ];
        form.panel(fields, "Add", move || {
            let block = StatBlock {
                name: name.text(),
                count: count.optional_number()?,
                hit_dice: hit_dice.optional_number()?,
                armor: armor.optional_number()?,
                hp: hp.optional_number()?.into_iter().collect(),
                attack: attack.optional_number()?,
                damage: Some(damage.text()).filter(|text| !text.is_empty()).map(|text| text.parse()).transpose()?,
                morale: morale.optional_number()?,
                ..StatBlock::default()
            };
            campaign().try_edit(|state, referee| state.add_foes(&block, referee))
        })
    });
}

pub fn open_edit(id: Id) {
    foes::open_for(
        id,
        |name| format!("Edit {name}"),
        |foe| {
            let form = Form::new();
            let (name, notes) = (form.text("Name", &foe.name), form.lines("Notes", &foe.notes));
            let (hp, max_hp) = (form.number("HP", foe.hp), form.number("Maximum HP", foe.max_hp));
            let (hit_dice, armor) = (form.number("Hit dice", foe.hit_dice), form.number("Armor", foe.armor));
            let (attack, morale) = (form.number("Attack", foe.attack), form.number("Morale", foe.morale));
            let damage = form.exact("Damage", &foe.damage.to_string());
            let fields =
                views![name, block("fight-fields", views![hp, max_hp, hit_dice, armor, attack, damage, morale]), notes];
            form.panel(fields, "Save", move || {
                let changed = Foe {
                    name: name.text(),
                    hit_dice: hit_dice.number()?,
                    armor: armor.number()?,
                    hp: hp.number()?,
                    max_hp: max_hp.number()?,
                    attack: attack.number()?,
                    damage: damage.text().parse()?,
                    morale: morale.number()?,
                    notes: notes.text(),
                    remarks: String::new(),
                    ..foe
                };
                campaign().try_edit(|state, referee| state.change_foe(changed.clone(), referee))
            })
        },
    );
}
