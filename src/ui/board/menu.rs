//! Everything about a game that is not its next move.

use super::{hand, new_game, reference};
use crate::board::{Action, Game, Phase, Seat};
use crate::play::Document;
use crate::ui::kit::*;

pub fn open(doc: Doc<Game>) {
    open_panel("Game menu", move || live(move || menu(doc)));
}

fn menu(doc: Doc<Game>) -> AnyView {
    let game = doc.get();
    let face_mover = move |on| {
        doc.silent().edit(move |game, _| {
            game.setup.face_mover = on;
            Ok(())
        });
    };
    stack(views![
        hint(describe(&game)),
        actions(views![
            button("How to play", reference::open_rules),
            button("Pawns", reference::open_legend),
            button("Cards", reference::open_cards),
        ]),
        actions(views![button("Log", move || open_log(doc)), button("Discard pile", move || open_discards(doc))]),
        switch(new_game::FACE_MOVER, game.setup.face_mover, face_mover),
        (!matches!(game.position.phase, Phase::Placing | Phase::Over(_))).then(|| endings(doc, &game)),
        actions(views![button("All games", open_games), button("New game", new_game::open).primary()]),
    ])
}

fn describe(game: &Game) -> String {
    let rules = game.position.rules;
    let limit = rules.turn_limit.map(|turns| format!(" {turns} turns each.")).unwrap_or_default();
    format!("{}. {}.{limit}", game.status(), rules.draw.name())
}

fn endings(doc: Doc<Game>, game: &Game) -> AnyView {
    let end = move |action| {
        close_panels();
        doc.quiet().play(action);
    };
    let resign = |seat: Seat| {
        let name = game.name(seat).to_owned();
        let (label, title) = (format!("Resign as {name}"), format!("Resign as {name}?"));
        let ask = move || confirm(title.clone(), "This cannot be undone.", "Resign", move || end(Action::Resign(seat)));
        button(label, ask).danger().view()
    };
    let warning = "The game ends with no winner. Everyone playing should agree.";
    let draw = move || confirm("Agree a draw?", warning, "Draw", move || end(Action::AgreeDraw));
    let resignations: Vec<AnyView> = game.people_playing().map(resign).collect();
    group(views![(!resignations.is_empty()).then(|| actions(resignations)), button("Agree a draw", draw)])
}

fn open_discards(doc: Doc<Game>) {
    open_panel("Discard pile", move || {
        live(move || {
            let view = doc.get().view_for(None);
            let sizes = format!("Cards in the deck: {}. Discarded: {}.", view.deck_size(), view.known.discards.len());
            stack(views![hint(sizes), hand::faces(view.known.discards)])
        })
    });
}

fn open_games() {
    let entry = |doc: Doc<Game>| {
        let game = doc.get();
        let resume = move || {
            doc.make_current();
            close_panels();
        };
        let delete =
            button(format!("Delete {}", game.title()), move || delete(doc)).icon(Icon::BIN).icon_only().quiet();
        spread(views![button(game.title(), resume).detail(describe(&game)).list_row(), delete])
    };
    open_panel("All games", move || live(move || list(Doc::<Game>::all().into_iter().map(entry).collect())));
}

/// The menu underneath belongs to the open game, so it goes with it.
fn delete(doc: Doc<Game>) {
    if Doc::current() == Some(doc) {
        close_panels();
    }
    doc.delete();
}
