//! The Settings screen.

use super::kit::*;

pub fn screen() -> AnyView {
    page("Settings", views![])
}

pub fn backup_reminder() -> AnyView {
    nothing()
}
