//! The Magic screen.

use super::kit::*;

pub fn screen() -> AnyView {
    page("Magic", views![])
}
