//! XP and levels, henchmen, farewells and the graveyard.

use super::{campaign, open_shop, play};
use crate::knave::{Ability, CampCommand, Character, Command, Fate, Grave};
use crate::ui::kit::*;
use crate::ui::sheet::reason;

/// With no `earner`, it goes to all the living.
pub fn open_xp(earner: Option<Id>) {
    open_panel("Give XP", move || {
        let state = campaign().get();
        let living: Vec<(Id, String)> = state.living().map(|knave| (knave.id, knave.name.clone())).collect();
        let everyone = living.iter().map(|(who, _)| *who);
        let earners =
            RwSignal::new(everyone.filter(|who| earner.is_none_or(|earner| earner == *who)).collect::<Vec<_>>());
        let award = move |xp| campaign().try_edit(|state, referee| state.award_xp(&earners.get(), xp, referee));
        let form = Form::new();
        let typed = form.number("XP", "");
        let usual = |xp: i32, risk: &str| {
            button(format!("{xp} XP"), move || form.report(award(xp).map(|()| close_panel()))).detail(risk)
        };
        let earner = move |(who, name): &(Id, String)| {
            let who = *who;
            let set = move |earns| {
                earners.update(|earners| if earns { earners.push(who) } else { earners.retain(|other| *other != who) })
            };
            switch(name, earners.get().contains(&who), set).view()
        };
        let shares = (living.len() > 1).then(|| {
            views![
                hint("Each of these gets the whole amount:"),
                live(move || list(living.iter().map(earner).collect()))
            ]
        });
        stack(views![
            shares,
            form.panel(views![typed], "Give", move || award(typed.number()?)),
            actions(views![usual(50, "low risk"), usual(100, "some risk"), usual(200, "high risk")]),
        ])
    });
}

/// Levelling, henchmen and retirement for one knave.
pub fn open_career(who: Id) {
    let Ok(name) = campaign().get().knave(who).map(|knave| knave.name.clone()) else { return };
    open_panel(name, move || live(move || campaign().get().knave(who).ok().map(career).view()));
}

fn career(knave: &Character) -> AnyView {
    let (who, state) = (knave.id, campaign().get());
    let order = move |command: fn(Id) -> CampCommand| {
        move || {
            close_panel();
            play(Command::Camp(command(who)));
        }
    };
    let instead = move |open: fn(Id)| {
        move || {
            close_panel();
            open(who);
        }
    };
    let progress = format!("{} of {} XP", knave.xp, knave.xp_for_next_level());
    let following = format!("{} of the {} that CHA allows", state.henchmen(who).count(), knave.abilities[Ability::Cha]);
    let serve = move |label: String, master| {
        button(label, move || campaign().edit(|state, referee| state.set_master(who, master, referee))).view()
    };
    let service = match &knave.henchman_of {
        Some(master) => vec![serve(format!("Leave the service of {}", master.name), None)],
        None => {
            let masters = state.living().filter(|other| other.id != who && other.henchman_of.is_none());
            masters.map(|master| serve(format!("Serve {}", master.name), Some(master.id))).collect()
        }
    };
    stack(views![
        button("Level up", order(CampCommand::LevelUp))
            .icon(Icon::STAR)
            .detail(progress)
            .refused(reason(knave.ensure_may_level_up())),
        button("Go shopping", instead(|who| open_shop(Some(who)))).icon(Icon::COINS),
        button("Hire a henchman", order(CampCommand::Hire))
            .icon(Icon::PEOPLE)
            .detail(following)
            .refused(reason(state.ensure_can_lead(who))),
        service,
        button(if knave.is_dead() { "Lay to rest" } else { "Retire" }, instead(open_farewell)).icon(Icon::TOWER),
    ])
}

pub fn open_farewell(who: Id) {
    let Ok(knave) = campaign().get().knave(who).cloned() else { return };
    open_panel(format!("Farewell to {}", knave.name), move || {
        let form = Form::new();
        let epitaph = form.text("Epitaph", "");
        let leave_gear = RwSignal::new(knave.is_dead());
        let gear =
            move || switch("Leave the gear on the ground", leave_gear.get(), move |on| leave_gear.set(on)).view();
        let kept = hint("The sheet is kept in the graveyard, coins and all, and can be brought back.");
        form.panel(
            views![epitaph, live(gear), kept],
            if knave.is_dead() { "Lay to rest" } else { "Retire" },
            move || {
                campaign().try_edit(|state, referee| state.lay_to_rest(who, &epitaph.text(), leave_gear.get(), referee))
            },
        )
    });
}

pub fn open_graveyard() {
    open_panel("Graveyard", || {
        live(|| match campaign().get().graveyard.as_slice() {
            [] => paragraph("Nobody has died or retired. Give it time."),
            graves => stack(graves.iter().rev().map(headstone).collect()),
        })
    });
}

fn headstone(Grave { character, fate, day, epitaph }: &Grave) -> AnyView {
    let (who, name) = (character.id, character.name.clone());
    let fate = if *fate == Fate::Died { "Died" } else { "Retired" };
    let bring_back = move || campaign().edit(|state, referee| state.bring_back(who, referee));
    let forget = move || {
        let warning = "Their sheet, with all that they carried, goes to Deleted things in Settings.";
        confirm(format!("Forget {name}?"), warning, "Forget", move || {
            campaign().edit(|state, referee| state.forget(who, referee))
        });
    };
    let content = views![
        subheading(&character.name),
        hint(format!("{fate} on day {day}, at level {}", character.level)),
        (!epitaph.is_empty()).then(|| prose("party-epitaph", views![epitaph.clone()])),
        actions(views![button("Bring back", bring_back).quiet(), button("Forget", forget).quiet().danger()]),
    ];
    Block::new("party-grave", content).role("group").label(&character.name).view()
}
