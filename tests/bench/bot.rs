//! Seeded matches between the computer players, at the strength that ships.
//!
//! Arguments, both optional: the number of games of Hard against Easy, and the first seed.

use std::time::{Duration, Instant};

use knavesack::board::bot::Thinking;
use knavesack::board::{Action, DrawRule, Layout, Level, Position, Rules, Seat};
use knavesack::dice::Luck;

/// Turns for each player, after which a game counts as unfinished.
const MOST_ROUNDS: u32 = 500;
const CHEAP_GAMES: u64 = 1000;
/// For Hard in each setup other than the standard one.
const SIDE_GAMES: u64 = 100;

/// A level, or none for a player who picks among the legal actions at random.
type Contender = Option<Level>;

#[derive(Default)]
struct Tally {
    wins: u64,
    losses: u64,
    draws: u64,
    unfinished: u64,
    first_player_wins: u64,
    /// Of the finished games, in turns of all players.
    lengths: Vec<u32>,
    turn_times: Vec<Duration>,
}

impl Tally {
    /// Each seed is played once from each seat, unless the two sides are the same.
    fn of_match(rules: Rules, ours: Contender, theirs: Contender, games: u64, first_seed: u64) -> Self {
        let mut tally = Self::default();
        let seats = rules.layout.seats();
        for (game, seat) in (0..games).zip(seats.iter().cycle()) {
            let seed = first_seed + if ours == theirs { game } else { game / seats.len() as u64 };
            tally.play(rules, *seat, ours, theirs, &mut Luck::seeded(seed));
        }
        tally.lengths.sort_unstable();
        tally.turn_times.sort_unstable();
        tally
    }

    fn play(&mut self, rules: Rules, our_seat: Seat, ours: Contender, theirs: Contender, luck: &mut Luck) {
        let mut position = Position::new(rules, false);
        let mut turns = 0;
        while position.ending().is_none() && position.round <= MOST_ROUNDS {
            let (mover, started) = (position.mover, Instant::now());
            while position.mover == mover && position.ending().is_none() {
                for action in decide(if mover == our_seat { ours } else { theirs }, &position, luck) {
                    position.apply(action).expect("players choose legal actions");
                    position.resolve_all(luck);
                }
            }
            turns += 1;
            if mover == our_seat {
                self.turn_times.push(started.elapsed());
            }
        }
        let winner = position.ending().map(|ending| ending.winner);
        self.lengths.extend(winner.map(|_| turns));
        self.first_player_wins += u64::from(winner == Some(Some(Seat::White)));
        match winner {
            Some(Some(seat)) if seat == our_seat => self.wins += 1,
            Some(Some(_)) => self.losses += 1,
            Some(None) => self.draws += 1,
            None => self.unfinished += 1,
        }
    }

    fn summary(&self) -> String {
        let Self { wins, losses, draws, unfinished, lengths, .. } = self;
        let (median, long) = (percentile(lengths, 50), percentile(lengths, 95));
        format!(
            "{wins} won, {losses} lost, {draws} drawn, {unfinished} unfinished; \
             those finished took {median} turns (median), {long} (95th percentile)"
        )
    }
}

fn decide(contender: Contender, position: &Position, luck: &mut Luck) -> Vec<Action> {
    match contender {
        Some(level) => Thinking::new(level, &position.view(position.mover), luck.bits()).finish(),
        None => {
            let actions = position.legal_actions();
            vec![actions[luck.index(actions.len())]]
        }
    }
}

fn percentile<T: Copy + Default>(sorted: &[T], percent: usize) -> T {
    sorted.get(sorted.len().saturating_sub(1) * percent / 100).copied().unwrap_or_default()
}

fn share(part: u64, whole: u64) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole as f64)
}

fn main() {
    // Cargo adds a flag of its own.
    let arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let Ok(numbers) = arguments.map(|argument| argument.parse::<u32>().map(u64::from)).collect::<Result<Vec<_>, _>>()
    else {
        eprintln!("usage: cargo bench --bench bot -- [GAMES] [FIRST_SEED]");
        std::process::exit(2);
    };
    let games = numbers.first().copied().unwrap_or(400).max(2);
    let seed = numbers.get(1).copied().unwrap_or(0);
    let (easy, hard) = (Some(Level::Easy), Some(Level::Hard));

    println!("easy against easy, {CHEAP_GAMES} games each, counting both players' turns");
    let variants = DrawRule::ALL.map(|draw| (draw.name(), Rules { draw, ..Rules::STANDARD }));
    for (name, rules) in variants.into_iter().chain([("Short game", Rules::SHORT)]) {
        let tally = Tally::of_match(rules, easy, easy, CHEAP_GAMES, seed);
        let first = share(tally.first_player_wins, tally.wins + tally.losses);
        println!("  {name}: the first player has {first} of wins; {}", tally.summary());
    }

    let tally = Tally::of_match(Rules::STANDARD, easy, None, CHEAP_GAMES, seed);
    println!("easy against random: {}", tally.summary());
    println!("easy beats random in {} of {CHEAP_GAMES} games", share(tally.wins, CHEAP_GAMES));

    println!("hard against easy in other setups, {SIDE_GAMES} games each");
    let corners = [Layout::SmallCorners, Layout::LargeCorners];
    let corners = corners.map(|layout| (layout.name(), Rules { layout, ..Rules::STANDARD }));
    for (name, rules) in [("Short game", Rules::SHORT)].into_iter().chain(corners) {
        println!("  {name}: {}", Tally::of_match(rules, hard, easy, SIDE_GAMES, seed).summary());
    }

    let tally = Tally::of_match(Rules::STANDARD, hard, easy, games, seed);
    println!("hard against easy: {}", tally.summary());
    let (median, slow) = (percentile(&tally.turn_times, 50), percentile(&tally.turn_times, 99));
    println!("hard's turn: median {median:.1?}, 99th percentile {slow:.1?}");
    println!("hard beats easy in {}% of {games} games", 100 * tally.wins / games);
}
