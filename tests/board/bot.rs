use knavesack::board::bot::{Thinking, reason, suggested_discards};
use knavesack::board::{Cards, Decision, DrawRule, Layout, Level, Phase, Position, Rules, Seat};
use knavesack::dice::Luck;

use crate::table::*;

fn plan(level: Level, position: &Position) -> Vec<Decision> {
    Thinking::new(level, &position.view(position.mover), 7).finish()
}

fn after_plan(level: Level, position: &Position) -> Position {
    plan(level, position).into_iter().fold(*position, |position, decision| after(&position, decision))
}

fn advance(position: &mut Position, decisions: Vec<Decision>, luck: &mut Luck) {
    for decision in decisions {
        *position = after(position, decision);
        position.resolve_all(luck);
    }
}

#[test]
fn its_choice_is_legal_and_the_same_however_the_hidden_cards_lie() {
    let mut luck = Luck::seeded(3);
    for (layout, draw) in [
        (Layout::BackRows, DrawRule::Three),
        (Layout::SmallCorners, DrawRule::FillHand),
        (Layout::LargeCorners, DrawRule::Two),
    ] {
        let mut position = Position::new(Rules { layout, draw, opening_hand: 5, ..Rules::STANDARD }, true);
        for count in 0..120 {
            let level = [Level::Hard, Level::Medium].get(count % 7).copied().unwrap_or(Level::Easy);
            // Swapping two hands' worth of hidden cards by hand does not lean on the view's own redeal.
            let mut redealt = position;
            let other = (position.mover.index() + 1) % layout.seats().len();
            if !position.spied[other] && position.deck().len() >= 5 {
                redealt.hands[other] = position.deck().iter().take(position.hands[other].len()).collect();
            }
            let chosen = plan(level, &position);
            assert_eq!(plan(level, &redealt), chosen);
            assert!(
                chosen.iter().take(1).all(|decision| reason(&position.view(position.mover), *decision).ends_with('.'))
            );
            advance(&mut position, chosen, &mut luck);
        }
    }
}

#[test]
fn hard_thinks_in_many_small_steps_and_always_the_same_number() {
    let mut start = Position { phase: Phase::Move(6), ..Position::new(Rules::STANDARD, false) };
    start.hands[0] = cards(&["Duel", "Raze", "Poison"]);
    let steps = || {
        let mut thinking = Thinking::new(Level::Hard, &start.view(Seat::White), 7);
        (0..5000).position(|_| thinking.step().is_some()).expect("it comes to an end")
    };
    assert!(steps() > 100, "{}", steps());
    assert_eq!(steps(), steps());
}

#[test]
fn easy_plays_the_greatest_gain_and_discards_what_it_cannot_use() {
    let start = position(&["Knight d4", "Knight d5, Army h8"], &["Duel", "Camaraderie", "Quest"]);
    assert_eq!(plan(Level::Easy, &start), [play("Camaraderie", "d4", "d5")]);
    let hand = ["Duel", "Joust", "Kiss", "Quest", "Rescue", "Raze", "Slay Dragon"];
    let full = Position { phase: Phase::Discard, ..position(&["Knight a1", "Knight d5"], &hand) };
    assert_eq!(plan(Level::Easy, &full), [Decision::Discard { cards: cards(&["Kiss", "Raze"]) }]);
    assert_eq!(suggested_discards(&full), cards(&["Kiss", "Raze"]));
}

#[test]
fn easy_walks_into_danger_and_hard_does_not() {
    let mut start = position(&["Knave d1, Army a1", "Knight d5, Army h8"], &["Poison"]);
    (start.phase, start.hands[1], start.spied[1]) = (Phase::Move(3), cards(&["Camaraderie"]), true);
    let is_in_reach = |level| after_plan(level, &start).board.owned_by(Seat::White).meets(at("d5").beside());
    assert!(is_in_reach(Level::Easy));
    assert!(!is_in_reach(Level::Hard));
}

#[test]
fn hard_steps_away_from_a_pawn_that_has_walked_up() {
    let mut start = position(&["Royalty d4, Castle a1", "Knave d5, Army h8"], &[]);
    (start.phase, start.hands[1], start.arrivals) = (Phase::Move(1), cards(&["Backstab", "Kiss"]), at("d5").alone());
    assert!(!after_plan(Level::Hard, &start).board.owned_by(Seat::White).meets(at("d5").beside()));
    let hint = reason(&start.view(Seat::White), plan(Level::Hard, &start)[0]);
    assert!(hint.ends_with("it gets away from an enemy that may strike first."), "{hint}");
}

#[test]
fn hard_finds_a_chain_of_cards() {
    let start = position(&["Beauty a1", "Monster h8"], &["Don Armor", "Quest", "Slay Dragon"]);
    assert_eq!(after_plan(Level::Hard, &start).ending().unwrap().winner, Some(Seat::White));
}

#[test]
fn hard_clears_its_own_blockers() {
    let mut start = position(&["Army a1, Knight a2, Knight b1, Knight b2", "Castle a4, Royalty h8"], &["Raze"]);
    start.phase = Phase::Move(3);
    assert_eq!(after_plan(Level::Hard, &start).board.pawn(at("a3")).map(|pawn| pawn.kind), Some(kind("Army")));
}

/// Plays no card, and runs to the square furthest from any hunter.
fn flee(position: &Position) -> Vec<Decision> {
    let (Phase::Move(_), Some(from)) = (position.phase, position.board.mobile(position.mover).first()) else {
        return if position.phase == Phase::Action { vec![Decision::DoneActing] } else { plan(Level::Easy, position) };
    };
    let room = |to: &knavesack::board::Square| {
        let gap =
            |hunter: knavesack::board::Square| hunter.file().abs_diff(to.file()) + hunter.rank().abs_diff(to.rank());
        position.board.enemies_of(position.mover).iter().map(gap).min()
    };
    let best = (position.destinations(from) | from.alone()).iter().max_by_key(room).filter(|to| *to != from);
    best.map(|to| Decision::Move { from, to }).into_iter().chain([Decision::EndTurn]).collect()
}

#[test]
fn hard_hunts_down_a_last_fleeing_pawn() {
    for seed in 0..3 {
        let mut luck = Luck::seeded(seed);
        let mut position = position(&["Knight a1, Army b1, Knave c1", "Knight g7"], &[]);
        while position.ending().is_none() && position.round <= 40 {
            let decisions = if position.mover == Seat::White { plan(Level::Hard, &position) } else { flee(&position) };
            advance(&mut position, decisions, &mut luck);
        }
        assert_eq!(position.ending().and_then(|ending| ending.winner), Some(Seat::White), "seed {seed}");
    }
}

#[test]
fn with_fill_to_five_useless_cards_make_way() {
    let mut start = position(&["Knight d4", "Knight d5"], &["Duel", "Kiss", "Raze"]);
    (start.rules.draw, start.phase) = (DrawRule::FillHand, Phase::Discard);
    assert_eq!(suggested_discards(&start), cards(&["Kiss", "Raze"]));
    start.hands[0] = cards(&["Duel"]);
    assert_eq!(suggested_discards(&start), Cards::NONE);
}

#[test]
fn easy_plays_every_card_in_the_deck() {
    let mut played = Cards::NONE;
    for seed in 0..40 {
        let (mut position, mut luck) = (Position::new(Rules::STANDARD, false), Luck::seeded(seed));
        while position.ending().is_none() && position.round < 60 && played != Cards::ALL {
            let chosen = plan(Level::Easy, &position);
            if let [Decision::Play(play)] = chosen[..] {
                played = played | play.card.alone();
            }
            advance(&mut position, chosen, &mut luck);
        }
    }
    assert_eq!((Cards::ALL - played).worded(), "");
}

#[test]
fn medium_is_careless_until_it_falls_behind() {
    for (black, is_careless) in [("Knight d5, Army h8", true), ("Knight d5, Army h8, Army h7, Army g8", false)] {
        let mut start = position(&["Knave d1, Army a1", black], &["Poison"]);
        (start.phase, start.hands[1], start.spied[1]) = (Phase::Move(3), cards(&["Camaraderie"]), true);
        assert_eq!(after_plan(Level::Medium, &start).board.owned_by(Seat::White).meets(at("d5").beside()), is_careless);
    }
}
