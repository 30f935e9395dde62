//! The Party screen.

use super::kit::*;

pub fn screen() -> AnyView {
    page("Party", views![])
}
