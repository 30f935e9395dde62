//! Who plays, and how they like the table.

use serde::{Deserialize, Serialize};
use strum::Display;

use super::{Rules, Seat};
use crate::play::{Field, Refusal, check_text, ensure};

const NAME_LENGTH: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub computer: Option<Level>,
    /// A computer offers to resign only once.
    pub plays_on: bool,
    /// The name is the player's own, even if it is also the seat's colour.
    #[serde(default)]
    pub keeps_name: bool,
}

impl Player {
    /// The field of each seat's name.
    pub const NAMES: [Field; 4] = [
        Field::new("white_name", "White's name"),
        Field::new("black_name", "Black's name"),
        Field::new("red_name", "Red's name"),
        Field::new("blue_name", "Blue's name"),
    ];

    pub fn new(name: impl Into<String>, computer: Option<Level>) -> Self {
        Self { name: name.into(), computer, plays_on: false, keeps_name: true }
    }

    /// "Ann", or "Computer (Hard)".
    pub fn introduced(&self) -> String {
        self.computer.map_or_else(|| self.name.clone(), |level| format!("{} ({level})", self.name))
    }

    /// A player of this name, or known by the seat's colour if it is blank.
    pub fn seated(seat: Seat, name: &str, computer: Option<Level>) -> Self {
        match name.trim() {
            "" => Self { keeps_name: false, ..Self::new(seat.to_string(), computer) },
            name => Self::new(name, computer),
        }
    }
}

/// The turn limit with which a game began, if any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FirstTurnLimit {
    pub turns: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// In the order of the seats.
    pub players: Vec<Player>,
    pub place_by_hand: bool,
    pub open_hands: bool,
    /// Turns the board towards the person whose turn it is.
    pub face_mover: bool,
    /// Kept for a rematch, once the limit has been changed in play.
    #[serde(default)]
    pub first_turn_limit: Option<FirstTurnLimit>,
}

impl Setup {
    /// People named after their colours, with the pawns arranged for them.
    pub fn people(rules: Rules) -> Self {
        let players = rules.layout.seats().iter().map(|seat| Player::seated(*seat, "", None)).collect();
        Self { players, place_by_hand: false, open_hands: false, face_mover: false, first_turn_limit: None }
    }

    /// As [`Self::people`], with the computer in the last seat if a level is given.
    pub fn against(rules: Rules, computer: Option<Level>) -> Self {
        let mut setup = Self::people(rules);
        if let (Some(_), Some(last)) = (computer, setup.players.last_mut()) {
            *last = Player::new("Computer", computer);
        }
        setup
    }

    /// Everyone one seat earlier. A player known only by a colour takes the new seat's, unless someone is called so.
    pub(super) fn moved_up(&self) -> Self {
        let seated = || self.players.iter().zip(Seat::ALL);
        let is_nameless = |player: &Player, seat: Seat| !player.keeps_name && player.name == seat.to_string();
        let is_colour = |name: &str| seated().any(|(_, seat)| name == seat.to_string());
        let colours_are_free = seated().all(|(player, seat)| is_nameless(player, seat) || !is_colour(&player.name));
        let moved = |((player, former), seat): ((&Player, Seat), Seat)| {
            let name = if colours_are_free && is_nameless(player, former) { "" } else { &player.name };
            Player::seated(seat, name, player.computer)
        };
        let players = seated().cycle().skip(1).zip(Seat::ALL).take(self.players.len()).map(moved).collect();
        Self { players, first_turn_limit: None, ..*self }
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        for (index, (player, field)) in self.players.iter().zip(Player::NAMES).enumerate() {
            check_text(field.clone(), &player.name, 1..=NAME_LENGTH)?;
            if self.players[..index].iter().any(|other| other.name == player.name) {
                return Err(Refusal::of_field(field, "Two players cannot share a name."));
            }
        }
        let first = self.first_turn_limit.and_then(|first| first.turns);
        ensure(first.is_none_or(|turns| (1..=Rules::MOST_TURNS).contains(&turns)), "The turn limit is out of range.")
    }
}
