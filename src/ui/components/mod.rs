//! What screens are made from. Nothing here knows a game, and all text is set as text, never as markup.

mod button;
mod chart;
mod choice;
mod dialog;
mod dice;
mod fields;
mod form;
mod icon;
mod layout;
mod painted;
mod text;

pub use button::*;
pub use chart::*;
pub use choice::*;
pub use dialog::*;
pub use dice::*;
pub use fields::*;
pub use form::*;
pub use icon::*;
pub use layout::*;
pub use painted::*;
pub use text::*;
