//! Between fights: rest, light, XP, a knave's career, and loading a mount.

mod career;
mod lights;
mod rest;
mod things;
mod xp;

use leptos::prelude::*;

pub use career::{open_career, open_farewell};
pub use lights::LightsButton;
pub use rest::open_rest;
pub use things::{Things, open_stow};
pub use xp::{Sharers, open_xp};

use super::item;
use crate::knave::Command;

/// A deed that closes only its own panel.
#[component]
pub fn Deed(#[prop(into)] command: Command, #[prop(into)] label: String) -> impl IntoView {
    view! { <item::Deed command words=label back=true /> }
}
