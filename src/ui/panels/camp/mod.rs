//! Between fights: rest, light, XP, a knave's career, and loading a mount.

mod career;
mod farewell;
mod lights;
mod rest;
mod things;
mod xp;

pub use career::open_career;
pub use farewell::{Farewell, open_farewell};
pub use lights::LightsButton;
pub use rest::open_rest;
pub use things::{Things, open_stow};
pub use xp::open_xp;
