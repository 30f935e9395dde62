//! Giving a knave, an item or coins to another phone, and what is on its way.

use leptos::prelude::*;

use crate::knave::KnaveId;
use crate::knave::phones::{Gift, NewsId, Outgoing, PhonesCommand};
use crate::play::{Action, Refusal};
use crate::save::Code;
use crate::ui::components::{Button, Folded, Icon, Section, isolate_names};
use crate::ui::controls::code_picture::ShownCode;
use crate::ui::controls::finishing::CommandButton;
use crate::ui::state::{use_campaign, use_feedback, use_panels};

/// How many gifts are listed above the fold, and how many earlier ones under it.
const IN_VIEW: usize = 3;
const EARLIER: usize = 50;

/// Asks whom a gift is for.
pub fn open_takers(gift: Gift) -> Result<(), Refusal> {
    PhonesCommand::Give { gift, to: None }.check(&use_campaign().get_untracked())?;
    use_panels().open("To another phone", move || {
        view! {
            <div class="stack">
                <p class="hint">"It leaves this phone at once, and you show them its code."</p>
                <Fellows gift />
                <Button icon=Icon::CODE on_tap=move || use_feedback().show_refusal(give(gift, None))>
                    "Someone else"
                </Button>
            </div>
        }
    });
    Ok(())
}

/// A button for each knave on another phone.
#[component]
pub fn Fellows(gift: Gift) -> impl IntoView {
    let detail = if matches!(gift, Gift::Knave { .. }) { "To the phone where they live" } else { "On another phone" };
    let fellow = move |(who, name): (KnaveId, String)| {
        let on_tap = move || use_feedback().show_refusal(give(gift, Some(who)));
        view! {
            <Button detail on_tap>
                <bdi>{name}</bdi>
            </Button>
        }
    };
    use_campaign().get_untracked().elsewhere().into_iter().map(fellow).collect_view().into_any()
}

/// Sends a gift, and shows its code.
pub fn give(gift: Gift, to: Option<KnaveId>) -> Result<(), Refusal> {
    let campaign = use_campaign();
    campaign.quiet().try_play(PhonesCommand::Give { gift, to })?;
    let sent = campaign.get_untracked().outgoing().next();
    sent.map_or(Ok(()), |sent| show(sent.id))
}

fn show(gift: NewsId) -> Result<(), Refusal> {
    let (campaign, panels) = (use_campaign(), use_panels());
    campaign.silent().try_play(PhonesCommand::ShowGift { gift })?;
    let state = campaign.get_untracked();
    let code = Code::of_parcel(&state.parcel_of(gift)?).map_err(|error| Refusal::new(error.to_string()))?;
    let Some(gift) = state.outgoing().find(|outgoing| outgoing.id == gift) else { return Ok(()) };
    panels.close_all();
    panels.open("On its way", move || view! { <GiftCode gift=gift.clone() code=code.clone() /> });
    Ok(())
}

#[component]
fn GiftCode(gift: Outgoing, code: Code) -> impl IntoView {
    let advice = if gift.shares.iter().any(|(who, _)| who.is_none()) {
        "Anyone can take this, so show it to one phone only."
    } else {
        "Only they can take it, and only once, however often you show it."
    };
    let clear = PhonesCommand::Clear { gifts: vec![gift.id] };
    let (what, is_on_its_way) = (gift.words.clone(), gift.is_on_its_way);
    view! {
        <div class="stack">
            <p class="hint">{advice}</p>
            <ShownCode what code />
            <div class="actions">
                <Button class="quiet" icon=Icon::UNDO on_tap=move || open_take_back(gift.clone())>
                    "Take it back"
                </Button>
                {is_on_its_way.then(|| view! { <CommandButton command=clear words="It arrived" icon=Icon::CHECK /> })}
            </div>
        </div>
    }
    .into_any()
}

fn open_take_back(gift: Outgoing) {
    use_panels().open("Take it back", move || {
        let otherwise = if gift.can_be_recalled {
            "If it was, they have it too until they scan the table again."
        } else {
            "If it was, it would be on both phones."
        };
        let share = |(share, name): &(Option<KnaveId>, String)| {
            let command = PhonesCommand::TakeBack { gift: gift.id, share: *share };
            let words =
                if gift.shares.len() > 1 { format!("Take back the share of {name}") } else { "Take it back".into() };
            view! { <CommandButton command words=isolate_names(&words) class="danger" /> }
        };
        view! {
            <div class="stack">
                <p class="strong">{isolate_names(&gift.words)}</p>
                <p>"This is safe only if the code was never accepted. " {otherwise}</p>
                {gift.shares.iter().map(share).collect_view()}
            </div>
        }
    });
}

/// Draws nothing when all is settled, unless it is to list earlier gifts too.
#[component]
pub fn OnItsWay(#[prop(optional)] with_earlier: bool) -> impl IntoView {
    let campaign = use_campaign();
    let gifts = campaign.part(|it| it.outgoing().filter(|gift| gift.is_on_its_way).collect::<Vec<_>>());
    let earlier = campaign.part(move |it| {
        let earlier = it.outgoing().filter(|gift| !gift.is_on_its_way);
        earlier.take(if with_earlier { EARLIER } else { 0 }).collect::<Vec<_>>()
    });
    let waiting = campaign.part(|it| it.names_of(&it.awaiting_own_news()));
    let latest = Signal::derive(move || gifts.read().iter().take(IN_VIEW).cloned().collect());
    let older = Signal::derive(move || gifts.read().iter().skip(IN_VIEW).cloned().collect::<Vec<_>>());
    let shown = move || gifts.read().iter().filter(|gift| gift.is_shown).map(|gift| gift.id).collect::<Vec<_>>();
    let (has_older, can_clear) = (move || !older.read().is_empty(), move || shown().len() > 1);
    view! {
        <Show when=move || !gifts.read().is_empty()>
            <Section title="On its way">
                <Gifts gifts=latest />
                <Show when=has_older>
                    <Folded summary=move || format!("{} more", older.read().len())>
                        <Gifts gifts=older />
                    </Folded>
                </Show>
                <Show when=can_clear>
                    <Button
                        class="quiet"
                        icon=Icon::CHECK
                        on_tap=move || {
                            campaign
                                .play(PhonesCommand::Clear {
                                    gifts: shown(),
                                })
                        }
                    >
                        "Clear those that were shown"
                    </Button>
                </Show>
            </Section>
        </Show>
        <Show when=move || !earlier.read().is_empty()>
            <Folded summary="Given earlier">
                <Gifts gifts=earlier />
            </Folded>
        </Show>
        <Show when=move || !waiting.read().is_empty()>
            <Button
                class="list-row code-outgoing"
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

#[component]
fn Gifts(#[prop(into)] gifts: Signal<Vec<Outgoing>>) -> impl IntoView {
    let row = |Outgoing { id, words, is_shown, .. }| {
        let detail = if is_shown { "Show it again" } else { "Not shown yet" };
        let on_tap = move || use_feedback().show_refusal(show(id));
        view! {
            <li>
                <Button class="list-row code-outgoing" icon=Icon::CODE detail on_tap>
                    {isolate_names(&words)}
                </Button>
            </li>
        }
    };
    let key = |gift: &Outgoing| (gift.id.0, gift.is_shown, gift.words.clone());
    view! {
        <ul class="list">
            <For each=move || gifts.get() key children=row />
        </ul>
    }
    .into_any()
}
