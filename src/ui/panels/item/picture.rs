//! An item at a glance.

use leptos::prelude::*;

use super::Crystal;
use crate::knave::{Item, ItemKind, Quality};
use crate::ui::components::{Glyph, Icon};

const BOW: Icon = Icon("M5 3c9 0 16 7 16 16zM4 20L17 7M4 16v4h4");
const ARROWS: Icon = Icon("M5 19L19 5M14 5h5v5M4 16h4v4M7 13h4v4");
const CUIRASS: Icon = Icon("M8 3c1 3 7 3 8 0l5 3-2 5h-2v9c-3 1.5-7 1.5-10 0v-9H5L3 6zM7 16c3 1.5 7 1.5 10 0");
const HELMET: Icon = Icon("M4 20v-8a8 8 0 0 1 16 0v8h-5v-5l3-3H6l3 3v5zM12 4v12");
const LOAF: Icon = Icon("M3 16c0-11 18-11 18 0v2H3zM9 11l1 3M14 11l1 3");
const WEIGHT: Icon = Icon("M7 9h10l3 11H4zM10 9a3 3 0 1 1 4 0");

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
        ItemKind::Shard(shard) => shard.spell.school.name().to_owned(),
        ItemKind::Burden(_) => "Burden".to_owned(),
        _ => String::new(),
    }
}

pub fn picture(item: &Item) -> AnyView {
    let icon = match &item.kind {
        ItemKind::Shard(shard) => return view! { <Crystal school=shard.spell.school /> }.into_any(),
        ItemKind::Book(_) => Icon::BOOK,
        ItemKind::Gear => Icon::SACK,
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
    view! { <Glyph icon /> }.into_any()
}

/// Its picture, name, numbers and quality: the inside of a slot or a row.
pub fn glance(item: &Item) -> AnyView {
    view! {
        {picture(item)}
        <span class="thing">
            <bdi class="thing-name">{item.label()}</bdi>
            " "
            <span class="thing-detail">
                <span>{summary(item)}</span>
                " "
                {item.quality.map(pips)}
            </span>
        </span>
    }
    .into_any()
}

fn pips(Quality { left, full }: Quality) -> impl IntoView {
    let pip = move |number| view! { <i class:full={number <= left}></i> };
    view! {
        <span class="pips" role="img" aria-label=format!("Quality {left} of {full}")>
            {(1..=full).map(pip).collect_view()}
        </span>
    }
}
