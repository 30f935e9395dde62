//! The rulings that a table can change.

use super::campaign;
use crate::knave::{Ability, Doubt, Group, HouseRules, School};
use crate::ui::kit::*;

/// Its label, what holds while it is off, whether that is our ruling, and the switch itself.
type Switch = (&'static str, &'static str, bool, fn(&mut HouseRules) -> &mut bool);

const SWITCHES: [Switch; 7] = [
    ("Reroll starting HP below 5", "Off: the first d8 stands", false, |rules| &mut rules.reroll_low_hp),
    ("Start with 3d6×20 copper", "Off: gear is rolled", false, |rules| &mut rules.start_with_copper),
    ("Players roll defense", "Off: foes roll to hit", false, |rules| &mut rules.players_roll_defense),
    ("Stat lines are from AD&D", "On: armor is 20 − AC. Off: 19 − AC, as in B/X", false, |rules| {
        &mut rules.adnd_armor_class
    }),
    ("Each spell is in one shard only", "Off: spells can repeat", false, |rules| &mut rules.unique_spells),
    ("Shields work from any slot", "Off: only at hand", true, |rules| &mut rules.shield_from_any_slot),
    ("Shards cast without limit", "Off: once a day each", true, |rules| &mut rules.unlimited_shard_casts),
];

/// The labels under which the rules refuse a doubt's name.
const DOUBT_NAMES: [&str; 5] =
    ["Name of Wounding", "Name of Parleying", "Name of Slinking", "Name of Daring", "Name of Casting"];

pub fn open_house_rules() {
    open_panel("House rules", || {
        let reset = || {
            let reset =
                || change("All house rules are as they began.".to_owned(), |rules| *rules = HouseRules::default());
            confirm(
                "Reset the house rules?",
                "Every option, name and group goes back to how it began.",
                "Reset",
                reset,
            );
        };
        stack(views![
            live(switches),
            card_with(
                "Doubts",
                ours_badge(),
                views![live(doubts), button("Rename the doubts", open_doubt_names).icon(Icon::QUILL)]
            ),
            card_with("Groups of schools", ours_badge(), views![live(groups)]),
            card_with("Clashes", ours_badge(), views![live(clashes)]),
            button("Reset all", reset).quiet().danger(),
        ])
    });
}

fn change(words: String, change: impl Fn(&mut HouseRules)) {
    campaign().quiet().edit(|state, referee| {
        change(&mut state.rules);
        referee.say(Line::plain(&words));
        Ok(())
    });
}

fn switches() -> AnyView {
    let mut rules = campaign().get().rules.clone();
    let option = |(label, otherwise, ours, field): Switch| {
        let set = move |on| change(format!("{label}: {}.", if on { "on" } else { "off" }), |rules| *field(rules) = on);
        group(views![switch(label, *field(&mut rules), set).detail(otherwise), ours.then(ours_badge)])
    };
    list(SWITCHES.map(option).into())
}

fn ability_picker(
    label: String,
    chosen: Ability,
    set: impl Fn(&mut HouseRules, Ability) + Send + Sync + 'static,
) -> AnyView {
    let abilities = Ability::ALL.map(|ability| (ability, ability.name().to_owned())).into();
    dropdown(&label.clone(), abilities, &chosen, move |ability| {
        change(format!("{label}: {ability}."), |rules| set(rules, ability))
    })
}

fn doubts() -> AnyView {
    let state = campaign().get();
    let picker = |doubt: Doubt| {
        let rule = state.rules.doubt(doubt);
        ability_picker(format!("{} save", rule.name), rule.ability, move |rules, ability| {
            rules.doubts[doubt as usize].ability = ability
        })
    };
    block("party-fields", Doubt::ALL.map(picker).into())
}

fn open_doubt_names() {
    open_panel("Names of the doubts", || {
        let (form, state) = (Form::new(), campaign().get());
        let names = Doubt::ALL.map(|doubt| form.text(DOUBT_NAMES[doubt as usize], &state.rules.doubt(doubt).name));
        form.panel(names.map(Widget::view).into(), "Save", move || {
            campaign().try_edit(|state, referee| {
                for (rule, name) in state.rules.doubts.iter_mut().zip(names) {
                    rule.name = name.text();
                }
                referee.say(Line::plain(format!("The doubts are {}.", names.map(Field::text).join(", "))));
                Ok(())
            })
        })
    });
}

fn groups() -> AnyView {
    let state = campaign().get();
    let picker = |school: School| {
        let set = move |group: Group| {
            change(format!("{} is in the {} group.", school.name(), group.name()), |rules| {
                rules.groups[school as usize] = group
            })
        };
        dropdown(
            school.name(),
            Group::ALL.map(|group| (group, group.name().to_owned())).into(),
            &state.rules.group(school),
            set,
        )
    };
    block("party-fields", School::ALL.map(picker).into())
}

fn clashes() -> AnyView {
    let state = campaign().get();
    let pairs = Group::ALL
        .into_iter()
        .enumerate()
        .flat_map(|(index, one)| Group::ALL.into_iter().skip(index + 1).map(move |other| (one, other)));
    let pair = |(one, other): (Group, Group)| {
        let label = format!("{} against {}", one.name(), other.name());
        switch(label.clone(), state.rules.groups_clash(one, other), move |on| {
            change(format!("{label}: {}.", if on { "a clash" } else { "no clash" }), |rules| {
                rules.set_clash(one, other, on)
            });
        })
        .view()
    };
    let save = ability_picker("Save against a clash".to_owned(), state.rules.clash_ability, |rules, ability| {
        rules.clash_ability = ability
    });
    stack(views![list(pairs.map(pair).collect()), save])
}
