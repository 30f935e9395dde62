use knavesack::board::{
    Cards, Command, Decision, DrawRule, Game, Layout, Lesson, Level, PawnKind, Phase, Position, RecordedAct, Rules,
    Seat, Setup,
};
use knavesack::dice::Luck;
use knavesack::play::script::{Script, die};
use knavesack::play::{Action, Document, Pending, RealTime, Step};

use crate::table::*;

const FULL_HAND: [&str; 5] = ["Duel", "Joust", "Raze", "Siege", "Guard"];

fn drawn(mut position: Position, decision: Decision) -> Position {
    position.apply(decision).unwrap();
    position.resolve_all(&mut Luck::seeded(1));
    position
}

#[test]
fn each_layout_gives_each_seat_its_set_with_castles_in_the_corners() {
    let expected = [(2, 32, "a1 h1|a8 h8"), (1, 48, "a2|h7"), (1, 32, "a1|a8|h8|h1"), (2, 0, "a1|a8|h8|h1")];
    for (layout, (each, empty, corners)) in Layout::ALL.into_iter().zip(expected) {
        let board = Position::new(Rules { layout, ..Rules::STANDARD }, false).board;
        assert_eq!(board.empty().len(), empty);
        for (seat, corners) in layout.seats().iter().zip(corners.split('|')) {
            assert!(PawnKind::ALL.iter().all(|kind| (board.of_kind(*kind) & board.owned_by(*seat)).len() == each));
            assert!(
                corners.split(' ').all(|name| (board.of_kind(PawnKind::Castle) & board.owned_by(*seat)).has(at(name)))
            );
        }
    }
}

#[test]
fn white_places_first_and_castles_keep_their_corners() {
    let start = Position::new(Rules::STANDARD, true);
    assert!(start.board.owned_by(Seat::Black).is_empty());
    assert_eq!(refusal(&start, step("b1", "a1")), "A Castle must start in that corner.");
    refusal(&start, step("b1", "b3"));
    let black = after(&after(&start, step("b1", "e2")), Decision::Ready);
    assert_eq!(black.board.pawn(at("e2")).unwrap().kind, PawnKind::Sorcerer);
    assert_eq!((black.mover, black.board.owned_by(Seat::Black).len()), (Seat::Black, 16));
    let begun = after(&black, Decision::Ready);
    assert_eq!((begun.mover, begun.phase), (Seat::White, Phase::Start));

    let four = Position::new(Rules { layout: Layout::LargeCorners, ..Rules::STANDARD }, true);
    assert_eq!(after(&four, step("b2", "d4")).board.pawn(at("d4")).unwrap().kind, PawnKind::Castle);
}

#[test]
fn opening_hands_are_dealt_once() {
    let first = drawn(Position::new(Rules { opening_hand: 3, ..Rules::STANDARD }, false), Decision::BeginTurn);
    assert_eq!(first.hands.map(Cards::len), [3, 3, 0, 0]);
    let second = Position {
        hands: [first.hands[0], Cards::NONE, Cards::NONE, Cards::NONE],
        mover: Seat::Black,
        phase: Phase::Start,
        ..first
    };
    assert_eq!(drawn(second, Decision::BeginTurn).hands, second.hands);
}

#[test]
fn each_draw_rule_draws_its_number() {
    let mut start = position(&["Knave d4, Castle a1, Castle c1 captive, Castle e1", "Knave h8, Castle a8"], &["Duel"]);
    for (draw, held) in [(DrawRule::Three, 4), (DrawRule::Two, 3), (DrawRule::One, 2), (DrawRule::OnePlusCastles, 5)] {
        start.rules.draw = draw;
        let done = drawn(start, Decision::DoneActing);
        assert_eq!(done.hand().len(), held);
        assert!(matches!(done.phase, Phase::Move(1..=6)));
    }
}

#[test]
fn the_excess_is_discarded_after_drawing_and_no_more() {
    let full = drawn(position(&["Knave d4", "Knave h8"], &FULL_HAND), Decision::DoneActing);
    assert_eq!((full.phase, full.hand().len(), full.legal_decisions().len()), (Phase::Discard, 8, 56));
    for count in [0, 2, 4] {
        assert_eq!(refusal(&full, Decision::Discard { cards: cards(&FULL_HAND[..count]) }), "Keep exactly 5 cards.");
    }
    assert_eq!(drawn(full, Decision::Discard { cards: cards(&FULL_HAND[..3]) }).hand().len(), 5);
}

#[test]
fn fill_to_five_allows_any_discards_first() {
    let mut start = position(&["Knave d4", "Knave h8"], &FULL_HAND);
    start.rules.draw = DrawRule::FillHand;
    let choosing = drawn(start, Decision::DoneActing);
    assert_eq!((choosing.hand(), choosing.legal_decisions().len()), (start.hand(), 32));
    let filled = drawn(choosing, Decision::Discard { cards: cards(&FULL_HAND[..4]) });
    assert_eq!((filled.hand().len(), filled.hand() & start.hand()), (5, cards(&["Guard"])));
}

#[test]
fn the_discards_are_reshuffled_in_mid_draw() {
    let mut start = position(&["Knave d4", "Knave h8"], &[]);
    start.discards = Cards::ALL - cards(&["Kiss"]);
    let done = drawn(start, Decision::DoneActing);
    assert!(done.hand().has(card("Kiss")));
    assert_eq!((done.hand().len(), done.discards.len(), done.deck().len()), (3, 0, 90));
}

#[test]
fn moves_cost_the_shortest_way_and_share_the_points() {
    let mut start = position(
        &["Knave a1, Army h1, Castle d4, Knight f6 captive", "Army a2, Army b1, Army g1, Army g2, Army h2"],
        &[],
    );
    start.phase = Phase::Move(3);
    let slipped = after(&start, step("a1", "b2"));
    assert_eq!(slipped.phase, Phase::Move(2));
    assert_eq!(after(&slipped, step("b2", "c4")).phase, Phase::Move(0));
    assert_eq!(refusal(&start, step("a1", "e4")), "Too far: that costs 4, and you have 3 left.");
    assert_eq!(refusal(&start, step("a1", "a2")), "A pawn can only move to an empty square.");
    assert_eq!(refusal(&start, step("h1", "h3")), "There is no way through to h3.");
    assert_eq!(refusal(&start, step("d4", "d5")), "Castles cannot move.");
    assert_eq!(refusal(&start, step("f6", "f7")), "A captive cannot move or use cards.");
    assert_eq!(refusal(&start, step("a2", "a3")), "You have no pawn on a2.");
}

#[test]
fn a_captive_escapes_within_three_rolls_in_91_of_216() {
    let start = position(&["Knave d4, Castle a1 captive", "Knave h8"], &[]);
    let escapes = |rolls: &usize| {
        let mut position = start;
        for outcome in [rolls % 6, rolls / 6 % 6, rolls / 36] {
            position = after(&Position { phase: Phase::Start, ..position }, Decision::BeginTurn);
            position.resolve(outcome);
        }
        position.board.captives().is_empty()
    };
    assert_eq!((0..216).filter(escapes).count(), 91);
}

#[test]
fn physical_dice_are_asked_for_and_empty_phases_pass_by_themselves() {
    let start = position(&["Knave d4, Castle a1 captive, Army b1 captive", "Knave h8, Army h7 captive"], &["Duel"]);
    let mut game = game(Position { phase: Phase::Start, ..start });
    let outcome = Script::seeded(1).play(&mut game, Decision::BeginTurn, &[die(2), die(1), die(4)]).unwrap();
    assert_eq!(
        outcome.text(),
        "White's Castle on a1 rolls a 2 and stays captive.\nWhite's Army on b1 rolls a 1 and escapes.\n\
         White draws 3 cards.\nWhite rolls 4 to move."
    );
    assert_eq!(game.position.phase, Phase::Move(4));
    assert_eq!(["a1", "b1"].map(|square| game.position.board.captives().has(at(square))), [true, false]);
}

#[test]
fn the_latest_turn_that_changed_the_board_leaves_its_traces() {
    let mut game = game(position(&["Knave d4", "Knight d5, Army h8"], &["Poison"]));
    let mut traces_after = |decision, dice: &[_]| {
        Script::seeded(1).play(&mut game, decision, dice).unwrap();
        Vec::from(game.traces())
    };
    assert_eq!(traces_after(play("Poison", "d4", "d5"), &[]), [at("d5")]);
    traces_after(Decision::DoneActing, &[die(2)]);
    traces_after(step("d4", "b4"), &[]);
    traces_after(Decision::EndTurn, &[]);
    assert_eq!(traces_after(Decision::BeginTurn, &[die(1)]), [at("b4"), at("d4"), at("d5")]);
    assert_eq!(traces_after(step("h8", "h7"), &[]), [at("h7"), at("h8")]);
}

#[test]
fn the_computer_rolls_the_apps_dice() {
    let mut game = Game::new(Rules::STANDARD, Setup::people(Rules::STANDARD));
    game.setup.players[0].computer = Some(Level::Easy);
    Script::seeded(1).play(&mut game, Decision::BeginTurn, &[]).unwrap();
    assert!(matches!(game.position.phase, Phase::Move(1..=6)));
}

#[test]
fn a_turn_with_no_room_to_move_waits_for_its_cards_to_be_seen() {
    let rules = Rules { layout: Layout::LargeCorners, ..Rules::STANDARD };
    let mut game = Game::new(rules, Setup::people(rules));
    Script::seeded(1).play(&mut game, Decision::BeginTurn, &[]).unwrap();
    assert_eq!(
        (game.position.mover, game.position.phase, game.position.hand().len()),
        (Seat::White, Phase::Move(0), 3)
    );
    let outcome = Script::seeded(1).play(&mut game, Decision::EndTurn, &[]).unwrap();
    assert_eq!(outcome.text(), "White has no pawn with room to move.");
    assert_eq!((game.position.mover, game.position.phase), (Seat::Black, Phase::Start));
}

#[test]
fn a_choice_of_discards_is_stored_and_names_no_card_to_others() {
    let hand = ["Poison", "Backstab", "Treachery", "Intrigue", "Mission", "Raze"];
    let mut game = game(Position { phase: Phase::Discard, ..position(&["Knave d4", "Knight d7"], &hand) });
    assert_eq!(game.discards(), cards(&["Raze"]));
    for (name, out) in [("Raze", false), ("Poison", true)] {
        let command = Command::StrikeOut { card: card(name), out };
        assert_eq!(command.describe(&game), "change the discards");
        assert_eq!(Script::seeded(1).play(&mut game, command, &[]).unwrap().text(), "");
    }
    let mut read: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
    assert_eq!(read.discards(), cards(&["Poison"]));
    Script::seeded(1).play(&mut read, Decision::Discard { cards: game.discards() }, &[die(3)]).unwrap();
    assert_eq!((read.struck_out, read.position.discards), (None, cards(&["Poison"])));
}

#[test]
fn with_fill_to_five_the_last_card_leads_straight_to_the_discards() {
    let mut start = position(&["Knave d4", "Knight d5, Army h8"], &["Poison", "Raze"]);
    start.rules.draw = DrawRule::FillHand;
    let mut game = game(start);
    Script::seeded(1).play(&mut game, play("Poison", "d4", "d5"), &[]).unwrap();
    assert_eq!(game.position.phase, Phase::Discard);
}

#[test]
fn a_square_calls_the_one_nearest_pawn() {
    let start = Position { phase: Phase::Move(2), ..position(&["Knave a1, Army e1, Castle b3", "Knave h8"], &[]) };
    let called = ["b2", "d2", "c1", "a5", "b3"].map(|to| start.nearest_walker(at(to)));
    assert_eq!(called, [Some(at("a1")), Some(at("e1")), None, None, None]);
}

#[test]
fn escape_rolls_are_recorded() {
    let mut game = game(Position { phase: Phase::Start, ..position(&["Knave d4, Army b1 captive", "Knave h8"], &[]) });
    Script::seeded(1).play(&mut game, Decision::BeginTurn, &[die(5), die(2)]).unwrap();
    assert_eq!(game.record.scenes().last().unwrap().deeds[0].deed, RecordedAct::Escape { square: at("b1"), face: 5 });
}

#[test]
fn only_a_first_game_against_the_computer_teaches_and_each_lesson_goes_when_done() {
    let solo = || Game::new(Rules::STANDARD, Setup::against(Rules::STANDARD, Some(Level::Easy)));
    let pair = Game::new(Rules::STANDARD, Setup::people(Rules::STANDARD));
    assert_eq!(solo().begun(RealTime(1), &[solo()]).lessons, []);
    assert_eq!(pair.clone().begun(RealTime(1), &[]).lessons, []);
    let mut game = solo().begun(RealTime(1), &[pair]);
    let mut lesson_after = |decision, dice: &[_]| {
        Script::seeded(1).play(&mut game, decision, dice).unwrap();
        game.lesson()
    };
    assert_eq!(lesson_after(Decision::BeginTurn, &[die(3)]), Some(Lesson::Move));
    assert_eq!(lesson_after(step("d2", "d3"), &[]), Some(Lesson::EndTurn));
    assert_eq!(lesson_after(Decision::EndTurn, &[]), None);
    assert_eq!(game.lessons, [Lesson::Keep, Lesson::Play]);
}

#[test]
fn undo_stops_at_a_die_a_draw_a_spy_and_the_end_of_a_turn() {
    let acting = position(&["Knave d4", "Royalty d5, Knight e4, Army h8"], &["Poison", "Cloak & Dagger"]);
    let moving = Position { phase: Phase::Move(2), ..acting };
    let is_sealed = |position, decision| match Pending::new(Command::Decide(decision), RealTime(0), false).run_with(
        &game(position),
        &mut Luck::seeded(1),
        &Vec::new(),
    ) {
        Step::Done(finished) => finished.sealed,
        other => panic!("{other:?}"),
    };
    assert!(!is_sealed(acting, play("Poison", "d4", "e4")));
    assert!(!is_sealed(moving, step("d4", "b4")));
    assert!(is_sealed(acting, play("Cloak & Dagger", "d4", "d5")));
    assert!(is_sealed(acting, Decision::DoneActing));
    assert!(is_sealed(moving, Decision::EndTurn));
}

#[test]
fn a_spy_shows_one_hand_to_the_spy_alone_until_the_turn_ends() {
    let mut start = position(&["Knave d4", "Royalty d5", "Army h8", "Army h1"], &["Cloak & Dagger"]);
    (start.hands[1], start.hands[2]) = (cards(&["Kiss"]), cards(&["Duel"]));
    let spying = after(&start, play("Cloak & Dagger", "d4", "d5"));
    assert_eq!(spying.view(Seat::White).known.hands[1..3], [cards(&["Kiss"]), Cards::NONE]);
    assert_eq!(spying.view(Seat::Red).known.hands[1], Cards::NONE);
    assert_eq!(game(spying).view_for(None).known.hands, [Cards::NONE; 4]);
    let later = after(&Position { phase: Phase::Move(1), ..spying }, Decision::EndTurn);
    assert_eq!(Position { mover: Seat::White, ..later }.view(Seat::White).known.hands[1], Cards::NONE);
}

#[test]
fn the_last_turn_stays_on_show_until_the_next_does_something_and_a_replay_waits_for_the_end() {
    let mut game = game(Position { phase: Phase::Move(1), ..position(&["Knave d4", "Army h8"], &[]) });
    let mut shown_after = |decision, dice: &[_]| {
        Script::seeded(1).play(&mut game, decision, dice).unwrap();
        let deeds = game.latest_scenes().into_iter().flat_map(|scene| scene.deeds);
        (deeds.map(|shown| shown.deed.to_string()).collect::<Vec<_>>().join(" "), game.replay().len())
    };
    shown_after(step("d4", "d5"), &[]);
    assert_eq!(shown_after(Decision::EndTurn, &[]), ("d4/d5".to_owned(), 0));
    assert_eq!(shown_after(Decision::BeginTurn, &[die(1)]), ("d4/d5".to_owned(), 0));
    assert_eq!(shown_after(step("h8", "h7"), &[]), ("h8/h7".to_owned(), 0));
    assert_eq!(shown_after(Decision::AgreeDraw, &[]), ("h8/h7".to_owned(), 2));
}

#[test]
fn a_skipped_action_phase_is_remembered_until_the_next_decision() {
    let begun = |hand, dice: &[_]| {
        let mut game = game(Position { phase: Phase::Start, ..position(&["Knave d4", "Knight d5"], &[hand]) });
        Script::seeded(1).play(&mut game, Decision::BeginTurn, dice).unwrap();
        game
    };
    let (mut skipped, mut declined) = (begun("Raze", &[die(2)]), begun("Poison", &[]));
    Script::seeded(1).play(&mut declined, Decision::DoneActing, &[die(2)]).unwrap();
    assert_eq!((skipped.skipped_acting, declined.skipped_acting), (true, false));
    let moved = Script::seeded(1).play(&mut skipped, step("d4", "d2"), &[]).unwrap();
    assert!(!skipped.skipped_acting);
    assert!(moved.lines[0].verbatim, "d4 and d2 are squares, not dice");
}

#[test]
fn a_computers_level_is_in_the_games_title() {
    let game = Game::new(Rules::STANDARD, Setup::against(Rules::STANDARD, Some(Level::Hard)));
    assert_eq!(game.title(), "White v Computer (Hard)");
}

#[test]
fn undo_leaves_the_boards_facing_and_the_tips_alone_and_drops_discards_that_no_longer_fit() {
    let mut before = game(position(&["Knave d4", "Knight d5, Army h8"], &["Poison", "Raze"]));
    (before.position.rules.draw, before.lessons) = (DrawRule::FillHand, Lesson::ALL.into());
    let (mut present, strike) = (before.clone(), Command::StrikeOut { card: card("Raze"), out: true });
    for command in [play("Poison", "d4", "d5").into(), strike, Command::FaceMover { on: true }, Command::StopLessons] {
        Script::seeded(1).play(&mut present, command, &[]).unwrap();
    }
    let mut back = before.clone();
    back.keep_preferences(&present);
    assert_eq!((back.position, back.setup.face_mover, back.validate()), (before.position, true, Ok(())));
    assert_eq!((back.lessons, back.struck_out), (Vec::new(), None));

    let mut discarding = Game { struck_out: None, ..present.clone() };
    discarding.keep_preferences(&present);
    assert_eq!(discarding.struck_out, Some(cards(&["Raze"])));
}
