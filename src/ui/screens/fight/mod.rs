//! The Fight screen: the round, the foes, and the knaves and allies who face them.

mod acted;
mod bestiary;
mod condition;
mod foe_panel;
mod forms;
mod group;
mod knaves;
mod numbers;
mod paste;
mod sides;
mod volley;

use leptos::prelude::*;

use self::knaves::Knaves;
use self::paste::Paste;
use self::sides::{Allies, FoeSide};
use crate::knave::Campaign;
use crate::knave::fight::{FightCommand, Side};
use crate::ui::components::Button;
use crate::ui::panels::loot::LootButton;
use crate::ui::state::use_campaign;

#[component]
pub fn FightScreen() -> impl IntoView {
    // Foes are pasted at the foot of the screen, and arrive at its head.
    let (head, foes) = (NodeRef::<leptos::html::Div>::new(), use_campaign().part(|it| it.foes().count()));
    Effect::watch(
        move || foes.get(),
        move |now, before, _| {
            if let Some(head) = head.get_untracked().filter(|_| before.is_some_and(|before| now > before)) {
                head.scroll_into_view();
            }
        },
        false,
    );
    view! {
        <div class="columns" node_ref=head>
            <div class="stack fight-tight">
                <Round />
                <FoeSide />
            </div>
            <div class="stack">
                <Knaves />
                <Allies />
                <LootButton only_if_any=true />
                <Paste />
            </div>
        </div>
    }
}

#[component]
fn Round() -> impl IntoView {
    let campaign = use_campaign();
    let round = campaign.part(|it| it.fight.as_ref().map(|fight| (fight.round(), fight.first)));
    let first = move || round.get().and_then(|(_, first)| first);
    let to_act = campaign.part(Campaign::side_to_act);
    let whose_turn = move || match to_act.get() {
        Some(Side::Party) => "Party to act",
        Some(Side::Foes) => "Foes to act",
        None if first().is_some() => "All acted",
        None => "",
    };
    let is_won = campaign.part(|it| it.foes().next().is_some() && it.fighting_foes().next().is_none());
    view! {
        <div class="fight-round" class:won=is_won>
            <h2>
                {move || round.get().map_or("No fight yet".to_owned(), |(round, _)| format!("Round {round}"))} " "
                <span class="fight-turn">{whose_turn}</span>
            </h2>
            <Show when=move || round.read().is_some()>
                <Button class="quiet" on_tap=move || campaign.play(FightCommand::End)>
                    "End fight"
                </Button>
            </Show>
            <Button class="primary" on_tap=move || campaign.play(FightCommand::Initiative)>
                {move || if first().is_some() { "Next round" } else { "Roll initiative" }}
            </Button>
        </div>
    }
    .into_any()
}
