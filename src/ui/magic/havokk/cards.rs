//! The hand, the Rituals in play, and the discard and banish piles.

use super::card_form::open_card_form;
use super::playing::open_play;
use crate::havokk::{Card, CardKind, Party, Pile};
use crate::ui::kit::*;
use crate::ui::magic::ready::Ready;
use crate::ui::magic::{change, closing, report, update};

const RITUAL: Icon = Icon("M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 3l7.8 13.5H4.2zM12 12v.1");

fn icon(card: &Card) -> Icon {
    if card.kind == CardKind::Ritual { RITUAL } else { Icon::SPARK }
}

/// Favourites come first, and stay there once discarded, so that casting one again is quick.
pub fn hand(doc: Doc<Party>) -> AnyView {
    let party = doc.get();
    let cards = |favourite| party.cards.iter().filter(move |card| card.favourite == favourite);
    let favourites = cards(true).filter(|card| matches!(card.pile, Pile::Hand | Pile::Discard));
    let others = cards(false).filter(|card| card.pile == Pile::Hand);
    let rows: Vec<_> = favourites.chain(others).map(|card| hand_row(doc, card)).collect();
    let add = button("Add", move || open_card_form(doc, None)).spoken("Add a card").icon(Icon::PLUS).quiet();
    let empty = hint(if party.cards.is_empty() { "Add the Spell and Ritual cards that you own." } else { "No cards." });
    card_with("Hand", add, views![if rows.is_empty() { empty } else { list(rows) }])
}

fn hand_row(doc: Doc<Party>, card: &Card) -> AnyView {
    let (id, discarded) = (card.id, card.pile == Pile::Discard);
    let play = move || {
        let in_hand = if discarded { move_to(doc.quiet(), id, Pile::Hand) } else { Ok(()) };
        report(in_hand.map(|()| open_play(doc, id)));
    };
    let outlook = Ok(if discarded { "Discarded: a tap takes it back to play".to_owned() } else { card.summary() });
    let ready =
        Ready { name: card.name.clone(), outlook, cast: play.shared(), more: (move || open_more(doc, id)).shared() };
    ready.row("Play", if card.favourite { Icon::STAR } else { icon(card) })
}

fn move_to(doc: Doc<Party>, id: Id, pile: Pile) -> Result<(), Refusal> {
    doc.try_edit(|party, referee| party.move_card(id, pile, referee))
}

pub fn piles(doc: Doc<Party>) -> AnyView {
    let party = doc.get();
    let line = |card: &Card| {
        let id = card.id;
        let (label, act) = match card.pile {
            Pile::InPlay => ("End", (move || doc.edit(|party, referee| party.end_ritual(id, referee))).shared()),
            _ => ("To hand", (move || report(move_to(doc, id, Pile::Hand))).shared()),
        };
        let about = button(&card.name, move || open_more(doc, id)).icon(icon(card)).detail(card.summary()).list_row();
        block("spread", views![about, Button::new(label.to_owned(), act).spoken(format!("{label}: {}", card.name))])
    };
    let pile = |(title, pile): (&str, Pile)| {
        let lines: Vec<_> = party.cards.iter().filter(|card| card.pile == pile).map(line).collect();
        (!lines.is_empty()).then(|| card_with(title, badge(lines.len().to_string()), views![list(lines)])).view()
    };
    group(
        [("Rituals in play", Pile::InPlay), ("Discard pile", Pile::Discard), ("Banished", Pile::Banished)]
            .map(pile)
            .into(),
    )
}

/// All that a card says, under its summary.
pub fn description(card: &Card) -> AnyView {
    let words = card
        .categories
        .iter()
        .map(ToString::to_string)
        .chain(card.keywords.iter().map(|keyword| format!("[{keyword}]")));
    let badges = [card.kind.to_string()].into_iter().chain(words).map(badge).collect();
    let secondary =
        (!card.secondary_effect.is_empty()).then(|| hint(format!("Secondary Effect: {}", card.secondary_effect)));
    group(views![row(badges), Some(card.summary()).filter(|summary| !summary.is_empty()).map(paragraph), secondary])
}

fn open_more(doc: Doc<Party>, id: Id) {
    let Ok(card) = doc.get().card(id).cloned() else { return };
    open_panel(card.name.clone(), move || {
        let piles = [("To hand", Pile::Hand), ("Discard", Pile::Discard), ("Banish", Pile::Banished)];
        let moves = piles.into_iter().filter(|(_, pile)| *pile != card.pile);
        let moves = moves.map(|(label, pile)| closing(label, move || move_to(doc, id, pile)).view()).collect();
        let (about, name, to_edit, to_copy) = (description(&card), card.name.clone(), card.clone(), card.clone());
        let edit = closing("Edit", move || {
            open_card_form(doc, Some(to_edit.clone()));
            Ok(())
        });
        let copy = closing("Copy", move || {
            change(doc, format!("Another {} is in the hand.", to_copy.name), &|party, referee| {
                party.add_card(Card { pile: Pile::Hand, favourite: false, ..to_copy.clone() }, referee);
                Ok(())
            })
        });
        let delete =
            closing("Delete", move || update(doc, format!("{name} is deleted."), &|party| party.remove_card(id)));
        let star = closing(if card.favourite { "Remove from favourites" } else { "Add to favourites" }, move || {
            let told = format!("{} is {} favourite.", card.name, if card.favourite { "no longer a" } else { "a" });
            change(doc, told, &|party, _| {
                party.replace_card(Card { favourite: !card.favourite, ..party.card(id)?.clone() })
            })
        });
        stack(views![about, star.icon(Icon::STAR), actions(moves), actions(views![edit, copy, delete.danger()])])
    });
}
