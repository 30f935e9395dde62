//! Knaves & Knights: its cards, turns and endings, whole random games, and the computer player.

mod bot;
mod cards;
mod endings;
mod motion;
mod playthroughs;
mod stored;
mod table;
mod turns;
