use knavesack::board::{Action, Cards, Cause, Ending, Kind, Level, Phase, Position, Seat};

use crate::table::*;

fn ended(winner: Option<Seat>, cause: Cause) -> Option<Ending> {
    Some(Ending { winner, cause })
}

fn passed(position: Position) -> Position {
    after(&Position { phase: Phase::Move(1), ..position }, Action::EndTurn)
}

#[test]
fn victory_comes_at_once_when_no_opponent_has_a_free_pawn() {
    let start = position(&["Army d4", "Knave d5, Castle a8 captive"], &["Ransoms", "Slaughter"]);
    for name in ["Ransoms", "Slaughter"] {
        let won = after(&start, play(name, "d4", "d5"));
        assert_eq!(won.ending(), ended(Some(Seat::White), Cause::Conquest));
        assert_eq!(refusal(&won, Action::DoneActing), "The game is over.");
    }
}

#[test]
fn a_beaten_player_of_four_loses_hand_and_captives_and_is_skipped() {
    let mut start = position(&["Army d4", "Knave d5, Castle a8 captive", "Knave h8", "Knave h1"], &["Ransoms"]);
    start.hands[1] = cards(&["Kiss"]);
    let beaten = after(&start, play("Ransoms", "d4", "d5"));
    assert!(beaten.ending().is_none() && beaten.board.owned_by(Seat::Black).is_empty());
    assert_eq!((beaten.hands[1], beaten.discards), (Cards::NONE, cards(&["Kiss", "Ransoms"])));
    assert_eq!(passed(beaten).mover, Seat::Red);
    refusal(&beaten, Action::Resign(Seat::Black));
}

#[test]
fn resigning_and_agreeing_a_draw() {
    let four = position(&["Knave a1", "Knave a8", "Knave h8", "Knave h1"], &[]);
    let three = after(&four, Action::Resign(Seat::White));
    assert_eq!((three.mover, three.phase), (Seat::Black, Phase::Start));
    let two = after(&three, Action::Resign(Seat::Blue));
    assert_eq!(after(&two, Action::Resign(Seat::Black)).ending(), ended(Some(Seat::Red), Cause::Resignation));
    assert_eq!(after(&two, Action::AgreeDraw).ending(), ended(None, Cause::Agreement));
}

#[test]
fn knights_and_a_free_castle_on_both_sides_is_drawn() {
    let with =
        |black| after(&position(&["Knight d4, Castle a1", black], &["Slay Dragon"]), play("Slay Dragon", "d4", "d5"));
    assert_eq!(with("Monster d5, Knight h7, Castle h8").ending(), ended(None, Cause::Deadlock));
    assert_eq!(with("Monster d5, Knight h7, Castle h8 captive").ending(), None);
    assert_eq!(with("Monster d5, Knight h7, Castle h8, Army a8 captive").ending(), None);
}

#[test]
fn of_four_players_one_must_be_able_to_strike_the_last_blow() {
    let start = position(&["Knight d4", "Knight d5", "Knight h8", "Castle h1"], &["Duel"]);
    assert!(!start.can_win(Seat::Blue));
    assert_eq!(after(&start, play("Duel", "d4", "d5")).ending(), ended(None, Cause::Deadlock));
}

#[test]
fn the_curtain_goes_when_only_one_person_is_left() {
    let mut game = game(position(&["Knave a1", "Knave a8", "Knave h8", "Knave h1"], &[]));
    game.setup.players[2..].iter_mut().for_each(|player| player.computer = Some(Level::Easy));
    assert!(game.needs_curtain());
    game.position = after(&game.position, Action::Resign(Seat::White));
    assert!(!game.needs_curtain());
}

#[test]
fn what_each_kind_can_never_beat_alone() {
    let hopeless = |ours: Kind| {
        let loses =
            |theirs: &Kind| !position(&[&format!("{ours} a1"), &format!("{theirs} h8")], &[]).can_win(Seat::White);
        Kind::ALL.into_iter().filter(loses).collect::<Vec<_>>()
    };
    assert_eq!(hopeless(Kind::Knight), [Kind::Army, Kind::Castle]);
    assert_eq!(hopeless(Kind::Army), [Kind::Monster]);
    assert_eq!(hopeless(Kind::Castle), Kind::ALL);
    assert_eq!(hopeless(Kind::Monster), [Kind::Knave, Kind::Royalty, Kind::Sorcerer]);
    for versatile in [Kind::Knave, Kind::Beauty, Kind::Royalty, Kind::Sorcerer] {
        assert_eq!(hopeless(versatile), []);
    }
}

#[test]
fn after_60_quiet_turns_the_pawns_may_be_counted() {
    let start = position(&["Knave d4, Army a1", "Knight d5, Knave h8"], &["Poison"]);
    let nearly = (0..59).fold(start, |position, _| passed(position));
    refusal(&nearly, Action::CountPawns);
    let quiet = passed(nearly);
    assert_eq!(after(&quiet, Action::CountPawns).ending(), ended(None, Cause::Count));

    let struck = after(&Position { phase: Phase::Action, ..quiet }, play("Poison", "d4", "d5"));
    refusal(&struck, Action::CountPawns);
    let turn_of_the_blow_and_59_more = (0..60).fold(struck, |position, _| passed(position));
    refusal(&turn_of_the_blow_and_59_more, Action::CountPawns);
    assert!(passed(turn_of_the_blow_and_59_more).has_gone_quiet());
}

#[test]
fn a_turn_limit_is_decided_by_free_pawns_and_then_by_all() {
    for (black, winner) in [
        ("Knave h8, Army h7 captive, Army h6 captive", Some(Seat::White)),
        ("Knave h8, Army h7, Army h6 captive", Some(Seat::Black)),
        ("Knave h8, Army h7", None),
    ] {
        let mut start = position(&["Knave a1, Army a2", black], &[]);
        start.rules.turn_limit = Some(30);
        let last = (0..59).fold(start, |position, _| passed(position));
        assert_eq!((start.turns_left(), last.turns_left(), last.ending()), (Some(30), Some(1), None));
        assert_eq!(passed(last).ending(), ended(winner, Cause::Count));
    }
}

#[test]
fn a_computer_that_cannot_win_offers_once_to_resign() {
    let mut game = game(Position { phase: Phase::Start, ..position(&["Knight a1", "Army h8"], &[]) });
    assert!(!game.offers_resignation());
    game.setup.players[0].computer = Some(Level::Hard);
    assert!(game.offers_resignation());
    game.decline_resignation();
    assert!(!game.offers_resignation());
}

#[test]
fn a_rematch_lets_the_next_player_start() {
    let mut game = game(position(&["Knight a1", "Army h8"], &[]));
    game.setup.players[1] = knavesack::board::Player::new("Computer", Some(Level::Hard));
    let next = game.rematch();
    assert_eq!((next.name(Seat::White), next.name(Seat::Black)), ("Computer", "Black"));
    assert_eq!((next.computer(Seat::White), next.position.board.occupied().len()), (Some(Level::Hard), 32));
}
