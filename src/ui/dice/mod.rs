//! The Dice screen.

use super::kit::*;

pub fn screen() -> AnyView {
    page("Dice", views![])
}
