//! All of Knave that can be looked up or rolled on.

mod rules;

use super::content::{SHELVES, Shelf, Ware, catastrophes, gear_tables, spell_id, spells, trait_tables};
use super::fight::reaction_table;
use super::{Doubt, Lasts, School, Spell, mishap_table, sheet_entries};
use crate::dice::Die;
use crate::tables::{Entry, RandomTable, Row, slug};

pub fn entries() -> Vec<Entry> {
    let rule = |(id, title, text): &rules::Rule| Entry::new(format!("knave.rule.{id}"), "Knave rule", *title, *text);
    let mut entries = sheet_entries();
    entries.extend(rules::BASE_GAME.iter().map(rule));
    entries.extend(rules::OUR_RULINGS.iter().map(rule).map(Entry::ours));
    entries.extend(spells().iter().filter_map(spell_entry));
    entries.extend(SHELVES.iter().flat_map(|shelf| shelf.wares.iter().map(move |ware| price_entry(shelf, ware))));
    entries
}

/// The five mishap tables come first.
pub fn tables() -> Vec<RandomTable> {
    let mut tables = Vec::from(Doubt::ALL.map(mishap_table));
    tables.extend(School::WITH_CATASTROPHES.iter().copied().map(catastrophes));
    tables.push(reaction_table());
    tables.extend(trait_tables());
    tables.extend(gear_tables());
    tables.push(spell_table());
    tables
}

fn spell_entry(spell: &Spell) -> Option<Entry> {
    let lasts = match spell.lasts {
        Lasts::Instant => "Over at once".to_owned(),
        Lasts::PerLevel(span) => format!("Lasts L×{span}"),
        Lasts::Fixed(span) => format!("Lasts {span}"),
    };
    let text = format!("{} {lasts}. School (ours): {}.", spell.text, spell.school.name());
    Some(Entry::new(spell_id(&spell.name)?, "Knave spell", &spell.name, text))
}

fn price_entry(shelf: &Shelf, ware: &Ware) -> Entry {
    let details = ware.details();
    let text =
        format!("{} copper. {}{}{details}.", ware.copper, shelf.name, if details.is_empty() { "" } else { ": " });
    Entry::new(format!("knave.price.{}", slug(ware.name)), "Knave price", ware.name, text)
}

/// Names only: each spell's text has an entry of its own.
fn spell_table() -> RandomTable {
    let row = |(face, spell): (i32, Spell)| Row {
        low: face,
        high: face,
        name: spell.name,
        text: spell.school.name().to_owned(),
    };
    let rows = (1..).zip(spells()).map(row).collect();
    RandomTable { id: "knave.random-spell".into(), title: "Random spell".into(), dice: Die::D100.into(), rows }
}
