//! A stored game: the players, the position, and what has just happened.

use serde::{Deserialize, Serialize};

use super::{Action, Chance, Effect, Phase, Position, Rules, Seat, Squares, View};
use crate::dice::Die;
use crate::play::{Document, Halt, Line, Referee, Refusal, check_text, ensure};

const NAME_LENGTH: usize = 20;
const RECAP_LINES: usize = 60;
const RECAP_LINE_LENGTH: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Hard,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub computer: Option<Level>,
    /// A computer offers to resign only once.
    pub plays_on: bool,
}

impl Player {
    pub fn new(name: impl Into<String>, computer: Option<Level>) -> Self {
        Self { name: name.into(), computer, plays_on: false }
    }

    /// The label of the field that holds this seat's name.
    pub fn name_label(seat: Seat) -> &'static str {
        ["White's name", "Black's name", "Red's name", "Blue's name"][seat.index()]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// In the order of the seats.
    pub players: Vec<Player>,
    pub place_by_hand: bool,
    pub open_hands: bool,
    /// Turns the board towards the person whose turn it is.
    pub face_mover: bool,
}

impl Setup {
    /// People named after their colours, with the pawns arranged for them.
    pub fn people(rules: Rules) -> Self {
        let players = rules.layout.seats().iter().map(|seat| Player::new(seat.to_string(), None)).collect();
        Self { players, place_by_hand: false, open_hands: false, face_mover: false }
    }
}

/// Something that everyone at the table saw happen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub seat: Seat,
    pub text: String,
    /// The squares whose pawn it changed.
    pub squares: Squares,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub setup: Setup,
    pub position: Position,
    /// Each seat's latest turn, oldest first.
    pub recap: Vec<Event>,
}

impl Game {
    pub fn new(rules: Rules, setup: Setup) -> Self {
        Self { position: Position::new(rules, setup.place_by_hand), setup, recap: Vec::new() }
    }

    /// The same players and options, with the next player going first.
    pub fn rematch(&self) -> Self {
        let seats = self.position.rules.layout.seats();
        let is_colour = |name: &str| Seat::ALL.iter().any(|seat| seat.to_string() == name);
        let moved_up = |seat: &Seat| {
            let former = seats[(seat.index() + 1) % seats.len()];
            // A player known only by a colour takes the new seat's.
            let name = if is_colour(self.name(former)) { seat.into() } else { self.name(former) };
            Player::new(name, self.computer(former))
        };
        Self::new(self.position.rules, Setup { players: seats.iter().map(moved_up).collect(), ..self.setup })
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.setup.players.get(seat.index()).map_or(seat.into(), |player| &player.name)
    }

    pub fn computer(&self, seat: Seat) -> Option<Level> {
        self.setup.players.get(seat.index()).and_then(|player| player.computer)
    }

    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.position.rules.layout.seats().iter().copied().filter(|seat| self.computer(*seat).is_none())
    }

    /// The people who are not out of the game.
    pub fn people_playing(&self) -> impl Iterator<Item = Seat> {
        self.position.playing().filter(|seat| self.computer(*seat).is_none())
    }

    /// Whether the phone passes between people who must not see each other's cards.
    pub fn needs_curtain(&self) -> bool {
        !self.setup.open_hands && self.people_playing().count() > 1
    }

    /// What the screen may show while `holder`, or nobody in particular, has the phone.
    pub fn view_for(&self, holder: Option<Seat>) -> View {
        match holder {
            _ if self.setup.open_hands => self.position.view_showing(|_| true),
            Some(seat) => self.position.view(seat),
            None => self.position.view_showing(|_| false),
        }
    }

    /// The events of each turn in the recap, the latest turn first.
    pub fn latest_turns(&self) -> impl Iterator<Item = &[Event]> {
        self.recap.chunk_by(|one, next| one.seat == next.seat).rev()
    }

    /// The squares changed by the latest turn that changed any.
    pub fn traces(&self) -> Squares {
        let changed = |turn: &[Event]| turn.iter().fold(Squares::NONE, |all, event| all | event.squares);
        self.latest_turns().map(changed).find(|squares| !squares.is_empty()).unwrap_or_default()
    }

    /// Whether the mover is a computer that can never win, and has not yet been told to play on.
    pub fn offers_resignation(&self) -> bool {
        let Position { mover, phase, .. } = self.position;
        let willing = |player: &Player| player.computer.is_some() && !player.plays_on;
        phase == Phase::Start
            && self.setup.players.get(mover.index()).is_some_and(willing)
            && self.people_playing().next().is_some()
            && !self.position.can_win(mover)
    }

    pub fn decline_resignation(&mut self) {
        if let Some(player) = self.setup.players.get_mut(self.position.mover.index()) {
            player.plays_on = true;
        }
    }

    /// Takes the action, then rolls, draws and passes until there is something to decide.
    fn act(&mut self, action: Action, referee: &mut Referee) -> Result<(), Halt> {
        let before = self.position;
        self.position.apply(action).map_err(Refusal::from)?;
        if action == Action::BeginTurn {
            // Everything since this seat's last turn has now been seen by all.
            let seen = self.recap.iter().rposition(|event| event.seat == before.mover).map_or(0, |last| last + 1);
            self.recap.drain(..seen);
        }
        let spies = matches!(action, Action::Play(play) if matches!(play.card.effect(), Effect::Spy(_)));
        let stays_in_turn =
            matches!(action, Action::Play(_) | Action::Move(..) | Action::DoneActing | Action::Discard(_));
        if spies || !stays_in_turn || self.computer(before.mover).is_some() {
            referee.seal();
        }
        let actor = if let Action::Resign(seat) = action { seat } else { before.mover };
        for line in self.lines_for(action, &before) {
            self.tell(actor, &before, line, referee);
        }
        self.settle_chance(referee)?;
        if let Some(line) = self.ending_line() {
            referee.say(line);
        }
        // After a card or a move the phase stays open, so that a slip can still be undone.
        match self.position.forced_action() {
            Some(forced) if matches!(action, Action::BeginTurn | Action::DoneActing | Action::Discard(_)) => {
                self.act(forced, referee)
            }
            _ => Ok(()),
        }
    }

    fn settle_chance(&mut self, referee: &mut Referee) -> Result<(), Halt> {
        let mut drawn = 0;
        while let Some(chance) = self.position.chance() {
            referee.seal();
            let before = self.position;
            if let Chance::Card(_) = chance {
                if before.deck().is_empty() {
                    self.tell(
                        before.mover,
                        &before,
                        Line::plain("The discards are shuffled into a new deck."),
                        referee,
                    );
                }
                self.position.resolve(referee.draw(before.outcomes()));
                drawn += 1;
                if !matches!(self.position.chance(), Some(Chance::Card(_))) {
                    self.tell(before.mover, &before, self.draw_line(&before, drawn), referee);
                }
            } else {
                let roll = referee.roll(Die::D6, &self.roll_purpose(chance))?;
                self.position.resolve(usize::try_from(roll.total() - 1).unwrap_or(0));
                self.tell(before.mover, &before, self.roll_line(chance, roll.total()).dice(roll.shown()), referee);
            }
        }
        Ok(())
    }

    fn tell(&mut self, seat: Seat, before: &Position, line: Line, referee: &mut Referee) {
        if self.recap.len() >= RECAP_LINES {
            self.recap.remove(0);
        }
        // A player's pawns arriving all at once is not news.
        let is_play = before.phase != Phase::Placing;
        let squares = if is_play { before.board.differences(&self.position.board) } else { Squares::NONE };
        self.recap.push(Event { seat, text: line.text.clone(), squares });
        referee.say(line);
    }
}

impl Document for Game {
    type Command = Action;

    const KIND: &'static str = "game";

    fn title(&self) -> String {
        self.setup.players.iter().map(|player| player.name.as_str()).collect::<Vec<_>>().join(" v ")
    }

    fn validate(&self) -> Result<(), Refusal> {
        let seats = self.position.rules.layout.seats();
        ensure(self.setup.players.len() == seats.len(), "The number of players does not fit the board.")?;
        for seat in seats {
            let label = Player::name_label(*seat);
            check_text(label, self.name(*seat), 1..=NAME_LENGTH)?;
            if seats[..seat.index()].iter().any(|other| self.name(*other) == self.name(*seat)) {
                return Err(Refusal::of_field(label, "Two players cannot share a name."));
            }
        }
        let fits =
            self.recap.len() <= RECAP_LINES && self.recap.iter().all(|event| event.text.len() <= RECAP_LINE_LENGTH);
        ensure(fits, "The account of the last turns is too long.")?;
        self.position.validate()
    }

    fn deserves_spare_copy(&self) -> bool {
        self.position.ending().is_none()
    }
}

impl crate::play::Action<Game> for Action {
    fn run(&self, state: &mut Game, referee: &mut Referee) -> Result<(), Halt> {
        if state.computer(state.position.mover).is_some() {
            referee.with_app_dice(|referee| state.act(*self, referee))
        } else {
            state.act(*self, referee)
        }
    }

    fn describe(&self, _: &Game) -> String {
        "an action".to_owned()
    }
}
