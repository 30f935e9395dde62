//! Knaves & Knights, the board game by Warp Spawn Games.
//!
//! A [`Position`] holds the rules and no history; each die and each card drawn is an explicit
//! [`Chance`]. A [`Game`] adds the players, gets chance from the referee and words what happens.
//! Screens and the computer player get only one seat's [`View`].

mod action;
pub mod bot;
mod card;
mod card_list;
mod card_play;
mod ending;
mod game;
mod grid;
mod pawn;
mod position;
mod rulebook;
mod setup;
mod square;
mod turn;
mod view;
mod wording;

pub use action::{Action, Illegal, Play};
pub use card::{Card, Cards, Effect};
pub use ending::{Cause, Ending};
pub use game::{Event, Game, Level, Player, Setup};
pub use grid::Board;
pub use pawn::{Kind, Kinds, Pawn, Seat};
pub use position::{HAND_LIMIT, Phase, Position};
pub use rulebook::{entries, rules};
pub use setup::{DrawRule, Layout, Rules};
pub use square::{Square, Squares};
pub use turn::Chance;
pub use view::View;
pub use wording::counted;
