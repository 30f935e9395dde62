//! Seeded matches between the computer players, at the strength that ships.
//!
//! Arguments, both optional: the number of games of Hard against Easy, and the first seed.

use std::time::{Duration, Instant};

use knavesack::board::bot::Thinking;
use knavesack::board::{Decision, DrawRule, GainRule, Layout, Level, Position, Rules, Seat};
use knavesack::dice::Luck;

/// Turns for each player, after which a game counts as unfinished.
const MOST_ROUNDS: u32 = 500;
const CHEAP_GAMES: u64 = 1000;
/// A skirmish is over so soon that its first player's share can be had to within a point.
const SKIRMISHES: u64 = 10_000;

/// A level, or none for a player who picks among the legal decisions at random.
type Contender = Option<Level>;

#[derive(Default)]
struct Tally {
    wins: u64,
    losses: u64,
    draws: u64,
    unfinished: u64,
    first_player_wins: u64,
    /// Of every game, in turns for each player.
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
        while position.ending().is_none() && position.round <= MOST_ROUNDS {
            let (mover, started) = (position.mover, Instant::now());
            while position.mover == mover && position.ending().is_none() {
                for decision in decide(if mover == our_seat { ours } else { theirs }, &position, luck) {
                    position.apply(decision).expect("players make legal decisions");
                    position.resolve_all(luck);
                }
            }
            if mover == our_seat {
                self.turn_times.push(started.elapsed());
            }
        }
        let winner = position.ending().map(|ending| ending.winner);
        self.lengths.push(position.round.min(MOST_ROUNDS));
        self.first_player_wins += u64::from(winner == Some(Some(Seat::White)));
        match winner {
            Some(Some(seat)) if seat == our_seat => self.wins += 1,
            Some(Some(_)) => self.losses += 1,
            Some(None) => self.draws += 1,
            None => self.unfinished += 1,
        }
    }

    fn games(&self) -> u64 {
        self.lengths.len() as u64
    }

    fn course(&self) -> String {
        let (median, long) = (percentile(&self.lengths, 50), percentile(&self.lengths, 95));
        let first = share(self.first_player_wins, self.wins + self.losses);
        format!("median {median} turns each, 95% within {long}, first player {first}")
    }

    fn between_equals(&self) -> String {
        format!("{} games, {} drawn, {} unfinished; {}", self.games(), self.draws, self.unfinished, self.course())
    }

    fn score(&self) -> String {
        let Self { wins, losses, draws, unfinished, .. } = self;
        let won = 100.0 * *wins as f64 / self.games() as f64;
        format!(
            "{won:.1}% of {} games ({wins} won, {losses} lost, {draws} drawn, {unfinished} unfinished)",
            self.games()
        )
    }
}

fn decide(contender: Contender, position: &Position, luck: &mut Luck) -> Vec<Decision> {
    match contender {
        Some(level) => Thinking::new(level, &position.view(position.mover), luck.bits()).finish(),
        None => {
            let decisions = position.legal_decisions();
            vec![decisions[luck.index(decisions.len())]]
        }
    }
}

fn percentile<T: Copy + Default>(sorted: &[T], percent: usize) -> T {
    sorted.get((sorted.len() * percent).div_ceil(100).saturating_sub(1)).copied().unwrap_or_default()
}

fn share(part: u64, whole: u64) -> String {
    format!("{:.0}%", 100.0 * part as f64 / whole as f64)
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
    let [easy, medium, hard] = Level::ALL.map(Some);
    let played = |rules, ours, theirs, games| Tally::of_match(rules, ours, theirs, games, seed);
    let laid_out = |layout: Layout| (layout.name(), Rules { layout, ..Rules::STANDARD });
    let corners = [Layout::SmallCorners, Layout::LargeCorners].map(laid_out);

    println!("easy against easy; a game is unfinished after {MOST_ROUNDS} turns each");
    let draws = DrawRule::ALL.map(|draw| (draw.name(), Rules { draw, ..Rules::STANDARD }));
    let others =
        [("Short game", Rules::SHORT), ("Unlimited Gain", Rules { gains: GainRule::Unlimited, ..Rules::STANDARD })];
    for (name, rules) in draws.into_iter().chain(others).chain(corners) {
        println!("  {name}: {}", played(rules, easy, easy, CHEAP_GAMES).between_equals());
    }
    println!("skirmish: {}", played(Rules::SKIRMISH, easy, easy, SKIRMISHES).course());
    println!(
        "standard: {} unfinished",
        share(played(Rules::STANDARD, easy, easy, CHEAP_GAMES).unfinished, CHEAP_GAMES)
    );

    println!("hard against hard");
    println!("  Two players: {}", played(Rules::STANDARD, hard, hard, games.div_ceil(8)).between_equals());
    println!("  First to four: {}", played(Rules::SKIRMISH, hard, hard, games / 2).between_equals());
    for (name, rules) in corners {
        println!("  {name}: {}", played(rules, hard, hard, games.div_ceil(40)).between_equals());
    }

    println!("first to four");
    for (name, ours, theirs) in [
        ("medium against easy", medium, easy),
        ("medium against hard", medium, hard),
        ("hard against easy", hard, easy),
    ] {
        println!("  {name}: {}", played(Rules::SKIRMISH, ours, theirs, games / 2).score());
    }

    println!("easy beats random in {}", played(Rules::STANDARD, easy, None, CHEAP_GAMES).score());
    println!("medium beats easy in {}", played(Rules::STANDARD, medium, easy, games).score());
    println!("medium beats hard in {}", played(Rules::STANDARD, medium, hard, games / 2).score());
    let tally = played(Rules::STANDARD, hard, easy, games);
    println!("hard against easy: {}", tally.score());
    let (median, slow) = (percentile(&tally.turn_times, 50), percentile(&tally.turn_times, 99));
    println!("hard's turn: median {median:.1?}, 99th percentile {slow:.1?}");
    println!("hard beats easy in {}% of {games} games", 100 * tally.wins / games);
}
