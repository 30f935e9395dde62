//! The Fight screen.

use super::kit::*;

pub fn screen() -> AnyView {
    page("Fight", views![])
}
