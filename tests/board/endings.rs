use knavesack::board::{
    Cards, Cause, Command, Decision, Ending, Level, PawnKind, Phase, Player, Position, Rules, Seat,
};
use knavesack::dice::Luck;
use knavesack::play::script::Script;

use crate::table::*;

fn ended(winner: Option<Seat>, cause: Cause) -> Option<Ending> {
    Some(Ending { winner, cause })
}

fn passed(position: Position) -> Position {
    after(&Position { phase: Phase::Move(1), ..position }, Decision::EndTurn)
}

#[test]
fn victory_comes_at_once_when_no_opponent_has_a_free_pawn() {
    let start = position(&["Army d4", "Knave d5, Castle a8 captive"], &["Ransoms", "Slaughter"]);
    for name in ["Ransoms", "Slaughter"] {
        let won = after(&start, play(name, "d4", "d5"));
        assert_eq!(won.ending(), ended(Some(Seat::White), Cause::Conquest));
        assert_eq!(refusal(&won, Decision::DoneActing), "The game is over.");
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
    refusal(&beaten, Decision::Resign { seat: Seat::Black });
}

#[test]
fn resigning_and_agreeing_a_draw() {
    let four = position(&["Knave a1", "Knave a8", "Knave h8", "Knave h1"], &[]);
    let three = after(&four, Decision::Resign { seat: Seat::White });
    assert_eq!((three.mover, three.phase), (Seat::Black, Phase::Start));
    let two = after(&three, Decision::Resign { seat: Seat::Blue });
    assert_eq!(
        after(&two, Decision::Resign { seat: Seat::Black }).ending(),
        ended(Some(Seat::Red), Cause::Resignation)
    );
    assert_eq!(after(&two, Decision::AgreeDraw).ending(), ended(None, Cause::Agreement));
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
    game.position = after(&game.position, Decision::Resign { seat: Seat::White });
    assert!(!game.needs_curtain());
}

#[test]
fn what_each_kind_can_never_beat_alone() {
    let hopeless = |ours: PawnKind| {
        let loses =
            |theirs: &PawnKind| !position(&[&format!("{ours} a1"), &format!("{theirs} h8")], &[]).can_win(Seat::White);
        PawnKind::ALL.into_iter().filter(loses).collect::<Vec<_>>()
    };
    assert_eq!(hopeless(PawnKind::Knight), [PawnKind::Army, PawnKind::Castle]);
    assert_eq!(hopeless(PawnKind::Army), [PawnKind::Monster]);
    assert_eq!(hopeless(PawnKind::Castle), PawnKind::ALL);
    assert_eq!(hopeless(PawnKind::Monster), [PawnKind::Knave, PawnKind::Royalty, PawnKind::Sorcerer]);
    for versatile in [PawnKind::Knave, PawnKind::Beauty, PawnKind::Royalty, PawnKind::Sorcerer] {
        assert_eq!(hopeless(versatile), []);
    }
}

#[test]
fn the_pawns_may_be_counted_at_any_time_and_60_quiet_turns_suggest_it() {
    let start = position(&["Knave d4, Army a1", "Knight d5, Knave h8"], &["Poison"]);
    assert_eq!(after(&start, Decision::CountPawns).ending(), ended(None, Cause::Count));
    refusal(&Position::new(Rules::STANDARD, true), Decision::CountPawns);
    let nearly = (0..59).fold(start, |position, _| passed(position));
    let quiet = passed(nearly);
    assert_eq!((nearly.has_gone_quiet(), quiet.has_gone_quiet()), (false, true));

    let struck = after(&Position { phase: Phase::Action, ..quiet }, play("Poison", "d4", "d5"));
    assert_eq!(after(&struck, Decision::CountPawns).ending(), ended(Some(Seat::White), Cause::Count));
    let later = (0..60).fold(struck, |position, _| passed(position));
    assert_eq!((later.has_gone_quiet(), passed(later).has_gone_quiet()), (false, true));
}

#[test]
fn a_limit_added_in_play_counts_from_this_round_and_is_not_carried_into_a_rematch() {
    let mut game = game(Position { round: 77, ..position(&["Knave a1, Army a2", "Knave h8"], &[]) });
    refusal(&game.position, Decision::LimitTurns { more: 0 });
    refusal(&game.position, Decision::LimitTurns { more: u32::MAX });
    for more in [20, 5] {
        Script::seeded(1).play(&mut game, Decision::LimitTurns { more }, &[]).unwrap();
    }
    let last = (0..9).fold(game.position, |position, _| passed(position));
    assert_eq!((game.position.turns_left(), last.ending()), (Some(5), None));
    assert_eq!(passed(last).ending(), ended(Some(Seat::White), Cause::Count));
    assert_eq!(game.rematch().position.rules, Rules::STANDARD);
}

#[test]
fn a_skirmish_deals_three_and_five_and_goes_to_the_first_to_take_four() {
    let mut dealt = after(&Position::new(Rules::SKIRMISH, false), Decision::BeginTurn);
    dealt.resolve_all(&mut Luck::seeded(1));
    assert_eq!(dealt.hands.map(Cards::len), [3, 5, 0, 0]);

    let sides = ["Army d4", "Knave d5, Army d3, Castle c4, Knight e4, Beauty h8, Royalty h7"];
    let mut start = position(&sides, &["Ransoms", "Slaughter", "Encircle", "Conquest"]);
    (start.rules, start.taken) = (Rules::SKIRMISH, [1, 3, 0, 0]);
    let plays = [("Ransoms", "d5"), ("Slaughter", "e4"), ("Conquest", "c4")];
    let three = plays.into_iter().fold(start, |position, (name, target)| after(&position, play(name, "d4", target)));
    assert_eq!((three.taken, three.ending()), ([3, 3, 0, 0], None));
    assert_eq!(after(&three, play("Encircle", "d4", "d3")).ending(), ended(Some(Seat::White), Cause::Goal));
    let fewer_but_ahead = Position { taken: [3, 2, 0, 0], ..three };
    assert_eq!(after(&fewer_but_ahead, Decision::CountPawns).ending(), ended(Some(Seat::White), Cause::Count));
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
    Script::seeded(1).play(&mut game, Command::PlayOn, &[]).unwrap();
    assert!(!game.offers_resignation());
}

#[test]
fn a_rematch_lets_the_next_player_start() {
    let mut game = game(position(&["Knight a1", "Army h8"], &[]));
    game.setup.players[1] = Player::new("Computer", Some(Level::Hard));
    let next = game.rematch();
    assert_eq!((next.name(Seat::White), next.name(Seat::Black)), ("Computer", "Black"));
    assert_eq!((next.computer(Seat::White), next.position.board.occupied().len()), (Some(Level::Hard), 32));
}

#[test]
fn a_person_called_red_is_called_red_in_every_rematch() {
    for sides in [&["Knave a1", "Knave a8"][..], &["Knave a1", "Knave a8", "Knave h8", "Knave h1"]] {
        let mut game = game(position(sides, &[]));
        game.setup.players.iter_mut().skip(2).take(1).for_each(|player| *player = Player::new("Ann", None));
        game.setup.players[0] = Player::seated(Seat::White, "Red", None);
        for count in 1..=8 {
            game = game.rematch();
            assert_eq!(game.setup.players[(8 - count) % sides.len()].name, "Red");
            assert_eq!(knavesack::play::Document::validate(&game), Ok(()));
        }
    }
}

#[test]
fn a_count_says_what_settled_it() {
    for (black, winner, told) in [
        ("Knave h8", Some(Seat::White), "White wins on the count of pawns: 2 free to 1"),
        ("Knave h8, Army h7", None, "A draw on the count of pawns: level at 2 free and 2 in all"),
        (
            "Knave h8, Army h7, Army h6 captive",
            Some(Seat::Black),
            "Black wins on the count of pawns: level at 2 free, but 3 in all to 2 breaks the tie",
        ),
    ] {
        let mut game = game(position(&["Knave a1, Army a2", black], &[]));
        let outcome = Script::seeded(1).play(&mut game, Decision::CountPawns, &[]).unwrap();
        assert_eq!((game.status(), outcome.text()), (told.to_owned(), format!("{told}.")));
        assert_eq!(game.position.ending(), Some(Ending { winner, cause: Cause::Count }));
    }
    let skirmish = Position { rules: Rules::SKIRMISH, ..position(&["Knave a1, Army a2", "Knave h8"], &[]) };
    let status = |taken| game(after(&Position { taken, ..skirmish }, Decision::CountPawns)).status();
    assert!(status([1, 3, 0, 0]).ends_with("Black wins on the count of pawns: 3 taken to 1"));
    assert!(status([2, 2, 0, 0]).ends_with("level at 2 taken, but 2 free to 1 breaks the tie"));
}
