//! The Sheet screen: one knave, with all that is used every minute on the first screen.

mod abilities;
mod chips;
mod coins;
mod death;
mod doubts;
mod newcomer;
mod opening;
mod roster;
mod showing;
mod slots;
mod story;
mod tools;
mod values;
mod vitals;

use leptos::prelude::*;

use crate::knave::fight::FightCommand;
use crate::knave::phones::PhonesCommand;
use crate::knave::time::TimeCommand;
use crate::knave::{CampCommand, Knave, KnaveId};
use crate::play::Span;
use crate::ui::components::{BelowFold, Button, Icon};
use crate::ui::controls::finishing::CommandButton;
use crate::ui::controls::follow::follow_knave;
use crate::ui::controls::term::Terms;
use crate::ui::panels::give::OnItsWay;
use crate::ui::panels::{attack, hit};
use crate::ui::route;
use crate::ui::state::{use_campaign, use_documents, use_navigation};
use showing::SHOWN;

#[component]
pub fn SheetScreen() -> impl IntoView {
    let documents = use_documents();
    if let Some(asked) = route::query("knave") {
        documents.remember(SHOWN, asked);
        use_navigation().rewrite("#/sheet");
    }
    let shown = use_campaign().part(move |campaign| {
        let chosen = documents.remembered(SHOWN).and_then(|id| campaign.knave(id.parse().ok()?).ok());
        let here = campaign.party.iter().find(|knave| !knave.lives_elsewhere());
        chosen.or(here).or(campaign.party.first()).map(|knave| (knave.id, knave.lives_elsewhere()))
    });
    // Keyed, so that another knave gets new elements, and no box seems to be ticked by the switch.
    let sheet = |shown| match shown {
        Some((who, false)) => view! { <Sheet who /> }.into_any(),
        Some((who, true)) => view! { <Elsewhere who /> }.into_any(),
        None => view! { <opening::Opening /> }.into_any(),
    };
    let who = Signal::derive(move || shown.get().map(|(who, _)| who));
    view! {
        <roster::Emblems shown=who />
        <For each=move || [shown.get()] key=|shown| *shown children=sheet />
    }
}

#[component]
fn Sheet(who: KnaveId) -> impl IntoView {
    let knave = follow_knave(who);
    let unfinished = Memo::new(move |_| knave.read().unfinished);
    view! {
        <death::Death who />
        <div class="sheet">
            <div class="sheet-instrument">
                <vitals::Vitals who knave />
                <abilities::Abilities who knave />
                <div class="sheet-middle">
                    <div class="sheet-part doubts">
                        <h2>
                            <Terms text="Doubts" />
                        </h2>
                        <doubts::Doubts who knave />
                    </div>
                    <div class="sheet-part">
                        <h2>
                            <Terms text="At hand" />
                        </h2>
                        <slots::QuickSlots who knave />
                    </div>
                </div>
                <Show when=move || !unfinished.get() fallback=move || view! { <newcomer::LastChoices who knave /> }>
                    <Blows who knave />
                    <chips::Chips who knave />
                </Show>
            </div>
            <div class="sheet-rest stack">
                <BelowFold>
                    <OnItsWay />
                    <slots::Pack who knave />
                    <slots::LootCard who />
                    <story::Standing who knave />
                    <story::Story who knave />
                    <tools::Tools who />
                </BelowFold>
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn Blows(who: KnaveId, knave: Memo<Knave>) -> impl IntoView {
    let campaign = use_campaign();
    let (dead, may_level_up) =
        (Memo::new(move |_| knave.read().is_dead()), Memo::new(move |_| knave.read().may_level_up()));
    let round = campaign.part(|campaign| campaign.fight.as_ref().map(|fight| fight.round()));
    let pace = move || match round.get() {
        Some(_) => campaign.play(TimeCommand::Wait { span: Span::ROUND }),
        None => campaign.play(FightCommand::Start),
    };
    view! {
        <div class="sheet-blows">
            <Show when=move || !dead.get()>
                <Button class="primary" icon=Icon::SWORD on_tap=move || attack::open_attack(who)>
                    "Attack"
                </Button>
                <Button icon=Icon::SHIELD on_tap=move || hit::open_hit(who)>
                    "Take a hit"
                </Button>
                <Button
                    class="quiet sheet-pace"
                    detail=move || round.get().map_or("a fight".to_owned(), |round| format!("round {round}"))
                    on_tap=pace
                >
                    {move || if round.get().is_some() { "End" } else { "Start" }}
                </Button>
            </Show>
        </div>
        <Show when=move || may_level_up.get()>
            <CommandButton
                command=CampCommand::LevelUp { who }
                words="Level up"
                icon=Icon::STAR
                class="sheet-level-up"
            />
        </Show>
    }
    .into_any()
}

/// All that this phone has of a knave whom another plays.
#[component]
fn Elsewhere(who: KnaveId) -> impl IntoView {
    let knave = follow_knave(who);
    let dated = move || knave.read().card().map(|card| format!("This is their card of {}.", card.dated));
    view! {
        <div class="stack">
            <div class="sheet-vitals">
                <vitals::Title who knave />
            </div>
            <p class="strong">{move || format!("HP {}", knave.read().hp_words())}</p>
            <p>"This knave lives on another phone, and is changed only there. " {dated}</p>
            <OnItsWay />
            <CommandButton command=PhonesCommand::BringHome { who } words="Play them on this phone" />
            <Button class="quiet danger" icon=Icon::BIN on_tap=move || tools::remove(who)>
                "Remove from this phone"
            </Button>
        </div>
    }
    .into_any()
}
