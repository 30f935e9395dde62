//! The loot, and its splitting.

use leptos::prelude::*;

use crate::knave::Purse;
use crate::knave::delve::LootCommand;
use crate::ui::components::*;
use crate::ui::controls::finishing::{Close, CommandButton};
use crate::ui::controls::sharers::Sharers;
use crate::ui::panels::add::open_picker;
use crate::ui::panels::camp::Things;
use crate::ui::state::{use_campaign, use_panels};

#[component]
pub fn LootButton(#[prop(optional)] only_if_any: bool) -> impl IntoView {
    let listed = use_campaign().part(|it| (!it.delve.loot.is_empty()).then(|| it.delve.loot.in_words()));
    let detail = move || listed.get().unwrap_or("Nothing yet".to_owned());
    let open = || use_panels().open_tall("Loot", || view! { <LootPanel /> });
    view! {
        <Show when=move || !only_if_any || listed.read().is_some()>
            <Button class="list-row party-tile" icon=Icon::COINS detail on_tap=open>
                "Loot"
            </Button>
        </Show>
    }
}

#[component]
fn LootPanel() -> impl IntoView {
    let (campaign, chosen) = (use_campaign(), RwSignal::new(Vec::new()));
    let coins = campaign.part(|it| it.delve.loot.coins.in_words());
    let is_empty = campaign.part(|it| it.delve.loot.is_empty());
    let things = campaign.part(|it| it.delve.loot.things.clone());
    let shares = campaign.part(move |it| it.split_in_words(&chosen.get()));
    let split = move || Close::Top.play(campaign, LootCommand::Split { among: chosen.get() });
    let refusal = Signal::derive(move || campaign.why_not(LootCommand::Split { among: chosen.get() }));
    view! {
        <div class="stack">
            <p class="clock-face loot-coins">{coins}</p>
            <Show when=move || !is_empty.get()>
                <Sharers chosen />
                <Button class="primary" refusal on_tap=split>
                    "Split"
                </Button>
                <p class="hint delve-shares">{move || isolate_names(&shares.get())}</p>
            </Show>
            <div class="actions party-deeds">
                <Button icon=Icon::PLUS on_tap=open_coins>
                    "Coins"
                </Button>
                <Button icon=Icon::PLUS on_tap=open_thing>
                    "Thing"
                </Button>
                <CommandButton command=LootCommand::LeaveBehind words="Leave it all" />
            </div>
            <Things things />
        </div>
    }
    .into_any()
}

fn open_coins() {
    use_panels().open("Coins found", || {
        let (campaign, form) = (use_campaign().quiet(), Form::new("loot-coins"));
        let inputs = [Purse::GOLD, Purse::SILVER, Purse::COPPER].map(|field| form.number(field, ""));
        let add = move || {
            let [gold, silver, copper] = inputs.map(|input| input.optional_number().map(Option::unwrap_or_default));
            campaign.try_play(LootCommand::AddCoins { coins: Purse { gold: gold?, silver: silver?, copper: copper? } })
        };
        view! {
            <FormBody form verb="Add" on_submit=add>
                <div class="actions">{inputs.map(|input| view! { <TextField input /> })}</div>
            </FormBody>
        }
    });
}

fn open_thing() {
    let campaign = use_campaign().quiet();
    open_picker("Thing found", Callback::new(move |item| campaign.try_play(LootCommand::Add { item: Box::new(item) })));
}
