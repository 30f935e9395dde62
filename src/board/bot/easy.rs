//! The greedy player: the best card now, then a walk to the nearest target, whatever the danger.

use super::hand::in_turning_order;
use crate::board::{
    Action, Board, Card, Cards, DrawRule, Effect, HAND_LIMIT, Phase, Play, Position, Seat, Square, Squares,
};

pub fn choose(position: &Position) -> Option<Action> {
    Some(match position.phase {
        Phase::Placing => Action::Ready,
        Phase::Start => Action::BeginTurn,
        Phase::Action => best_play(position).map_or(Action::DoneActing, Action::Play),
        Phase::Discard => Action::Discard(discards(position)),
        Phase::Move(left) => next_move(position, left).unwrap_or(Action::EndTurn),
        _ => return None,
    })
}

/// What a card adds to its player's lead, in half pawns. A captive counts as one half.
fn gain(card: Card, on_captive: bool) -> u8 {
    let pawn = if on_captive { 1 } else { 2 };
    match card.effect() {
        Effect::Control(_) => 2 * pawn,
        Effect::Destroy(_) | Effect::Gain(_) => pawn,
        Effect::Capture(_) | Effect::Free => 1,
        Effect::Become(_) | Effect::Convert(..) | Effect::Transport | Effect::Spy(_) => 0,
    }
}

fn best_play(position: &Position) -> Option<Play> {
    let mut gainful = *position;
    gainful.hands[position.mover.index()] = gainful_cards(position).collect();
    gainful.plays().max_by_key(|play| gain(play.card, position.board.captives().has(play.target)))
}

fn gainful_cards(position: &Position) -> impl Iterator<Item = Card> + use<> {
    position.hand().iter().filter(|card| gain(*card, false) > 0)
}

/// The steps from the nearest user of a card to a square from which it can be played.
fn distance(board: &Board, seat: Seat, card: Card) -> Option<usize> {
    let (users, posts) = (board.users(seat, card), board.marks(seat, card).beside());
    [users].into_iter().chain(board.rings(users)).position(|ring| ring.meets(posts))
}

fn discards(position: &Position) -> Cards {
    let Position { board, mover, .. } = position;
    let use_of = |card: &Card| {
        let steps = distance(board, *mover, *card).filter(|_| gain(*card, false) > 0);
        (!board.users(*mover, *card).is_empty(), steps.map(|steps| (gain(*card, false), usize::MAX - steps)))
    };
    let cards = in_turning_order(position);
    if position.rules.draw == DrawRule::FillHand {
        return cards.into_iter().filter(|card| use_of(card).1.is_none()).collect();
    }
    let least_useful = |thrown: Cards| cards.iter().copied().filter(|card| !thrown.has(*card)).min_by_key(use_of);
    (HAND_LIMIT..cards.len()).fold(Cards::NONE, |thrown, _| thrown | least_useful(thrown).into_iter().collect())
}

fn next_move(position: &Position, left: u8) -> Option<Action> {
    let Position { board, mover, .. } = position;
    let distances = || gainful_cards(position).filter_map(|card| Some((card, distance(board, *mover, card)?)));
    // A pawn that is in place for one card is not walked away for another.
    let in_place = |card| board.users(*mover, card) & board.marks(*mover, card).beside();
    let busy = distances().fold(Squares::NONE, |busy, (card, _)| busy | in_place(card));
    let walks = distances().filter(|(_, steps)| *steps > 0).flat_map(|(card, _)| {
        let posts = board.marks(*mover, card).beside() & board.empty();
        (board.users(*mover, card) - busy - position.arrivals)
            .iter()
            .filter_map(move |from| walk(board, from, posts, left))
    });
    walks.min_by_key(|(steps, _)| *steps).map(|(_, action)| action)
}

/// The length of the way from `from` to the nearest of `posts`, and as much of it as `left` buys.
fn walk(board: &Board, from: Square, posts: Squares, left: u8) -> Option<(usize, Action)> {
    let steps = board.rings(from.alone()).position(|ring| ring.meets(posts))? + 1;
    let taken = steps.min(left.into());
    let reached = board.rings(from.alone()).nth(taken.checked_sub(1)?)?;
    let on_the_way = [posts].into_iter().chain(board.rings(posts)).nth(steps - taken)?;
    Some((steps, Action::Move(from, (reached & on_the_way).first()?)))
}
