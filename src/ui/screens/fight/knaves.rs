//! The knaves in a fight, and what each can do without leaving it.

use leptos::prelude::*;

use super::acted::ActedBox;
use crate::knave::fight::FightCommand;
use crate::knave::{Campaign, Condition, KnaveId};
use crate::ui::components::{Button, Icon, Section};
use crate::ui::panels::attack::{open_attack, open_stunt};
use crate::ui::panels::cast::open_cast;
use crate::ui::panels::hit::{open_defense, open_hit};
use crate::ui::panels::item::open_fetch;
use crate::ui::panels::saves::open_party_saves;
use crate::ui::state::{use_campaign, use_panels};

#[component]
pub fn Knaves() -> impl IntoView {
    let party = use_campaign().part(|it| it.party.iter().map(|knave| knave.id).collect::<Vec<_>>());
    let is_empty = Memo::new(move |_| party.with(Vec::is_empty));
    move || {
        (!is_empty.get()).then(|| {
            let aside = || {
                view! {
                    <Button class="quiet" icon=Icon::DIE label="All save: Knaves" on_tap=open_party_saves>
                        "All save"
                    </Button>
                }
            };
            view! {
                <Section title="Knaves" class="fight-side" aside>
                    <For each=move || party.get() key=|who| *who let:who>
                        <KnaveRow who />
                    </For>
                </Section>
            }
        })
    }
}

fn why_unable(campaign: &Campaign, who: KnaveId) -> Option<String> {
    campaign.knave_here(who).and_then(|knave| knave.ensure_conscious()).err().map(|refusal| refusal.reason)
}

fn in_words(condition: &Condition) -> String {
    condition.timer.map_or(condition.name.clone(), |timer| format!("{}, {}", condition.name, timer.in_words()))
}

#[component]
fn KnaveRow(who: KnaveId) -> impl IntoView {
    let campaign = use_campaign();
    let name = campaign.part(move |it| it.knave(who).map(|knave| knave.name.clone()).unwrap_or_default());
    let hp = campaign.part(move |it| it.knave(who).map(|knave| knave.hp_words()).unwrap_or_default());
    let is_low = campaign.part(move |it| it.knave(who).is_ok_and(|knave| knave.is_low_on_hp()));
    let armor = campaign.part(move |it| it.knave(who).ok().map(|knave| knave.armor_defense(&it.rules)));
    let conditions = campaign.part(move |it| {
        it.knave(who).iter().flat_map(|knave| &knave.conditions).map(|held| in_words(held) + ". ").collect::<String>()
    });
    let is_here = campaign.part(move |it| it.knave_here(who).is_ok());
    let (has_acted, unable) =
        (campaign.part(move |it| it.has_acted(who)), campaign.part(move |it| why_unable(it, who)));
    let dead = campaign
        .part(move |it| it.knave(who).and_then(|knave| knave.ensure_alive()).err().map(|refusal| refusal.reason));
    let deed =
        move |words: &'static str, label: &'static str, icon, refusal: Memo<Option<String>>, open: fn(KnaveId)| {
            view! {
                <Button
                    class="quiet fight-deed"
                    icon
                    label=move || format!("{label}: {}", name.get())
                    refusal
                    on_tap=move || open(who)
                >
                    {words}
                </Button>
            }
        };
    let deeds = move || match is_here.get() {
        true => view! {
            {deed("Take a hit", "Take a hit", Icon::SHIELD, dead, open_hit)}
            {deed("Cast", "Cast", Icon::SPARK, unable, open_cast)}
            {deed("Attack", "Attack", Icon::SWORD, unable, open_attack)}
        }
        .into_any(),
        false => view! { <span class="hint">"On another phone"</span> }.into_any(),
    };
    let mark = move |acted| campaign.quiet().play(FightCommand::MarkKnave { who, acted });
    let more = move |_| use_panels().open(name.get_untracked(), move || view! { <MoreDeeds who /> });
    view! {
        <div class="fight-knave" class:acted=has_acted role="group" aria-label=name>
            <div class="fight-row">
                <ActedBox name on=has_acted on_change=mark />
                <button type="button" class="fight-who" on:click=more>
                    <bdi class="fight-name">{name}</bdi>
                    " "
                    <span class="fight-numbers">
                        <span class="fight-number" class:low=is_low>
                            "HP "
                            <b>{hp}</b>
                        </span>
                        " "
                        <span class="fight-number">"Armor " <b>{armor}</b></span>
                    </span>
                </button>
                {deeds}
            </div>
            <p class="fight-conditions">{conditions}</p>
        </div>
    }
    .into_any()
}

#[component]
fn MoreDeeds(who: KnaveId) -> impl IntoView {
    let (campaign, panels) = (use_campaign(), use_panels());
    let unable = campaign.part(move |it| why_unable(it, who));
    let deed = move |words: &'static str, icon, detail: &'static str, open: fn(KnaveId)| {
        let tapped = move || {
            panels.close();
            open(who);
        };
        view! {
            <Button class="list-row" icon detail refusal=unable on_tap=tapped>
                {words}
            </Button>
        }
    };
    view! {
        <div class="stack fight-tight">
            {deed("Fetch", Icon::SACK, "Search the pack, for 1d6 rounds", |who| open_fetch(who, None))}
            {deed("Stunt", Icon::STAR, "Trip, shove or disarm", open_stunt)}
            {deed("Defend", Icon::SHIELD, "Roll to be missed by a foe that is not entered", open_defense)}
            <a class="button" href=format!("#/sheet?knave={who}")>
                "Open the sheet"
            </a>
        </div>
    }
    .into_any()
}
