//! All that can be done to one foe, or to a group.

use leptos::prelude::*;

use super::{close_and_play, condition, forms, numbers, volley};
use crate::knave::fight::{FightCommand, Foe, FoeId, Foes, GroupId, OwnFoe};
use crate::knave::{Ability, Save, save_chance};
use crate::ui::components::{Button, Icon, isolate_names, whole_percent};
use crate::ui::panels::attack::open_attack_on;
use crate::ui::panels::hit::DamagePad;
use crate::ui::panels::term::Terms;
use crate::ui::state::{use_campaign, use_documents, use_feedback, use_panels};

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
        <Button class refusal=move || campaign.why_not(asked.clone()) on_tap=move || close_and_play(command.clone())>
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
    let deeds = is_up.then(|| {
        vec![
            onward("Attack it", move || open_attack_on(id, &name)),
            onward("It attacks", move || volley::open(foes)),
            onward("It saves", move || open_saves(foes)),
            onward("Condition", move || condition::open(foes)),
            deed(
                if foe.fled { "It fights on" } else { "It flees" },
                "",
                FightCommand::SetFled { foe: id, fled: !foe.fled },
            ),
            deed(
                if foe.leader { "Not the leader" } else { "Make leader" },
                "",
                FightCommand::SetLeader { foe: id, leader: !foe.leader },
            ),
        ]
    });
    view! {
        <div class="stack fight-tight">
            <p>{hp} {if is_up { " How much damage?" } else { " It is down." }}</p>
            {is_up.then(|| view! { <DamagePad name=id.to_string() on_damage=wound /> })}
            <div class="fight-deeds">
                {deeds} {ends.collect_view()} {onward("Name and HP", move || forms::open_foe(id))}
                {deed("Set apart", "", FightCommand::SetApart { foe: id })}
                {deed("Remove", "danger", FightCommand::Remove { foes })}
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn GroupPanel(id: GroupId) -> impl IntoView {
    let (foes, documents, feedback, panels) = (Foes::All(id), use_documents(), use_feedback(), use_panels());
    let group = use_campaign().get_untracked().group_of(foes).ok()?.clone();
    let stats = group.stats.clone();
    let keep = move || {
        let block = group.stat_block();
        let told = format!("{} is in the bestiary, among your own foes.", block.stats.name);
        panels.close();
        feedback.show_refusal(documents.create(OwnFoe { block }).map(|_| feedback.tell(told)));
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
                {deed("Remove", "danger", FightCommand::Remove { foes })}
            </div>
        </div>
    };
    Some(view.into_any())
}

fn open_saves(foes: Foes) {
    use_panels().open("Save", move || view! { <Saves foes /> });
}

#[component]
fn Saves(foes: Foes) -> impl IntoView {
    let state = use_campaign().get_untracked();
    let bonus = state.group_of(foes).map_or(0, |group| group.stats.hit_dice);
    let spells = state
        .living()
        .map(|knave| (format!("Against a spell of {}", knave.name), knave.abilities.defense(Ability::Int)));
    let button = |(words, against): (String, i32)| {
        let detail = format!("over {against}: {}", whole_percent(save_chance(bonus, against, Default::default())));
        let roll = move || close_and_play(FightCommand::FoesSave { foes, against });
        view! {
            <Button icon=Icon::DIE detail on_tap=roll>
                {isolate_names(&words)}
            </Button>
        }
    };
    let buttons = [("Ordinary save".to_owned(), Save::USUAL)].into_iter().chain(spells).map(button).collect_view();
    view! { <div class="stack fight-tight">{buttons}</div> }.into_any()
}
