//! The spells that this table has made up.

use super::campaign;
use crate::knave::Spell;
use crate::ui::kit::*;
use crate::ui::sheet::{SpellFields, crystal};

pub fn open() {
    open_panel("Own spells", || {
        let spells = || list(campaign().get().own_spells.iter().map(entry).collect());
        stack(views![
            hint("These can go into a shard or a book from Add an item on the sheet, and turn up as treasure."),
            button("New spell", || open_form(None)).icon(Icon::PLUS).primary(),
            live(spells),
        ])
    });
}

fn entry(spell: &Spell) -> AnyView {
    let (name, edited) = (spell.name.clone(), spell.clone());
    let forget = move || campaign().edit(|state, referee| state.forget_spell(&name, referee));
    let edit = button(&spell.name, move || open_form(Some(edited.clone()))).detail(spell.school.name()).list_row();
    let forget = button(format!("Forget {}", spell.name), forget).icon(Icon::BIN).icon_only().quiet();
    block("party-spell", views![crystal(spell.school), edit, forget])
}

fn open_form(before: Option<Spell>) {
    open_panel(if before.is_some() { "Edit spell" } else { "New spell" }, move || {
        let form = Form::new();
        let fields = SpellFields::new(form, before.as_ref());
        form.panel(views![fields], "Save", move || {
            let spell = fields.read()?;
            campaign().try_edit(|state, referee| {
                state.own_spells.retain(|own| Some(own) != before.as_ref());
                referee.say(Line::plain(format!("{} is saved.", spell.name)));
                state.keep_spell(spell.clone(), referee)
            })
        })
    });
}
