//! How everyone stands, in a few lines each.

use super::company::{open_career, open_farewell};
use super::{campaign, play};
use crate::knave::{CampCommand, Campaign, Character, Command, Condition, Doubt, Item, rounds};
use crate::play::Span;
use crate::ui::kit::*;
use crate::ui::sheet;

pub fn party() -> AnyView {
    let state = campaign().get();
    if state.party.is_empty() {
        let step = link(Icon::SHEET, "Go to the sheet", "#/sheet");
        return first_step(Icon::PEOPLE, "Nobody here yet", "Roll a knave, or type one in from paper.", views![step]);
    }
    group(state.party.iter().map(|knave| summary(&state, knave)).collect())
}

pub fn hit_points(knave: &Character) -> AnyView {
    let words = format!("{} of {}", knave.hp.max(0), knave.max_hp);
    let plight =
        (knave.hp <= 0).then(|| span("badge party-plight", if knave.is_dead() { "dead" } else { "unconscious" }));
    let bar = meter(format!("{words} hit points"), f64::from(knave.hp) / f64::from(knave.max_hp));
    block("party-gauge", views![stat("HP", words), plight, bar])
}

pub fn conditions(knave: &Character) -> Option<AnyView> {
    let worded = |Condition { name, timer, .. }: &Condition| match timer {
        Some(timer) if timer.left <= Span::MINUTE => badge(format!("{name}: {}", rounds(timer.left))),
        Some(timer) => badge(format!("{name}: {}", timer.left)),
        None => badge(name),
    };
    (!knave.conditions.is_empty()).then(|| row(knave.conditions.iter().map(worded).collect()))
}

pub fn running_spells() -> AnyView {
    let state = campaign().get();
    let rows: Vec<_> = state.active_spells.iter().map(|spell| sheet::spell_row(campaign(), spell)).collect();
    (!rows.is_empty()).then(|| card("Running spells", views![list(rows)])).view()
}

fn summary(state: &Campaign, knave: &Character) -> AnyView {
    let who = knave.id;
    let numbers = views![
        stat("Level", knave.level.to_string()),
        stat("XP", knave.xp.to_string()),
        stat("Armor", knave.armor_defense(&state.rules).to_string()),
        stat("Slots", format!("{}/{}", knave.slots_used(), knave.capacity())),
        stat("Rations", knave.days_of_rations().to_string()),
        stat("Purse", format!("{} c", knave.purse.worth())),
    ];
    let to_face = Doubt::ALL.into_iter().filter(|doubt| knave.confidence(*doubt).needs_save());
    let to_face: Vec<&str> = to_face.map(|doubt| state.rules.doubt(doubt).name.as_str()).collect();
    let doubts = if to_face.is_empty() {
        "No doubt left to face today.".to_owned()
    } else {
        format!("Still to face: {}.", to_face.join(", "))
    };
    let level_up =
        button("Level up", move || play(Command::Camp(CampCommand::LevelUp(who)))).icon(Icon::STAR).primary();
    let aside = block(
        "party-aside",
        views![
            button(format!("Sheet of {}", knave.name), move || sheet::show(who)).icon(Icon::SHEET).icon_only().quiet(),
            button(format!("More about {}", knave.name), move || open_career(who)).icon(Icon::MORE).icon_only().quiet(),
        ],
    );
    card_with(
        &knave.name,
        aside,
        views![
            knave.henchman_of.as_ref().map(|master| hint(format!("Henchman of {}", master.name))),
            knave.unfinished.then(|| button("Choose the first two boxes", move || sheet::show(who)).primary()),
            hit_points(knave),
            block("party-numbers", numbers),
            conditions(knave),
            knave.items.iter().filter_map(|item| shard_state(item, who)).collect::<Vec<_>>(),
            if knave.is_dead() { button("Lay to rest", move || open_farewell(who)).view() } else { hint(doubts) },
            knave.may_level_up().then(|| level_up.spoken(format!("Level up: {}", knave.name))),
        ],
    )
}

fn shard_state(item: &Item, carrier: Id) -> Option<AnyView> {
    let shard = item.shard()?;
    let status = shard.status(Some(carrier));
    let words = views![
        paragraph(format!("{}: {}", shard.spell.name, status.words())),
        status.timer().map(|timer| sheet::countdown(campaign(), timer))
    ];
    Some(block("party-shard", views![sheet::crystal(shard.spell.school), sheet::tinted(shard.spell.school, words)]))
}
