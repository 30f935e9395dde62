//! Shards and spell books: their state, attuning and casting.

use super::{Sheet, countdown, crystal, doubts, reason};
use crate::knave::{Campaign, Cast, Character, Command, Doubt, Integrity, Item, Lasts, School, ShardStatus, Spell};
use crate::tables::slug;
use crate::ui::kit::*;

pub fn spells(sheet: Sheet, campaign: &Campaign, knave: &Character) -> AnyView {
    let rows: Vec<_> =
        knave.items.iter().filter_map(|item| Some(spell_row(sheet, campaign, item, item.spell()?))).collect();
    (!rows.is_empty()).then(|| card("Spells", views![list(rows)])).view()
}

/// A crystal, or a book.
pub fn picture(item: &Item) -> AnyView {
    item.shard().map_or_else(|| Icon::BOOK.view(), |shard| crystal(shard.spell.school))
}

pub fn duration(spell: &Spell) -> String {
    match spell.lasts {
        Lasts::Instant => "Instant".to_owned(),
        Lasts::PerLevel(span) => format!("Lasts {span} a level"),
        Lasts::Fixed(span) => format!("Lasts {span}"),
    }
}

/// The spell of an item, and for a shard its aura, with the switches for near and away.
pub fn details(sheet: Sheet, campaign: &Campaign, item: &Item) -> Option<AnyView> {
    let (spell, doc, id) = (item.spell()?, sheet.doc, item.id);
    let Some(shard) = item.shard() else { return Some(describe(item, spell, duration(spell))) };
    let (school, status) = (spell.school, shard.status(campaign.carrier(id).map(|knave| knave.id)));
    let group_name = campaign.rules.group(school).name();
    let lineage = format!("{}, {}. {group_name} group. {}", school.crystal(), school.colour(), duration(spell));
    let near =
        |name: &str,
         near: bool,
         detail: &str,
         set_away: fn(&mut Campaign, Id, bool, &mut crate::play::Referee) -> Result<(), Refusal>| {
            let set = move |near: bool| doc.edit(|campaign, referee| set_away(campaign, id, !near, referee));
            switch(format!("{name} is within 100 yards"), near, set).detail(detail)
        };
    let owner = shard.aura.as_ref().map(|aura| {
        near(
            &aura.owner.name,
            aura.fading.is_none(),
            "Further off, their aura fades in 24 hours",
            Campaign::set_owner_away,
        )
    });
    let attuner = shard.attuning.as_ref().map(|attuning| {
        near(&attuning.who.name, !attuning.away, "Further off, their attuning starts over", Campaign::set_attuner_away)
    });
    let wait = status.timer().map(|timer| {
        let wait = move || sheet.finish(|campaign, referee| campaign.wait_for_shard(id, referee));
        block("sheet-entry", views![countdown(doc, timer), button("Wait it out", wait).icon(Icon::HOURGLASS)])
    });
    let state = views![strong(status.words()), wait];
    Some(group(views![describe(item, spell, lineage), tinted(school, state), owner, attuner]))
}

/// Attune or Cast, whichever comes next for something that this character carries.
pub fn next_step(sheet: Sheet, campaign: &Campaign, item: &Item) -> Option<Button> {
    let (name, id) = (&item.spell()?.name, item.id);
    match item.shard().map(|shard| shard.status(Some(sheet.who))) {
        Some(ShardStatus::Unattuned | ShardStatus::Claimed(..)) => {
            let attune = move || sheet.doc.edit(|campaign, referee| campaign.attune(sheet.who, id, referee));
            Some(button("Attune", attune).spoken(format!("Attune to {name}")))
        }
        _ => {
            let cast = button("Cast", move || open_cast(sheet, id)).spoken(format!("Cast {name}")).primary();
            Some(cast.refused(reason(campaign.castable(sheet.who, id))))
        }
    }
}

fn spell_row(sheet: Sheet, campaign: &Campaign, item: &Item, spell: &Spell) -> AnyView {
    let (id, status) = (item.id, item.shard().map(|shard| shard.status(Some(sheet.who))));
    let mut state = vec![spell.school.name().to_owned(), status.as_ref().map_or("Book".to_owned(), ShardStatus::words)];
    state.extend(item.shard().filter(|shard| shard.integrity == Integrity::Unstable).map(|_| "Unstable".to_owned()));
    state.extend(campaign.is_spent(item).then(|| "Cast today".to_owned()));
    let words = views![span("button-label", spell.name.clone()), " ", span("button-detail", state.join(" · "))];
    let open = button("", move || sheet.open_item(id)).showing(views![picture(item), inline("button-text", words)]);
    let children = views![
        block("sheet-entry", views![open.list_row(), next_step(sheet, campaign, item)]),
        status.and_then(|status| status.timer()).map(|timer| countdown(sheet.doc, timer)),
        prose("printed", views![spell.text.clone()]),
    ];
    tinted(spell.school, children)
}

/// Its countdowns take the colour of the school's crystal.
pub fn tinted(school: School, children: Vec<AnyView>) -> AnyView {
    block(&format!("sheet-spell {}", slug(school.crystal())), children)
}

fn describe(item: &Item, spell: &Spell, small_print: String) -> AnyView {
    let heading = block("", views![subheading(spell.school.name()), hint(small_print)]);
    group(views![block("sheet-portrait", views![picture(item), heading]), paragraph(spell.text.clone())])
}

fn open_cast(sheet: Sheet, id: Id) {
    let Some(name) = sheet.doc.get().item(id).ok().and_then(Item::spell).map(|spell| spell.name.clone()) else {
        return;
    };
    open_panel(name, move || {
        let cast = RwSignal::new(Cast { who: sheet.who, item: id, clash: None, doubt_ability: None });
        sheet.region(move |sheet, campaign, knave| {
            let Some((item, spell)) = knave.item(id).ok().and_then(|item| Some((item, item.spell()?))) else {
                return nothing();
            };
            let (chosen, rules) = (cast.get(), &campaign.rules);
            let rivals: Vec<_> = rules.schools_clashing_with(spell.school).into_iter().map(School::name).collect();
            let clash = (item.shard().is_some() && !rivals.is_empty()).then(|| {
                let found =
                    campaign.clashing_spells(spell.school).first().map(|other| format!("{} is running. ", other.name));
                let on = chosen.clash.unwrap_or(found.is_some());
                let detail = format!("{}{}, within 100 yards", found.unwrap_or_default(), rivals.join(", "));
                switch("A clashing shard is active", on, move |on| cast.write().clash = Some(on)).detail(detail)
            });
            let choose = move |ability| cast.write().doubt_ability = ability;
            stack(views![
                describe(item, spell, format!("{}. L is {}.", duration(spell), knave.level)),
                doubts::due(campaign, knave, Doubt::Casting, chosen.doubt_ability, choose),
                clash,
                button("Cast", move || sheet.play(Command::Cast(chosen))).icon(Icon::SPARK).primary(),
            ])
        })
    });
}
