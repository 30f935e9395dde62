//! Seeded random games in every variant.

use knavesack::board::bot::Thinking;
use knavesack::board::{
    Cards, Decision, DrawRule, GainRule, Game, Layout, Level, PawnKind, Phase, Play, Position, Rules, Setup, Square,
    Squares, entries,
};
use knavesack::dice::Luck;
use knavesack::play::script::Script;

const ACTIONS: usize = 300;

fn variants() -> impl Iterator<Item = (Game, u64)> {
    let pairs = Layout::ALL.into_iter().flat_map(|layout| DrawRule::ALL.map(|draw| (layout, draw)));
    pairs.enumerate().map(|(index, (layout, draw))| {
        let (opening_hand, turn_limit) = (Rules::OPENING_HANDS[index % 3], Rules::TURN_LIMITS[index / 2 % 3]);
        let rules = Rules { layout, draw, opening_hand, turn_limit, gains: GainRule::ALL[index / 3 % 2] };
        (Game::new(rules, Setup { place_by_hand: index % 2 == 0, ..Setup::people(rules) }), index as u64)
    })
}

/// Half the choices are the greedy player's, or pawns would seldom meet.
fn next_action(position: &Position, luck: &mut Luck) -> Option<Decision> {
    let legal = position.legal_decisions();
    match luck.index(2) {
        0 => legal.get(luck.index(legal.len())).copied(),
        _ => Thinking::new(Level::Easy, &position.view(position.mover), 0).finish().first().copied(),
    }
}

fn play_all(mut check: impl FnMut(&Game, Decision, &mut Script, usize)) {
    for (mut game, seed) in variants() {
        let mut script = Script::seeded(seed);
        for count in 0..ACTIONS {
            let Some(decision) = next_action(&game.position, &mut script.luck) else { break };
            check(&game, decision, &mut script, count);
            script.play_at_random(&mut game, decision).unwrap();
        }
    }
}

fn twin(script: &Script) -> Script {
    Script { luck: script.luck.clone(), ..Script::seeded(0) }
}

fn candidates(position: &Position) -> Vec<Decision> {
    let pairs = || Squares::ALL.iter().flat_map(|from| Squares::ALL.iter().map(move |to| (from, to)));
    let held: Vec<_> = (position.hand() | position.deck().iter().take(1).collect()).into();
    let mut all = vec![Decision::Ready, Decision::BeginTurn, Decision::DoneActing, Decision::EndTurn];
    all.extend(pairs().map(|(from, to)| Decision::Move { from, to }));
    for (user, target) in pairs().filter(|(user, _): &(Square, Square)| position.board.occupied().has(*user)) {
        for card in &held {
            let choices = if user.beside().has(target) { &PawnKind::ALL[..] } else { &[] };
            let choices = choices.iter().copied().map(Some).chain([None]);
            all.extend(choices.map(|choice| Decision::Play(Play { card: *card, user, target, choice })));
        }
    }
    let subset =
        |bits: usize| held.iter().enumerate().filter(move |(index, _)| bits >> index & 1 == 1).map(|(_, card)| *card);
    all.extend((0..1 << held.len()).map(|bits| Decision::Discard { cards: subset(bits).collect() }));
    all
}

#[test]
fn the_listed_actions_are_exactly_the_accepted_ones() {
    play_all(|game, _, _, count| {
        if count % 23 != 0 {
            return;
        }
        let (position, listed) = (game.position, game.position.legal_decisions());
        let is_accepted = |decision: &Decision| {
            let mut after = position;
            let accepted = after.apply(*decision).is_ok();
            assert!(accepted || after == position, "{decision:?} was refused but changed the position");
            accepted
        };
        let accepted: Vec<Decision> = candidates(&position).into_iter().filter(is_accepted).collect();
        assert_eq!(accepted.len(), listed.len());
        assert!(accepted.iter().all(|decision| listed.contains(decision)));
    });
}

#[test]
fn cards_are_conserved_and_leave_a_hand_only_for_the_discards() {
    let mut reshuffles = 0;
    play_all(|game, decision, script, _| {
        let mut next = game.clone();
        let outcome = twin(script).play_at_random(&mut next, decision).unwrap();
        let (before, after) = (game.position, next.position);
        assert_eq!(
            after.hands.iter().map(|hand| hand.len()).sum::<usize>() + after.discards.len() + after.deck().len(),
            93
        );
        if outcome.text().contains("shuffled") {
            reshuffles += 1;
            return;
        }
        assert_eq!((after.deck() - before.deck(), before.discards - after.discards), (Cards::NONE, Cards::NONE));
        for (held, holds) in before.hands.into_iter().zip(after.hands) {
            assert_eq!((held - holds - after.discards, holds - held - before.deck()), (Cards::NONE, Cards::NONE));
        }
    });
    assert!(reshuffles > 0);
}

#[test]
fn a_game_stored_and_read_back_goes_on_the_same() {
    let entries = entries();
    play_all(|game, decision, script, _| {
        let mut read: Game = serde_json::from_str(&serde_json::to_string(game).unwrap()).unwrap();
        let read_action: Decision = serde_json::from_str(&serde_json::to_string(&decision).unwrap()).unwrap();
        let mut kept = game.clone();
        let outcome = twin(script).play_at_random(&mut kept, decision).unwrap();
        assert_eq!(twin(script).play_at_random(&mut read, read_action).unwrap(), outcome);
        assert_eq!(read, kept);
        let mut rules = outcome.lines.iter().filter_map(|line| line.rule.as_ref());
        assert!(rules.all(|id| entries.iter().any(|entry| entry.id == *id)));
    });
}

#[test]
fn redealing_what_a_seat_cannot_see_leaves_its_view_unchanged() {
    let mut changed = 0;
    play_all(|game, _, script, count| {
        let seats = game.position.rules.layout.seats();
        let seat = seats[count % seats.len()];
        let view = game.position.view(seat);
        let redealt = view.sample(&mut script.luck);
        assert_eq!(redealt.view(seat), view);
        assert_eq!(redealt.hands[seat.index()], game.position.hands[seat.index()]);
        changed += usize::from(redealt != game.position);
    });
    assert!(changed > 1000);
}

#[test]
fn the_log_names_a_card_only_when_it_is_played() {
    play_all(|game, decision, script, _| {
        let text = twin(script).play_at_random(&mut game.clone(), decision).unwrap().text();
        assert!(
            matches!(decision, Decision::Play(_)) || !Cards::ALL.iter().any(|card| text.contains(card.name())),
            "{text}"
        );
    });
}

#[test]
fn the_record_replays_to_the_board_and_holds_no_card_but_those_played() {
    play_all(|game, _, _, count| {
        if count == 0 {
            assert_eq!(game.record.scenes().count(), 0);
        }
        if let Some(last) = game.record.scenes().last().filter(|_| game.position.phase != Phase::Placing) {
            assert_eq!(last.board, game.position.board);
        }
    });
    let mut game = Game::new(Rules::SKIRMISH, Setup::people(Rules::SKIRMISH));
    Script::seeded(1).play_at_random(&mut game, Decision::BeginTurn).unwrap();
    let stored = serde_json::to_string(&game.record).unwrap();
    assert!(game.record.scenes().count() == 1 && !Cards::ALL.iter().any(|card| stored.contains(card.name())));
}
