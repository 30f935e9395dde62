//! The Board screen.

use super::kit::*;

pub fn screen() -> AnyView {
    page("Board", views![])
}
