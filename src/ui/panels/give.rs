//! Handing a knave, an item or coins to another phone, and saying afterwards whether it arrived.

use leptos::prelude::*;

use crate::knave::phones::{Gift, PhonesCommand};
use crate::knave::{ItemId, KnaveId, Parcel};
use crate::play::Refusal;
use crate::save::Code;
use crate::ui::components::{Button, Icon, isolate_names};
use crate::ui::panels::code::ShownCode;
use crate::ui::panels::item::Deed;
use crate::ui::state::{use_campaign, use_feedback, use_panels};

pub fn give_knave(who: KnaveId) {
    use_feedback().show_refusal(try_give(Gift::Knave { who }));
}

pub fn give_item(item: ItemId) {
    use_feedback().show_refusal(try_give(Gift::Item { item }));
}

/// Shows the gift's code: the same one as before, if its hand-over is unfinished.
pub fn try_give(gift: Gift) -> Result<(), Refusal> {
    let campaign = use_campaign();
    let is_again = campaign.get_untracked().unfinished().any(|open| open == gift);
    campaign.silent().try_play(PhonesCommand::Offer { gift })?;
    let parcel = untrack(|| campaign.up_to_date()).parcel_of(gift)?;
    let code = Code::of_parcel(&parcel).map_err(|error| Refusal::new(error.to_string()))?;
    use_panels()
        .open("To another phone", move || view! { <Giving gift is_again parcel=parcel.clone() code=code.clone() /> });
    Ok(())
}

#[component]
fn Giving(gift: Gift, is_again: bool, parcel: Parcel, code: Code) -> impl IntoView {
    let let_go = PhonesCommand::LetGo { gift };
    let arrived = match gift {
        Gift::Knave { who } => view! {
            <Deed command={PhonesCommand::MarkElsewhere { who }} words="It arrived: keep only their card" class="primary" />
            <Deed command=let_go words="It arrived: remove from this phone" />
        }
        .into_any(),
        _ => view! { <Deed command=let_go words="It arrived: let go of it" class="primary" /> }.into_any(),
    };
    let keep = if matches!(gift, Gift::Knave { .. }) { "Keep a copy here" } else { "It did not arrive: keep it" };
    view! {
        <div class="stack">
            <ShownCode what=parcel.describe() code />
            {is_again.then(|| view! { <p class="hint">"This is the hand-over that you began earlier, not a second one."</p> })}
            {arrived}
            <Deed command={PhonesCommand::Keep { gift }} words=keep class="quiet" />
        </div>
    }
    .into_any()
}

/// Draws nothing when all is settled.
#[component]
pub fn UnfinishedHandovers() -> impl IntoView {
    let campaign = use_campaign();
    let gifts = campaign.part(|it| it.unfinished().map(|gift| (gift, it.gift_in_words(gift))).collect::<Vec<_>>());
    let waiting = campaign.part(|it| it.names_of(&it.awaiting_own_news()));
    let row = |(gift, words): (Gift, String)| {
        let show = move || use_feedback().show_refusal(try_give(gift));
        view! {
            <Button class="list-row code-unfinished" icon=Icon::CODE detail="Did it arrive?" on_tap=show>
                {isolate_names(&format!("Unfinished hand-over: {words}"))}
            </Button>
        }
    };
    view! {
        {move || gifts.get().into_iter().map(row).collect_view()}
        <Show when=move || !waiting.read().is_empty()>
            <Button
                class="list-row code-unfinished"
                icon=Icon::PEOPLE
                detail="From while they lived on another phone"
                on_tap=move || campaign.play(PhonesCommand::TakeOwnNews)
            >
                {move || isolate_names(&format!("Take the news waiting for {}", waiting.get()))}
            </Button>
        </Show>
    }
    .into_any()
}
