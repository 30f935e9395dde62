//! The screens. They know no rules: they show documents and hand commands to them.

mod board;
mod crash;
mod dialog;
mod dice;
mod fight;
mod handover;
mod install;
mod magic;
mod mount;
mod panel;
mod party;
mod route;
mod settings;
mod sheet;
mod shell;
mod store;
mod tables;
mod widgets;

pub use shell::start;

/// All that a screen is made from.
mod kit {
    pub use super::panel::{close_panel, close_panels, confirm, open_panel};
    pub(super) use super::route;
    pub use super::shell::{log_view, open_log};
    pub(super) use super::store::{self, Doc};
    pub use super::widgets::*;
    pub use crate::play::{Id, Line, Refusal};
}
