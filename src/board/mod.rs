//! Knaves & Knights, the board game by Warp Spawn Games.
//!
//! A [`Position`] holds the rules and no history; each die and each card drawn is an explicit
//! [`Chance`]. A [`Game`] adds the players, gets chance from the referee and keeps a
//! public [`Record`] of what happens.
//! Screens and the computer player get only one seat's [`View`].

pub mod bot;
mod card;
mod card_effect;
mod card_list;
mod card_play;
mod command;
mod decision;
mod document;
mod ending;
mod game;
mod grid;
mod lesson;
mod lineup;
mod packed;
mod pawn;
mod phase;
mod player;
mod position;
mod record;
mod recorded_act;
mod rulebook;
mod setup;
mod square;
mod turn;
mod verdict;
mod view;
mod wording;

pub use card::{BoardCard, Cards};
pub use card_effect::CardEffect;
pub use command::Command;
pub use decision::{Decision, Illegal, Play};
pub use game::{Game, GameEvent};
pub use grid::Board;
pub use lesson::Lesson;
pub use lineup::{Lineup, Motion};
pub use pawn::{Pawn, PawnKind, PawnKinds, Seat};
pub use phase::{Cause, Ending, Phase};
pub use player::{FirstTurnLimit, Level, Player, Setup};
pub use position::{HAND_LIMIT, Position};
pub use record::{Record, Scene};
pub use recorded_act::{RecordedAct, Shown};
pub use rulebook::{entries, rules};
pub use setup::{DrawRule, GainRule, Layout, Rules};
pub use square::{Square, Squares};
pub use turn::Chance;
pub use verdict::Verdict;
pub use view::View;
pub use wording::counted;
