//! All that can be done to one foe or ally, or to a group.

use leptos::prelude::*;

use super::{condition, forms, numbers, volley};
use crate::knave::delve::BearerCommand;
use crate::knave::fight::{FightCommand, Foe, FoeId, Foes, GroupId, Peril, Side};
use crate::ui::components::Button;
use crate::ui::controls::finishing::{Close, CommandButton};
use crate::ui::controls::term::Terms;
use crate::ui::panels::attack::open_attack_on;
use crate::ui::panels::hit::DamagePad;
use crate::ui::panels::saves;
use crate::ui::state::{use_campaign, use_feedback, use_panels};

pub fn open_foe(id: FoeId) {
    if let Ok(foe) = use_campaign().get_untracked().foe(id).cloned() {
        use_panels().open(foe.name.clone(), move || view! { <FoePanel foe=foe.clone() /> });
    }
}

pub fn open_group(id: GroupId) {
    if let Ok(title) = use_campaign().get_untracked().name_of_foes(Foes::All(id)) {
        use_panels().open(title, move || view! { <GroupPanel id /> });
    }
}

/// A button that leaves this panel for another.
fn onward(words: &'static str, open: impl Fn() + Send + Sync + 'static) -> AnyView {
    let tapped = move || {
        use_panels().close();
        open();
    };
    view! { <Button on_tap=tapped>{words}</Button> }.into_any()
}

fn deed(words: impl Into<String>, class: &'static str, command: FightCommand) -> AnyView {
    let (campaign, words, asked) = (use_campaign(), words.into(), command.clone());
    view! {
        <Button
            class
            refusal=move || campaign.why_not(asked.clone())
            on_tap=move || Close::Top.play(use_campaign(), command.clone())
        >
            {words}
        </Button>
    }
    .into_any()
}

#[component]
fn FoePanel(foe: Foe) -> impl IntoView {
    let (campaign, id, foes) = (use_campaign(), foe.id, Foes::One(foe.id));
    let hp =
        campaign.part(move |it| it.foe(id).map(|foe| format!("{} of {} HP.", foe.hp, foe.max_hp)).unwrap_or_default());
    let wound = move |damage: i32| campaign.try_play(FightCommand::Wound { foe: id, damage });
    let is_up = !foe.is_down();
    let ends = foe.conditions.iter().map(|held| {
        deed(format!("End {}", held.name), "", FightCommand::EndCondition { foe: id, name: held.name.clone() })
    });
    let name = foe.name.clone();
    let state = campaign.get_untracked();
    let (is_ally, is_alone) =
        (state.side_of(id) == Side::Party, state.group_of(foes).is_ok_and(|it| it.foes.len() == 1));
    let deeds = is_up.then(|| {
        let flight = FightCommand::SetFled { foe: id, fled: !foe.fled };
        let mut deeds = match is_ally {
            false => vec![
                onward("Attack it", move || open_attack_on(id, &name)),
                onward("It attacks", move || volley::open(foes)),
                onward("It saves", move || open_saves(foes)),
                deed(if foe.fled { "It fights on" } else { "It flees" }, "", flight),
                deed(
                    if foe.leader { "Not the leader" } else { "Make leader" },
                    "",
                    FightCommand::SetLeader { foe: id, leader: !foe.leader },
                ),
            ],
            true => vec![
                onward("Attack", move || volley::open(foes)),
                onward("Save", move || open_saves(foes)),
                deed("Morale", "", FightCommand::Morale { foes }),
                deed(if foe.fled { "Fight on" } else { "Flee" }, "", flight),
                deed(
                    if foe.keeps_back { "Step up" } else { "Keep back" },
                    "",
                    FightCommand::KeepBack { foe: id, back: !foe.keeps_back },
                ),
            ],
        };
        deeds.push(onward("Condition", move || condition::open(foes)));
        deeds.push(deed("Change sides", "", FightCommand::ChangeSides { foes }));
        deeds
    });
    view! {
        <div class="stack fight-tight">
            <p>{hp} {if is_up { " How much damage?" } else { " Down." }}</p>
            {is_up.then(|| view! { <DamagePad name=id.to_string() on_damage=wound /> })}
            <div class="fight-deeds">
                {deeds} {ends.collect_view()} {onward("Name and HP", move || forms::open_foe(id))}
                {(!is_alone).then(|| deed("Set apart", "", FightCommand::SetApart { foe: id }))} {removal(foes)}
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn GroupPanel(id: GroupId) -> impl IntoView {
    let (foes, feedback, panels) = (Foes::All(id), use_feedback(), use_panels());
    let group = use_campaign().get_untracked().group_of(foes).ok()?.clone();
    let stats = group.stats.clone();
    let keep = move || {
        panels.close();
        feedback.show_refusal(
            forms::keep(group.stat_block()).map(|told| told.into_iter().for_each(|it| feedback.tell(it))),
        );
    };
    let view = view! {
        <div class="stack fight-tight">
            {(!stats.notes.is_empty())
                .then(|| {
                    view! {
                        <p class="fight-notes" dir="auto">
                            {stats.notes.clone()}
                        </p>
                    }
                })} <p class="hint">
                <Terms text=format!("Armor {}, morale {}, HD {}", stats.armor, stats.morale, stats.hit_dice) />
            </p> {numbers::attacks(&stats)}
            {(!stats.remarks.is_empty()).then(|| view! { <p class="hint">{stats.remarks.clone()}</p> })}
            <div class="fight-deeds">
                {onward("All save", move || open_saves(foes))} {onward("Condition", move || condition::open(foes))}
                {onward("Edit", move || forms::open_group(id))} <Button on_tap=keep>"Keep as my own"</Button>
                {deed("Change sides", "", FightCommand::ChangeSides { foes })} {removal(foes)}
            </div>
        </div>
    };
    Some(view.into_any())
}

fn open_saves(foes: Foes) {
    saves::open_saves(Peril::to(use_campaign().get_untracked().fighters_among(foes)));
}

/// A hireling or an animal leaves the party, and not only the fight.
fn removal(foes: Foes) -> AnyView {
    match use_campaign().get_untracked().bearer_among(foes) {
        Some(bearer) => {
            view! { <CommandButton command={BearerCommand::Dismiss { bearer }} words="Part with" class="danger" /> }
                .into_any()
        }
        None => deed("Remove", "danger", FightCommand::Remove { foes }),
    }
}
