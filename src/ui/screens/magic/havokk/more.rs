//! A card's words, and all that can be done with it but playing it.

use leptos::prelude::*;

use super::card_form::open_card_form;
use crate::havokk;
use crate::havokk::{CardChanges, CardId, Command, Party, Pile};
use crate::ui::components::{Button, Ours};
use crate::ui::controls::finishing::Close;
use crate::ui::state::{Doc, use_panels};

/// All that a card says.
#[component]
pub fn Description(card: havokk::HavokkCard) -> impl IntoView {
    let kind = card.alignment.map_or(card.kind.to_string(), |alignment| format!("{alignment} {}", card.kind));
    let keywords = card.keywords.iter().map(|keyword| format!("[{keyword}]"));
    let words = [kind].into_iter().chain(card.categories.iter().map(ToString::to_string)).chain(keywords);
    let badges = words.map(|word| view! { <span class="badge">{word}</span> }).collect_view();
    let secondary = (!card.secondary_effect.is_empty()).then(|| format!("Secondary Effect: {}", card.secondary_effect));
    view! {
        <div class="row">{badges} {card.example.then(|| view! { <Ours what="our example, not a Havokk card" /> })}</div>
        <p>{card.summary()}</p>
        {secondary.map(|text| view! { <p class="hint">{text}</p> })}
    }
    .into_any()
}

pub fn open_more(doc: Doc<Party>, id: CardId) {
    if let Ok(card) = doc.get_untracked().card(id).cloned() {
        use_panels().open(card.name.clone(), move || view! { <More doc card=card.clone() /> });
    }
}

#[component]
fn More(doc: Doc<Party>, card: havokk::HavokkCard) -> impl IntoView {
    let (panels, id) = (use_panels(), card.id);
    let action = move |words: &'static str, class: &'static str, command: Command| {
        let offered = untrack(|| doc.why_not(command.clone())).is_none();
        let act = move || Close::Top.play(doc, command.clone());
        offered.then(|| {
            view! {
                <Button class on_tap=act>
                    {words}
                </Button>
            }
        })
    };
    let to = move |words, pile| action(words, "", Command::MoveCard { card: id, pile });
    let changes = Box::new(CardChanges { favourite: Some(!card.favourite), ..CardChanges::default() });
    let star = if card.favourite { "Remove from favourites" } else { "Add to favourites" };
    let edit = move || {
        panels.close();
        open_card_form(doc, Some(id));
    };
    view! {
        <div class="stack">
            <Description card />
            {action(
                star,
                "",
                Command::ChangeCard {
                    card: id,
                    changes,
                },
            )}
            <div class="actions">
                {to("To hand", Pile::Hand)} {to("Discard", Pile::Discard)} {to("Banish", Pile::Banished)}
            </div>
            <div class="actions">
                <Button on_tap=edit>"Edit"</Button>
                {action("Copy", "", Command::CopyCard { card: id })}
                {action("Delete", "danger", Command::DeleteCard { card: id })}
            </div>
        </div>
    }
    .into_any()
}
