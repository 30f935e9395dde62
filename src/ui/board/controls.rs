//! Around the board: the players, what to do next, the curtain, and what has just happened.

use super::sitting::Sitting;
use super::{computer, menu, new_game, picture};
use crate::board::{
    Action, DrawRule, Effect, Event, Game, HAND_LIMIT, Kind, Kinds, Phase, Play, Position, Seat, counted,
};
use crate::dice::Die;
use crate::ui::kit::*;

pub fn players(sitting: Sitting) -> AnyView {
    let (view, game, doc) = (sitting.view.get(), sitting.doc.get(), sitting.doc);
    let position = view.known;
    let player = |seat: &Seat| {
        let (free, cards) = (position.board.free(*seat).len(), view.hand_sizes[seat.index()]);
        let is_up = position.ending().map_or(Some(position.mover), |ending| ending.winner) == Some(*seat);
        let content =
            views![picture::seat(*seat), span("board-player-name", game.name(*seat)), strong(free.to_string())];
        let label = format!("{}: {free} free pawns, {cards} cards", game.name(*seat));
        Block::new(if is_up { "board-player up" } else { "board-player" }, content).role("img").label(label).view()
    };
    let seats = block("board-players", position.rules.layout.seats().iter().map(player).collect());
    let turn = match position.turns_left() {
        Some(left) if position.ending().is_none() => stat("Turns left", left.to_string()),
        _ => stat("Turn", position.round.to_string()),
    };
    block("board-head", views![seats, turn, button("Game menu", move || menu::open(doc)).icon(Icon::MORE).icon_only()])
}

/// Reads out each event and instruction to someone who cannot see the board change.
pub fn announcer(sitting: Sitting) -> AnyView {
    let event = live(move || sitting.doc.get().recap.last().map(|event| paragraph(&event.text)).view());
    let next =
        live(move || paragraph(if sitting.is_deciding() { instruction(sitting) } else { sitting.doc.get().status() }));
    Block::new("unseen", views![event, next]).role("status").label("Latest").view()
}

pub fn turn(sitting: Sitting) -> AnyView {
    let (position, game, doc) = (sitting.position(), sitting.doc.get(), sitting.doc);
    let (mover, name) = (position.mover, game.name(position.mover));
    if position.ending().is_some() {
        let rematch = move || new_game::start(doc.get().rematch());
        let next = views![
            doc.can_undo().then(|| undo(sitting)),
            button("New game", new_game::open),
            button("Rematch", rematch).primary()
        ];
        return block("board-ending", views![heading(game.status()), actions(next)]);
    }
    if game.offers_resignation() {
        let play_on = move || {
            doc.silent().edit(|game, _| {
                game.decline_resignation();
                Ok(())
            });
        };
        let answers =
            views![button("Play on", play_on), button("Accept", move || doc.play(Action::Resign(mover))).primary()];
        return group(views![
            prompt(None, format!("{name} can no longer win, and offers to resign.")),
            actions(answers)
        ]);
    }
    if game.computer(mover).is_some() {
        let latest = game.recap.last().filter(|event| event.seat == mover).map(|event| event.text.clone());
        let latest = sitting.picked.get().note.or(latest);
        let skip = button("Skip", move || sitting.hurry.set(true)).icon(Icon::NEXT).quiet().class("board-skip");
        return group(views![
            prompt(Some(picture::seat(mover)), latest.unwrap_or(format!("{name} is thinking."))),
            skip
        ]);
    }
    if !sitting.is_deciding() {
        return curtain(sitting, &game);
    }
    let picture = match position.phase {
        Phase::Move(left) => die_shape(Die::D6, "", left.to_string()),
        _ => picture::seat(mover),
    };
    let unfinished = sitting.picked.read().unfinished;
    let buttons = unfinished.map_or_else(|| buttons(sitting, &position), |play| kinds_of_man(sitting, play));
    group(views![prompt(Some(picture), instruction(sitting)), block("board-buttons", buttons)])
}

/// The offer of a count, and the latest turns.
pub fn afterword(sitting: Sitting) -> AnyView {
    let (game, doc) = (sitting.doc.get(), sitting.doc);
    let offer = game.position.has_gone_quiet().then(|| {
        let warning = "Whoever has the most free pawns wins. Everyone playing should agree.";
        let count = move || confirm("Count the pawns?", warning, "Count", move || doc.play(Action::CountPawns));
        spread(views![hint("No pawn has been destroyed or controlled for 60 turns."), button("Count the pawns", count)])
    });
    // The curtain shows the very latest itself.
    let is_curtained = !sitting.is_deciding() && game.computer(game.position.mover).is_none();
    let shown = usize::from(is_curtained && game.position.ending().is_none());
    let turns: Vec<AnyView> = game.latest_turns().skip(shown).map(told).collect();
    group(views![
        offer,
        (!turns.is_empty()).then(|| Block::new("board-recap", turns).role("group").label("Latest turns"))
    ])
}

fn told(turn: &[Event]) -> AnyView {
    let words = turn.iter().map(|event| event.text.as_str()).collect::<Vec<_>>().join(" ");
    block("board-told", views![turn.first().map(|event| picture::seat(event.seat)), paragraph(words)])
}

/// Its button is well below the one that ends a turn, so that a double tap shows nobody's hand.
fn curtain(sitting: Sitting, game: &Game) -> AnyView {
    let name = game.name(game.position.mover);
    let note = sitting.picked.read().note.clone().map(paragraph);
    let opening = || hint("Cards come first in a turn, then moving. Leave your opponents with no free pawn to win.");
    let news = views![
        heading(format!("Pass the phone to {name}")),
        note.or(game.latest_turns().next().map(told)).unwrap_or_else(opening)
    ];
    let lift = button(format!("I am {name}"), move || sitting.lift_curtain()).primary();
    Block::new("board-curtain", views![block("board-news", news), lift]).role("group").label("Curtain").view()
}

fn prompt(picture: Option<AnyView>, words: String) -> AnyView {
    block("board-prompt", views![picture, paragraph(words)])
}

fn instruction(sitting: Sitting) -> String {
    let (position, picked, game) = (sitting.position(), sitting.picked.get(), sitting.doc.get());
    if let Some(note) = picked.note {
        return note;
    }
    let name = game.name(position.mover);
    match (position.phase, picked.card, picked.square) {
        (Phase::Placing, _, None) => format!("{name}, place your pawns. Tap two to swap them."),
        (Phase::Placing, ..) => "Tap the square where it should start.".to_owned(),
        (Phase::Action, Some(card), _) if picked.unfinished.is_some() => format!("{card}: which kind of Man?"),
        (Phase::Action, Some(card), user) => match card.effect() {
            Effect::Transport if user.is_none() => format!("{card}: tap the {} to transport.", card.user()),
            Effect::Transport => format!("{card}: tap any empty square to go there."),
            Effect::Gain(_) => format!("{card}: tap a marked square for the new pawn."),
            Effect::Become(kind) => format!("{card}: tap the {} that becomes a {kind}.", card.user()),
            _ => format!("{card}: {}. Tap a marked pawn.", card.summary()),
        },
        (Phase::Action, ..) if position.forced_action().is_some() => "No more cards can be played.".to_owned(),
        (Phase::Action, ..) => format!("{name}, play any of the marked cards."),
        (Phase::Discard, ..) if position.rules.draw == DrawRule::FillHand => {
            "Cards struck out are replaced by new ones. Tap a card to change that.".to_owned()
        }
        (Phase::Discard, ..) => match (position.hand() - sitting.discards()).len() {
            HAND_LIMIT => format!("You keep {HAND_LIMIT} cards. Tap any to change which are struck out."),
            kept @ ..HAND_LIMIT => format!("Choose {} to keep.", counted(HAND_LIMIT - kept, "more card")),
            kept => format!("Strike out {}.", counted(kept - HAND_LIMIT, "more card")),
        },
        (Phase::Move(0), ..) => "No move points are left.".to_owned(),
        (Phase::Move(left), _, square) => {
            let next = if square.is_some() { "Tap a numbered square." } else { "Tap or drag a pawn." };
            format!("{} left. {next}", counted(left.into(), "move point"))
        }
        _ => format!("{name}, it is your turn."),
    }
}

fn buttons(sitting: Sitting, position: &Position) -> Vec<AnyView> {
    let (label, action) = match position.phase {
        Phase::Placing => ("Ready", Action::Ready),
        Phase::Action => ("Done acting", Action::DoneActing),
        Phase::Discard => ("Keep and roll", Action::Discard(sitting.discards())),
        Phase::Move(_) => ("End turn", Action::EndTurn),
        _ => ("Begin turn", Action::BeginTurn),
    };
    let has_advice = !matches!(position.phase, Phase::Placing | Phase::Start);
    let advice = has_advice.then(|| button("Hint", move || computer::give_hint(sitting)).icon(Icon::HELP));
    views![undo(sitting), advice, button(label, move || sitting.attempt(action)).primary()]
}

fn undo(sitting: Sitting) -> Button {
    let refusal = (!sitting.doc.can_undo()).then(|| "Undo never goes back across a die, a draw or a Spy.".to_owned());
    button("Undo", move || sitting.doc.undo()).icon(Icon::UNDO).refused(refusal)
}

fn kinds_of_man(sitting: Sitting, play: Play) -> Vec<AnyView> {
    let choice = |kind: Kind| {
        let content = views![picture::figure(kind), kind.to_string()];
        button("", move || sitting.finish_play(play, kind)).showing(content).class("board-man").view()
    };
    Kinds::MAN.iter().map(choice).collect()
}
