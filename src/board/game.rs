//! A stored game: the players, the position, and what has just happened.

use serde::{Deserialize, Serialize};

use super::{
    Cards, Lesson, Level, Phase, Player, Position, Record, RecordedAct, Rules, Scene, Seat, Setup, Squares, View, bot,
};
use crate::play::RealTime;

pub(super) const RECAP_LINES: usize = 60;

/// Something that everyone at the table saw happen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameEvent {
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
    pub recap: Vec<GameEvent>,
    #[serde(default)]
    pub record: Record,
    /// The mover's own choice of discards, while it is not final.
    #[serde(default)]
    pub struck_out: Option<Cards>,
    /// The mover had no card to play, and has decided nothing since.
    #[serde(default)]
    pub skipped_acting: bool,
    /// What a first game has yet to teach.
    #[serde(default)]
    pub lessons: Vec<Lesson>,
    #[serde(default)]
    pub last_played: Option<RealTime>,
}

impl Game {
    pub fn new(rules: Rules, setup: Setup) -> Self {
        Self {
            position: Position::new(rules, setup.place_by_hand),
            setup,
            recap: Vec::new(),
            record: Record::default(),
            struck_out: None,
            skipped_acting: false,
            lessons: Vec::new(),
            last_played: None,
        }
    }

    /// The game as it joins the `earlier` ones on a phone. The first of one person against the computer teaches.
    pub fn begun(self, now: RealTime, earlier: &[Self]) -> Self {
        let is_solo = |game: &Self| game.people().count() == 1;
        let teaches = is_solo(&self) && !earlier.iter().any(is_solo);
        Self { last_played: Some(now), lessons: if teaches { Lesson::ALL.into() } else { Vec::new() }, ..self }
    }

    /// The same players and options, with the next player going first.
    pub fn rematch(&self) -> Self {
        let rules = self.position.rules;
        let turn_limit = self.setup.first_turn_limit.map_or(rules.turn_limit, |first| first.turns);
        Self::new(Rules { turn_limit, ..rules }, self.setup.moved_up())
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.setup.players.get(seat.index()).map_or(seat.into(), |player| &player.name)
    }

    /// The name, with a computer's level.
    pub fn introduced(&self, seat: Seat) -> String {
        self.setup.players.get(seat.index()).map_or_else(|| seat.to_string(), Player::introduced)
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
    pub fn latest_turns(&self) -> impl Iterator<Item = &[GameEvent]> {
        self.recap.chunk_by(|one, next| one.seat == next.seat).rev()
    }

    /// What the board shows of the recent past: the turn in play once it has moved a pawn or played a card, and
    /// until then the others' turns before it too.
    pub fn latest_scenes(&self) -> Vec<Scene> {
        let mut scenes: Vec<Scene> = self.record.scenes().collect();
        let Position { mover, round, .. } = self.position;
        let others = self.position.playing().count().saturating_sub(1).max(1);
        let shown = match scenes.last().filter(|scene| (scene.seat, scene.round) == (mover, round)) {
            Some(scene) if scene.deeds.iter().any(|shown| !matches!(shown.deed, RecordedAct::Escape { .. })) => 1,
            Some(_) => others + 1,
            None => others,
        };
        scenes.split_off(scenes.len().saturating_sub(shown))
    }

    /// The turns of a finished game, to step through.
    pub fn replay(&self) -> Vec<Scene> {
        self.record.scenes().take_while(|_| self.position.ending().is_some()).collect()
    }

    /// The squares that the latest turn changed, of those turns that changed any.
    pub fn traces(&self) -> Squares {
        let changed = |turn: &[GameEvent]| turn.iter().fold(Squares::NONE, |all, event| all | event.squares);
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

    /// What the person to play has yet to learn about this moment.
    pub fn lesson(&self) -> Option<Lesson> {
        let position = &self.position;
        let fits = |lesson: &Lesson| match (lesson, position.phase) {
            (Lesson::Move, Phase::Move(1..)) | (Lesson::Keep, Phase::Discard) => true,
            (Lesson::EndTurn, Phase::Move(_)) => position.board.has_room_to_move(position.mover),
            (Lesson::Play, _) => !position.playable().is_empty(),
            _ => false,
        };
        self.lessons.iter().copied().find(fits).filter(|_| self.computer(position.mover).is_none())
    }

    /// The cards that would go if the mover kept the rest now.
    pub fn discards(&self) -> Cards {
        self.struck_out.unwrap_or_else(|| bot::suggested_discards(&self.position.view(self.position.mover).known))
    }
}
