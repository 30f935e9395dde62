//! The numbered slots, and the ground.

use super::{Sheet, countdown, magic};
use crate::knave::{Campaign, Character, Item, ItemKind, QUICK_SLOTS, rounds};
use crate::ui::kit::*;

const BOW: Icon = Icon("M5 3c9 0 16 7 16 16zM4 20L17 7M4 16v4h4");
const ARROWS: Icon = Icon("M5 19L19 5M14 5h5v5M4 16h4v4M7 13h4v4");
const CUIRASS: Icon = Icon("M8 3c1 3 7 3 8 0l5 3-2 5h-2v9c-3 1.5-7 1.5-10 0v-9H5L3 6zM7 16c3 1.5 7 1.5 10 0");
const HELMET: Icon = Icon("M4 20v-8a8 8 0 0 1 16 0v8h-5v-5l3-3H6l3 3v5zM12 4v12");
const LOAF: Icon = Icon("M3 16c0-11 18-11 18 0v2H3zM9 11l1 3M14 11l1 3");
const WEIGHT: Icon = Icon("M7 9h10l3 11H4zM10 9a3 3 0 1 1 4 0");

pub fn slots(sheet: Sheet, campaign: &Campaign, knave: &Character) -> AnyView {
    let empty: Vec<i32> = (1..=knave.capacity()).filter(|slot| knave.item_in(*slot).is_none()).collect();
    let with_coins = &empty[empty.len().saturating_sub(knave.purse.slots().unsigned_abs() as usize)..];
    let (mut at_hand, mut in_pack) = (Vec::new(), Vec::new());
    for slot in 1..=knave.capacity() {
        let rows =
            if knave.item_in(slot).map_or(slot <= QUICK_SLOTS, Item::at_hand) { &mut at_hand } else { &mut in_pack };
        match knave.item_in(slot) {
            Some(item) if item.position == slot => rows.push(item_row(sheet, item)),
            Some(_) => {}
            None => {
                let coins = with_coins.contains(&slot).then(|| group(views![Icon::COINS, "Coins"]));
                rows.push(block("sheet-slot empty", views![numbers(slot..slot + 1), coins]));
            }
        }
    }
    let trifles: Vec<_> = knave.items.iter().filter(|item| item.slots == 0).map(|item| item_row(sheet, item)).collect();
    let section = |class: &str, title: &str, aside: &str, rows: Vec<AnyView>| {
        let caption = prose("sheet-caption", views![span("", title), " ", span("hint", aside)]);
        Block::new(format!("sheet-slots {class}"), views![caption, rows]).role("group").label(title)
    };
    let over = knave.slots_used() - knave.capacity();
    let aside = views![
        hint(format!("{} of {}", knave.slots_used(), knave.capacity())),
        button("Add", move || sheet.open_add()).spoken("Add an item").icon(Icon::PLUS).quiet().class("unprinted"),
    ];
    let children = views![
        (over > 0).then(|| prose("sheet-warning", views![format!("Too many coins to carry. Slots over: {over}.")])),
        section("at-hand", "At hand", "", at_hand),
        section("", "In the pack", if campaign.in_fight() { "1d6 rounds to find" } else { "" }, in_pack),
        (!trifles.is_empty()).then(|| section("", "Trifles", "no slot", trifles)),
    ];
    card_with("Slots", aside, children)
}

pub fn ground(sheet: Sheet, campaign: &Campaign, _: &Character) -> AnyView {
    let doc = sheet.doc;
    let lying = |item: &Item| {
        let id = item.id;
        let pick_up = move || doc.edit(|campaign, referee| campaign.pick_up(sheet.who, id, referee));
        let pick_up = button("Pick up", pick_up).spoken(format!("Pick up {}", item.name));
        let wait = item.out_of_reach.map(|timer| format!("It cannot be picked up for {}.", rounds(timer.left)));
        let open = button("", move || sheet.open_item(id)).showing(contents(item)).list_row();
        let head = block("sheet-entry", views![open, pick_up.refused(wait)]);
        group(views![head, item.out_of_reach.map(|timer| countdown(doc, timer))])
    };
    let leave = button("Leave it all", move || doc.edit(Campaign::clear_ground)).quiet();
    let rows: Vec<_> = campaign.ground.iter().map(lying).collect();
    (!rows.is_empty()).then(|| block("unprinted", views![card_with("On the ground", leave, views![list(rows)])])).view()
}

/// Its numbers in a few words.
pub fn summary(item: &Item) -> String {
    match &item.kind {
        ItemKind::Weapon(weapon) => {
            let reach = if weapon.ranged { ", ranged" } else { "" };
            format!("{}{reach}{}", weapon.die, if weapon.hands == 2 { ", two hands" } else { "" })
        }
        ItemKind::Armor(defense) => format!("Defense {defense}"),
        ItemKind::Helmet | ItemKind::Shield => "+1 defense".to_owned(),
        ItemKind::Light(light) if light.lit => "Lit".to_owned(),
        ItemKind::Light(light) => format!("Burns for {}", light.fuel.left),
        ItemKind::Burden(_) => "Burden".to_owned(),
        _ => String::new(),
    }
}

pub fn picture(item: &Item) -> Option<AnyView> {
    let icon = match item.kind {
        ItemKind::Book(_) | ItemKind::Shard(_) => return Some(magic::picture(item)),
        ItemKind::Gear => return None,
        ItemKind::Weapon(weapon) if weapon.ranged => BOW,
        ItemKind::Weapon(_) => Icon::SWORD,
        ItemKind::Armor(_) => CUIRASS,
        ItemKind::Helmet => HELMET,
        ItemKind::Shield => Icon::SHIELD,
        ItemKind::Ammunition => ARROWS,
        ItemKind::Rations => LOAF,
        ItemKind::Light(_) => Icon::FLAME,
        ItemKind::Burden(_) => WEIGHT,
    };
    Some(icon.view())
}

fn item_row(sheet: Sheet, item: &Item) -> AnyView {
    let id = item.id;
    let burning = match item.kind {
        ItemKind::Light(light) if light.lit => Some(countdown(sheet.doc, light.fuel)),
        _ => None,
    };
    let open = button("", move || sheet.open_item(id)).showing(contents(item)).list_row();
    let class = if item.is_burden() { "sheet-slot burden" } else { "sheet-slot" };
    block(class, views![numbers(item.span()), block("sheet-held", views![open, burning])])
}

fn numbers(slots: std::ops::Range<i32>) -> AnyView {
    inline("sheet-numbers", slots.map(|slot| span("", slot.to_string())).collect())
}

fn contents(item: &Item) -> Vec<AnyView> {
    let detail = [summary(item), item.note.clone()].into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>();
    let words = views![span("button-label", item.label()), " ", span("button-detail", detail.join(" · "))];
    let pips = item.quality.map(|quality| {
        let pips = (1..=quality.full).map(|pip| span(if pip <= quality.left { "full" } else { "" }, "")).collect();
        Block::new("sheet-quality", pips).role("img").label(format!("Quality {} of {}", quality.left, quality.full))
    });
    views![inline("sheet-picture", views![picture(item)]), inline("button-text", words), pips]
}
