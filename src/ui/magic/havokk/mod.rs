//! The screen of Havokk Spellcraft.

mod card_form;
mod cards;
mod creatures;
mod grid;
mod mastery;
mod playing;

use std::fmt::Display;

use super::casters::{self, Casts};
use super::{System, report, update};
use crate::dice::{Expression, NotationError};
use crate::havokk::{self, Party, Table};
use crate::ui::kit::*;

pub const SYSTEM: System = System {
    name: "Havokk",
    slug: "havokk",
    memory: "magic.havokk",
    caster: "Hero",
    rule_ids: &["havokk."],
    entries: havokk::entries,
    screen: casters::screen::<Party>,
};

impl Casts for Party {
    const SYSTEM: &'static System = &SYSTEM;

    fn named(name: &str) -> Self {
        Self::new(name)
    }

    fn name_mut(&mut self) -> &mut String {
        &mut self.hero.name
    }

    fn quick(doc: Doc<Self>) -> Result<AnyView, String> {
        mastery::quick_casting(doc)
    }

    fn saved(doc: Doc<Self>) -> AnyView {
        let uses_grid = doc.part(|party| !party.table.cards_only);
        let grid =
            live(move || uses_grid.get().then(|| card("Line of sight", views![grid::battlefield(doc, None)])).view());
        columns(
            views![live(move || turn(doc)), live(move || cards::hand(doc)), live(move || creatures::rosters(doc))],
            views![live(move || cards::piles(doc)), grid, live(move || table_card(doc))],
        )
    }
}

fn turn(doc: Doc<Party>) -> AnyView {
    let party = doc.get();
    let end = move || {
        doc.edit(|party, referee| {
            party.end_turn(referee);
            Ok(())
        });
    };
    let status = views![
        stat("Turn", party.turn.to_string()),
        party.extra_draw_used.then(|| badge("extra draw used")),
        party.extra_discard_used.then(|| badge("extra discard used")),
    ];
    spread(views![row(status), button("End turn", end).icon(Icon::HOURGLASS)])
}

fn table_card(doc: Doc<Party>) -> AnyView {
    let table = doc.get().table.clone();
    let setting = |label: &'static str, on, field: fn(&mut Table) -> &mut bool| {
        switch(label, on, move |on| {
            let told = format!("{label}: {}.", if on { "on" } else { "off" });
            report(update(doc.quiet(), told, &|party| *field(&mut party.table) = on));
        })
    };
    card(
        "At this table",
        views![
            dice_button(doc),
            setting("Friendly fire", table.friendly_fire, |table| &mut table.friendly_fire),
            setting("Allies block sight", table.allies_block_sight, |table| &mut table.allies_block_sight),
            setting("Cards only", table.cards_only, |table| &mut table.cards_only)
                .detail("No line of sight, and no areas"),
        ],
    )
}

fn dice_button(doc: Doc<Party>) -> Button {
    let dice = doc.get().table.spirit_dice.as_ref().map(Expression::to_string);
    let detail = dice.as_ref().map_or("None: totals are typed".to_owned(), |dice| format!("The app rolls {dice}"));
    let open = move || {
        let dice = dice.clone().unwrap_or_default();
        open_panel("Spirit dice", move || {
            let form = Form::new();
            let field = form.exact("Dice", &dice).placeholder("such as d20");
            let save = move || {
                let typed = Some(field.text()).filter(|text| !text.is_empty());
                let fault = |error: NotationError| Refusal::of_field("Dice", error.to_string());
                let dice: Option<Expression> = typed.map(|text| text.parse()).transpose().map_err(fault)?;
                let told = dice
                    .as_ref()
                    .map_or("Spirit checks are typed.".to_owned(), |dice| format!("Spirit checks roll {dice}."));
                update(doc.quiet(), told, &|party| party.table.spirit_dice.clone_from(&dice))
            };
            let about = "The rules name no dice. Give your table's own, and each character's Spirit is added. Leave it \
                         empty to type each total.";
            form.panel(views![hint(about), field], "Save", save)
        });
    };
    button("Spirit dice", open).detail(detail).icon(Icon::DIE).list_row()
}

/// Options for a control, each under its own name.
fn named<T: Copy + Display>(values: &[T]) -> Vec<(T, String)> {
    values.iter().map(|value| (*value, value.to_string())).collect()
}
