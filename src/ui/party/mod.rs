//! The Party screen: everyone at a glance, and all that happens between fights.

mod campaigns;
mod company;
mod glance;
mod house_rules;
mod own_spells;
mod rest;
mod shop;

pub use company::{open_farewell, open_xp};
pub use glance::{conditions, hit_points};
pub use shop::open_shop;

use super::kit::*;
use super::sheet;
use crate::knave::{Campaign, Command};

pub fn screen() -> AnyView {
    let evening = views![live(between_fights), live(glance::party)];
    let aside = views![live(rest::lights), live(glance::running_spells), live(book_keeping)];
    page("Party", views![sheet::toolbar("Party", None), columns(evening, aside)])
}

/// The open campaign.
pub fn campaign() -> Doc<Campaign> {
    Doc::current_or_blank()
}

pub fn play(command: Command) {
    sheet::play(campaign(), command);
}

fn between_fights() -> AnyView {
    let nobody = campaign().get().party.is_empty().then(|| "There is no knave on this phone yet.".to_owned());
    let deeds = views![
        button("Rest", rest::open_rest).icon(Icon::MOON),
        button("Shop", || open_shop(None)).icon(Icon::COINS),
        button("Give XP", || open_xp(None)).icon(Icon::STAR).refused(nobody),
    ];
    block("actions party-deeds", deeds)
}

fn book_keeping() -> AnyView {
    let state = campaign().get();
    let entry =
        |icon, label: &str, detail: String, open: fn()| button(label, open).icon(icon).detail(detail).list_row().view();
    let count = |count: usize, one: &str| format!("{count} {one}{}", if count == 1 { "" } else { "s" });
    let entries = vec![
        entry(Icon::BOOK, "House rules", "Options, doubts and groups".to_owned(), house_rules::open_house_rules),
        entry(Icon::SPARK, "Own spells", count(state.own_spells.len(), "spell"), own_spells::open),
        entry(Icon::TOWER, "Graveyard", count(state.graveyard.len(), "name"), company::open_graveyard),
        entry(Icon::PEOPLE, "Campaigns", "Rename, switch or start another".to_owned(), campaigns::open),
    ];
    card(&state.name, views![list(entries)])
}
