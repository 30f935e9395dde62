//! A room's text, in which dice, creatures and treasure can be tapped.

use leptos::prelude::*;

use crate::knave::delve::LootCommand;
use crate::knave::read::{Span, Tap, Treasure, spans};
use crate::ui::panels::{foes::FightThese, prose::Prose, rule::open_rule};
use crate::ui::state::use_campaign;

/// With the offer to fight whoever is in it.
#[component]
pub fn KeyText(text: String) -> impl IntoView {
    view! {
        <Passage text=text.clone() />
        <FightThese text />
    }
}

#[component]
pub fn Passage(text: String) -> impl IntoView {
    let span = |Span { words, is_bold, tap }| match tap {
        Some(tap) => word(words, tap),
        None if is_bold => view! {
            <strong>
                <Prose text=words />
            </strong>
        }
        .into_any(),
        None => view! { <Prose text=words /> }.into_any(),
    };
    view! {
        <p class="delve-text" dir="auto">
            {spans(&text).into_iter().map(span).collect_view()}
        </p>
    }
    .into_any()
}

fn word(words: String, tap: Tap) -> AnyView {
    let campaign = use_campaign();
    let label = match &tap {
        Tap::Gather(Treasure::Coins(_)) => format!("Gather {words}"),
        Tap::Gather(Treasure::Thing { name, .. }) => format!("Gather {name}, worth {words}"),
        Tap::LookUp(_) => format!("Look up {words}"),
    };
    let tapped = move |_| match tap.clone() {
        Tap::Gather(Treasure::Coins(sum)) => campaign.play(LootCommand::AddSum { sum }),
        Tap::Gather(Treasure::Thing { name, worth }) => {
            campaign.play(LootCommand::AddThing { name, slots: None, worth: Some(worth) });
        }
        Tap::LookUp(beast) => open_rule(&beast.id()),
    };
    view! {
        <button type="button" class="delve-word" aria-label=label on:click=tapped>
            {words}
        </button>
    }
    .into_any()
}
