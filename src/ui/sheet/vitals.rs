//! The top of the sheet: name, hit points, armor, experience, coins and abilities.

use super::{Sheet, combat, editing, newcomer, number_pad, roster};
use crate::knave::{Ability, CampCommand, Campaign, Character, Command, Purse, Timer};
use crate::play::Span;
use crate::ui::kit::*;
use crate::ui::{fight, party};

pub fn hero(sheet: Sheet, campaign: &Campaign, knave: &Character) -> AnyView {
    let switcher = button(format!("{}: switch character", knave.name), move || roster::open_characters(sheet));
    let title = views![span("sheet-name", knave.name.clone()), Icon::DOWN];
    let head = views![
        block("sheet-title", views![switcher.showing(title).quiet(), hint(standing(knave))]),
        button("Edit values", move || editing::open_values(sheet)).icon(Icon::QUILL).icon_only().quiet(),
    ];
    let state = match knave.hp {
        ..0 => Some(button("Dead. Lay to rest", move || party::open_farewell(sheet.who)).danger().view()),
        0 => Some(prose("sheet-warning", views!["Unconscious until healed."])),
        _ => None,
    };
    let level_up = move || sheet.play(Command::Camp(CampCommand::LevelUp(sheet.who)));
    let children = views![
        block("sheet-head", head),
        state,
        block("sheet-vitals", tiles(sheet, campaign, knave)),
        block("sheet-abilities", Ability::ALL.map(|ability| ability_tile(sheet, knave, ability)).into()),
        knave.may_level_up().then(|| button("Level up", level_up).icon(Icon::STAR).primary()),
        if knave.unfinished { newcomer::choices(sheet, knave) } else { fighting(sheet, campaign, knave) },
    ];
    Block::new("card sheet-hero", children).role("group").label("Character").view()
}

fn standing(knave: &Character) -> String {
    if knave.unfinished {
        return "Now tick two doubt boxes, below".to_owned();
    }
    let background = knave.traits.iter().find(|known| known.name == "Background" && !known.value.is_empty());
    let mut words =
        format!("Level {} {}", knave.level, background.map_or("knave", |known| &known.value).to_ascii_lowercase());
    if let Some(master) = &knave.henchman_of {
        words += &format!(", henchman of {}", master.name);
    }
    words
}

fn tiles(sheet: Sheet, campaign: &Campaign, knave: &Character) -> Vec<AnyView> {
    let tile = |label: &str, value: String, small: String, open: fn(Sheet)| {
        let content = views![span("tile-label", label), " ", span("tile-value", value), " ", span("tile-small", small)];
        button("", move || open(sheet)).showing(content).class("sheet-tile")
    };
    let armor = knave.armor_defense(&campaign.rules);
    let wounded = if knave.hp * 2 <= knave.max_hp { "vital wounded" } else { "vital" };
    views![
        tile("HP", knave.hp.to_string(), format!("of {}", knave.max_hp), open_hit_points).class(wounded),
        tile("Armor", armor.to_string(), signed(armor - 10), open_armor).class("vital"),
        tile("XP", knave.xp.to_string(), format!("of {}", knave.xp_for_next_level()), |sheet| party::open_xp(Some(
            sheet.who
        ))),
        tile("Coins", knave.purse.worth().to_string(), "copper".to_owned(), Sheet::open_coins),
    ]
}

fn ability_tile(sheet: Sheet, knave: &Character, ability: Ability) -> AnyView {
    let content = views![
        span("tile-label", ability.short()),
        " ",
        span("tile-value", signed(knave.abilities[ability])),
        " ",
        span("tile-small", knave.abilities.defense(ability).to_string()),
    ];
    button("", move || combat::open_save(sheet, ability)).showing(content).class("sheet-tile").view()
}

fn fighting(sheet: Sheet, campaign: &Campaign, knave: &Character) -> AnyView {
    let (doc, in_fight) = (sheet.doc, campaign.in_fight());
    let set_fight = move |on| {
        doc.edit(|campaign, referee| if on { campaign.start_fight(referee) } else { campaign.end_fight(referee) });
    };
    let next_round = move || doc.edit(|campaign, referee| campaign.wait(Span::ROUND, referee));
    let blows = views![
        button("Attack", move || sheet.open_attack()).icon(Icon::SWORD).primary(),
        campaign.rules.players_roll_defense.then(|| button("Defend", move || fight::open_defense(sheet.who))),
        button("Take a hit", move || sheet.open_hit()).icon(Icon::SHIELD),
    ];
    let mut timers = knave.conditions.iter().filter_map(|condition| condition.timer);
    let rounds_matter = in_fight || timers.any(Timer::is_in_rounds);
    let pace =
        views![switch("In a fight", in_fight, set_fight), rounds_matter.then(|| button("Next round", next_round))];
    block("sheet-fighting", views![actions(blows), block("sheet-pace", pace)])
}

fn open_hit_points(sheet: Sheet) {
    let heal = move |hp| sheet.finish(|campaign, referee| campaign.heal(sheet.who, hp, referee));
    open_panel("Hit points", move || {
        sheet.region(move |sheet, _, knave| {
            let set_most = move |most| sheet.set(&|knave| (knave.max_hp, knave.hp) = (most, knave.hp.min(most)));
            stack(views![
                stepper("HP", knave.hp, -1..=knave.max_hp, move |hp| sheet.set(&|knave| knave.hp = hp)),
                stepper("Maximum HP", knave.max_hp, 1..=Character::MAX_HP, set_most),
                subheading("Heal"),
                number_pad(10, |hp| format!("Heal {hp}"), heal),
            ])
        })
    });
}

fn open_armor(sheet: Sheet) {
    open_panel("Armor", move || {
        sheet.region(|sheet, campaign, knave| {
            let part = |name: &str, value: String| spread(views![span("", name), strong(value)]);
            let mut parts = vec![part("With no armor", Character::UNARMORED.to_string())];
            parts
                .extend(knave.armor_pieces(&campaign.rules).iter().map(|(item, adds)| part(&item.name, signed(*adds))));
            let adjust = move |adjustment| sheet.set(&|knave| knave.armor_adjustment = adjustment);
            parts.push(stepper("Adjustment", knave.armor_adjustment, -10..=10, adjust));
            parts.push(part("Armor defense", knave.armor_defense(&campaign.rules).to_string()));
            let shields = (!campaign.rules.shield_from_any_slot).then(|| hint("A shield counts only in slots 1 to 4."));
            stack(views![list(parts), shields])
        })
    });
}

impl Sheet {
    pub fn open_coins(self) {
        let Self { doc, who } = self;
        open_panel("Coins", move || {
            let form = Form::new();
            let fields = ["Gold", "Silver", "Copper"].map(|kind| form.number(kind, "").placeholder("0"));
            let typed = move || -> Result<Purse, Refusal> {
                let [gold, silver, copper] = fields.map(|field| field.optional_number().map(Option::unwrap_or_default));
                Ok(Purse { gold: gold?, silver: silver?, copper: copper? })
            };
            let gain = move || {
                typed().and_then(|coins| doc.try_edit(|campaign, referee| campaign.gain_coins(who, coins, referee)))
            };
            let hand_over = move |to: Option<Id>| {
                let give = |coins| doc.try_edit(|campaign, referee| campaign.give_coins(who, to, coins, referee));
                form.report(typed().and_then(give).map(|()| close_panel()));
            };
            let send = move || {
                let parcel = typed().and_then(|coins| doc.up_to_date().pack_coins(who, coins, roster::handover_id()));
                form.report(parcel.map(|parcel| self.offer(Ok(parcel))));
            };
            let held = self.region(|_, _, knave| {
                let weight = format!("Worth {} copper. Slots filled: {}.", knave.purse.worth(), knave.purse.slots());
                block("", views![subheading(format!("In the purse: {}", knave.purse.in_words())), hint(weight)])
            });
            let campaign = doc.get();
            let companions = campaign.living().filter(|other| other.id != who).map(|other| {
                let to = other.id;
                button(format!("Give to {}", other.name), move || hand_over(Some(to))).view()
            });
            stack(views![
                held,
                form.panel(views![actions(fields.map(Widget::view).into())], "Gain", gain),
                actions(views![
                    button("Spend", move || hand_over(None)),
                    button("Shop", move || party::open_shop(Some(who))).icon(Icon::COINS),
                ]),
                companions.collect::<Vec<_>>(),
                button("To another phone", send).icon(Icon::CODE),
            ])
        });
    }
}
