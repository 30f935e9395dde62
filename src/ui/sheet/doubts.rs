//! The ten boxes, and facing a doubt.

use super::{Sheet, newcomer};
use crate::knave::{Ability, Campaign, Character, Command, Confidence, Doubt, Facing, Save, mishap_table};
use crate::ui::kit::*;
use crate::ui::tables;

pub fn boxes(sheet: Sheet, campaign: &Campaign, knave: &Character) -> AnyView {
    let rows = Doubt::ALL.map(|doubt| doubt_row(sheet, campaign, knave, doubt));
    let most = if knave.unfinished { Character::STARTING_BOXES } else { Doubt::cap(knave.level) };
    let children = views![
        knave.unfinished.then(|| paragraph("Tick two boxes: what comes easiest?")),
        block("sheet-doubts", rows.into()),
    ];
    let count = hint(format!("{} of {most} ticked", knave.boxes_ticked()));
    card_with("Doubts", views![count, knave.unfinished.then(|| newcomer::done(sheet, knave))], children)
}

/// Warns that an action will raise a doubt, and lets its ability be changed from the usual (`None`).
pub fn due(
    campaign: &Campaign,
    knave: &Character,
    doubt: Doubt,
    chosen: Option<Ability>,
    choose: impl Fn(Option<Ability>) + Send + Sync + 'static,
) -> Option<AnyView> {
    knave.confidence(doubt).needs_save().then(|| {
        let usual = campaign.usual_abilities(knave, doubt);
        let mut options = vec![(None, odds(knave, doubt, &usual))];
        let others = Ability::ALL.into_iter().filter(|ability| usual != [*ability]);
        options.extend(others.map(|ability| (Some(ability), odds(knave, doubt, &[ability]))));
        let label = format!("First, today's save against {}", campaign.rules.doubt(doubt).name);
        block("sheet-due", views![dropdown(&label, options, &chosen, choose)])
    })
}

/// Such as "STR 30.0% or WIS 40.0%".
fn odds(knave: &Character, doubt: Doubt, abilities: &[Ability]) -> String {
    let chance =
        |ability: &Ability| format!("{ability} {}", percent(knave.save_chance(knave.doubt_save(doubt, *ability))));
    abilities.iter().map(chance).collect::<Vec<_>>().join(" or ")
}

pub fn ability_choice(label: &str, chosen: Ability, choose: impl Fn(Ability) + Send + Sync + 'static) -> AnyView {
    let abilities = Ability::ALL.map(|ability| (ability, ability.to_string())).into();
    block("sheet-six", views![segmented(label, abilities, &chosen, choose)])
}

fn doubt_row(sheet: Sheet, campaign: &Campaign, knave: &Character, doubt: Doubt) -> AnyView {
    let (rule, confidence) = (campaign.rules.doubt(doubt), knave.confidence(doubt));
    let tick_box = |number: i32| {
        let ticked = confidence.boxes >= number;
        let boxes = confidence.boxes + if ticked { -1 } else { 1 };
        let doc = if knave.unfinished { sheet.doc.quiet() } else { sheet.doc };
        let toggle = move || doc.edit(|campaign, referee| campaign.set_boxes(sheet.who, doubt, boxes, referee));
        let name = format!("{} {number}", rule.name);
        button(name, toggle).showing(views![Icon::CHECK]).checked("checkbox", ticked).class("sheet-box")
    };
    let (detail, class) = match confidence {
        _ if knave.unfinished => (doubt.raised_by().to_owned(), ""),
        Confidence { boxes: 2, .. } => ("Overcome".to_owned(), "settled"),
        Confidence { faced_today: true, .. } => ("Faced today".to_owned(), "settled"),
        _ => (format!("To face: {}", odds(knave, doubt, &campaign.usual_abilities(knave, doubt))), ""),
    };
    let icon = if class.is_empty() { Icon::DIE } else { Icon::CHECK };
    let face = button(rule.name.clone(), move || open_doubt(sheet, doubt)).detail(detail).icon(icon);
    block("sheet-doubt", views![face.list_row().class(class), tick_box(1), tick_box(2)])
}

fn open_doubt(sheet: Sheet, doubt: Doubt) {
    let (campaign, who) = (sheet.doc.get(), sheet.who);
    let Some(usual) =
        campaign.knave(who).ok().and_then(|knave| campaign.usual_abilities(knave, doubt).first().copied())
    else {
        return;
    };
    open_panel(campaign.rules.doubt(doubt).name.clone(), move || {
        let ability = RwSignal::new(usual);
        sheet.region(move |sheet, _, knave| {
            let (confidence, chosen) = (knave.confidence(doubt), ability.get());
            let face = move |action| sheet.play(Command::Face(Facing { who, doubt, ability: Some(chosen), action }));
            let save = knave.doubt_save(doubt, chosen);
            let odds = format!("{}{}", percent(knave.save_chance(save)), knave.save_edge(save.edge).suffix());
            let due = confidence.needs_save();
            let then = |action: &str| if due { format!("Face it, then {action}") } else { format!("Just {action}") };
            let action = match doubt {
                Doubt::Wounding => Some(button(then("attack"), move || sheet.open_attack())),
                Doubt::Casting => None,
                _ => Some(button(then(&format!("save with {chosen}")), move || face(Some(Save::plain(chosen))))),
            };
            let read = move || open_panel("Mishaps", move || tables::rule_view(&mishap_table(doubt).id));
            let mark = move |on| sheet.set(&|knave| knave.doubts[doubt as usize].faced_today = on);
            stack(views![
                paragraph(format!("{}, for the first time in a day.", doubt.raised_by())),
                actions(views![
                    button("Mishap table", read).icon(Icon::BOOK),
                    button("Roll a mishap", move || sheet.play(Command::Mishap(who, doubt))).icon(Icon::WARNING),
                ]),
                if confidence.boxes < 2 {
                    switch("Faced today", confidence.faced_today, mark).view()
                } else {
                    hint("Both boxes are ticked, so no save is needed.")
                },
                ability_choice("Ability", chosen, move |other| ability.set(other)),
                action,
                due.then(|| button("Face the doubt", move || face(None)).detail(odds).icon(Icon::DIE).primary()),
            ])
        })
    });
}
