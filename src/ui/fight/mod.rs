//! The Fight screen: the round, the foes, and the knaves who face them.

mod blows;
mod foe_form;
mod foes;

pub use blows::open_defense;

use super::kit::*;
use super::party::{campaign, conditions, hit_points, play};
use super::sheet::{self, Sheet};
use crate::knave::fight::{FightCommand, STAT_LINE};
use crate::knave::{Campaign, Character, Command};

pub fn screen() -> AnyView {
    let foes = card("Foes", views![live(foes::rows), stat_line_form()]);
    page("Fight", views![sheet::toolbar("Fight", None), columns(views![live(round), foes], views![live(knaves)])])
}

fn order(command: FightCommand) {
    play(Command::Fight(command));
}

fn round() -> AnyView {
    let state = campaign().get();
    let fight = state.fight.as_ref();
    let first = fight.and_then(|fight| fight.first);
    let turn = first.map_or(String::new(), |side| format!(": {}", side.goes_first()));
    let title = fight.map_or("No fight yet".to_owned(), |fight| format!("Round {}{turn}", fight.round()));
    let end = fight.map(|_| button("End fight", || campaign().edit(Campaign::end_fight)).quiet());
    let initiative =
        button(if first.is_some() { "Next round" } else { "Roll initiative" }, || order(FightCommand::Initiative));
    let morale = || order(FightCommand::Morale);
    let due = state.morale_due();
    let can_break = due.is_none() && state.fighting_foes().next().is_some();
    card_with(
        title,
        end,
        views![
            due.map(|setback| button("Check morale", morale)
                .icon(Icon::WARNING)
                .detail(format!("Due: {}", setback.reason()))
                .class("fight-due")),
            block(
                "actions fight-deeds",
                views![
                    initiative.primary(),
                    can_break.then(|| button("Morale", morale)),
                    button("Reaction", || order(FightCommand::Reaction)),
                ]
            ),
        ],
    )
}

fn stat_line_form() -> AnyView {
    let form = Form::new();
    let line = form.lines(STAT_LINE, "").placeholder("3 Goblins: AC 13, HD 1, Dam 1d6, ML 7");
    let by_numbers = button("Enter numbers", foe_form::open_new);
    let pasted = form.staying(views![line], "Add foe", move || {
        campaign().try_edit(|state, referee| state.add_stat_line(&line.text(), referee))?;
        line.set("");
        Ok(())
    });
    block("fight-add", views![pasted, by_numbers])
}

fn knaves() -> AnyView {
    let state = campaign().get();
    if state.party.is_empty() {
        return hint("No knave is on this phone. Foes can still roll their attacks and be wounded.");
    }
    card("Knaves", views![list(state.party.iter().map(|knave| knave_row(&state, knave)).collect())])
}

fn knave_row(state: &Campaign, knave: &Character) -> AnyView {
    let (who, name) = (knave.id, &knave.name);
    let unable = sheet::reason(knave.ensure_conscious());
    let deed = |label: &str, tap: fn(Id)| button(label, move || tap(who)).spoken(format!("{label}: {name}"));
    let deeds = (!knave.is_dead()).then(|| {
        block(
            "actions fight-deeds",
            views![
                deed("Attack", |who| sheet::open_attack(campaign(), Some(who), None)).refused(unable.clone()),
                deed("Take a hit", |who| Sheet { doc: campaign(), who }.open_hit()),
                deed("Defend", blows::open_defense),
                deed("Stunt", blows::open_stunt).refused(unable.clone()),
            ],
        )
    });
    let armor = stat("Armor", knave.armor_defense(&state.rules).to_string());
    let head = views![span("unseen", "Sheet of "), span("fight-name", name), " ", armor, Icon::NEXT];
    let head = button("", move || sheet::show(who)).showing(head).list_row();
    let content = views![head, hit_points(knave), conditions(knave), deeds];
    Block::new("fight-row", content).role("group").label(name).view()
}
