//! The cards on show.

use super::picture;
use super::sitting::Sitting;
use crate::board::{Card, Cards, Phase, Seat};
use crate::ui::kit::*;

/// The holder's own hand, under any hand just spied on and over any that lie open.
pub fn hands(sitting: Sitting) -> AnyView {
    let (position, holder, game) = (sitting.position(), sitting.holder.get(), sitting.doc.get());
    if matches!(position.phase, Phase::Placing | Phase::Over(_)) {
        return nothing();
    }
    let is_spied = |seat: &Seat| position.spied[seat.index()] && holder == Some(position.mover);
    let others = || position.playing().filter(|seat| Some(*seat) != holder);
    let shown = |seat: Seat| {
        let (title, cards) = (format!("{}'s hand", game.name(seat)), position.hands[seat.index()]);
        let content = if cards.is_empty() { hint("No cards.") } else { faces(cards) };
        Block::new("board-shown", views![subheading(title.clone()), content]).role("group").label(title).view()
    };
    let spied: Vec<AnyView> = others().filter(is_spied).map(shown).collect();
    let open: Vec<AnyView> = others().filter(|seat| game.setup.open_hands && !is_spied(seat)).map(shown).collect();
    group(views![spied, holder.map(|seat| own_hand(sitting, position.hands[seat.index()])), open])
}

/// Cards that are only to be looked at.
pub fn faces(cards: Cards) -> AnyView {
    block("board-cards", cards.iter().map(|card| block("board-card", face(card))).collect())
}

fn face(card: Card) -> Vec<AnyView> {
    views![
        span("board-card-name", card.name()),
        picture::figure(card.user()),
        span("unseen", format!("{}:", card.user())),
        span("board-card-effect", card.summary()),
    ]
}

fn own_hand(sitting: Sitting, cards: Cards) -> AnyView {
    let (position, picked) = (sitting.position(), sitting.picked.read().card);
    let phase = sitting.is_deciding().then_some(position.phase);
    let discards = (phase == Some(Phase::Discard)).then(|| sitting.discards());
    let playable: Cards =
        cards.iter().filter(|card| phase == Some(Phase::Action) && position.ready_users(*card).is_ok()).collect();
    let tappable = |card: Card| {
        let is_playable = playable.has(card);
        let content = views![face(card), is_playable.then(|| span("unseen", "(playable)"))];
        let button = button("", move || sitting.tap_card(card)).showing(content).class("board-card");
        match discards {
            Some(discards) => button.checked("checkbox", !discards.has(card)),
            None if is_playable => button.class("playable").pressed(picked == Some(card)),
            None => button.pressed(picked == Some(card)),
        }
        .view()
    };
    let label = if discards.is_some() { "Cards to keep" } else { "Your hand" };
    // Those that can be played come first, since a small screen shows only the top row.
    let buttons = playable.iter().chain((cards - playable).iter()).map(tappable).collect();
    Block::new("board-cards", buttons).role("group").label(label).view()
}
