//! The sections of the foes and of the allies.

use leptos::prelude::*;

use super::group::GroupCard;
use super::{bestiary, volley};
use crate::knave::fight::{FightCommand, Foes, GroupId, Side};
use crate::ui::components::{Button, Icon, Section, isolate_names};
use crate::ui::state::use_campaign;

fn follow_groups(side: Side) -> (Memo<Vec<GroupId>>, Memo<bool>) {
    let groups = use_campaign().part(move |it| it.groups_on(side).iter().map(|group| group.id).collect::<Vec<_>>());
    (groups, Memo::new(move |_| groups.with(Vec::is_empty)))
}

#[component]
pub fn FoeSide() -> impl IntoView {
    let (campaign, (groups, is_empty)) = (use_campaign(), follow_groups(Side::Foes));
    let aside = move || {
        view! {
            <Morale side=Side::Foes />
            <Button class="quiet" on_tap=move || campaign.play(FightCommand::Reaction)>
                "Reaction"
            </Button>
            <Button class="quiet" icon=Icon::PLUS on_tap=bestiary::open>
                "Bestiary"
            </Button>
        }
    };
    view! {
        <Section title="Foes" class="fight-side" aside>
            <For each=move || groups.get() key=|id| *id let:id>
                <GroupCard id side=Side::Foes />
            </For>
            {move || is_empty.get().then(|| view! { <NoFoes /> })}
        </Section>
    }
    .into_any()
}

#[component]
pub fn Allies() -> impl IntoView {
    let (campaign, (groups, is_empty), all) = (use_campaign(), follow_groups(Side::Party), Foes::Side(Side::Party));
    let refusal = campaign.part(move |it| it.attackers(all).err().map(|refusal| refusal.reason));
    let section = move || {
        let aside = move || {
            view! {
                <Morale side=Side::Party />
                <Button
                    class="quiet"
                    icon=Icon::SWORD
                    label="All attack: Allies"
                    refusal
                    on_tap=move || volley::open(all)
                >
                    "All attack"
                </Button>
            }
        };
        view! {
            <Section title="Allies" class="fight-side" aside>
                <For each=move || groups.get() key=|id| *id let:id>
                    <GroupCard id side=Side::Party />
                </For>
            </Section>
        }
    };
    move || (!is_empty.get()).then(section)
}

#[component]
fn Morale(side: Side) -> impl IntoView {
    let (campaign, foes) = (use_campaign(), Foes::Side(side));
    let due = campaign.part(move |it| it.morale_due(side));
    let words = move || if due.get().is_some() { "Morale due" } else { "Morale" };
    let label = move || {
        let whose = if side == Side::Party { " for the allies" } else { "" };
        let reason = due.get().map_or(String::new(), |setback| format!(": {}", setback.reason(side)));
        format!("{}{whose}{reason}", words())
    };
    view! {
        <span class="fight-morale" class:due=move || due.get().is_some()>
            <Button
                class="quiet"
                label
                refusal=move || campaign.why_not(FightCommand::Morale { foes })
                on_tap=move || campaign.play(FightCommand::Morale { foes })
            >
                {words}
            </Button>
        </span>
    }
    .into_any()
}

#[component]
fn NoFoes() -> impl IntoView {
    let campaign = use_campaign();
    let last =
        campaign.part(|it| it.fights.last.as_ref().map(|fight| format!("{}; round {}", fight.title(), fight.round())));
    let resume = move |detail: String| {
        view! {
            <Button icon=Icon::AGAIN detail=isolate_names(&detail) on_tap=move || campaign.play(FightCommand::Resume)>
                "Take up the last fight"
            </Button>
        }
    };
    view! {
        <p class="hint fight-note">"None yet. Pick some from the bestiary, or paste them from an adventure below."</p>
        {move || last.get().map(resume)}
    }
}
