//! Which pawns are seen to move.

use knavesack::board::{Decision, Game, Lineup, Motion, Pawn, PawnKind, Phase, Position, Rules, Seat, Setup, Squares};
use knavesack::play::script::Script;

use crate::table::*;

fn motions(before: Lineup, now: Lineup) -> Vec<(String, Motion)> {
    Squares::ALL.iter().filter_map(|square| Some((square.to_string(), now.motion(&before, square)?))).collect()
}

fn came(to: &str, from: &str) -> (String, Motion) {
    (to.to_owned(), Motion::CameFrom(at(from)))
}

fn played(game: &mut Game, decisions: &[Decision]) -> Vec<(String, Motion)> {
    let before = game.lineup(None);
    for decision in decisions {
        Script::seeded(1).play(game, *decision, &[]).unwrap();
    }
    motions(before, game.lineup(None))
}

#[test]
fn a_replay_moves_each_of_two_like_pawns_by_its_own_way_forwards_and_back() {
    let start = position(&["Knave a1, Knave h1, Army d1, Army e1", "Knight h8"], &[]);
    let mut game = game(Position { phase: Phase::Move(6), ..start });
    played(&mut game, &[step("a1", "a3"), step("h1", "h2"), step("d1", "d2"), step("e1", "d1")]);
    let (first, last) = (game.lineup(Some(0)), game.lineup(Some(1)));
    assert_eq!(motions(first, last), [came("d1", "e1"), came("d2", "d1"), came("h2", "h1"), came("a3", "a1")]);
    assert_eq!(motions(last, first), [came("a1", "a3"), came("d1", "d2"), came("e1", "d1"), came("h1", "h2")]);
}

#[test]
fn the_first_strike_loses_its_pawn_and_a_transport_travels() {
    let mut game = game(position(&["Knave d4", "Knight d5, Army h8"], &["Poison", "Mission"]));
    let (start, knight) = (game.lineup(None), Pawn::free(PawnKind::Knight, Seat::Black));
    assert_eq!(played(&mut game, &[play("Poison", "d4", "d5")]), [("d5".to_owned(), Motion::Lost(knight))]);
    assert_eq!(motions(game.lineup(None), start), [("d5".to_owned(), Motion::Altered)]);
    assert_eq!(played(&mut game, &[play("Mission", "d4", "a8")]), [came("a8", "d4")]);
}

#[test]
fn pawns_that_are_placed_by_hand_change_places() {
    let mut game = Game::new(Rules::STANDARD, Setup { place_by_hand: true, ..Setup::people(Rules::STANDARD) });
    assert_eq!(played(&mut game, &[step("b1", "e2")]), [came("b1", "e2"), came("e2", "b1")]);
}
