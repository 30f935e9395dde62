//! The rules, the legend and the list of cards.

use super::picture;
use crate::board::{Card, Cards, Kind, Pawn, Seat, rules};
use crate::tables::Entry;
use crate::ui::kit::*;

pub fn open_rules() {
    open_panel("How to play", || {
        let section = |entry: Entry| {
            block(
                "board-rule",
                views![row(views![subheading(entry.title), entry.ours.then(ours_badge)]), paragraph(entry.text)],
            )
        };
        stack(views![
            actions(views![button("Pawns", open_legend), button("Cards", open_cards)]),
            rules().into_iter().map(section).collect::<Vec<_>>(),
            hint("Knaves & Knights is by Warp Spawn Games. The wording here is ours."),
        ])
    });
}

pub fn open_legend() {
    open_panel("Pawns", || {
        let kind = |kind: Kind| entry(picture::pawn(Pawn::free(kind, Seat::White)), kind.to_string(), kind.powers());
        let side = |seat: Seat| inline("board-told", views![picture::seat(seat), seat.to_string()]);
        let captive = picture::pawn(Pawn { captive: true, ..Pawn::free(Kind::Royalty, Seat::White) });
        let captive =
            entry(captive, "Captive".to_owned(), "Cannot move or use cards until it escapes or is freed.".to_owned());
        let kinds = Kind::ALL.into_iter().map(kind).chain([captive]).collect();
        stack(views![
            row(Seat::ALL.map(side).into()),
            list(kinds),
            hint("Yellow squares changed in the latest turn. The number beside a name counts that side's free pawns.")
        ])
    });
}

pub fn open_cards() {
    open_panel("Cards", || {
        let form = Form::new();
        let search = form.exact("Search the cards", "").placeholder("destroy castle");
        let found = live(move || {
            let wanted = search.text().to_ascii_lowercase();
            if wanted.is_empty() {
                return group(Kind::ALL.into_iter().filter_map(cards_of).collect());
            }
            let matches = |card: &Card| {
                let text = format!("{card} {} {}", card.user(), card.summary()).to_ascii_lowercase();
                wanted.split(' ').all(|word| text.contains(word))
            };
            match Cards::ALL.iter().filter(matches).collect() {
                Cards::NONE => hint("No card matches."),
                cards => card_list(cards),
            }
        });
        block("stack board-search", views![form.staying(views![search], "", || Ok(())), block("", views![found])])
    });
}

fn cards_of(user: Kind) -> Option<AnyView> {
    let cards: Cards = Cards::ALL.iter().filter(|card| card.user() == user).collect();
    (!cards.is_empty()).then(|| folded(format!("{user}: {} cards", cards.len()), move || card_list(cards)))
}

fn card_list(cards: Cards) -> AnyView {
    list(cards.iter().map(|card| entry(picture::figure(card.user()), card.to_string(), card.text())).collect())
}

fn entry(picture: AnyView, title: String, text: String) -> AnyView {
    block("board-entry", views![picture, block("", views![strong(title), hint(text)])])
}
