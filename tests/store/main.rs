//! The open documents, with no browser.

mod commands;
mod phone;
mod random_play;
mod undo;
