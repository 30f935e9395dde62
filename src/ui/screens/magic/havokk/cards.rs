//! The hand, the Rituals in play, and the discard and banish piles.

use leptos::prelude::*;

use super::card_form::open_card_form;
use super::more::open_more;
use super::odds::{DiceOdds, TierOdds, table_dice_odds, with_odds};
use super::playing::{open_play, play_verb};
use crate::havokk::{self, CardId, CardKind, Command, Party, Pile};
use crate::ui::components::{Button, Glyph, Icon, Ours, Section, percent};
use crate::ui::state::Doc;

const RITUAL: Icon = Icon("M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 3l7.8 13.5H4.2zM12 12v.1");

/// `None` for the moment in which a row outlasts its card.
pub fn card_memo(doc: Doc<Party>, id: CardId) -> Memo<Option<havokk::HavokkCard>> {
    doc.part(move |party| party.card(id).ok().cloned())
}

#[component]
pub fn Hand(doc: Doc<Party>) -> impl IntoView {
    let ids: Memo<Vec<CardId>> = doc.part(|party| party.ready_cards().map(|card| card.id).collect());
    let (dice, spirit) = (table_dice_odds(doc), doc.part(|party| party.stats(&party.hero).spirit));
    let add = move || {
        view! {
            <Button class="quiet" icon=Icon::PLUS label="Add a card" on_tap=move || open_card_form(doc, None)>
                "Add"
            </Button>
        }
    };
    view! {
        <Section title="Hand" aside=add>
            <ul class="list magic-list">
                <For each=move || ids.get() key=|id| *id let:id>
                    <HandRow doc id dice />
                </For>
            </ul>
            <Show when=move || ids.read().is_empty()>
                <p class="hint">"Add the Spell and Ritual cards that you own."</p>
            </Show>
            <TierOdds dice spirit />
        </Section>
    }
    .into_any()
}

#[component]
fn HandRow(doc: Doc<Party>, id: CardId, dice: DiceOdds) -> impl IntoView {
    let card = card_memo(doc, id);
    let marks = move || {
        let card = card.get()?;
        let icon = if card.favourite {
            Icon::STAR
        } else if card.kind == CardKind::Ritual {
            RITUAL
        } else {
            Icon::SPARK
        };
        Some(view! {
            <Glyph icon />
            <span class="button-text">
                <span>
                    {card.name.clone()} " "
                    {card
                        .example
                        .then(|| {
                            view! {
                                <Ours what="example" />
                                " "
                            }
                        })}
                </span>
                <span class="button-detail">
                    {(card.pile == Pile::Discard)
                        .then(|| {
                            view! {
                                <b>"discarded"</b>
                                " · "
                            }
                        })} {card.summary()}
                </span>
            </span>
        })
    };
    view! {
        <li class="magic-line">
            <button type="button" class="button list-row" on:click=move |_| open_play(doc, id)>
                <span class="unseen">"Play "</span>
                {marks}
            </button>
            <CastAtOnce doc id />
            {move || extra_damage(doc, id, dice).map(|text| view! { <p class="hint havokk-extra">{text}</p> })}
        </li>
    }
    .into_any()
}

fn extra_damage(doc: Doc<Party>, id: CardId, dice: DiceOdds) -> Option<String> {
    let party = doc.get();
    let card = party.card(id).ok()?;
    let (whom, odds) = with_odds(dice, |dice| party.extra_damage_odds(dice, card, &party.likely_targets(card)).next())?;
    Some(format!("Extra damage {whom}: {}, +{:.1} on average", percent(odds.at_least(1)), odds.mean()))
}

/// Plays a card at its likely targets, if it needs no choosing.
#[component]
fn CastAtOnce(doc: Doc<Party>, id: CardId) -> impl IntoView {
    let offer = Memo::new(move |_| {
        let party = doc.get();
        let card = party.card(id).ok()?;
        let targets = party.likely_targets(card);
        let names: Vec<&str> = targets.iter().filter_map(|id| Some(party.creature(*id).ok()?.name.as_str())).collect();
        let at = if names.is_empty() { String::new() } else { format!("at {}", names.join(", ")) };
        let command = Command::Play { card: id, targets };
        doc.why_not(command.clone()).is_none().then(|| (command, play_verb(card), card.name.clone(), at))
    });
    move || {
        let (command, verb, name, at) = offer.get()?;
        let label = format!("{verb} {at}: {name}").replace(" :", ":");
        Some(view! {
            <Button class="havokk-at-once" label detail=at on_tap=move || doc.play(command.clone())>
                {verb}
            </Button>
        })
    }
}

#[component]
pub fn Piles(doc: Doc<Party>) -> impl IntoView {
    view! {
        <PileCard doc title="Rituals in play" pile=Pile::InPlay />
        <PileCard doc title="Discard pile" pile=Pile::Discard />
        <PileCard doc title="Banished" pile=Pile::Banished />
    }
}

#[component]
fn PileCard(doc: Doc<Party>, title: &'static str, pile: Pile) -> impl IntoView {
    let ids: Memo<Vec<CardId>> =
        doc.part(move |party| party.cards.iter().filter(|card| card.pile == pile).map(|card| card.id).collect());
    let row = move |id: CardId| {
        let card = card_memo(doc, id);
        let name = move || card.get().map(|card| card.name).unwrap_or_default();
        let detail = move || card.get().map(|card| card.summary()).unwrap_or_default();
        let (verb, command) = match pile {
            Pile::InPlay => ("End", Command::EndRitual { card: id }),
            _ => ("To hand", Command::MoveCard { card: id, pile: Pile::Hand }),
        };
        let open = move || if pile.can_play() { open_play(doc, id) } else { open_more(doc, id) };
        let label = move || format!("{verb}: {}", name());
        view! {
            <li class="magic-line">
                <Button class="list-row" detail on_tap=open>
                    {name}
                </Button>
                <Button label on_tap=move || doc.play(command.clone())>
                    {verb}
                </Button>
            </li>
        }
    };
    view! {
        <Show when=move || !ids.read().is_empty()>
            <Section title>
                <ul class="list magic-list">
                    <For each=move || ids.get() key=|id| *id children=row />
                </ul>
            </Section>
        </Show>
    }
    .into_any()
}
