//! The Sheet screen.

use super::kit::*;

pub fn screen() -> AnyView {
    page("Sheet", views![])
}

pub fn clock_button() -> AnyView {
    nothing()
}
